package lab

import (
	"math"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/plot"
	"bayeslab/app/setting"
	"bayeslab/app/view"
	"bayeslab/stats"
)

var normalUnknown = variant[family]{"normal-unknown", "Normal, sd unknown", []setting.Setting{
	sampleSize, sampleMean,
	declared("likelihood", "sd", "Sample sd", setting.Number{Max: 1e9, Track: positive.Track}, "8"),
	priorMean,
	declared("prior", "kappa", "Weight κ", positive, "2"),
	declared("prior", "alpha", "Shape α", shape, "3"),
	declared("prior", "beta", "Scale β", setting.Number{Min: 1e-9, Max: 1e12, Track: setting.Log(1, 1000)}, "100"),
}, family{
	story: "The same bags, but their spread is unknown too.",
	pair: [3]string{
		"Normal: n values with mean x̄ and sd s", "Variance v: inverse gamma(shape α, scale β); mean: normal(μ, variance v/κ)",
		"(κμ + n x̄)/(κ + n), κ + n, α + n/2, β + (n − 1)s²/2 + κn(x̄ − μ)²/(2(κ + n))",
	},
	importer: sampleImporter(true),
	analyse: func(in view.Input) analysis {
		prior := stats.NormalInverseGamma{Mu: in.Number("mu"), Kappa: in.Number("kappa"), Alpha: in.Number("alpha"), Beta: in.Number("beta")}
		n, sd := in.Number("n"), in.Number("sd")
		data := stats.Sample{N: n, Mean: in.Number("mean"), Squares: max(n-1, 0) * sd * sd}
		posterior := prior.Update(data)
		u := unknown{name: "the true mean", axis: "True mean", prior: prior.OfMean(), posterior: posterior.OfMean(), update: view.Formula(
			markup.Row("κ =", sum(prior.Kappa, n), ","),
			markup.Row("_μ =", markup.Frac(markup.Row(markup.TintMath("prior", prior.Kappa, "×", prior.Mu), "+", markup.TintMath("likelihood", n, "×", data.Mean)), posterior.Kappa), ","),
			markup.Row("_α =", sum(prior.Alpha, n/2), ","),
			markup.Row("_β =", markup.TintMath("prior", prior.Beta), "+", markup.TintMath("likelihood", approx(posterior.Beta-prior.Beta))))}
		if data.Squares > 1e-100 { // with the variance averaged out
			u.likelihood = stats.StudentT{Freedom: n - 1, Location: data.Mean, Scale: sd / math.Sqrt(n)}
		}
		return analysis{
			overview: func() []view.Block {
				return append(u.overview(in), variance(in, prior.OfVariance(), posterior.OfVariance())...)
			},
			predict: func() []view.Block {
				return predictive(in, "one more value", "Next value", plot.Range{}, posterior.OfNext())
			},
			logEvidence: prior.LogEvidence(data), evidenceIs: "the joint density of these measurements",
			code: code{
				python: `n, mean = {n}, {mean}
kappa, alpha = {kappa} + n, {alpha} + n / 2
mu = ({kappa} * {mu} + n * mean) / kappa
beta = {beta} + max(n - 1, 0) * {sd}**2 / 2 + {kappa} * n * (mean - {mu})**2 / (2 * kappa)
posterior = stats.t(2 * alpha, mu, np.sqrt(beta / (alpha * kappa)))
print("variance-upper", stats.invgamma(alpha, scale=beta).ppf(cuts[1]))
` + pythonInterval,
				r: `n <- {n}; xbar <- {mean}
kappa <- {kappa} + n; alpha <- {alpha} + n / 2
mu <- ({kappa} * {mu} + n * xbar) / kappa
beta <- {beta} + max(n - 1, 0) * {sd}^2 / 2 + {kappa} * n * (xbar - {mu})^2 / (2 * kappa)
show("variance-upper", 1 / qgamma(cuts[1], alpha, rate = beta))
show(c("lower", "upper"), mu + sqrt(beta / (alpha * kappa)) * qt(cuts, 2 * alpha))`,
			},
		}
	},
}}

func variance(in view.Input, prior, posterior stats.InverseGamma) []view.Block {
	interval := stats.Central(posterior, in.Number("level"))
	return []view.Block{
		view.Figure{Name: "variance", Title: "The variance", Height: 200, Make: func() (chart.Chart, markup.HTML) {
			return chart.Density{XLabel: "True variance", Support: nonNegative, Curves: []chart.Curve{
				chart.TamedCurveOf("prior", "Prior", prior), chart.TamedCurveOf("posterior", "Posterior", posterior).Focused(plot.Range(interval)),
			}}, "Doubt about the variance is why the mean’s posterior is a Student’s t, with heavier tails than a normal."
		}},
		view.Stats(
			view.Stat{Label: "Mean of the variance", Value: valueData("variance-mean", posterior.Mean(), posterior)},
			view.Stat{Label: number.Level(in.Number("level")) + " credible interval", Value: valueEnds("variance-", interval, posterior)}),
	}
}
