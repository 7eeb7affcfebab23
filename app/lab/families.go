package lab

import (
	"math"
	"slices"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/plot"
	"bayeslab/app/setting"
	"bayeslab/app/view"
	"bayeslab/stats"
)

// A family is a conjugate pair.
type family struct {
	story    markup.HTML
	pair     [3]string // for the table of pairs: the data, the prior and the update
	importer view.Importer
	analyse  func(view.Input) analysis
}

// An analysis is a family at one set of settings.
type analysis struct {
	problem           string
	overview, predict func() []view.Block
	logEvidence       float64
	evidenceIs        string
	code              code
}

var familyList = variants[family]{poisson, exponential, normalMean, normalUnknown, categorical}

var (
	positive    = setting.Number{Min: 1e-9, Max: 1e9, Track: setting.Log(0.1, 100)}
	amount      = setting.Number{Max: 1e12, Track: setting.Log(0.5, 1000)}
	nonNegative = plot.Range{High: math.Inf(1)}
)

var families = &Lab{
	Name:     "families",
	Title:    "Families",
	Question: "Does the same trick work beyond coins?",
	Settings: append(familyList.declare(setting.Setting{Key: "family", Label: "Data"}), level),
	Examples: []Example{
		{"A quiet week", "family=poisson&count=0&exposure=7"},
		{"One bus so far", "family=exponential&shape=0.5&rate=5&n=0&total=12&open=predict"},
		{"Prior against data", "family=normal&mu=250&tau=2&n=4&mean=235"},
		{"No mean", "family=normal-unknown&alpha=0.4&n=0"},
		{"An unseen category", "family=categorical&prior=1,1,1,1&counts=14,9,5,0"},
	},
	View: func(in view.Input) view.View {
		f := familyList.named(in.Text("family"))
		a := f.of.analyse(in)
		v := view.View{Problem: a.problem, Panel: []view.Block{
			view.Group("", "family"), view.Note(f.of.story),
			view.Group("Data", f.keys("likelihood")...), f.of.importer,
			view.Group("Prior", f.keys("prior")...), view.Group("", "level"),
		}}
		if a.problem != "" {
			return v
		}
		v.Parts = []view.Part{
			{Build: a.overview},
			{Key: "predict", Title: "What will the next data be?", Build: func() []view.Block {
				return slices.Concat([]view.Block{view.Group("", f.keys("posterior")...)}, a.predict())
			}},
			{Key: "evidence", Title: "The evidence", Build: func() []view.Block {
				return []view.Block{
					view.Text("The {} is {}, averaged over the prior. Comparing it between priors gives a Bayes factor.", markup.Term("evidence", "evidence"), a.evidenceIs),
					view.Stats(
						view.Stat{Label: "Evidence", Value: number.Exp(a.logEvidence)},
						view.Stat{Label: "Its natural log", Value: markup.Data("log-evidence", a.logEvidence, number.Fixed(a.logEvidence, 3))}),
				}
			}},
			{Key: "pairs", Title: "All the conjugate pairs", Build: pairs},
			a.code.part(in),
		}
		return v
	},
}

func pairs() []view.Block {
	rows := [][]any{{"Binomial: k heads in n", "Beta(α, β)", "α + k, β + n − k"}}
	for _, f := range familyList {
		rows = append(rows, []any{f.of.pair[0], f.of.pair[1], f.of.pair[2]})
	}
	table := view.Table("Conjugate pairs", []string{"Data", "Prior", "The posterior’s parameters"}, rows...)
	table.Class += " wordy"
	return []view.Block{table, view.Note("Every gamma here takes a rate. SciPy’s takes a scale, which is 1/rate; R’s takes either, by name.")}
}

// An unknown is one quantity before and after the data.
type unknown struct {
	name, axis       string
	support          plot.Range
	prior, posterior stats.Distribution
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

func (u unknown) overview(in view.Input) []view.Block {
	interval, chance := stats.Central(u.posterior, in.Number("level")), number.Level(in.Number("level"))
	ends := valueEnds("", interval, u.posterior)
	return []view.Block{
		view.Figure{Name: "posterior", Title: "Prior, likelihood and posterior", Height: 340, Make: func() (chart.Chart, markup.HTML) {
			density := chart.Density{XLabel: u.axis, Support: u.support, Curves: []chart.Curve{chart.TamedCurveOf("prior", "Prior", u.prior)}}
			if u.likelihood != nil {
				density.Curves = append(density.Curves, chart.TamedCurveOf("likelihood", "Likelihood (rescaled)", u.likelihood))
			}
			density.Curves = append(density.Curves, chart.TamedCurveOf("posterior", "Posterior", u.posterior).Focused(plot.Range(interval)))
			return density, markup.F("There is a {} chance that {} is from {}.", chance, u.name, markup.Tint("posterior", ends.Text()))
		}},
		u.update,
		view.Stats(
			view.Stat{Label: "Mean", Value: valueData("mean", u.posterior.Mean(), u.posterior)},
			view.Stat{Label: "Median", Value: valueData("median", u.posterior.Quantile(0.5), u.posterior)},
			view.Stat{Label: "Sd", Value: shortData("sd", u.posterior.SD(), "does not exist")},
			view.Stat{Label: chance + " credible interval", Value: ends}),
	}
}

// predictive shows the distribution of a next observation that is continuous.
func predictive(in view.Input, what, axis string, support plot.Range, next interface {
	chart.Distribution
	Mean() float64
},
) []view.Block {
	interval, chance := stats.Central(next, in.Number("level")), number.Level(in.Number("level"))
	return []view.Block{
		view.Figure{Name: "predictive", Title: "The predictive distribution", Height: 220, Make: func() (chart.Chart, markup.HTML) {
			return chart.Density{XLabel: axis, Support: support, Curves: []chart.Curve{chart.TamedCurveOf("posterior", "Predictive", next).Focused(plot.Range(interval))}},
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
