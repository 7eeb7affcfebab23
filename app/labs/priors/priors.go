// Package priors is the lab on priors that have no conjugate formula.
package priors

import (
	"math"
	"slices"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/panels"
	"bayeslab/app/panels/chains"
	"bayeslab/app/panels/code"
	"bayeslab/app/panels/coin"
	"bayeslab/app/panels/walk"
	"bayeslab/app/setting"
	"bayeslab/app/view"
	"bayeslab/mcmc"
	"bayeslab/mcmc/targets"
	"bayeslab/stats"
)

// A priorKind is a prior with no conjugate formula.
type priorKind struct {
	// density gives the prior, or else says why the settings make none.
	density  func(setting.Values) (prior stats.Prior, problem string)
	logPrior code.Program // as an expression in x
	// sketch, if set, draws the prior on the main figure, where it can be edited.
	sketch func(v setting.Values, figure view.Figure) view.Figure
}

var priorList = setting.Variants[priorKind]{drawn, logitNormal, truncatedNormal, triangular, mixture}

// Lab is its settings, its examples and its view.
var Lab = &view.Lab{
	Name:     "priors",
	Title:    "Priors",
	Question: "What if your prior has no formula?",
	Settings: slices.Concat(priorList.Declare(setting.Setting{Key: "prior", Label: "Prior"}), walk.Settings),
	Examples: []view.Example{
		{Label: "A zero is for ever", Link: "prior=triangular&low=0.2&peak=0.3&high=0.5&heads=90&tails=10&sigma=0.025"},
		{Label: "Chains in different humps", Link: "prior=mixture&alpha=60&beta=6&alpha2=6&beta2=60&heads=2&tails=2&sigma=0.06"},
		{Label: "A hump that no chain finds", Link: "prior=mixture&alpha=60&beta=6&alpha2=6&beta2=60&heads=2&tails=2&sigma=0.06&start=0.1"},
		{Label: "Prior against data", Link: "prior=truncated-normal&mu=0.2&sd=0.03&heads=80&tails=20&sigma=0.06"},
		{Label: "Logit-normal", Link: "prior=logit-normal&heads=39&tails=11&sigma=0.14"},
	},
	View: func(in view.Input) view.View {
		kind := priorList.Named(in.Text("prior"))
		density, problem := kind.Of.density(in.Values)
		p := anyPrior{Input: in, kind: kind, density: density, fingerprint: in.Fingerprint(append(kind.Stored(), "prior")...)}
		w := p.walk()
		v := view.View{Panel: slices.Concat([]view.Block{view.Group("", "prior"), view.Group("", kind.Keys("prior")...)}, w.Controls(), []view.Block{w.ChainControls()})}
		if problem == "" && in.Has("start") && math.IsInf(density.LogDensity(in.Number("start")), -1) {
			problem = "Start (start) must be a rate that the prior allows, but the prior is zero at " + in.Text("start") + "."
		}
		switch {
		case problem == "":
			v.Parts = append(panels.WithConflict(w.Parts(), p.conflicts),
				view.Part{Key: "evidence", Title: "The evidence, by quadrature", Build: p.evidence}, code.Part(in, p.code))
		case kind.Of.sketch == nil:
			v.Problem = problem
		default: // the figure must stay, to be drawn on
			v.Parts = []view.Part{{Build: func() []view.Block {
				empty := view.Figure{Name: "posterior", Title: "Your prior", Height: 260, Make: func() (chart.Chart, markup.HTML) { return coin.Chart(), "" }}
				return []view.Block{kind.Of.sketch(in.Values, empty), view.Alert(problem)}
			}}}
		}
		return v
	},
}

// anyPrior is the priors lab at one set of settings.
type anyPrior struct {
	view.Input
	kind        setting.Variant[priorKind]
	density     stats.Prior
	fingerprint string
}

func (p anyPrior) prior() *stats.Tabulated {
	return view.Remember(p.Input, "prior", p.fingerprint, func() *stats.Tabulated { return p.density.Posterior(stats.Flips{}) })
}

func (p anyPrior) model() string { return p.fingerprint + p.Fingerprint("heads", "tails") }

func (p anyPrior) posterior() *stats.Tabulated {
	return view.Remember(p.Input, "posterior", p.model(), func() *stats.Tabulated { return p.density.Posterior(coin.FlipsOf(p.Values)) })
}

func (p anyPrior) walk() walk.Walk {
	likelihood := targets.Coin(coin.FlipsOf(p.Values).Likelihood().Shapes())
	return walk.Walk{
		Input: p.Input, Model: p.model(),
		Target: func(points []mcmc.Point) {
			likelihood(points)
			for i := range points {
				points[i].LogDensity += p.density.LogDensity(points[i].X)
			}
		},
		Posterior: func() chains.Exact { return p.posterior() },
		StartAt:   func(uniform float64) float64 { return walk.InsideUnit(p.prior().Quantile(uniform)) },
		Figure: func(histograms chart.Density) view.Figure {
			if p.kind.Of.sketch == nil {
				return walk.OverPrior(p.Input, histograms, p.withCorners(chart.CurveOf("prior", "Prior", p.prior())))
			}
			return p.kind.Of.sketch(p.Values, walk.OverPrior(p.Input, histograms))
		},
	}
}

// withCorners makes sure that a curve is sampled where the prior turns or stops.
func (p anyPrior) withCorners(c chart.Curve) chart.Curve {
	for _, key := range []string{"low", "peak", "high"} {
		if p.Has(key) {
			c.Knots = append(c.Knots, stats.Interval{Low: p.Number(key) - 1e-9, High: p.Number(key) + 1e-9}.Evenly(2)...)
		}
	}
	return c
}

func (p anyPrior) logEvidence() float64 { return p.posterior().LogTotal - p.prior().LogTotal }

func (p anyPrior) conflicts() bool {
	return view.Remember(p.Input, "conflict", p.model(), func() bool { return p.prior().Conflicts(coin.FlipsOf(p.Values), p.logEvidence()) })
}

func (p anyPrior) evidence() []view.Block {
	logEvidence := p.logEvidence()
	return []view.Block{
		view.Text("With one parameter, a computer can still add up prior × likelihood at well-chosen points. That {} gives the exact curve above, and the {}, which Metropolis never needs and does not give.",
			markup.Term("quadrature", "quadrature"), markup.Term("evidence", "evidence")),
		view.Stats(
			view.Stat{Label: "Evidence P(D)", Value: number.Exp(logEvidence)},
			view.Stat{Label: "Its natural log", Value: markup.Data("log-evidence", logEvidence, number.Fixed(logEvidence, 3))}),
	}
}

func (p anyPrior) code() code.Program {
	start := number.Plain(p.density.AllowedRate())
	return walk.Code(p.Input, p.kind.Of.logPrior, code.Program{Python: start, R: start})
}
