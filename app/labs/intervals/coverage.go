package intervals

import (
	"math"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/panels"
	"bayeslab/app/panels/coin"
	"bayeslab/app/plot"
	"bayeslab/app/setting"
	"bayeslab/app/view"
	"bayeslab/stats"
)

// coverageTruth is a second control for the true rate, so that each section has one to hand.
var coverageTruth = setting.Setting{
	Key: "coverage-truth", Label: "True rate to cover", Kind: panels.Share, Role: "data", Derived: true,
	Follows: func(v setting.Values) string { return v.Text("truth") },
	Writes: func(_ setting.Values, rate setting.Value) (setting.Link, error) {
		return setting.Link{"truth": rate.Text}, nil
	},
}

// coverageAtTruth is NaN with no flips.
func (c comparison) coverageAtTruth(m intervalMethod) float64 {
	if c.data.Total() == 0 {
		return math.NaN()
	}
	coverageAt := methodOf(c.Values, m).Coverage(c.data.Total(), c.level)
	return coverageAt(c.Number("truth"))
}

func (c comparison) coverage() []view.Block {
	var list []view.Stat
	for _, m := range intervalMethods {
		covered := c.coverageAtTruth(m)
		value := view.Named(m.Name+"-coverage", covered, number.Percent(covered)).Or("no data")
		list = append(list, view.Stat{Label: m.Label, Value: value})
	}
	blocks := []view.Block{
		view.Group("", coverageTruth.Key),
		view.Text("The exact {} of {} at a true rate of {}, summed over every possible count of heads:",
			markup.Term("coverage", "coverage"), number.Counted(c.data.Total(), "flip"), c.Number("truth")),
		view.Stats(list...),
	}
	if c.data.Total() == 0 {
		return blocks
	}
	const title = "Coverage at every true rate"
	return append(blocks, view.Figure{Name: "coverage", Title: title, Height: 170, Make: c.coverageChart})
}

// coverageCurve is the named method's coverage at 200 true rates.
var coverageCurve = view.RememberedFor(func(in view.Input, name string) []plot.Point {
	method := methodOf(in.Values, intervalMethods.Named(name))
	coverageAt := method.Coverage(coin.FlipsOf(in.Values).Total(), in.Number("level"))
	return chart.Points(stats.Interval{Low: 0.0025, High: 0.9975}.Evenly(200), func(rate float64) float64 {
		in.Pause()
		return coverageAt(rate)
	})
})

// coverageRange is the same for every panel, unless a method fails over much of the range.
func coverageRange(curve []plot.Point, level float64) stats.Interval {
	shared := stats.Interval{Low: max(0, 1-5*(1-level)), High: 1}
	fifth, middle := len(curve)/5, len(curve)/2
	if min(curve[fifth].Y, curve[middle].Y, curve[len(curve)-1-fifth].Y) < shared.Low {
		return chart.Unit
	}
	return shared
}

func (c comparison) coverageChart() (chart.Chart, markup.HTML) {
	grid := chart.Panels{MinWidth: 240}
	for _, m := range intervalMethods {
		curve := coverageCurve(c.Input, m.Name)
		grid.Panels = append(grid.Panels, chart.Lines{
			X:      plot.Axis{Label: "True rate", Interval: chart.Unit},
			Y:      plot.Axis{Label: m.Label + " coverage", Interval: coverageRange(curve, c.level), Percent: true},
			Series: []chart.Series{{Role: "solid " + roleOf(m), Points: curve}},
			RulesY: []chart.Rule{{Role: "data", At: c.level}},
			RulesX: []chart.Rule{{Role: "muted", At: c.Number("truth")}},
		})
	}
	return grid, markup.F("The dashed lines mark {} and your true rate. Wald fails near 0 and 1. "+
		"The credible interval fails where its prior says that the rate is unlikely to be.", number.Level(c.level))
}
