// Package families is the lab on conjugate pairs beyond the coin.
package families

import (
	"math"
	"slices"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/panels"
	"bayeslab/app/panels/code"
	"bayeslab/app/setting"
	"bayeslab/app/view"
	"bayeslab/stats"
)

// A family is a conjugate pair.
type family struct {
	about     markup.HTML // true of any data
	story     markup.HTML // true only of the examples
	reference markup.HTML // names the reference prior
	pair      [3]string   // for the table of pairs: the data, the prior and the update
	importer  view.Importer
	analyse   func(view.Input) analysis
}

// An analysis is a family at one set of settings.
type analysis struct {
	problem           string
	remark            view.Prose // about the data, to stand below their controls
	prior             string     // names the conjugate prior, where that is in use
	overview, predict func() []view.Block
	evidenceIs        string
	code              code.Program

	// An improper prior predicts nothing, so under one these two are never called.
	isImproper  bool
	logEvidence func() float64
	conflicts   func() bool
}

var familyList = setting.Variants[family]{poisson, exponential, normalMean, normalUnknown, categorical}

var nonNegative = stats.Interval{High: math.Inf(1)}

var familyExamples = []view.Example{
	{Label: "A quiet week", Link: "family=poisson&count=0&exposure=7"},
	{Label: "No bus yet", Link: "family=exponential&shape=0.5&rate=5&n=0&total=12&open=predict"},
	{Label: "Prior against data", Link: "family=normal&mu=250&tau=2&n=4&mean=235"},
	{Label: "No mean", Link: "family=normal-unknown&alpha=0.4&n=0"},
	{Label: "An unseen category", Link: "family=categorical&prior=1,1,1,1&counts=14,9,5,0"},
}

// Lab is its settings, its examples and its view.
var Lab = &view.Lab{
	Name:       "families",
	Title:      "Families",
	Question:   "Does the same trick work beyond coins?",
	Settings:   append(familyList.Declare(setting.Setting{Key: "family", Label: "Data"}), panels.Level),
	Examples:   familyExamples,
	ForOwnData: withReferencePrior,
	View: func(in view.Input) view.View {
		f := familyList.Named(in.Text("family"))
		a := f.Of.analyse(in)
		priorKeys := f.Keys("prior")
		if in.On("reference") {
			priorKeys = []string{"reference"}
		}
		v := view.View{Problem: a.problem, Panel: []view.Block{
			view.Group("", "family"), view.Note(f.Of.about),
			view.Group("Data", f.Keys("likelihood")...), a.remark, f.Of.importer,
			view.Group("Prior", priorKeys...), view.Group("", "level"),
		}}
		if a.problem != "" {
			return v
		}
		v.Parts = []view.Part{
			{Build: func() []view.Block {
				return slices.Insert(a.overview(), 1, panels.Conflict(!a.isImproper && a.conflicts()), f.Of.background(in, a))
			}},
			{Key: "predict", Title: "What will the next data be?", Build: func() []view.Block {
				return slices.Concat([]view.Block{view.Group("", f.Keys("posterior")...)}, a.predict())
			}},
			{Key: "evidence", Title: "The evidence", Build: a.evidence},
			{Key: "pairs", Title: "All the conjugate pairs", Build: pairs},
			a.code.Part(in),
		}
		return v
	},
}

// background says which prior is in use, and tells the story if the data are an example's.
func (f family) background(in view.Input, a analysis) view.Block {
	term := markup.Term("reference-prior", "reference prior")
	switch {
	case a.isImproper:
		return view.Note("The prior is the {}, {}. Its area is infinite, so it has no curve. Switch it off to set your own.",
			term, f.reference)
	case in.On("reference"):
		return view.Note("The prior is the {}, {}. Switch it off to set your own.", term, f.reference)
	case hasExampleData(in.Values):
		return view.Note("This is an example. {} The prior is {}.", f.story, a.prior)
	}
	return view.Note("The prior is {}. If that is not your belief, change it or use the {}.", a.prior, term)
}

func (a analysis) evidence() []view.Block {
	term, logEvidence := markup.Term("evidence", "evidence"), math.NaN()
	text, evidence := view.Text("There is no {} under the reference prior: its area is infinite, so nothing can be averaged over it. "+
		"A Bayes factor needs a prior of your own.", term), "none"
	if !a.isImproper {
		logEvidence = a.logEvidence()
		text = view.Text("The {} is {}, averaged over the prior. Comparing it between priors gives a Bayes factor.", term, a.evidenceIs)
		evidence = number.Exp(logEvidence)
	}
	logShown := markup.Data("log-evidence", logEvidence, number.Fixed(logEvidence, 3), "none")
	return []view.Block{
		text, view.Stats(view.Stat{Label: "Evidence", Value: evidence}, view.Stat{Label: "Its natural log", Value: logShown}),
	}
}

// tooFewData says why the reference prior gives no posterior yet.
func tooFewData(needed string) string {
	return "The reference prior (reference) needs " + needed + " before there is a posterior. " +
		"Add data, or switch it off and set a prior of your own."
}

