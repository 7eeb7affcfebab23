// Package coin is what the labs about a coin have in common: settings, words and curves.
package coin

import (
	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/panels"
	"bayeslab/app/setting"
	"bayeslab/app/view"
	"bayeslab/stats"
)

// Settings, words and curves that the labs about a coin have in common.

const Axis = "Rate of heads θ"

var (
	Alpha = setting.Setting{Key: "alpha", Label: "Alpha", Kind: panels.Shape, Default: "1", Role: "prior", Shared: "prior", Help: "First shape of the Beta prior"}
	Beta  = setting.Setting{Key: "beta", Label: "Beta", Kind: panels.Shape, Default: "1", Role: "prior", Shared: "prior", Help: "Second shape of the Beta prior"}
	Heads = setting.Setting{Key: "heads", Label: "Heads", Kind: setting.Count(1000), Role: "likelihood", Shared: "data", Data: true}
	Tails = setting.Setting{Key: "tails", Label: "Tails", Kind: setting.Count(1000), Role: "likelihood", Shared: "data", Data: true}
)

var NamedPriors = []struct {
	Label       string
	Alpha, Beta float64
}{{"Flat", 1, 1}, {"Jeffreys", 0.5, 0.5}, {"Weak", 2, 2}, {"Informative", 20, 20}}

func PriorPresets(in view.Input) view.Buttons {
	var presets view.Buttons
	for _, p := range NamedPriors {
		presets.Buttons = append(presets.Buttons, in.Button(p.Label, "alpha="+number.Plain(p.Alpha)+"&beta="+number.Plain(p.Beta)))
	}
	return presets
}

func PriorOf(v setting.Values) stats.Beta { return stats.NewBeta(v.Number("alpha"), v.Number("beta")) }

func FlipsOf(v setting.Values) stats.Flips {
	return stats.Flips{Heads: v.Number("heads"), Tails: v.Number("tails")}
}

func BetaName(d stats.Beta) string {
	a, b := d.Shapes()
	return number.Ungrouped("Beta(" + number.Exact(a) + ", " + number.Exact(b) + ")")
}

func BetaUpdate(prior stats.Beta, data stats.Flips) markup.HTML {
	a, b := prior.Shapes()
	return markup.Row("Beta (", panels.Sum(a, data.Heads), ",", panels.Sum(b, data.Tails), ")")
}

func FlipsName(f stats.Flips) string {
	return number.Counted(f.Heads, "head") + " and " + number.Counted(f.Tails, "tail")
}

func RateRange(interval stats.Interval, sd float64) string {
	return number.Rate(interval.Low, sd) + " to " + number.Rate(interval.High, sd)
}

func Chart(curves ...chart.Curve) chart.Density {
	return chart.Density{XLabel: Axis, Support: chart.Unit, Curves: curves}
}

func Conflict(prior stats.Beta, data stats.Flips) view.Block {
	return panels.Conflict(prior.Conflicts(data, 1))
}
