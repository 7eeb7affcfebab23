package lab

import (
	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/setting"
	"bayeslab/app/view"
	"bayeslab/stats"
)

// Settings, words and curves that the labs about a coin have in common.

const rateAxis = "Rate of heads θ"

var (
	shape = setting.Number{Min: 0.01, Max: setting.MaxCount, Track: setting.Log(0.1, 200)}
	share = setting.Number{Max: 1, Track: setting.Linear(0, 1, 0.005)}
	// innerShare leaves out 0 and 1.
	innerShare = setting.Number{Max: 1, Open: true, Track: setting.Linear(0.005, 0.995, 0.005)}

	alpha = setting.Setting{Key: "alpha", Label: "Alpha", Kind: shape, Default: "1", Role: "prior", Shared: "prior", Help: "First shape of the Beta prior"}
	beta  = setting.Setting{Key: "beta", Label: "Beta", Kind: shape, Default: "1", Role: "prior", Shared: "prior", Help: "Second shape of the Beta prior"}
	heads = setting.Setting{Key: "heads", Label: "Heads", Kind: setting.Count(1000), Role: "likelihood", Shared: "data", Data: true}
	tails = setting.Setting{Key: "tails", Label: "Tails", Kind: setting.Count(1000), Role: "likelihood", Shared: "data", Data: true}
	level = setting.Setting{
		Key: "level", Label: "Level", Default: "0.95", Role: "posterior", Shared: "level", Help: "Level of the intervals",
		Kind: setting.Number{Min: 0.5, Max: 0.999, Track: append(setting.Linear(0.5, 0.99, 0.002), 0.995, 0.999)},
	}
	seed = setting.Setting{Key: "seed", Label: "Seed", Default: "1", Kind: setting.Count(100), Help: "Picks the random numbers"}
)

var namedPriors = []struct {
	label       string
	alpha, beta float64
}{{"Flat", 1, 1}, {"Jeffreys", 0.5, 0.5}, {"Weak", 2, 2}, {"Informative", 20, 20}}

func priorPresets(in view.Input) view.Buttons {
	var presets view.Buttons
	for _, p := range namedPriors {
		presets.Buttons = append(presets.Buttons, in.Button(p.label, "alpha="+number.Plain(p.alpha)+"&beta="+number.Plain(p.beta)))
	}
	return presets
}

func priorOf(v setting.Values) stats.Beta { return stats.NewBeta(v.Number("alpha"), v.Number("beta")) }

func flipsOf(v setting.Values) stats.Flips {
	return stats.Flips{Heads: v.Number("heads"), Tails: v.Number("tails")}
}

func betaName(d stats.Beta) string {
	a, b := d.Shapes()
	return number.Ungrouped("Beta(" + number.Exact(a) + ", " + number.Exact(b) + ")")
}

// sum is a prior's number plus the data's, in their colours.
func sum(prior, data float64) markup.HTML {
	return markup.Row(markup.TintMath("prior", prior), "+", markup.TintMath("likelihood", data))
}

func betaUpdate(prior stats.Beta, data stats.Flips) markup.HTML {
	a, b := prior.Shapes()
	return markup.Row("Beta (", sum(a, data.Heads), ",", sum(b, data.Tails), ")")
}

func flipsName(f stats.Flips) string {
	return number.Of(f.Heads, "head") + " and " + number.Of(f.Tails, "tail")
}

// rateData is a rate shown to the digits that its sd supports.
func rateData(name string, x, sd float64, whyNot ...string) markup.HTML {
	return markup.Data(name, x, number.Rate(x, sd), whyNot...)
}

func shortData(name string, x float64, whyNot ...string) markup.HTML {
	return markup.Data(name, x, number.Short(x), whyNot...)
}

func chanceData(name string, p float64, whyNot ...string) markup.HTML {
	return markup.Data(name, p, number.Chance(p), whyNot...)
}

// rateEnds shows an interval whose ends have the given names.
func rateEnds(lower, upper string, interval stats.Interval, sd float64) markup.HTML {
	return rateData(lower, interval.Low, sd) + " to " + rateData(upper, interval.High, sd)
}

func rateRange(interval stats.Interval, sd float64) string {
	return number.Rate(interval.Low, sd) + " to " + number.Rate(interval.High, sd)
}

func rateChart(curves ...chart.Curve) chart.Density {
	return chart.Density{XLabel: rateAxis, Support: chart.Unit, Curves: curves}
}
