package intervals

import (
	"math"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/panels/coin"
	"bayeslab/app/plot"
	"bayeslab/app/view"
	"bayeslab/stats"
)

func (c comparison) converging() []view.Block {
	if c.data.Total() == 0 {
		return []view.Block{view.Text("Add a flip, to give a share of heads to hold fixed.")}
	}
	const title = "The same share of heads, in ever more flips"
	return []view.Block{view.Figure{Name: "converging", Title: title, Height: 260, Make: c.convergingChart}}
}

// scaledTo is n flips with the data's share of heads.
func (c comparison) scaledTo(n float64) stats.Flips {
	return stats.Flips{Heads: n * c.data.MLE(), Tails: n * (1 - c.data.MLE())}
}

// endsAt traces both ends of a method's interval over numbers of flips.
func (c comparison) endsAt(counts []float64, method stats.Method) (lower, upper []plot.Point) {
	for _, n := range counts {
		interval := method(c.scaledTo(n), c.level)
		lower = append(lower, plot.Point{X: n, Y: interval.Low})
		upper = append(upper, plot.Point{X: n, Y: interval.High})
	}
	return lower, upper
}

func (c comparison) convergingChart() (chart.Chart, markup.HTML) {
	most := max(1e4, number.Round(1000*c.prior.Strength(), 1))
	counts := chart.Geometric(2, most, 61)
	credibleLower, credibleUpper := c.endsAt(counts, c.prior.Credible)
	waldLower, waldUpper := c.endsAt(counts, stats.Wald)
	lines := chart.Lines{
		X: plot.Axis{Label: "Flips", Log: true},
		Y: plot.Axis{Label: coin.Axis},
		Series: []chart.Series{
			{Role: "posterior", Label: "Credible", Style: chart.Band, Points: credibleLower, Upper: credibleUpper},
			{Role: "likelihood", Label: "Wald, lower", Points: waldLower},
			{Role: "likelihood", Label: "Wald, upper", Points: waldUpper},
		},
	}
	last := c.scaledTo(most)
	gap := math.Abs(stats.Wald(last, c.level).Low - c.prior.Credible(last, c.level).Low)
	return lines, markup.F("At {} flips the lower ends differ by {}. "+
		"The numbers agree, though the claims still differ.", most, number.Digits(gap, 2))
}
