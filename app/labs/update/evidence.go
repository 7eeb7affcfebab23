package update

import (
	"math"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/panels/coin"
	"bayeslab/app/plot"
	"bayeslab/app/view"
)

func logarithm(name string, x float64) view.Number { return view.Named(name, x, number.Fixed(x, 3)) }

func (u updating) evidence() []view.Block {
	null := u.Number("null")
	logEvidence, logFactor := u.prior.LogEvidence(u.data), u.prior.LogBayesFactor(u.data, null)
	evidence, atNull, factor := number.Exp(logEvidence), number.Exp(u.data.LogLikelihood(null)), number.Exp(logFactor)
	return []view.Block{
		view.Text("The {} P(D) is the chance of these counts, averaged over your prior. "+
			"The {} divides it by their chance if the rate is exactly {}.",
			markup.Term("evidence", "evidence"), markup.Term("bayes-factor", "Bayes factor"), null),
		view.Group("", "null"),
		view.Formula(
			markup.Row("BF =", markup.Frac("P ( D )", markup.Row("P ( D | θ =", null, ")"))),
			markup.Row("=", markup.Frac(markup.Number(evidence), markup.Number(atNull))),
			markup.Row("=", markup.Number(factor))),
		view.Stats(
			view.Stat{Label: "Evidence P(D)", Value: evidence},
			view.Stat{Label: "Its natural log", Value: logarithm("log-evidence", logEvidence)},
			view.Stat{Label: "Bayes factor", Value: factor},
			view.Stat{Label: "Its natural log", Value: logarithm("log-bf10", logFactor).Or("infinite")}),
		view.Figure{Name: "evidence", Title: "Prior and posterior at the null rate", Height: 220, Make: u.nullChart},
	}
}

func (u updating) nullChart() (chart.Chart, markup.HTML) {
	null := u.Number("null")
	density := coin.Chart(
		chart.CurveOf("prior", "Prior", u.prior),
		chart.CurveOf("posterior", "Posterior", u.posterior).Focused())
	density.Rules = []chart.Rule{{Role: "data", Label: "Null", At: null}}
	density.Annotate = func(p *plot.Plot) {
		p.Dots("prior", 4.5, plot.Point{X: null, Y: u.prior.PDF(null)})
		p.Dots("posterior", 4.5, plot.Point{X: null, Y: u.posterior.PDF(null)})
	}
	return density, factorInWords(u.prior.LogBayesFactor(u.data, null), null) +
		" The factor is also the prior’s height at the null over the posterior’s, " +
		"so it depends on the prior however many flips there are."
}

func factorInWords(logFactor, null float64) markup.HTML {
	switch {
	case math.IsInf(logFactor, 1):
		return markup.F("These flips are impossible at a rate of {}.", null)
	case math.Abs(logFactor) < 0.005:
		return markup.F("The flips are about as likely under your prior as at a rate of {}.", null)
	case logFactor > 0:
		return markup.F("The flips are {} times as likely under your prior as at a rate of {}.",
			number.Exp(logFactor), null)
	}
	return markup.F("The flips are {} times as likely at a rate of {} as under your prior.",
		number.Exp(-logFactor), null)
}
