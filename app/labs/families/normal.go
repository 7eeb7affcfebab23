package families

import (
	"cmp"
	"math"

	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/panels/code"
	"bayeslab/app/setting"
	"bayeslab/app/table"
	"bayeslab/app/view"
	"bayeslab/stats"
)

var (
	location = setting.Number{Min: -1e9, Max: 1e9}

	sampleSize = ofBothNormals(observed("n", "Sample size", setting.Count(200), "6"))
	sampleMean = ofBothNormals(tracking(observed("mean", "Sample mean", location, "244"), func(v setting.Values) setting.Track {
		return setting.Around(v.Number("mean"), scaleOfSample(v)/2)
	}))
	sampleSD = setting.Setting{
		Key: "sd", Label: "Sample sd", Role: "likelihood", Kind: setting.Number{Max: 1e9, Track: positive.Track}, Default: "8",
		Data: true, Same: "normal sd",
	}
	priorMean = tracking(ofPrior("mu", "Mean μ", location, "250"), func(v setting.Values) setting.Track {
		gap := math.Abs(v.Number("mu") - v.Number("mean"))
		return setting.Around(v.Number("mean"), max(scaleOfSample(v)/2, gap/3))
	})
)

func ofBothNormals(s setting.Setting) setting.Setting {
	s.Same = "normal " + s.Key
	return s
}

// scaleOfSample is its sd, or a stand-in where that is 0.
func scaleOfSample(v setting.Values) float64 {
	return cmp.Or(v.Number("sd"), math.Abs(v.Number("mean"))/10, 1)
}

var normalMean = setting.Variant[family]{Name: "normal", Label: "Normal, sd known", Settings: []setting.Setting{
	sampleSize, sampleMean,
	{
		Key: "sample-sd", Label: sampleSD.Label, Kind: sampleSD.Kind, Default: sampleSD.Default, Same: sampleSD.Same,
		Help: "The sample’s own sd, which stands in for the known sd if that is left out",
	},
	{
		Key: "sd", Label: "Known sd", Role: "likelihood", Kind: positive, Default: sampleSD.Default, Data: true,
		DefaultFrom: func(v setting.Values) string { return v.Text("sample-sd") },
	},
	reference, priorMean,
	tracking(ofPrior("tau", "Sd τ", positive, "5"), func(v setting.Values) setting.Track {
		return decades(scaleOfSample(v)/10, scaleOfSample(v))
	}),
}, Of: family{
	about:     "Measurements scatter with a known spread. What is their true mean?",
	story:     "A machine fills 250 g bags, and you weigh a few.",
	reference: "which is flat",
	pair: [3]string{
		"Normal: n values with mean x̄, sd σ known", "Normal(μ, sd τ)", "precision 1/τ² + n/σ²; mean (μ/τ² + n x̄/σ²) / precision",
	},
	importer: sampleImporter("sample-sd"),
	analyse: func(in view.Input) analysis {
		data, sd := stats.Sample{N: in.Number("n"), Mean: in.Number("mean")}, in.Number("sd")
		switch {
		case in.On("reference") && data.N == 0:
			return analysis{problem: tooFewData("at least one value")}
		case sd < positive.Min:
			return analysis{problem: "This sample has no spread to take the sd from. Type it in Known sd (sd)."}
		}

		prior, program := stats.ReferenceForMean, flatNormalCode
		if !in.On("reference") {
			prior, program = stats.Normal{Mu: in.Number("mu"), Sigma: in.Number("tau")}, normalCode
		}
		posterior := prior.Update(data, sd)
		u := unknown{name: "the true mean", axis: "True mean", prior: prior, posterior: posterior, update: normalUpdate(prior, data, sd)}
		if data.N > 0 {
			u.likelihood = stats.Normal{Mu: data.Mean, Sigma: sd / math.Sqrt(data.N)}
		}
		return analysis{
			remark:     sourceOfSD(in.Values),
			prior:      "normal, with mean " + number.Exact(prior.Mu) + " and sd " + number.Exact(prior.Sigma),
			isImproper: in.On("reference"),
			overview:   func() []view.Block { return u.overview(in) },
			predict: func() []view.Block {
				return predictive(in, "one more value", "Next value", stats.Interval{}, posterior.MeanOf(1, sd))
			},
			conflicts: func() bool { return prior.Conflicts(data, sd) },
			logEvidence: func() float64 {
				if data.N == 0 {
					return 0
				}
				return prior.MeanOf(data.N, sd).LogPDF(data.Mean)
			},
			evidenceIs: "the density of this sample mean",
			code:       program,
		}
	},
}}

