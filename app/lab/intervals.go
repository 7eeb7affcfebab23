package lab

import (
	"math"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/setting"
	"bayeslab/app/view"
	"bayeslab/stats"
)

type intervalMethod = variant[stats.Method]

// The credible interval has no function here, since it depends on the prior.
var intervalMethods = variants[stats.Method]{
	{name: "wald", label: "Wald", of: stats.Wald},
	{name: "wilson", label: "Wilson", of: stats.Wilson},
	{name: "agresti-coull", label: "Agresti–Coull", of: stats.AgrestiCoull},
	{name: "clopper-pearson", label: "Clopper–Pearson", of: stats.ClopperPearson},
	{name: "jeffreys", label: "Jeffreys", of: stats.Jeffreys},
	{name: "credible", label: "Credible"},
}

var intervals = &Lab{
	Name:     "intervals",
	Title:    "Intervals",
	Question: "Credible or confident: what does an interval claim?",
	Settings: []setting.Setting{
		heads.WithDefault("8"), tails.WithDefault("2"), alpha, beta, level,
		{Key: "truth", Label: "True rate", Kind: share, Default: "0.8", Role: "data", Help: "Rate at which the experiment is repeated"},
		coverageTruth,
		intervalMethods.declare(setting.Setting{Key: "method", Label: "Method", Help: "The interval that is repeated"})[0],
		{Key: "from-prior", Label: "Draw each true rate from the prior", Kind: setting.Switch{}, Default: "0"},
		seed,
	},
	Examples: []Example{
		{"8 of 10", "heads=8&tails=2"},
		{"7 of 10", "alpha=2&beta=2&heads=7&tails=3"},
		{"0 of 18", "heads=0&tails=18"},
		{"A rare event", "heads=1&tails=9&truth=0.05&open=repeats,coverage"},
		{"A confident, wrong prior", "alpha=20&beta=20&heads=1&tails=9&truth=0.05&method=credible&open=repeats,coverage"},
		{"800 of 1,000", "heads=800&tails=200"},
	},
	ForOwnData: withoutExamplePrior,
	View: func(in view.Input) view.View {
		c := comparison{Input: in, data: flipsOf(in.Values), prior: priorOf(in.Values), level: in.Number("level")}
		return view.View{
			Panel: []view.Block{view.Group("Data", "heads", "tails"), coinImporter(countsOnly), view.Group("Prior", "alpha", "beta"), priorPresets(in), view.Group("Intervals", "level")},
			Parts: []view.Part{
				{Build: c.overview},
				{Key: "claims", Title: "What each kind of interval claims", Build: c.claims},
				{Key: "repeats", Title: "Repeat the experiment 100 times", Build: c.repeats},
				{Key: "coverage", Title: "How often does each one cover the truth?", Build: c.coverage},
				{Key: "converging", Title: "With more data, the schools agree", Build: c.converging},
				intervalsCode.part(in),
			},
		}
	},
}

// comparison is the intervals lab at one set of settings.
type comparison struct {
	view.Input
	data  stats.Flips
	prior stats.Beta
	level float64
}

func (c comparison) method(m intervalMethod) (method stats.Method, role string) {
	if m.of == nil {
		return c.prior.Credible, "posterior"
	}
	return m.of, "likelihood"
}

func (c comparison) overview() []view.Block {
	posterior := c.prior.Update(c.data)
	sd := min(posterior.SD(), c.data.Likelihood().SD())
	picture := chart.Intervals{XLabel: rateAxis, Support: chart.Unit}
	var rows [][]any
	for _, m := range intervalMethods {
		method, role := c.method(m)
		interval, point := stats.Interval{Low: math.NaN(), High: math.NaN()}, math.NaN()
		if m.of == nil {
			point = posterior.Mean()
		}
		if c.data.Total() > 0 || m.of == nil {
			interval = method(c.data, c.level)
			picture.Estimates = append(picture.Estimates, chart.Estimate{Role: role, Label: m.label, Interval: interval, Point: point})
		}
		rows = append(rows, []any{m.label, rateData(m.name+"-lower", interval.Low, sd, "no data"), rateData(m.name+"-upper", interval.High, sd, "no data")})
	}
	if c.data.Total() > 0 {
		picture.Rules = []chart.Rule{{Role: "data", Label: "MLE", At: c.data.MLE()}}
	}
	return append([]view.Block{
		view.Figure{Name: "intervals", Title: number.Level(c.level) + " intervals for " + flipsName(c.data), Height: 300, Make: func() (chart.Chart, markup.HTML) {
			return picture, c.sentence(sd)
		}},
		coinConflict(c.prior, c.data),
		view.Stats(
			view.Stat{Label: markup.Term("mle", "MLE") + ": the share of heads", Value: rateData("mle", c.data.MLE(), sd, "no data")},
			view.Stat{Label: "Posterior mean", Value: rateData("mean", posterior.Mean(), sd)}),
		view.Table("Intervals", []string{"Method", "Lower", "Upper"}, rows...),
	}, c.working(sd)...)
}

func (c comparison) working(sd float64) []view.Block {
	credible := view.Formula(
		markup.Row("Credible = the_middle_", markup.Number(number.Level(c.level)), "_of_"), betaUpdate(c.prior, c.data))
	if c.data.Total() == 0 {
		return []view.Block{credible}
	}
	shown := func(x float64) markup.HTML { return markup.Number(number.Rate(x, sd)) }
	p := c.data.MLE()
	return []view.Block{credible, view.Formula(
		markup.Row("Wald =", shown(p), "±", markup.Number(number.Fixed(stats.ZScore(c.level), 3)),
			markup.Root(markup.Frac(markup.Row(shown(p), "×", shown(1-p)), c.data.Total()))),
		markup.Row("=", shown(p), "±", shown(stats.Wald(c.data, c.level).Width()/2)))}
}

func (c comparison) sentence(sd float64) markup.HTML {
	credible := markup.F("The {} is {}.", markup.Term("credible-interval", "credible interval"), markup.Tint("posterior", rateRange(c.prior.Credible(c.data, c.level), sd)))
	if c.data.Total() == 0 {
		return credible + " With no data there is no confidence interval."
	}
	switch wald := stats.Wald(c.data, c.level); {
	case wald.Width() == 0:
		return credible + " Wald collapses to a point, claiming certainty."
	case wald.High > 1:
		return credible + markup.F(" Wald runs to {}, a rate that cannot exist.", number.Rate(wald.High, sd))
	case wald.Low < 0:
		return credible + markup.F(" Wald starts at {}, a rate that cannot exist.", number.Rate(wald.Low, sd))
	}
	return credible + markup.F(" The other five are {}.", markup.Term("confidence-interval", "confidence intervals"))
}

func (c comparison) claims() []view.Block {
	chance := number.Level(c.level)
	return []view.Block{
		view.Text("<strong>A confidence interval</strong> makes a promise about the method: whatever the true rate, about {} of the intervals from repeated experiments will contain it. "+
			"It does not say that this one interval has a {} chance of being right. Clopper–Pearson always keeps the promise, by being wide. "+
			"Wilson, Agresti–Coull and Jeffreys come close. Wald often breaks it.", chance, chance),
		view.Text("<strong>A credible interval</strong> makes a claim about the rate: given your prior and these flips, there is a {} chance that it lies inside. "+
			"It does not promise {} coverage at every true rate, and it is only as good as the prior.", chance, chance),
		view.Text("Jeffreys belongs to both schools: it is the credible interval under Beta(0.5, 0.5), valued for its coverage."),
	}
}
