package update

import (
	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/panels/coin"
	"bayeslab/app/view"
	"bayeslab/stats"
)

// weights shows the posterior mean as a weighted average, and other priors on the same data.
func (u updating) weights() []view.Block { return append(u.weightedAverage(), u.otherPriors()...) }

func (u updating) weightedAverage() []view.Block {
	if u.data.Total() == 0 {
		return []view.Block{view.Text("With no flips, the prior has all the weight.")}
	}
	sd, total := u.posterior.SD(), u.posterior.Strength()
	term := func(role string, flips, rate float64) markup.HTML {
		return markup.TintMath(role, markup.Frac(flips, total), "×", markup.Number(number.Rate(rate, sd)))
	}
	worth := markup.Tint("prior", number.Counted(u.prior.Strength(), "flip"))
	weight := view.Chance("prior-weight", u.prior.Strength()/total)
	return []view.Block{
		view.Text("The posterior mean is an average of the prior’s mean and the share of heads. "+
			"The prior is worth {}, so it gets {} of the weight.", worth, weight),
		view.Formula(
			term("prior", u.prior.Strength(), u.prior.Mean()),
			markup.Row("+", term("likelihood", u.data.Total(), u.data.MLE())),
			markup.Row("=", markup.TintMath("posterior", markup.Number(number.Rate(u.posterior.Mean(), sd))))),
	}
}

type labelledPrior struct {
	role, label string
	prior       stats.Beta
}

// fivePriors are the named ones, and the user's.
func (u updating) fivePriors() (priors []labelledPrior) {
	for i, p := range coin.NamedPriors {
		priors = append(priors, labelledPrior{"thin " + chart.SeriesRole(i), p.Label, stats.NewBeta(p.Alpha, p.Beta)})
	}
	return append(priors, labelledPrior{"posterior", "Yours", u.prior})
}

func (u updating) otherPriors() []view.Block {
	const title = "Posteriors from five priors"
	sd, level := u.posterior.SD(), u.Number("level")
	var rows [][]any
	for _, p := range u.fivePriors() {
		posterior := p.prior.Update(u.data)
		rows = append(rows, []any{
			p.label + ", " + coin.BetaName(p.prior),
			number.Rate(posterior.Mean(), sd),
			coin.RateRange(stats.Central(posterior, level), sd),
		})
	}
	return []view.Block{
		view.Figure{Name: "priors", Title: title, Height: 260, Make: u.otherPriorsChart},
		view.Table(title, []string{"Prior", "Posterior mean", number.Level(level) + " central interval"}, rows...),
	}
}

func (u updating) otherPriorsChart() (chart.Chart, markup.HTML) {
	density, means := coin.Chart(), stats.Empty
	for _, p := range u.fivePriors() {
		posterior := p.prior.Update(u.data)
		density.Curves = append(density.Curves, chart.CurveOf(p.role, p.label, posterior).Focused())
		means = means.Including(posterior.Mean())
	}
	spread := coin.RateRange(means, u.posterior.SD())
	return density, markup.F("On the same data, these priors give means from {}.", spread)
}
