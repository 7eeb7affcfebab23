// Package walk is random-walk Metropolis on the rate of a coin.
package walk

import (
	"slices"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/panels"
	"bayeslab/app/panels/chains"
	"bayeslab/app/panels/coin"
	"bayeslab/app/setting"
	"bayeslab/app/view"
	"bayeslab/mcmc"
	"bayeslab/mcmc/diag"
	"bayeslab/stats"
)

var sigmaRange = setting.Number{Min: 1e-9, Max: 100, Track: setting.Log(0.001, 10)}

var Settings = slices.Concat(
	[]setting.Setting{
		coin.Heads.WithDefault("10"), coin.Tails.WithDefault("30"),
		{Key: "sigma", Label: "Sigma", Kind: sigmaRange, Default: "0.25", Role: "data", Help: "Sd of the normal proposal"},
		{
			Key: "start", Label: "Start", Help: "Where every chain starts; each at random, if left out",
			Kind: setting.Number{Max: 1, Open: true, Blank: "random", Track: panels.InnerShare.Track},
		},
	},
	chains.Settings(chains.MaxDraws, "5000", 10),
	[]setting.Setting{panels.Level})

// A Walk is random-walk Metropolis on the rate of a coin whose exact posterior is known.
type Walk struct {
	view.Input
	Model     string // a fingerprint of the prior and the data
	Target    mcmc.WalkTarget
	Figure    func(histograms chart.Density) view.Figure // completes the main figure with the prior
	Posterior func() chains.Exact
	StartAt   func(uniform float64) float64
}

func (w Walk) Controls() []view.Block {
	return []view.Block{view.Group("Step size", "sigma"), view.Group("Data", "heads", "tails"), coin.Importer(coin.CountsOnly)}
}

func (w Walk) ChainControls() view.Block {
	return view.Fold{Key: "chains", Title: "Chains, draws and seed", Blocks: []view.Block{
		view.Group("", "chains", "draws", "burnin", "start", "seed", "level"),
	}}
}

func (w Walk) Parts() []view.Part {
	return slices.Concat([]view.Part{{Build: w.overview}}, chains.JudgedParts(w.Input, w.verdict, w.remedy, w.estimates), []view.Part{
		{Key: "steps", Title: "Step through the walk", OpenFor: "step", Build: w.steps},
		{Key: "diagnostics", Title: "Diagnostics", Build: func() []view.Block { return w.draws().Diagnostics() }},
		{Key: "tuning", Title: "Which step size is best?", Build: w.tuning},
	})
}

func (w Walk) fingerprint() string {
	return w.Model + w.Fingerprint("sigma", "start", "chains", "draws", "seed")
}

func (w Walk) run() chains.Timed[mcmc.WalkRun] {
	return view.Remember(w.Input, "run", w.fingerprint(), func() chains.Timed[mcmc.WalkRun] {
		starts := make([]float64, w.Int("chains"))
		for chain := range starts {
			starts[chain] = w.StartAt(mcmc.NewRandom(w.Int("seed"), chain).Uniform())
			if w.Has("start") {
				starts[chain] = w.Number("start")
			}
		}
		view.MakeRoom(len(starts) * w.Int("draws"))
		return chains.Timing(w.Input, func() mcmc.WalkRun {
			kernel := mcmc.Walk{Target: w.Target, Sigma: w.Number("sigma")}
			return kernel.Run(starts, w.Int("draws"), w.Int("seed"), w.Stage("Sampling", 0, 0.15))
		})
	})
}

func (w Walk) draws() chains.Variable {
	return chains.Variable{
		Input: w.Input, Name: "theta", Label: coin.Axis, Support: chart.Unit, Source: w.fingerprint(),
		All: w.run().Result.Draws.Variable(0), Burnin: w.Int("burnin"), Exact: w.Posterior(),
	}
}

func (w Walk) overview() []view.Block {
	run, d, data := w.run(), w.draws(), coin.FlipsOf(w.Values)
	proposals := float64(w.Int("chains") * w.Int("draws"))
	return []view.Block{
		w.Figure(d.Histograms("Exact: " + number.Counted(data.Heads, "head") + ", " + number.Counted(data.Tails, "tail"))),
		d.Trace("trace", 180),
		view.Stats(
			view.Stat{Label: "Proposals", Value: markup.Data("proposals", proposals, number.Exact(proposals))},
			view.Stat{Label: "Accepted", Value: markup.Data("accepted", float64(run.Result.Accepted), number.Exact(float64(run.Result.Accepted)))},
			view.Stat{Label: markup.Term("acceptance-rate", "Acceptance rate"), Value: markup.Data("acceptance", run.Result.Acceptance(), number.Percent(run.Result.Acceptance()))},
			view.Stat{Label: "Sampling time", Value: run.Data("sample-ms")}),
	}
}

// OverPrior is the usual main figure.
func OverPrior(in view.Input, histograms chart.Density, prior ...chart.Curve) view.Figure {
	return view.Figure{Name: "posterior", Title: "Draws against the exact posterior", Height: 260, Make: func() (chart.Chart, markup.HTML) {
		histograms.Curves = append(prior, histograms.Curves...)
		return histograms, markup.F("If the walk works, each chain’s histogram of {} follows the {}.",
			number.Counted(in.Number("draws")-in.Number("burnin"), "draw"), markup.Tint("posterior", "exact posterior"))
	}}
}

func (w Walk) evidence() diag.Evidence { return w.draws().Evidence(w.healthyRates()) }

func (w Walk) verdict() []view.Block {
	return []view.Block{chains.VerdictOn(w.evidence(), w.advice, "")}
}

func (w Walk) estimates() []view.Block {
	d := w.draws()
	return append(d.AgainstTruth(), chains.Download(d))
}

// typicalStarts are spread over the exact posterior, for pilot runs.
func (w Walk) typicalStarts() (starts []float64) {
	for _, p := range []float64{0.2, 0.4, 0.6, 0.8} {
		starts = append(starts, InsideUnit(w.Posterior().Quantile(p)))
	}
	return starts
}

// InsideUnit undoes rounding to exactly 0 or 1, where no chain can stand.
func InsideUnit(rate float64) float64 { return min(max(rate, 1e-300), 1-1e-16) }

func (w Walk) tunedSigma() float64 {
	return view.Remember(w.Input, "tuned", w.Model, func() float64 {
		return number.Round(mcmc.TuneWalk(w.Target, w.typicalStarts(), sigmaRange.Min, sigmaRange.Max, w.Pause), 2)
	})
}

// spanningSigma is the best step for a normal posterior of the same sd. Where it
// is far above the tuned step, the posterior has humps that only it can cross.
func (w Walk) spanningSigma() (sigma float64, humps bool) {
	sigma = number.Round(max(2.4*w.Posterior().SD(), sigmaRange.Min), 2)
	return sigma, w.tunedSigma() < sigma/2
}

// healthyRates allows the low acceptance that crossing between humps needs.
func (w Walk) healthyRates() stats.Interval {
	rates := diag.RandomWalkRates
	if spanning, humps := w.spanningSigma(); humps {
		rates.Low *= max(w.tunedSigma()/spanning, 0.1)
	}
	return rates
}
