package lab

import (
	"math"

	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/plot"
	"bayeslab/app/setting"
	"bayeslab/app/table"
	"bayeslab/app/view"
	"bayeslab/stats"
)

var (
	location   = setting.Number{Min: -1e9, Max: 1e9, Track: setting.Linear(220, 280, 0.25)}
	sampleSize = declared("likelihood", "n", "Sample size", setting.Count(200), "6")
	sampleMean = declared("likelihood", "mean", "Sample mean", location, "244")
	priorMean  = declared("prior", "mu", "Mean μ", location, "250")
)

var normalMean = variant[family]{"normal", "Normal, sd known", []setting.Setting{
	sampleSize, sampleMean,
	declared("likelihood", "sd", "Known sd", positive, "8"),
	priorMean,
	declared("prior", "tau", "Sd τ", positive, "5"),
}, family{
	story:    "A machine fills 250 g bags, with a known spread. What is its true mean?",
	pair:     [3]string{"Normal: n values with mean x̄, sd σ known", "Normal(μ, sd τ)", "precision 1/τ² + n/σ²; mean (μ/τ² + n x̄/σ²) / precision"},
	importer: sampleImporter(false),
	analyse: func(in view.Input) analysis {
		prior, sd := stats.Normal{Mu: in.Number("mu"), Sigma: in.Number("tau")}, in.Number("sd")
		data := stats.Sample{N: in.Number("n"), Mean: in.Number("mean")}
		posterior := prior.Update(data, sd)
		ofPrior := markup.TintMath("prior", markup.Frac(1, markup.Power(prior.Sigma, 2)))
		ofData := markup.TintMath("likelihood", markup.Frac(data.N, markup.Power(sd, 2)))
		weight := posterior.Sigma * posterior.Sigma / (prior.Sigma * prior.Sigma)
		u := unknown{name: "the true mean", axis: "True mean", prior: prior, posterior: posterior, update: view.Formula(
			markup.Row("precision =", ofPrior, "+", ofData, "=", markup.Frac(1, markup.Power(approx(posterior.Sigma), 2)), ","),
			markup.Row("_mean =", markup.TintMath("prior", approx(weight), "×", prior.Mu), "+", markup.TintMath("likelihood", approx(1-weight), "×", data.Mean)))}
		a := analysis{
			overview: func() []view.Block { return u.overview(in) },
			predict: func() []view.Block {
				return predictive(in, "one more value", "Next value", plot.Range{}, posterior.MeanOf(1, sd))
			},
			evidenceIs: "the density of this sample mean",
			code: code{
				python: `precision = 1 / {tau}**2 + {n} / {sd}**2
posterior = stats.norm(({mu} / {tau}**2 + {n} * {mean} / {sd}**2) / precision, precision**-0.5)
print("mean", posterior.mean())
` + pythonInterval,
				r: `precision <- 1 / {tau}^2 + {n} / {sd}^2
centre <- ({mu} / {tau}^2 + {n} * {mean} / {sd}^2) / precision
show("mean", centre)
show(c("lower", "upper"), qnorm(cuts, centre, precision^-0.5))`,
			},
		}
		if data.N > 0 {
			u.likelihood = stats.Normal{Mu: data.Mean, Sigma: sd / math.Sqrt(data.N)}
			a.logEvidence = prior.MeanOf(data.N, sd).LogPDF(data.Mean)
		}
		return a
	},
}}

func sampleImporter(withSD bool) view.Importer {
	return view.Importer{Hint: "A column or a list of measurements.", Example: "246.5, 238, 251.2", Read: func(request table.Request, report *table.Report) (view.Imported, error) {
		var s stats.Sample
		err := table.ReadNumbers(request, report, []table.Field{{Label: "Measurement", Headings: "value values measurement"}}, func(values []float64) error {
			s = s.Plus(values[0])
			return nil
		})
		changes := setting.Link{"n": plain(s.N), "mean": plain(s.Mean)}
		if withSD {
			changes["sd"] = plain(math.Sqrt(s.Squares / max(s.N-1, 1)))
		}
		return view.Imported{Summary: number.Of(s.N, "value") + " with mean " + number.Digits(s.Mean, 6) + ".", Changes: changes}, err
	}}
}
