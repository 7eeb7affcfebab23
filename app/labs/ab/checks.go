package ab

import (
	"math"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/panels"
	"bayeslab/app/plot"
	"bayeslab/app/view"
	"bayeslab/mcmc"
	"bayeslab/stats"
	"bayeslab/stats/arms"
)

// Three ways to doubt the result of a test.

func (t trial) tipping() []view.Block {
	leader, chance := t.leader(), number.Level(t.level)
	sceptic := arms.Sceptic{Leader: leader, Pause: t.Pause}
	for _, a := range t.arms {
		if t.lowerWins {
			a.data = stats.Flips{Heads: a.data.Tails, Tails: a.data.Heads}
		}
		sceptic.Data = append(sceptic.Data, a.data)
	}
	fingerprint := t.fingerprint + t.Fingerprint("level")
	strength := view.Remember(t.Input, "tipping point", fingerprint, func() float64 { return sceptic.TippingPoint(t.level) })

	whyNot := "none: the chance is under " + chance + " already"
	switch {
	case !sceptic.HasPrior():
		whyNot = "none: the pooled rate is 0, 1 or unknown"
	case math.IsInf(strength, 1):
		whyNot = "none: no such prior is strong enough"
	}
	blocks := []view.Block{
		view.Text("A sceptic expects every arm to have the pooled rate, and so gives each the same prior there, in place of yours. "+
			"How many visitors’ worth of that belief pulls the chance that {} under {}?", t.claim(leader), chance),
		view.Stats(view.Stat{Label: "Tipping point, in visitors an arm", Value: panels.ShortData("tipping-point", strength, whyNot)}),
	}
	if !sceptic.HasPrior() {
		return blocks
	}
	return append(blocks, view.Figure{Name: "tipping", Title: "The leader’s chance under a sceptical prior", Height: 220, Make: func() (chart.Chart, markup.HTML) {
		middle := t.arms[leader].data.Total() + 1
		lines := chart.Lines{
			X: plot.Axis{Label: "Strength of the prior, in visitors an arm", Log: true}, Y: plot.Axis{Label: "Chance", Percent: true},
			RulesY: []chart.Rule{{Role: "muted", Label: chance, At: t.level}},
		}
		span := stats.Interval{Low: middle / 100, High: middle * 100}
		if strength > 0 && !math.IsInf(strength, 1) {
			span = span.Including(strength/4, strength*4)
			lines.RulesX = []chart.Rule{{Role: "data", Label: "Tipping point", At: strength}}
		}
		lines.Series = []chart.Series{{Role: "posterior", Label: "Chance that " + t.claim(leader), Points: view.Remember(t.Input, "tipping curve", fingerprint, func() []plot.Point {
			return chart.Points(chart.Geometric(span.Low, span.High, 33), sceptic.Chance)
		})}}
		return lines, "If a prior that you could really hold tips the result, the result is fragile."
	}})
}

func (t trial) simulation() []view.Block {
	leader, count := t.leader(), t.Int("simulations")
	exact := t.standings()[leader].Best
	blocks := []view.Block{
		view.Text("Draw a rate for each arm from its posterior, see which wins, and repeat. The share of wins is a {} estimate of the exact chance.",
			markup.Term("monte-carlo", "Monte Carlo")),
		view.Row("Simulate", t.Button("100", "simulations=100"), t.Button("10,000", "simulations=10000"), t.Button("200,000", "simulations=200000")),
		view.Group("", "simulations", "seed"),
	}
	if count == 0 {
		return blocks
	}
	path := view.Remember(t.Input, "simulation", t.fingerprint+t.Fingerprint("simulations", "seed"), func() []plot.Point { return t.simulate(leader, count) })
	estimate := path[len(path)-1].Y
	standardError := func(n float64) float64 { return math.Sqrt(exact * (1 - exact) / n) }
	mcse := standardError(float64(count))
	return append(blocks,
		view.Stats(
			view.Stat{Label: "Estimate", Value: panels.RateData("simulated", estimate, 1)},
			view.Stat{Label: "Its standard error", Value: markup.Data("simulated-error", mcse, number.Digits(mcse, 2))},
			view.Stat{Label: "Exact chance that " + t.claim(leader), Value: number.Rate(min(exact, 1-1e-16), 1)}),
		view.Figure{Name: "simulation", Title: "The estimate closes in", Height: 220, Make: func() (chart.Chart, markup.HTML) {
			band := chart.Series{Role: "posterior", Label: "± 2 standard errors", Style: chart.Band}
			for _, point := range path {
				reach := 2 * standardError(point.X)
				band.Points = append(band.Points, plot.Point{X: point.X, Y: max(exact-reach, 0)})
				band.Upper = append(band.Upper, plot.Point{X: point.X, Y: min(exact+reach, 1)})
			}
			return chart.Lines{
				X: plot.Axis{Label: "Simulations", Log: true, Interval: stats.Interval{Low: path[0].X, High: max(float64(count), 100)}},
				Y: plot.Axis{Label: "Share of wins", Percent: true}, Series: []chart.Series{{Role: "thin data", Label: "Estimate", Points: path}, band},
				RulesY: []chart.Rule{{Role: "posterior", Label: "Exact", At: exact}},
			}, "A hundred times the simulations buy one more correct digit."
		}})
}

// simulate records the leader's share of wins as the count grows by about 5% at a time.
func (t trial) simulate(leader, count int) (path []plot.Point) {
	random, merits, wins := mcmc.NewRandom(t.Int("seed")), t.merits(), 0.0
	for done, next := 1, min(10, count); done <= count; done++ {
		winner, highest := 0, math.Inf(-1)
		for i, merit := range merits {
			if draw := random.LogitBeta(merit.Shapes()); draw > highest {
				winner, highest = i, draw
			}
		}
		if winner == leader {
			wins++
		}
		if done == next {
			path, next = append(path, plot.Point{X: float64(done), Y: wins / float64(done)}), min(done+done/20+1, count)
		}
		if done%512 == 0 {
			t.Report("Simulating", float64(done)/float64(count))
		}
	}
	return path
}

func (t trial) peeking() []view.Block {
	const looks = 50
	rates := view.Remember(t.Input, "peeking", t.Fingerprint("level"), func() []float64 { return arms.FalseWinners(t.level, looks, t.Pause) })
	chance := number.Level(t.level)
	return []view.Block{
		view.Text("Take two identical arms. Look at evenly spaced times, and name a winner as soon as either has a {} chance of being best. How often do you name one?", chance),
		view.Stats(
			view.Stat{Label: "Looking once", Value: panels.ChanceData("peeking-1", rates[0])},
			view.Stat{Label: "5 times", Value: panels.ChanceData("peeking-5", rates[4])},
			view.Stat{Label: "20 times", Value: panels.ChanceData("peeking-20", rates[19])},
			view.Stat{Label: "50 times", Value: panels.ChanceData("peeking-50", rates[49])}),
		view.Figure{Name: "peeking", Title: "Winners named between identical arms", Height: 220, Make: func() (chart.Chart, markup.HTML) {
			return chart.Lines{
					X: plot.Axis{Label: "Looks", Whole: true, Interval: stats.Interval{High: looks}}, Y: plot.Axis{Label: "Tests that name a winner", Percent: true, Interval: chart.Unit},
					Series: []chart.Series{{Role: "posterior", Label: "Share of tests", Style: chart.DottedLine, Points: chart.Indexed(1, rates)}},
				}, "Each posterior is right for its prior, but a rule of stopping at the first win finds many that are not there. " +
					"These are the figures for a large test, with dozens of successes between looks."
		}},
	}
}
