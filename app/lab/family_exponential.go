package lab

import (
	"bayeslab/app/setting"
	"bayeslab/app/table"
	"bayeslab/app/view"
	"bayeslab/stats"
)

var exponential = variant[family]{"exponential", "Waits (exponential)", []setting.Setting{
	declared("likelihood", "n", "Waits", setting.Count(200), "8"),
	declared("likelihood", "total", "Total time", amount, "52"),
	declared("prior", "shape", "Shape", shape, "3"),
	declared("prior", "rate", "Rate", positive, "30"),
}, family{
	story: "You time some waits for a bus, in minutes. How many buses come a minute?",
	pair:  [3]string{"Exponential: n waits that total t", "Gamma(shape a, rate b)", "a + n, b + t"},
	importer: eventsImporter("A column or a list of waiting times.", "4.5, 11, 2.25", "n", "total",
		[]table.Field{
			{Label: "Wait", Headings: "wait waits time minutes duration", Positive: true},
			{Label: "1 if it was cut short", Headings: "censored unfinished", Count: true, Optional: true, Rare: true},
			{Label: "1 if it ended", Headings: "event observed finished ended", Count: true, Optional: true, Rare: true, Absent: 1},
		},
		func(values []float64) stats.Events { // an unfinished wait adds time, but no event
			return stats.Events{Count: (1 - min(values[1], 1)) * min(values[2], 1), Exposure: values[0]}
		}),
	analyse: func(in view.Input) analysis {
		data := stats.Events{Count: in.Number("n"), Exposure: in.Number("total")}
		u, posterior, problem := eventRate(in, data, "Total time (total)")
		return analysis{
			problem:  problem,
			overview: func() []view.Block { return u.overview(in) },
			predict: func() []view.Block {
				return predictive(in, "the next wait", "Next wait", nonNegative, stats.NextWait(posterior))
			},
			logEvidence: gammaPrior(in).LogEvidenceOfWaits(data), evidenceIs: "the joint density of these waits",
			code: gammaCode("{n}", "{total}"),
		}
	},
}}
