package update

import (
	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/panels"
	"bayeslab/app/panels/coin"
	"bayeslab/app/setting"
	"bayeslab/app/view"
	"bayeslab/stats"
)

// Further questions that the posterior answers.

var questionSettings = []setting.Setting{
	{
		Key: "from", Label: "From", Kind: panels.Share, Default: "0.5", Role: "posterior",
		Help: "One end of the range whose chance is wanted",
	},
	{Key: "to", Label: "To", Kind: panels.Share, Default: "1", Role: "posterior", Help: "Its other end"},
	{
		Key: "null", Label: "Null rate", Kind: panels.Share, Default: "0.5", Role: "data",
		Help: "The rate that the Bayes factor tests",
	},
	{
		Key: "next", Label: "Flips to predict", Default: "10", Role: "posterior",
		Kind: setting.Number{Min: 1, Max: 1000, Whole: true, Track: setting.Counts(1, 200)},
	},
}

func (u updating) chanceOfRange() []view.Block {
	low, high := min(u.Number("from"), u.Number("to")), max(u.Number("from"), u.Number("to"))
	chance := u.posterior.Between(low, high)
	shown := number.Chance
	if low == high || high-low == 1 {
		shown = number.Percent
	}
	draw := func() (chart.Chart, markup.HTML) {
		curve := chart.CurveOf("posterior", "Posterior", u.posterior).Focused()
		curve.Shaded = []stats.Interval{{Low: low, High: high}} // the range may be far wider than the curve
		return coin.Chart(curve),
			markup.F("The chance that the rate lies between {} and {} is {}.", low, high, shown(chance))
	}
	return []view.Block{
		view.Group("", "from", "to"),
		view.Stats(
			view.Stat{Label: "Chance before the flips", Value: shown(u.prior.Between(low, high))},
			view.Stat{Label: "Chance after them", Value: view.Named("range-chance", chance, shown(chance))}),
		view.Figure{Name: "range", Title: "The chance of a range is its area", Height: 220, Make: draw},
	}
}
