// Package mcmc is the lab on Metropolis on a coin.
package mcmc

import (
	"slices"

	"bayeslab/app/chart"
	"bayeslab/app/panels"
	"bayeslab/app/panels/chains"
	"bayeslab/app/panels/code"
	"bayeslab/app/panels/coin"
	"bayeslab/app/panels/walk"
	"bayeslab/app/setting"
	"bayeslab/app/view"
	"bayeslab/mcmc/targets"
)

// Lab is its settings, its examples and its view.
var Lab = &view.Lab{
	Name:     "mcmc",
	Title:    "Metropolis",
	Question: "Can a random walk find the posterior?",
	Settings: slices.Concat([]setting.Setting{coin.Alpha, coin.Beta}, walk.Settings),
	Examples: []view.Example{
		{Label: "39 of 50, one long chain", Link: "alpha=2&beta=2&heads=39&tails=11&sigma=0.1&start=0.5&chains=1&draws=20000&burnin=2000"},
		{Label: "Sigma 0.25", Link: "heads=10&tails=30&sigma=0.25&chains=2"},
		{Label: "Sigma 0.01", Link: "heads=10&tails=30&sigma=0.01&chains=2"},
		{Label: "Sigma 10", Link: "heads=10&tails=30&sigma=10&chains=2"},
		{Label: "One head", Link: "heads=1&tails=0&chains=2"},
		{Label: "1 head, 3 tails", Link: "heads=1&tails=3&chains=2"},
		{Label: "7 of 10, sigma 0.01", Link: "alpha=2&beta=2&heads=7&tails=3&sigma=0.01&start=0.5&chains=1&burnin=500"},
		{Label: "7 of 10, sigma 1", Link: "alpha=2&beta=2&heads=7&tails=3&sigma=1&start=0.5&chains=1&burnin=500"},
		{Label: "Far start, no burn-in", Link: "heads=1000&tails=3000&sigma=0.015&start=0.99&burnin=0"},
	},
	ForOwnData: coin.WithoutExamplePrior,
	View: func(in view.Input) view.View {
		prior := coin.PriorOf(in.Values)
		posterior := prior.Update(coin.FlipsOf(in.Values))
		w := walk.Walk{
			Input:  in,
			Model:  in.Fingerprint("alpha", "beta", "heads", "tails"),
			Target: targets.Coin(posterior.Shapes()),
			Figure: func(histograms chart.Density) view.Figure {
				return walk.OverPrior(in, histograms, chart.CurveOf("prior", "Prior", prior))
			},
			Posterior: func() chains.Exact { return posterior },
			StartAt:   func(uniform float64) float64 { return uniform },
		}
		logPrior := code.Program{Python: "({alpha} - 1) * np.log(x) + ({beta} - 1) * np.log(1 - x)", R: "({alpha} - 1) * log(x) + ({beta} - 1) * log(1 - x)"}
		program := walk.Code(in, logPrior, code.Program{Python: "rng.uniform()", R: "runif(1)"})
		parts := panels.WithConflict(w.Parts(), func() bool { return prior.Conflicts(coin.FlipsOf(in.Values), 1) })
		return view.View{
			Panel: append(w.Controls(), view.Group("Prior", "alpha", "beta"), w.ChainControls()),
			Parts: append(parts, program.Part(in)),
		}
	},
}
