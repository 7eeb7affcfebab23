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
	"bayeslab/mcmc"
	"bayeslab/stats"
)

func (c comparison) repeats() []view.Block {
	controls := view.Group("", "truth", "seed", "method", "from-prior")
	n := c.data.Total()
	if n == 0 {
		return []view.Block{controls, view.Text("There is no experiment to repeat until there is a flip.")}
	}
	return []view.Block{controls, view.Figure{Name: "repeats", Title: "100 experiments of " + number.Counted(n, "flip"), Height: 280, Make: func() (chart.Chart, markup.HTML) {
		m := intervalMethods.Named(c.Text("method"))
		method, role := c.method(m)
		picture, hits := chart.Repeats{YLabel: coin.Axis, Method: m.Label}, 0
		for repeat := range 100 {
			c.Pause()
			random, truth := mcmc.NewRandom(c.Int("seed"), repeat), c.Number("truth")
			luck := random.Uniform()
			if c.On("from-prior") {
				truth = c.prior.Quantile(random.Uniform())
			}
			heads := stats.Binomial{N: n, Rate: truth}.Quantile(luck)
			interval := method(stats.Flips{Heads: heads, Tails: n - heads}, c.level)
			picture.Estimates = append(picture.Estimates, chart.Estimate{Role: role, Interval: interval, Point: truth})
			if interval.Contains(truth) {
				hits++
			}
		}
		sentence := markup.F("{} of these 100 {} intervals contain the true rate.", hits, m.Label)
		if c.On("from-prior") {
			return picture, sentence + markup.F(" When the rate really comes from the prior, the credible interval’s long-run coverage is exactly {}.", number.Level(c.level))
		}
		return picture, sentence + markup.F(" In the long run, {} do.", number.Percent(method.Coverage(n, c.level)(c.Number("truth"))))
	}}}
}

// coverageTruth is a second control for the true rate, so that each section has one to hand.
var coverageTruth = setting.Setting{
	Key: "coverage-truth", Label: "True rate to cover", Kind: panels.Share, Role: "data", Derived: true,
	Follows: func(v setting.Values) string { return v.Text("truth") },
	Writes: func(_ setting.Values, rate setting.Value) (setting.Link, error) {
		return setting.Link{"truth": rate.Text}, nil
	},
}

func (c comparison) coverage() []view.Block {
	n, truth := c.data.Total(), c.Number("truth")
	var list []view.Stat
	for _, m := range intervalMethods {
		method, _ := c.method(m)
		covered := math.NaN()
		if n > 0 {
			covered = method.Coverage(n, c.level)(truth)
		}
		list = append(list, view.Stat{Label: m.Label, Value: markup.Data(m.Name+"-coverage", covered, number.Percent(covered), "no data")})
	}
	blocks := []view.Block{
		view.Group("", coverageTruth.Key),
		view.Text("The exact {} of {} at a true rate of {}, summed over every possible count of heads:", markup.Term("coverage", "coverage"), number.Counted(n, "flip"), truth),
		view.Stats(list...),
	}
	if n == 0 {
		return blocks
	}
	return append(blocks, view.Figure{Name: "coverage", Title: "Coverage at every true rate", Height: 170, Make: c.coverageCurves})
}

func (c comparison) coverageCurves() (chart.Chart, markup.HTML) {
	n, rates := c.data.Total(), stats.Interval{Low: 0.0025, High: 0.9975}.Evenly(200)
	panels := chart.Panels{MinWidth: 240}
	for _, m := range intervalMethods {
		method, role := c.method(m)
		fingerprint := c.Fingerprint("level") + number.Plain(n)
		if m.Of == nil {
			fingerprint += c.Fingerprint("alpha", "beta")
		}
		points := view.Remember(c.Input, "coverage of "+m.Name, fingerprint, func() []plot.Point {
			covered := method.Coverage(n, c.level)
			return chart.Points(rates, func(rate float64) float64 {
				c.Pause()
				return covered(rate)
			})
		})
		// The panels share a scale, unless a method fails over much of the range.
		y := stats.Interval{Low: max(0, 1-5*(1-c.level)), High: 1}
		if points[40].Y < y.Low || points[100].Y < y.Low || points[159].Y < y.Low {
			y = chart.Unit
		}
		panels.Panels = append(panels.Panels, chart.Lines{
			X: plot.Axis{Label: "True rate", Interval: chart.Unit}, Y: plot.Axis{Label: m.Label + " coverage", Interval: y, Percent: true},
			Series: []chart.Series{{Role: "solid " + role, Points: points}},
			RulesY: []chart.Rule{{Role: "data", At: c.level}}, RulesX: []chart.Rule{{Role: "muted", At: c.Number("truth")}},
		})
	}
	return panels, markup.F("The dashed lines mark {} and your true rate. Wald fails near 0 and 1. The credible interval fails where its prior says that the rate is unlikely to be.", number.Level(c.level))
}

func (c comparison) converging() []view.Block {
	if c.data.Total() == 0 {
		return []view.Block{view.Text("Add a flip, to give a share of heads to hold fixed.")}
	}
	return []view.Block{view.Figure{Name: "converging", Title: "The same share of heads, in ever more flips", Height: 260, Make: func() (chart.Chart, markup.HTML) {
		most := max(1e4, number.Round(1000*c.prior.Strength(), 1))
		at := func(n float64) stats.Flips {
			return stats.Flips{Heads: n * c.data.MLE(), Tails: n * (1 - c.data.MLE())}
		}
		counts := chart.Geometric(2, most, 61)
		end := func(role, label string, method stats.Method, upper bool) chart.Series {
			return chart.Series{Role: role, Label: label, Points: chart.Points(counts, func(n float64) float64 {
				if upper {
					return method(at(n), c.level).High
				}
				return method(at(n), c.level).Low
			})}
		}
		band := end("posterior", "Credible", c.prior.Credible, false)
		band.Style, band.Upper = chart.Band, end("", "", c.prior.Credible, true).Points
		return chart.Lines{
				X: plot.Axis{Label: "Flips", Log: true}, Y: plot.Axis{Label: coin.Axis},
				Series: []chart.Series{band, end("likelihood", "Wald, lower", stats.Wald, false), end("likelihood", "Wald, upper", stats.Wald, true)},
			}, markup.F("At {} flips the lower ends differ by {}. The numbers agree, though the claims still differ.", most,
				number.Digits(math.Abs(stats.Wald(at(most), c.level).Low-c.prior.Credible(at(most), c.level).Low), 2))
	}}}
}
