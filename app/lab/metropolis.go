package lab

import (
	"slices"

	"bayeslab/app/chart"
	"bayeslab/app/setting"
	"bayeslab/app/view"
	"bayeslab/mcmc"
)

var metropolis = &Lab{
	Name:     "mcmc",
	Title:    "Metropolis",
	Question: "Can a random walk find the posterior?",
	Settings: slices.Concat([]setting.Setting{alpha, beta}, walkSettings),
	Examples: []Example{
		{"39 of 50, one long chain", "alpha=2&beta=2&heads=39&tails=11&sigma=0.1&start=0.5&chains=1&draws=20000&burnin=2000"},
		{"Sigma 0.25", "heads=10&tails=30&sigma=0.25&chains=2"},
		{"Sigma 0.01", "heads=10&tails=30&sigma=0.01&chains=2"},
		{"Sigma 10", "heads=10&tails=30&sigma=10&chains=2"},
		{"One head", "heads=1&tails=0&chains=2"},
		{"1 head, 3 tails", "heads=1&tails=3&chains=2"},
		{"7 of 10, sigma 0.01", "alpha=2&beta=2&heads=7&tails=3&sigma=0.01&start=0.5&chains=1&burnin=500"},
		{"7 of 10, sigma 1", "alpha=2&beta=2&heads=7&tails=3&sigma=1&start=0.5&chains=1&burnin=500"},
		{"Far start, no burn-in", "heads=1000&tails=3000&sigma=0.015&start=0.99&burnin=0"},
	},
	ForOwnData: withoutExamplePrior,
	View: func(in view.Input) view.View {
		prior := priorOf(in.Values)
		posterior := prior.Update(flipsOf(in.Values))
		w := walk{
			Input:  in,
			model:  in.Fingerprint("alpha", "beta", "heads", "tails"),
			target: mcmc.BetaTarget(posterior.Shapes()),
			figure: func(histograms chart.Density) view.Figure {
				return overPrior(in, histograms, chart.CurveOf("prior", "Prior", prior))
			},
			posterior: func() exact { return posterior },
			startAt:   func(uniform float64) float64 { return uniform },
		}
		logPrior := code{"({alpha} - 1) * np.log(x) + ({beta} - 1) * np.log(1 - x)", "({alpha} - 1) * log(x) + ({beta} - 1) * log(1 - x)"}
		program := walkCode(in, logPrior, code{"rng.uniform()", "runif(1)"})
		parts := withConflict(w.parts(), func() bool { return prior.Conflicts(flipsOf(in.Values), 1) })
		return view.View{
			Panel: append(w.controls(), view.Group("Prior", "alpha", "beta"), w.chainControls()),
			Parts: append(parts, program.part(in)),
		}
	},
}
