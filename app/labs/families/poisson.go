package families

import (
	"math"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/panels"
	"bayeslab/app/panels/code"
	"bayeslab/app/plot"
	"bayeslab/app/setting"
	"bayeslab/app/table"
	"bayeslab/app/view"
	"bayeslab/stats"
)

var poisson = setting.Variant[family]{Name: "poisson", Label: "Counts (Poisson)", Settings: []setting.Setting{
	observed("count", "Events", setting.Count(500), "19"),
	observed("exposure", "Exposure", amount, "5"),
	reference,
	ofPrior("shape", "Shape", panels.Shape, "4"),
	gammaRate("count", "exposure", "2"),
	tracking(setting.Plain("posterior", "next", "Exposure to predict for", setting.Number{Min: 1e-6, Max: 1000}, "1"),
		func(v setting.Values) setting.Track {
			return decades(min(v.Number("exposure"), 1), v.Number("exposure"))
		}),
}, Of: family{
	about:     "Events are counted over some exposure, such as time. At what rate do they come?",
	story:     "A help desk counts calls (events) over some days (exposure).",
	reference: "Gamma(0.5, 0)",
	pair:      [3]string{"Poisson: k events in exposure t", "Gamma(shape a, rate b)", "a + k, b + t"},
	importer: eventsImporter("A column of counts, and if you have one, a column of exposures.", "calls,days\n7,2\n12,3", "count", "exposure",
		[]table.Field{
			{Label: "Events", Headings: "count counts events calls cases k y", Count: true},
			{Label: "Exposure", Headings: "exposure exposures days hours years weeks duration t", Positive: true, Optional: true, Absent: 1},
		}, func(values []float64) stats.Events { return stats.Events{Count: values[0], Exposure: values[1]} }),
	analyse: func(in view.Input) analysis {
		data := stats.Events{Count: in.Number("count"), Exposure: in.Number("exposure")}
		prior := gammaPrior(in, stats.ReferenceForCounts)
		a := eventRate(in, prior, data, "Exposure (exposure)")
		a.predict = func() []view.Block { return nextCount(prior.Update(data), in.Number("next")) }
		a.logEvidence, a.evidenceIs = func() float64 { return prior.LogEvidenceOfCount(data) }, "the chance of this total count"
		a.code = a.code.With("{events}", "{count}", "{time}", "{exposure}")
		return a
	},
}}

// gammaRate declares the prior's rate, which is in units of exposure: from that of one event to that of all.
func gammaRate(countKey, exposureKey, byDefault string) setting.Setting {
	return tracking(ofPrior("rate", "Rate", positive, byDefault), func(v setting.Values) setting.Track {
		return decades(v.Number(exposureKey)/max(v.Number(countKey), 1), v.Number(exposureKey))
	})
}

func gammaPrior(in view.Input, referencePrior stats.Gamma) stats.Gamma {
	if in.On("reference") {
		return referencePrior
	}
	return stats.Gamma{Shape: in.Number("shape"), Rate: in.Number("rate")}
}

// eventRate is the part of the analysis that counts and waits have in common.
func eventRate(in view.Input, prior stats.Gamma, data stats.Events, exposureName string) analysis {
	posterior := prior.Update(data)
	u := unknown{
		name: "the rate of events", axis: "Events per unit of time, λ", support: nonNegative, prior: prior, posterior: posterior,
		update: view.Formula(
			markup.Row("Gamma ( shape_", panels.PriorPlusData(prior.Shape, data.Count), ", rate_", panels.PriorPlusData(prior.Rate, data.Exposure), ")"),
			markup.Row("=", markup.TintMath("posterior", "Gamma (", posterior.Shape, ",", posterior.Rate, ")"))),
	}
	if data.Exposure >= positive.Min {
		u.likelihood = data.Likelihood()
	}
	a := analysis{
		prior:      "a gamma with shape " + number.Exact(prior.Shape) + " and rate " + number.Exact(prior.Rate),
		isImproper: in.On("reference"),
		overview:   func() []view.Block { return u.overview(in) },
		conflicts:  func() bool { return prior.Conflicts(data) },
		code:       gammaCode.With("{shape}", number.Plain(prior.Shape), "{rate}", number.Plain(prior.Rate)),
	}
	switch {
	case data.Count > 0 && data.Exposure < positive.Min:
		a.problem = exposureName + " must be at least 1e-9 once there are events, since none can happen in no time."
	case posterior.Shape == 0:
		a.problem = tooFewData("at least one finished wait")
	case posterior.Rate < positive.Min:
		a.problem = tooFewData("an exposure of at least 1e-9")
	}
	return a
}

var gammaCode = code.Program{
	Python: `posterior = stats.gamma({shape} + {events}, scale=1 / ({rate} + {time}))  # SciPy takes a scale
print("mean", posterior.mean())
` + code.PythonInterval,
	R: `shape <- {shape} + {events}
rate <- {rate} + {time}
show("mean", shape / rate)
show(c("lower", "upper"), qgamma(cuts, shape, rate = rate))`,
}

func eventsImporter(hint, example, countKey, exposureKey string, fields []table.Field, read func([]float64) stats.Events) view.Importer {
	return view.Importer{Hint: hint, Example: example, Read: func(request table.Request, report *table.Report) (view.Imported, error) {
		var all stats.Events
		err := table.ReadNumbers(request, report, fields, func(values []float64) error {
			row := read(values)
			all.Count += row.Count
			all.Exposure += row.Exposure
			return nil
		})
		return view.Imported{
			Summary: number.Counted(all.Count, "event") + " in a total of " + number.Exact(all.Exposure) + ".",
			Changes: setting.Link{countKey: plain(all.Count), exposureKey: plain(all.Exposure)},
		}, err
	}}
}

func nextCount(posterior stats.Gamma, exposure float64) []view.Block {
	mean := posterior.Mean() * exposure
	sd := math.Sqrt(mean + math.Pow(posterior.SD()*exposure, 2))
	return []view.Block{
		view.Figure{Name: "predictive", Title: "The predictive distribution", Height: 220, Make: func() (chart.Chart, markup.HTML) {
			span := stats.Interval{Low: math.Floor(max(mean-4*sd, 0)), High: math.Ceil(mean + 4.5*sd + 1)}
			series := chart.Series{Role: "posterior", Label: "Chance", Style: chart.Bars}
			series.At = func(count float64) float64 {
				return math.Exp(posterior.LogEvidenceOfCount(stats.Events{Count: count, Exposure: exposure}))
			}
			if span.Width() > 150 {
				series.Style = chart.Line
			}
			for _, count := range span.Evenly(int(min(span.Width(), 150)) + 1) {
				count = math.Round(count)
				series.Points = append(series.Points, plot.Point{X: count, Y: series.At(count)})
			}
			return chart.Lines{X: plot.Axis{Label: "Events", Whole: true}, Y: plot.Axis{Label: "Chance", Percent: true}, Series: []chart.Series{series}},
				markup.F("The count in a further exposure of {} is negative binomial: wider than a Poisson, since the rate is in doubt.", exposure)
		}},
		view.Stats(view.Stat{Label: "Its mean", Value: panels.ShortData("next-mean", mean)}, view.Stat{Label: "Its sd", Value: panels.ShortData("next-sd", sd)}),
	}
}
