package update

import (
	"math"
	"slices"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/plot"
	"bayeslab/app/view"
	"bayeslab/stats"
)

func (u updating) predict() []view.Block {
	next, mean := u.Int("next"), u.posterior.Mean()
	expected := view.Short("expected-heads", float64(next)*mean)
	return []view.Block{
		view.Group("", "next"),
		view.Stats(
			view.Stat{Label: "Chance that the next flip is heads", Value: view.Chance("next-heads", mean)},
			view.Stat{Label: markup.F("Heads expected in {}", next), Value: expected}),
		view.Figure{Name: "predictive", Title: "The predictive distribution", Height: 240, Make: u.predictiveChart},
	}
}

func (u updating) predictiveChart() (chart.Chart, markup.HTML) {
	next := u.Int("next")
	chances, ifKnown := u.posterior.Predict(next), make([]float64, next+1)
	for heads := range ifKnown {
		flips := stats.Flips{Heads: float64(heads), Tails: float64(next - heads)}
		ifKnown[heads] = math.Exp(flips.LogLikelihood(u.posterior.Mean()))
	}
	sentence := likeliestInWords(chances)
	if next > 1 {
		sentence += " The bars allow for doubt about the rate, " +
			"so they spread more than if it were known to equal its mean."
	}
	return chart.Lines{
		X: plot.Axis{Label: "Heads in the next " + number.Counted(float64(next), "flip"), Whole: true},
		Y: plot.Axis{Label: "Chance", Percent: true},
		Series: []chart.Series{
			{Role: "posterior", Label: "Predictive", Style: chart.Bars, Points: chart.Indexed(0, chances)},
			{Role: "thin data", Label: "If the rate were known", Points: chart.Indexed(0, ifKnown)},
		},
	}, sentence
}

// likeliestInWords names every count of heads that ties for the highest chance.
func likeliestInWords(chances []float64) markup.HTML {
	const roundingError = 1e-10
	highest := slices.Max(chances)
	var tied []int
	for heads, chance := range chances {
		if chance >= highest*(1-roundingError) {
			tied = append(tied, heads)
		}
	}
	first, last, chance := tied[0], tied[len(tied)-1], number.Chance(highest)
	switch len(tied) {
	case len(chances):
		return markup.F("All {} results are equally likely, each with a chance of {}.", len(tied), chance)
	case 1:
		return markup.F("The likeliest result is {}, with a chance of {}.",
			number.Counted(float64(first), "head"), chance)
	case 2:
		return markup.F("The likeliest results are {} and {} heads, each with a chance of {}.", first, last, chance)
	}
	return markup.F("The likeliest results are {} to {} heads, each with a chance of {}.", first, last, chance)
}
