package lab

import (
	"math"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/plot"
	"bayeslab/app/setting"
	"bayeslab/app/table"
	"bayeslab/app/view"
	"bayeslab/stats"
)

var poisson = variant[family]{"poisson", "Counts (Poisson)", []setting.Setting{
	declared("likelihood", "count", "Events", setting.Count(500), "19"),
	declared("likelihood", "exposure", "Exposure", amount, "5"),
	declared("prior", "shape", "Shape", shape, "4"),
	declared("prior", "rate", "Rate", positive, "2"),
	declared("posterior", "next", "Exposure to predict for", setting.Number{Min: 1e-6, Max: 1000, Track: setting.Log(0.1, 30)}, "1"),
}, family{
	story: "A help desk counts calls (events) over some days (exposure). How many come a day?",
	pair:  [3]string{"Poisson: k events in exposure t", "Gamma(shape a, rate b)", "a + k, b + t"},
	importer: eventsImporter("A column of counts, and if you have one, a column of exposures.", "calls,days\n7,2\n12,3", "count", "exposure",
		[]table.Field{
			{Label: "Events", Headings: "count counts events calls cases k y", Count: true},
			{Label: "Exposure", Headings: "exposure exposures days hours years weeks duration t", Positive: true, Optional: true, Absent: 1},
		}, func(values []float64) stats.Events { return stats.Events{Count: values[0], Exposure: values[1]} }),
	analyse: func(in view.Input) analysis {
		data := stats.Events{Count: in.Number("count"), Exposure: in.Number("exposure")}
		u, posterior, problem := eventRate(in, data, "Exposure (exposure)")
		return analysis{
			problem:     problem,
			overview:    func() []view.Block { return u.overview(in) },
			predict:     func() []view.Block { return nextCount(posterior, in.Number("next")) },
			logEvidence: gammaPrior(in).LogEvidenceOfCount(data), evidenceIs: "the chance of this total count",
			code: gammaCode("{count}", "{exposure}"),
		}
	},
}}

func gammaPrior(in view.Input) stats.Gamma {
	return stats.Gamma{Shape: in.Number("shape"), Rate: in.Number("rate")}
}

// eventRate is the update that counts and waits have in common.
func eventRate(in view.Input, data stats.Events, exposureName string) (u unknown, posterior stats.Gamma, problem string) {
	prior := gammaPrior(in)
	posterior = prior.Update(data)
	if data.Count > 0 && data.Exposure < positive.Min {
		problem = exposureName + " must be at least 1e-9 once there are events, since none can happen in no time."
	}
	u = unknown{
		name: "the rate of events", axis: "Events per unit of time, λ", support: nonNegative, prior: prior, posterior: posterior,
		update: view.Formula(
			markup.Row("Gamma ( shape_", sum(prior.Shape, data.Count), ", rate_", sum(prior.Rate, data.Exposure), ")"),
			markup.Row("=", markup.TintMath("posterior", "Gamma (", posterior.Shape, ",", posterior.Rate, ")"))),
	}
	if data.Exposure >= positive.Min {
		u.likelihood = data.Likelihood()
	}
	return u, posterior, problem
}

func gammaCode(count, exposure string) code {
	return code{
		python: `posterior = stats.gamma({shape} + ` + count + `, scale=1 / ({rate} + ` + exposure + `))  # SciPy takes a scale
print("mean", posterior.mean())
` + pythonInterval,
		r: `shape <- {shape} + ` + count + `
rate <- {rate} + ` + exposure + `
show("mean", shape / rate)
show(c("lower", "upper"), qgamma(cuts, shape, rate = rate))`,
	}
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
			Summary: number.Of(all.Count, "event") + " in a total of " + number.Exact(all.Exposure) + ".",
			Changes: setting.Link{countKey: plain(all.Count), exposureKey: plain(all.Exposure)},
		}, err
	}}
}

func nextCount(posterior stats.Gamma, exposure float64) []view.Block {
	mean := posterior.Mean() * exposure
	sd := math.Sqrt(mean + math.Pow(posterior.SD()*exposure, 2))
	return []view.Block{
		view.Figure{Name: "predictive", Title: "The predictive distribution", Height: 220, Make: func() (chart.Chart, markup.HTML) {
			span := plot.Range{Low: math.Floor(max(mean-4*sd, 0)), High: math.Ceil(mean + 4.5*sd + 1)}
			series := chart.Series{Role: "posterior", Label: "Chance", Style: chart.Bars}
			if span.Width() > 150 {
				series.Style = chart.Line
			}
			for _, count := range span.Evenly(int(min(span.Width(), 150)) + 1) {
				next := stats.Events{Count: math.Round(count), Exposure: exposure}
				series.Points = append(series.Points, plot.Point{X: next.Count, Y: math.Exp(posterior.LogEvidenceOfCount(next))})
			}
			return chart.Lines{X: plot.Axis{Label: "Events", Whole: true}, Y: plot.Axis{Label: "Chance", Percent: true}, Series: []chart.Series{series}},
				markup.F("The count in a further exposure of {} is negative binomial: wider than a Poisson, since the rate is in doubt.", exposure)
		}},
		view.Stats(view.Stat{Label: "Its mean", Value: shortData("next-mean", mean)}, view.Stat{Label: "Its sd", Value: shortData("next-sd", sd)}),
	}
}
