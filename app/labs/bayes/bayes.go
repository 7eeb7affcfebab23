// Package bayes is the lab on Bayes’ rule, on a test for a disease.
package bayes

import (
	"math"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/panels"
	"bayeslab/app/panels/code"
	"bayeslab/app/plot"
	"bayeslab/app/setting"
	"bayeslab/app/view"
	"bayeslab/stats"
)

var accuracy = setting.Number{Max: 1, Track: append(setting.Linear(0.5, 0.998, 0.002), 0.999, 1)}

// Lab is its settings, its examples and its view.
var Lab = &view.Lab{
	Name:     "bayes",
	Title:    "Bayes’ rule",
	Question: "You test positive. How likely is it that you are ill?",
	Settings: []setting.Setting{
		{
			Key: "prevalence", Label: "Prevalence", Default: "0.01", Role: "prior", Help: "Share of people who are ill",
			Kind: setting.Number{Max: 1, Track: setting.Log(0.001, 1)},
		},
		{Key: "sensitivity", Label: "Sensitivity", Kind: accuracy, Default: "0.9", Role: "likelihood", Help: "Chance of a positive test if ill"},
		{Key: "specificity", Label: "Specificity", Kind: accuracy, Default: "0.95", Role: "likelihood", Help: "Chance of a negative test if well"},
		{Key: "results", Label: "Earlier results", Kind: testResults{}, Role: "prior", Help: "Results of the tests so far, in order"},
	},
	Examples: []view.Example{
		{Label: "Rare disease", Link: "prevalence=0.001"},
		{Label: "A patient with symptoms", Link: "prevalence=0.3"},
		{Label: "Few false alarms", Link: "specificity=0.999"},
		{Label: "A second test", Link: "results=1&open=second"},
		{Label: "A coin toss for a test", Link: "prevalence=0.1&sensitivity=0.5&specificity=0.5"},
	},
	View: func(in view.Input) view.View {
		s := newScreening(in.Values)
		panel := []view.Block{
			view.Group("The disease", "prevalence"), view.Note("The share of people who are ill."),
			view.Group("The test", "sensitivity"), view.Note("The share of ill people who test positive."),
			view.Group("", "specificity"), view.Note("The share of well people who test negative."),
		}
		if s.results != "" {
			panel = append(panel, view.Note("The prior also counts {}.", resultsInWords(s.results)), view.Row("", forgetResults))
		}
		if math.IsNaN(s.Prevalence) {
			return view.View{Panel: panel, Problem: "With these settings, nobody gets " + resultsInWords(s.results) + "."}
		}
		return view.View{
			Panel: panel,
			Parts: []view.Part{
				{Build: s.overview},
				{Key: "frequencies", Title: "Count it out: natural frequencies", Build: s.frequencies},
				{Key: "second", Title: "What if you test again?", Build: s.secondTest},
				code.Part(in, s.code),
			},
		}
	},
}

// screening is the next test. Its prevalence is the chance of being ill after the results so far.
type screening struct {
	stats.Screening
	baseRate float64
	results  string
}

func newScreening(v setting.Values) screening {
	s := screening{baseRate: v.Number("prevalence"), results: v.Text("results")}
	s.Sensitivity, s.Specificity = v.Number("sensitivity"), v.Number("specificity")
	s.Prevalence = s.illAfter(s.results)
	return s
}

// whoIsTested words a number of people who are in the same place as the patient.
func (s screening) whoIsTested() string {
	if s.results == "" {
		return "people"
	}
	return "people who have had " + resultsInWords(s.results)
}

// illChance may be exactly 0 or 1, but only where a setting is.
func (s screening) illChance(name string, p float64, whyNot string) markup.HTML {
	if min(s.baseRate, s.Sensitivity, s.Specificity) == 0 || max(s.baseRate, s.Sensitivity, s.Specificity) == 1 {
		return markup.Data(name, p, number.Percent(p), whyNot)
	}
	return panels.ChanceData(name, p, whyNot)
}

func (s screening) overview() []view.Block {
	title, before := "1,000 people take the test", "Chance of being ill, before the test"
	if s.results != "" {
		title, before = "1,000 "+s.whoIsTested()+" test again", "Chance of being ill, after "+resultsInWords(s.results)
	}
	blocks := []view.Block{
		view.Figure{Name: "people", Title: title, Height: 340, Make: s.people},
		view.Stats(
			view.Stat{Label: before, Value: markup.Tint("prior", s.shownAfter(s.results))},
			view.Stat{
				Label: s.afterNext(positiveResult),
				Value: markup.Tint("posterior", s.illChance("given-positive", s.illAfter(s.results+positiveResult), "nobody tests positive")),
			},
			view.Stat{
				Label: s.afterNext(negativeResult),
				Value: s.illChance("given-negative", s.illAfter(s.results+negativeResult), "nobody tests negative"),
			}),
	}
	if math.IsNaN(s.GivenPositive()) {
		return blocks
	}
	product := func(likelihood, prior float64) markup.HTML {
		shown := func(p float64) markup.HTML { return markup.Number(number.Digits(p, 6)) }
		return markup.Row(markup.TintMath("likelihood", shown(likelihood)), "×", markup.TintMath("prior", shown(prior)))
	}
	ill := product(s.Sensitivity, s.Prevalence)
	return append(blocks, view.Formula(
		markup.Row("P ( ill | positive )"),
		markup.Row("=", markup.Frac(ill, markup.Row(ill, "+", product(1-s.Specificity, 1-s.Prevalence)))),
		markup.Row("=", markup.TintMath("posterior", markup.Number(number.Rate(s.GivenPositive(), 1))))))
}

const crowd = 1000

