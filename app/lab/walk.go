package lab

import (
	"slices"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/setting"
	"bayeslab/app/view"
	"bayeslab/mcmc"
	"bayeslab/mcmc/diag"
	"bayeslab/stats"
)

var sigmaRange = setting.Number{Min: 1e-9, Max: 100, Track: setting.Log(0.001, 10)}

var walkSettings = slices.Concat(
	[]setting.Setting{
		heads.WithDefault("10"), tails.WithDefault("30"),
		{Key: "sigma", Label: "Sigma", Kind: sigmaRange, Default: "0.25", Role: "data", Help: "Sd of the normal proposal"},
		{
			Key: "start", Label: "Start", Help: "Where every chain starts; each at random, if left out",
			Kind: setting.Number{Max: 1, Open: true, Blank: "random", Track: innerShare.Track},
		},
	},
	chainSettings(maxDraws, "5000", 10),
	[]setting.Setting{level})

// A walk is random-walk Metropolis on the rate of a coin whose exact posterior is known.
type walk struct {
	view.Input
	model     string // a fingerprint of the prior and the data
	target    mcmc.Target
	figure    func(histograms chart.Density) view.Figure // completes the main figure with the prior
	posterior func() exact
	startAt   func(uniform float64) float64
}

func (w walk) controls() []view.Block {
	return []view.Block{view.Group("Step size", "sigma"), view.Group("Data", "heads", "tails"), coinImporter(countsOnly)}
}

func (w walk) chainControls() view.Block {
	return view.Fold{Key: "chains", Title: "Chains, draws and seed", Blocks: []view.Block{
		view.Group("", "chains", "draws", "burnin", "start", "seed", "level"),
	}}
}

func (w walk) parts() []view.Part {
	return slices.Concat([]view.Part{{Build: w.overview}}, judgedParts(w.Input, w.verdict, w.remedy, w.estimates), []view.Part{
		{Key: "steps", Title: "Step through the walk", OpenFor: "step", Build: w.steps},
		{Key: "diagnostics", Title: "Diagnostics", Build: func() []view.Block { return w.draws().diagnostics() }},
		{Key: "tuning", Title: "Which step size is best?", Build: w.tuning},
	})
}

func (w walk) fingerprint() string {
	return w.model + w.Fingerprint("sigma", "start", "chains", "draws", "seed")
}

func (w walk) run() timed[mcmc.Run] {
	return view.Remember(w.Input, "run", w.fingerprint(), func() timed[mcmc.Run] {
		starts := make([]float64, w.Int("chains"))
		for chain := range starts {
			starts[chain] = w.startAt(mcmc.NewRandom(w.Int("seed"), chain).Uniform())
			if w.Has("start") {
				starts[chain] = w.Number("start")
			}
		}
		view.MakeRoom(len(starts) * w.Int("draws"))
		return timing(w.Input, func() mcmc.Run {
			kernel := mcmc.Metropolis{Target: w.target, Sigma: w.Number("sigma")}
			return kernel.Run(starts, w.Int("draws"), w.Int("seed"), w.Stage("Sampling", 0, 0.15))
		})
	})
}

func (w walk) draws() draws {
	return draws{
		Input: w.Input, name: "theta", label: rateAxis, support: chart.Unit, fingerprint: w.fingerprint(),
		all: w.run().result.Draws, burnin: w.Int("burnin"), exact: w.posterior(),
	}
}

func (w walk) overview() []view.Block {
	run, d, data := w.run(), w.draws(), flipsOf(w.Values)
	proposals := float64(w.Int("chains") * w.Int("draws"))
	return []view.Block{
		w.figure(d.histograms("Exact: " + number.Of(data.Heads, "head") + ", " + number.Of(data.Tails, "tail"))),
		d.trace("trace", 180),
		view.Stats(
			view.Stat{Label: "Proposals", Value: markup.Data("proposals", proposals, number.Exact(proposals))},
			view.Stat{Label: "Accepted", Value: markup.Data("accepted", float64(run.result.Accepted), number.Exact(float64(run.result.Accepted)))},
			view.Stat{Label: markup.Term("acceptance-rate", "Acceptance rate"), Value: markup.Data("acceptance", run.result.Acceptance(), number.Percent(run.result.Acceptance()))},
			view.Stat{Label: "Sampling time", Value: run.data("sample-ms")}),
	}
}

// overPrior is the usual main figure.
func overPrior(in view.Input, histograms chart.Density, prior ...chart.Curve) view.Figure {
	return view.Figure{Name: "posterior", Title: "Draws against the exact posterior", Height: 260, Make: func() (chart.Chart, markup.HTML) {
		histograms.Curves = append(prior, histograms.Curves...)
		return histograms, markup.F("If the walk works, each chain’s histogram of {} follows the {}.",
			number.Of(in.Number("draws")-in.Number("burnin"), "draw"), markup.Tint("posterior", "exact posterior"))
	}}
}

func (w walk) evidence() diag.Evidence { return w.draws().evidence(w.healthyRates()) }

func (w walk) verdict() []view.Block { return []view.Block{verdictOn(w.evidence(), w.advice, "")} }

func (w walk) estimates() []view.Block {
	d := w.draws()
	return append(d.againstTruth(), drawsDownload(d))
}

// typicalStarts are spread over the exact posterior, for pilot runs.
func (w walk) typicalStarts() (starts []float64) {
	for _, p := range []float64{0.2, 0.4, 0.6, 0.8} {
		starts = append(starts, insideUnit(w.posterior().Quantile(p)))
	}
	return starts
}

// insideUnit undoes rounding to exactly 0 or 1, where no chain can stand.
func insideUnit(rate float64) float64 { return min(max(rate, 1e-300), 1-1e-16) }

func (w walk) tunedSigma() float64 {
	return view.Remember(w.Input, "tuned", w.model, func() float64 {
		return number.Round(mcmc.Tune(w.target, w.typicalStarts(), sigmaRange.Min, sigmaRange.Max, w.Pause), 2)
	})
}

// spanningSigma is the best step for a normal posterior of the same sd. Where it
// is far above the tuned step, the posterior has humps that only it can cross.
func (w walk) spanningSigma() (sigma float64, humps bool) {
	sigma = number.Round(max(2.4*w.posterior().SD(), sigmaRange.Min), 2)
	return sigma, w.tunedSigma() < sigma/2
}

// healthyRates allows the low acceptance that crossing between humps needs.
func (w walk) healthyRates() stats.Interval {
	rates := diag.RandomWalkRates
	if spanning, humps := w.spanningSigma(); humps {
		rates.Low *= max(w.tunedSigma()/spanning, 0.1)
	}
	return rates
}
