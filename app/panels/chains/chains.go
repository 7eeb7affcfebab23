// Package chains is the figures, numbers and verdict for the chains of any sampler.
package chains

import (
	"math"
	"strconv"

	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/panels"
	"bayeslab/app/setting"
	"bayeslab/app/table"
	"bayeslab/app/view"
)

// Settings and controls that every sampler has.

const (
	maxChains = table.MaxChains
	MaxDraws  = table.MaxDraws
)

var Focus = setting.Setting{
	Key: "chain", Label: "Chain", Place: true, Help: "Singles out one chain in the figures",
	Kind: setting.Number{Min: 1, Max: maxChains, Whole: true, Blank: "all"},
}

// Settings takes the limit on draws, their default, and how many of them make one of burn-in.
func Settings(mostDraws float64, draws string, perBurnin int) []setting.Setting {
	focus := Focus
	focus.Most = func(v setting.Values) float64 { return v.Number("chains") }
	return []setting.Setting{
		{Key: "chains", Label: "Chains", Default: "4", Kind: setting.Number{Min: 1, Max: maxChains, Whole: true, Track: setting.Counts(1, maxChains)}},
		{
			Key: "draws", Label: "Draws", Default: draws, Help: "Draws in each chain, burn-in included",
			Kind: setting.Number{Min: 10, Max: mostDraws, Whole: true, Track: setting.Counts(10, mostDraws/10)},
		},
		{
			Key: "burnin", Label: "Burn-in", Help: "Draws to discard from each chain; one in " + strconv.Itoa(perBurnin) + ", if left out",
			Kind:        setting.Number{Max: mostDraws - 1, Whole: true, Track: setting.Counts(0, mostDraws)},
			DefaultFrom: func(v setting.Values) string { return strconv.Itoa(v.Int("draws") / perBurnin) },
			Most:        func(v setting.Values) float64 { return v.Number("draws") - 1 },
		},
		panels.Seed, focus,
		{
			Key: "step", Label: "Step", Place: true, Default: "1", Help: "The step that is shown",
			Kind: setting.Number{Min: 1, Max: mostDraws, Whole: true, Track: setting.Counts(1, mostDraws)},
			Most: func(v setting.Values) float64 { return v.Number("draws") },
		},
		{Key: "speed", Label: "Steps a second", Default: "2", Kind: setting.Number{Min: 0.2, Max: 1000, Track: setting.Log(0.5, 200)}},
	}
}

func StepControls(in view.Input) []view.Block {
	return []view.Block{
		view.Player{Key: "step", First: 1, Last: in.Int("draws"), PerSecond: in.Number("speed")},
		view.Group("", "step", "speed"),
	}
}

// Timed is a result and the milliseconds that it took, or NaN where there is no clock.
type Timed[T any] struct {
	Result       T
	Milliseconds float64
}

func Timing[T any](in view.Input, work func() T) Timed[T] {
	if in.Clock == nil {
		return Timed[T]{work(), math.NaN()}
	}
	start := in.Clock()
	result := work()
	return Timed[T]{result, (in.Clock() - start).Seconds() * 1000}
}

func (t Timed[T]) Data(name string) markup.HTML {
	return markup.Data(name, t.Milliseconds, number.Fixed(t.Milliseconds, 1)+" ms", "not timed")
}