// headcounts are whole people, unless rounding would change the share of the positives who are ill.
func (s screening) headcounts() (counts stats.Outcomes, areWhole bool) {
	const tolerance = 0.05
	ill := math.Round(crowd * s.Prevalence)
	found, alarms := math.Round(ill*s.Sensitivity), math.Round((crowd-ill)*(1-s.Specificity))
	chance := s.GivenPositive()
	if math.IsNaN(chance) || math.Abs(found/(found+alarms)-chance) <= tolerance*min(chance, 1-chance) {
		return stats.Outcomes{TruePositive: found, FalsePositive: alarms, FalseNegative: ill - found, TrueNegative: crowd - ill - alarms}, true
	}
	o := s.Outcomes()
	expected := func(chance float64) float64 { return number.Round(crowd*chance, 10) }
	return stats.Outcomes{
		TruePositive: expected(o.TruePositive), FalsePositive: expected(o.FalsePositive),
		FalseNegative: expected(o.FalseNegative), TrueNegative: expected(o.TrueNegative),
	}, false
}

func (s screening) people() (chart.Chart, markup.HTML) {
	counts, areWhole := s.headcounts()
	grid := chart.People{
		{Role: "posterior square", Label: "ill, positive", Count: counts.TruePositive},
		{Role: "likelihood", Label: "well, positive", Count: counts.FalsePositive},
		{Role: "posterior square faint", Label: "ill, negative", Count: counts.FalseNegative},
		{Role: "muted faint", Label: "well, negative", Count: counts.TrueNegative},
	}
	if math.IsNaN(s.GivenPositive()) {
		return grid, "Nobody tests positive."
	}
	positives, ill := number.Digits(counts.TruePositive+counts.FalsePositive, 4), number.Digits(counts.TruePositive, 4)
	meaning := markup.F("A positive result means a {} chance of being ill.",
		markup.Tint("posterior", s.illChance("", s.GivenPositive(), "").Text()))
	if areWhole {
		return grid, markup.F("About {} test positive, and about {} of those are ill. {}", positives, ill, meaning)
	}
	return grid, markup.F("On average {} test positive, and {} of those are ill. {} A small mark is part of a person.",
		positives, ill, meaning)
}

func (s screening) frequencies() []view.Block {
	// Enough people that at least a hundred are ill.
	people := min(max(math.Pow10(int(math.Ceil(2-math.Log10(max(s.Prevalence, 1e-7))-1e-9))), 1000), 1e9)
	o := s.Outcomes()
	return []view.Block{
		view.Figure{Name: "tree", Title: "Who tests positive?", Height: 220, Make: func() (chart.Chart, markup.HTML) {
			tree := chart.Tree{
				Root:     chart.Group{Role: "data", Label: "people", Count: people},
				Branches: [2]chart.Group{{Role: "data", Label: "ill", Count: people * s.Prevalence}, {Role: "data", Label: "well", Count: people * (1 - s.Prevalence)}},
				Leaves: [4]chart.Group{
					{Role: "posterior", Label: "positive", Count: people * o.TruePositive}, {Role: "muted", Label: "negative", Count: people * o.FalseNegative},
					{Role: "likelihood", Label: "positive", Count: people * o.FalsePositive}, {Role: "muted", Label: "negative", Count: people * o.TrueNegative},
				},
			}
			return tree, markup.F("Among {} {}, expect {} true alarms and {} false ones. Only the positives matter once you know that you are one.",
				people, s.whoIsTested(), markup.Tint("posterior", number.Short(people*o.TruePositive)),
				markup.Tint("likelihood", number.Short(people*o.FalsePositive)))
		}},
	}
}

func (s screening) secondTest() []view.Block {
	after := func(prevalence float64) stats.Screening {
		return stats.Screening{Prevalence: prevalence, Sensitivity: s.Sensitivity, Specificity: s.Specificity}
	}
	return []view.Block{
		view.Text("Today’s {} is tomorrow’s {}. This holds if the second test’s errors are independent of the first’s, which a repeat of the same test may not be.",
			markup.Term("posterior", "posterior"), markup.Term("prior", "prior")),
		s.resultButtons(),
		s.chain(),
		view.Stats(
			view.Stat{
				Label: "Chance of being ill after just two positives",
				Value: s.illChance("given-two-positives", s.illAfter("11"), "cannot happen"),
			},
			view.Stat{Label: "After just a positive and a negative", Value: s.illChance("given-mixed", s.illAfter("10"), "cannot happen")}),
		view.Figure{Name: "base-rate", Title: "The same result, from any prior", Height: 240, Make: func() (chart.Chart, markup.HTML) {
			priors := chart.Unit.Evenly(201)
			curve := func(role, label string, given func(stats.Screening) float64) chart.Series {
				series := chart.Series{Role: role, Label: label}
				for _, prior := range priors {
					if chance := given(after(prior)); !math.IsNaN(chance) {
						series.Points = append(series.Points, plot.Point{X: prior, Y: chance})
					}
				}
				return series
			}
			return chart.Lines{
				X: plot.Axis{Label: "Chance of being ill, before", Interval: chart.Unit, Percent: true},
				Y: plot.Axis{Label: "Chance after", Interval: chart.Unit, Percent: true},
				Series: []chart.Series{
					curve("posterior", "Positive", stats.Screening.GivenPositive), curve("thin data", "Negative", stats.Screening.GivenNegative),
					curve("prior", "No test", func(s stats.Screening) float64 { return s.Prevalence }),
				},
				RulesX: []chart.Rule{{Role: "muted", Label: "Your prior", At: s.Prevalence}},
			}, "A test result moves a belief, but where it ends up depends on where it began."
		}},
	}
}