func pairs() []view.Block {
	rows := [][]any{{"Binomial: k heads in n", "Beta(α, β)", "α + k, β + n − k"}}
	for _, f := range familyList {
		rows = append(rows, []any{f.Of.pair[0], f.Of.pair[1], f.Of.pair[2]})
	}
	table := view.Table("Conjugate pairs", []string{"Data", "Prior", "The posterior’s parameters"}, rows...)
	table.Class += " wordy"
	return []view.Block{table, view.Note("Every gamma here takes a rate. SciPy’s takes a scale, which is 1/rate; R’s takes either, by name.")}
}

// An unknown is one quantity before and after the data.
type unknown struct {
	name, axis       string
	support          stats.Interval
	prior, posterior stats.Distribution // the prior is not drawn if it is the reference prior
	likelihood       chart.Distribution // nil where the data say nothing
	update           view.Prose
}

// spread is a scale for rounding that exists even where the sd does not.
func spread(d chart.Distribution) float64 { return (d.Quantile(0.75) - d.Quantile(0.25)) / 1.35 }

// valueData shows a value of a distribution to the digits that its spread supports.
func valueData(name string, x float64, d chart.Distribution) markup.HTML {
	shown, whyNot := number.To(x, spread(d)/100), "does not exist"
	if size := math.Abs(x); spread(d) < 1e-13*size || size < spread(d)/100 || size > 1e3*spread(d) && d.Quantile(0.5) < 10*spread(d) && d.Quantile(0.5) > -10*spread(d) {
		shown = number.Digits(x, 3)
	}
	if math.IsInf(x, 0) {
		whyNot = "beyond 10³⁰⁸"
	}
	return markup.Data(name, x, shown, whyNot)
}

func valueEnds(prefix string, interval stats.Interval, d chart.Distribution) markup.HTML {
	return valueData(prefix+"lower", interval.Low, d) + " to " + valueData(prefix+"upper", interval.High, d)
}

// priorCurve is empty for a reference prior, which is improper.
func priorCurve(in view.Input, prior chart.Distribution) []chart.Curve {
	if in.On("reference") {
		return nil
	}
	return []chart.Curve{chart.TamedCurveOf("prior", "Prior", prior)}
}

func (u unknown) overview(in view.Input) []view.Block {
	interval, chance := stats.Central(u.posterior, in.Number("level")), number.Level(in.Number("level"))
	ends := valueEnds("", interval, u.posterior)
	title := "Prior, likelihood and posterior"
	if in.On("reference") {
		title = "Likelihood and posterior, under the reference prior"
	}
	return []view.Block{
		view.Figure{Name: "posterior", Title: title, Height: 340, Make: func() (chart.Chart, markup.HTML) {
			density := chart.Density{XLabel: u.axis, Support: u.support, Curves: priorCurve(in, u.prior)}
			if u.likelihood != nil {
				density.Curves = append(density.Curves, chart.TamedCurveOf("likelihood", "Likelihood (rescaled)", u.likelihood))
			}
			density.Curves = append(density.Curves, chart.TamedCurveOf("posterior", "Posterior", u.posterior).Focused(interval))
			return density, markup.F("There is a {} chance that {} is from {}.", chance, u.name, markup.Tint("posterior", ends.Text()))
		}},
		u.update,
		view.Stats(
			view.Stat{Label: "Mean", Value: valueData("mean", u.posterior.Mean(), u.posterior)},
			view.Stat{Label: "Median", Value: valueData("median", u.posterior.Quantile(0.5), u.posterior)},
			view.Stat{Label: "Sd", Value: panels.ShortData("sd", u.posterior.SD(), "does not exist")},
			view.Stat{Label: chance + " credible interval", Value: ends}),
	}
}

// predictive shows the distribution of a next observation that is continuous.
func predictive(in view.Input, what, axis string, support stats.Interval, next interface {
	chart.Distribution
	Mean() float64
},
) []view.Block {
	interval, chance := stats.Central(next, in.Number("level")), number.Level(in.Number("level"))
	return []view.Block{
		view.Figure{Name: "predictive", Title: "The predictive distribution", Height: 220, Make: func() (chart.Chart, markup.HTML) {
			return chart.Density{XLabel: axis, Support: support, Curves: []chart.Curve{chart.TamedCurveOf("posterior", "Predictive", next).Focused(interval)}},
				markup.F("The {} of {} allows both for chance and for doubt about the parameters.", markup.Term("predictive-distribution", "predictive distribution"), what)
		}},
		view.Stats(
			view.Stat{Label: "Its mean", Value: valueData("next-mean", next.Mean(), next)},
			view.Stat{Label: chance + " interval", Value: valueEnds("next-", interval, next)}),
	}
}

// approx is a computed number within a formula.
func approx(x float64) markup.HTML { return markup.Number(number.Digits(x, 5)) }

// plain is a total from a file, without the noise that adding decimals leaves.
func plain(x float64) string { return number.Plain(number.Round(x, 14)) }
