package update

import (
	"math"
	"slices"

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

// Further questions that the posterior answers.

var questionSettings = []setting.Setting{
	{Key: "from", Label: "From", Kind: panels.Share, Default: "0.5", Role: "posterior", Help: "One end of the range whose chance is wanted"},
	{Key: "to", Label: "To", Kind: panels.Share, Default: "1", Role: "posterior", Help: "Its other end"},
	{Key: "null", Label: "Null rate", Kind: panels.Share, Default: "0.5", Role: "data", Help: "The rate that the Bayes factor tests"},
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
	return []view.Block{
		view.Group("", "from", "to"),
		view.Stats(
			view.Stat{Label: "Chance before the flips", Value: shown(u.prior.Between(low, high))},
			view.Stat{Label: "Chance after them", Value: markup.Data("range-chance", chance, shown(chance))}),
		view.Figure{Name: "range", Title: "The chance of a range is its area", Height: 220, Make: func() (chart.Chart, markup.HTML) {
			curve := chart.CurveOf("posterior", "Posterior", u.posterior).Focused()
			curve.Shaded = []stats.Interval{{Low: low, High: high}} // the range may be far wider than the curve
			return coin.Chart(curve),
				markup.F("The chance that the rate lies between {} and {} is {}.", low, high, shown(chance))
		}},
	}
}

func (u updating) evidence() []view.Block {
	null := u.Number("null")
	logEvidence, logFactor := u.prior.LogEvidence(u.data), u.prior.LogBayesFactor(u.data, null)
	factor := number.Exp(logFactor)
	return []view.Block{
		view.Text("The {} P(D) is the chance of these counts, averaged over your prior. The {} divides it by their chance if the rate is exactly {}.",
			markup.Term("evidence", "evidence"), markup.Term("bayes-factor", "Bayes factor"), null),
		view.Group("", "null"),
		view.Formula(
			markup.Row("BF =", markup.Frac("P ( D )", markup.Row("P ( D | θ =", null, ")"))),
			markup.Row("=", markup.Frac(markup.Number(number.Exp(logEvidence)), markup.Number(number.Exp(u.data.LogLikelihood(null))))),
			markup.Row("=", markup.Number(factor))),
		view.Stats(
			view.Stat{Label: "Evidence P(D)", Value: number.Exp(logEvidence)},
			view.Stat{Label: "Its natural log", Value: markup.Data("log-evidence", logEvidence, number.Fixed(logEvidence, 3))},
			view.Stat{Label: "Bayes factor", Value: factor},
			view.Stat{Label: "Its natural log", Value: markup.Data("log-bf10", logFactor, number.Fixed(logFactor, 3), "infinite")}),
		view.Figure{Name: "evidence", Title: "Prior and posterior at the null rate", Height: 220, Make: func() (chart.Chart, markup.HTML) {
			density := coin.Chart(chart.CurveOf("prior", "Prior", u.prior), chart.CurveOf("posterior", "Posterior", u.posterior).Focused())
			density.Rules = []chart.Rule{{Role: "data", Label: "Null", At: null}}
			density.Annotate = func(p *plot.Plot) {
				p.Dots("prior", 4.5, plot.Point{X: null, Y: u.prior.PDF(null)})
				p.Dots("posterior", 4.5, plot.Point{X: null, Y: u.posterior.PDF(null)})
			}
			return density, factorInWords(logFactor, null) + " The factor is also the prior’s height at the null over the posterior’s, so it depends on the prior however many flips there are."
		}},
	}
}

func factorInWords(logFactor, null float64) markup.HTML {
	switch {
	case math.IsInf(logFactor, 1):
		return markup.F("These flips are impossible at a rate of {}.", null)
	case math.Abs(logFactor) < 0.005:
		return markup.F("The flips are about as likely under your prior as at a rate of {}.", null)
	case logFactor > 0:
		return markup.F("The flips are {} times as likely under your prior as at a rate of {}.", number.Exp(logFactor), null)
	}
	return markup.F("The flips are {} times as likely at a rate of {} as under your prior.", number.Exp(-logFactor), null)
}

func (u updating) predict() []view.Block {
	next := u.Int("next")
	return []view.Block{
		view.Group("", "next"),
		view.Stats(
			view.Stat{Label: "Chance that the next flip is heads", Value: panels.ChanceData("next-heads", u.posterior.Mean())},
			view.Stat{Label: markup.F("Heads expected in {}", next), Value: panels.ShortData("expected-heads", float64(next)*u.posterior.Mean())}),
		view.Figure{Name: "predictive", Title: "The predictive distribution", Height: 240, Make: func() (chart.Chart, markup.HTML) {
			chances := u.posterior.Predict(next)
			known := make([]float64, next+1)
			for heads := range known {
				known[heads] = math.Exp(stats.Flips{Heads: float64(heads), Tails: float64(next - heads)}.LogLikelihood(u.posterior.Mean()))
			}
			sentence := likeliestInWords(chances)
			if next > 1 {
				sentence += " The bars allow for doubt about the rate, so they spread more than if it were known to equal its mean."
			}
			return chart.Lines{
				X: plot.Axis{Label: "Heads in the next " + number.Counted(float64(next), "flip"), Whole: true},
				Y: plot.Axis{Label: "Chance", Percent: true},
				Series: []chart.Series{
					{Role: "posterior", Label: "Predictive", Style: chart.Bars, Points: chart.Indexed(0, chances)},
					{Role: "thin data", Label: "If the rate were known", Points: chart.Indexed(0, known)},
				},
			}, sentence
		}},
	}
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
		return markup.F("The likeliest result is {}, with a chance of {}.", number.Counted(float64(first), "head"), chance)
	case 2:
		return markup.F("The likeliest results are {} and {} heads, each with a chance of {}.", first, last, chance)
	}
	return markup.F("The likeliest results are {} to {} heads, each with a chance of {}.", first, last, chance)
}
