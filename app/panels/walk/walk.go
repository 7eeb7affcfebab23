// Package walk is random-walk Metropolis on the rate of a coin.
package walk

import (
	"bayeslab/app/chart"
	"bayeslab/app/panels/chains"
	"bayeslab/app/panels/coin"
	"bayeslab/app/view"
	"bayeslab/mcmc"
	"bayeslab/mcmc/draws"
	"bayeslab/stats"
)

// A Model is a prior and a coin's flips, at any settings.
type Model struct {
	Target    func(view.Input) mcmc.WalkTarget
	Posterior func(view.Input) stats.Distribution // the exact one
	// StartAt turns a uniform draw into a rate at which a chain can start.
	StartAt func(in view.Input, uniform float64) float64
	// Figure makes the main figure, by adding the prior to the histograms of the draws.
	Figure func(in view.Input, histograms chart.Density) view.Figure

	theta *chains.Source
}

// Declare readies a model. Call it once, at package level: runs are remembered under the result's address.
func Declare(model Model) *Model {
	model.theta = &chains.Source{
		Draws:   func(in view.Input) draws.Array { return model.At(in).Run().Draws },
		Support: chart.Unit,
		Label:   func(view.Input) string { return coin.Axis },
		Exact:   model.Posterior,
	}
	return &model
}

// A Walk is a model at one set of settings.
type Walk struct {
	view.Input
	model *Model
}

// At is the walk for some settings, which must include Settings.
func (m *Model) At(in view.Input) Walk { return Walk{in, m} }

var runOf = view.RememberedFor(func(in view.Input, model *Model) chains.Timed[mcmc.WalkRun] {
	w := model.At(in)
	kernel, starts := mcmc.Walk{Target: w.target(), Sigma: in.Number("sigma")}, w.starts()
	view.MakeRoom(len(starts) * in.Int("draws"))
	return chains.Timing(in, func() mcmc.WalkRun {
		return kernel.Run(starts, in.Int("draws"), in.Int("seed"), in.Stage("Sampling", 0, 0.15))
	})
})

// Run is every chain's steps.
func (w Walk) Run() mcmc.WalkRun { return runOf(w.Input, w.model).Result }

// Theta is the draws of the rate of heads.
func (w Walk) Theta() chains.Variable { return w.model.theta.At(w.Input) }

func (w Walk) target() mcmc.WalkTarget { return w.model.Target(w.Input) }

func (w Walk) posterior() stats.Distribution { return w.model.Posterior(w.Input) }

func (w Walk) starts() []float64 {
	starts := make([]float64, w.Int("chains"))
	for chain := range starts {
		if w.Has("start") {
			starts[chain] = w.Number("start")
		} else {
			starts[chain] = w.model.StartAt(w.Input, mcmc.NewRandom(w.Int("seed"), chain).Uniform())
		}
	}
	return starts
}

// typicalStarts are spread over the exact posterior, for pilot runs.
func (w Walk) typicalStarts() (starts []float64) {
	for _, p := range []float64{0.2, 0.4, 0.6, 0.8} {
		starts = append(starts, InsideUnit(w.posterior().Quantile(p)))
	}
	return starts
}

// InsideUnit undoes rounding to exactly 0 or 1, where no chain can stand.
func InsideUnit(rate float64) float64 { return min(max(rate, 1e-300), 1-1e-16) }
