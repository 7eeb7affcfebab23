package stats

import "math"

// An Interval is the closed range from Low to High.
type Interval struct{ Low, High float64 }

// Empty is the interval that any other absorbs in a Union.
var Empty = Interval{math.Inf(1), math.Inf(-1)}

// Contains reports whether x lies in the interval.
func (i Interval) Contains(x float64) bool { return i.Low <= x && x <= i.High }

// Width is High − Low.
func (i Interval) Width() float64 { return i.High - i.Low }

// At is the value a share of the way along.
func (i Interval) At(share float64) float64 { return i.Low*(1-share) + i.High*share }

// Clamp is the nearest value in the interval. In WebAssembly, min and max are calls, and a chart makes thousands.
func (i Interval) Clamp(x float64) float64 {
	if x <= i.Low {
		x = i.Low
	}
	if x >= i.High {
		return i.High
	}
	return x
}

// Union covers both intervals.
func (i Interval) Union(other Interval) Interval {
	return Interval{min(i.Low, other.Low), max(i.High, other.High)}
}

// Including stretches the interval to reach each finite value.
func (i Interval) Including(values ...float64) Interval {
	for _, x := range values {
		if !math.IsNaN(x) && !math.IsInf(x, 0) {
			i = i.Union(Interval{x, x})
		}
	}
	return i
}

// Within cuts the interval to the limits.
func (i Interval) Within(limits Interval) Interval {
	return Interval{limits.Clamp(i.Low), limits.Clamp(i.High)}
}

// Padded adds a share of the width at each end. An interval too narrow to draw is widened first.
func (i Interval) Padded(share float64) Interval {
	if i.Low > i.High {
		return Interval{0, 1}
	}
	size := max(math.Abs(i.Low), math.Abs(i.High))
	pad := max(i.Width()*share, size*1e-12, 1e-300)
	if i.Width() == 0 {
		pad = size / 10
		if size < 1e-290 {
			pad = 1
		}
	}
	return Interval{i.Low - pad, i.High + pad}
}

// Evenly returns count values from end to end.
func (i Interval) Evenly(count int) []float64 {
	values := make([]float64, count)
	for at := range values {
		values[at] = i.At(float64(at) / float64(max(count-1, 1)))
	}
	return values
}
