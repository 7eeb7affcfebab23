package chains

import (
	"math"

	"bayeslab/app/number"
	"bayeslab/app/view"
)

// Timed is a result and the milliseconds that it took, or NaN where there is no clock.
type Timed[T any] struct {
	Result       T
	Milliseconds float64
}

// Timing does some work against the input's clock.
func Timing[T any](in view.Input, work func() T) Timed[T] {
	if in.Clock == nil {
		return Timed[T]{work(), math.NaN()}
	}
	start := in.Clock()
	result := work()
	return Timed[T]{result, (in.Clock() - start).Seconds() * 1000}
}

// Time is the time taken, as a named number.
func (t Timed[T]) Time(name string) view.Number {
	return view.Named(name, t.Milliseconds, number.Fixed(t.Milliseconds, 1)+" ms").Or("not timed")
}
