package families

import (
	"bayeslab/app/panels"
	"bayeslab/app/setting"
	"bayeslab/app/table"
	"bayeslab/app/view"
	"bayeslab/stats"
)

var exponential = setting.Variant[family]{Name: "exponential", Label: "Waits (exponential)", Settings: []setting.Setting{
	observed("n", "Waits", setting.Count(200), "8"),
	observed("total", "Total time", amount, "52"),
	reference,
	ofPrior("shape", "Shape", panels.Shape, "3"),
	gammaRate("n", "total", "30"),
}, Of: family{
	about:     "The waits between events are timed. At what rate do the events come?",
	story:     "You time some waits for a bus, in minutes.",
	reference: "in proportion to 1/rate",
	pair:      [3]string{"Exponential: n waits that total t", "Gamma(shape a, rate b)", "a + n, b + t"},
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
		prior := gammaPrior(in, stats.ReferenceForWaits)
		a := eventRate(in, prior, data, "Total time (total)")
		a.predict = func() []view.Block {
			return predictive(in, "the next wait", "Next wait", nonNegative, stats.NextWait(prior.Update(data)))
		}
		a.logEvidence, a.evidenceIs = func() float64 { return prior.LogEvidenceOfWaits(data) }, "the joint density of these waits"
		a.code = a.code.With("{events}", "{n}", "{time}", "{total}")
		return a
	},
}}