// sourceOfSD says where the known sd comes from, if it was not set.
func sourceOfSD(v setting.Values) view.Prose {
	switch {
	case v.Given("sd") || hasExampleData(v):
		return view.Prose{}
	case v.Given("sample-sd"):
		return view.Note("The known sd is taken from your sample. Type it if you know it. " +
			"If you do not, “Normal, sd unknown” allows for that doubt.")
	}
	return view.Note("The known sd is still the example’s. Type yours, or bring the measurements to take it from them.")
}

// meanInFormula keeps the digits of a sample's mean that its sd supports, and a few more.
func meanInFormula(data stats.Sample, sd float64) markup.HTML {
	digits := 5 + math.Log10(max(math.Abs(data.Mean)/max(sd, positive.Min), 1))
	return markup.Number(number.Digits(data.Mean, int(min(digits, 13))))
}

func normalUpdate(prior stats.Normal, data stats.Sample, sd float64) view.Prose {
	posterior := prior.Update(data, sd)
	fromData := markup.TintMath("likelihood", markup.Frac(data.N, markup.Power(approx(sd), 2)))
	total := markup.Frac(1, markup.Power(approx(posterior.Sigma), 2))
	if prior == stats.ReferenceForMean {
		return view.Formula(
			markup.Row("precision =", markup.TintMath("prior", "0"), "+", fromData, "=", total, ","),
			markup.Row("_mean =", markup.TintMath("likelihood", meanInFormula(data, sd))))
	}
	fromPrior := markup.TintMath("prior", markup.Frac(1, markup.Power(prior.Sigma, 2)))
	weight := posterior.Sigma * posterior.Sigma / (prior.Sigma * prior.Sigma)
	return view.Formula(
		markup.Row("precision =", fromPrior, "+", fromData, "=", total, ","),
		markup.Row("_mean =", markup.TintMath("prior", approx(weight), "×", prior.Mu),
			"+", markup.TintMath("likelihood", approx(1-weight), "×", meanInFormula(data, sd))))
}

var normalCode = code.Program{
	Python: `precision = 1 / {tau}**2 + {n} / {sd}**2
posterior = stats.norm(({mu} / {tau}**2 + {n} * {mean} / {sd}**2) / precision, precision**-0.5)
print("mean", posterior.mean())
` + code.PythonInterval,
	R: `precision <- 1 / {tau}^2 + {n} / {sd}^2
centre <- ({mu} / {tau}^2 + {n} * {mean} / {sd}^2) / precision
show("mean", centre)
show(c("lower", "upper"), qnorm(cuts, centre, precision^-0.5))`,
}

var flatNormalCode = code.Program{
	Python: `posterior = stats.norm({mean}, {sd} / np.sqrt({n}))  # under a flat prior
print("mean", posterior.mean())
` + code.PythonInterval,
	R: `show("mean", {mean})  # under a flat prior
show(c("lower", "upper"), qnorm(cuts, {mean}, {sd} / sqrt({n})))`,
}

func sampleImporter(sdKey string) view.Importer {
	read := func(request table.Request, report *table.Report) (view.Imported, error) {
		var s stats.Sample
		fields := []table.Field{{Label: "Measurement", Headings: "value values measurement"}}
		err := table.ReadNumbers(request, report, fields, func(values []float64) error {
			s = s.Plus(values[0])
			return nil
		})
		sd := math.Sqrt(s.Squares / max(s.N-1, 1))
		return view.Imported{
			Summary: number.Counted(s.N, "value") + " with mean " + number.Digits(s.Mean, 6) + " and sd " + number.Digits(sd, 4) + ".",
			Changes: setting.Link{"n": plain(s.N), "mean": plain(s.Mean), sdKey: plain(sd)},
		}, err
	}
	return view.Importer{Hint: "A column or a list of measurements.", Example: "12.5, 14, 13.2", Read: read}
}
