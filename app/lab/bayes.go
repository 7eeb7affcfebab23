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

var accuracy = setting.Number{Max: 1, Track: append(setting.Linear(0.5, 0.998, 0.002), 0.999, 1)}

var bayes = &Lab{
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
	},
	Examples: []Example{
		{"Rare disease", "prevalence=0.001"},
		{"A patient with symptoms", "prevalence=0.3"},
		{"Few false alarms", "specificity=0.999"},
		{"A coin toss for a test", "prevalence=0.1&sensitivity=0.5&specificity=0.5"},
	},
	View: func(in view.Input) view.View {
		s := screening{stats.Screening{Prevalence: in.Number("prevalence"), Sensitivity: in.Number("sensitivity"), Specificity: in.Number("specificity")}}
		return view.View{
			Panel: []view.Block{
				view.Group("The disease", "prevalence"), view.Note("The share of people who are ill."),
				view.Group("The test", "sensitivity"), view.Note("The share of ill people who test positive."),
				view.Group("", "specificity"), view.Note("The share of well people who test negative."),
			},
			Parts: []view.Part{
				{Build: s.overview},
				{Key: "frequencies", Title: "Count it out: natural frequencies", Build: s.frequencies},
				{Key: "second", Title: "What if you test again?", Build: s.secondTest},
				bayesCode.part(in),
			},
		}
	},
}

type screening struct{ stats.Screening }

// illChance may be exactly 0 or 1, but only where a setting is.
func (s screening) illChance(name string, p float64, whyNot string) markup.HTML {
	if min(s.Prevalence, s.Sensitivity, s.Specificity) == 0 || max(s.Prevalence, s.Sensitivity, s.Specificity) == 1 {
		return markup.Data(name, p, number.Percent(p), whyNot)
	}
	return chanceData(name, p, whyNot)
}

func (s screening) overview() []view.Block {
	blocks := []view.Block{
		view.Figure{Name: "people", Title: "1,000 people take the test", Height: 340, Make: s.people},
		view.Stats(
			view.Stat{Label: "Chance of being ill, before the test", Value: markup.Tint("prior", number.Level(s.Prevalence))},
			view.Stat{Label: "After a positive result", Value: markup.Tint("posterior", s.illChance("given-positive", s.GivenPositive(), "nobody tests positive"))},
			view.Stat{Label: "After a negative result", Value: s.illChance("given-negative", s.GivenNegative(), "nobody tests negative")}),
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

func (s screening) people() (chart.Chart, markup.HTML) {
	const people = 1000
	ill := math.Round(people * s.Prevalence)
	found, alarms := math.Round(ill*s.Sensitivity), math.Round((people-ill)*(1-s.Specificity))
	grid := chart.People{
		{Role: "posterior square", Label: "ill, positive", Count: found},
		{Role: "likelihood", Label: "well, positive", Count: alarms},
		{Role: "posterior square faint", Label: "ill, negative", Count: ill - found},
		{Role: "muted faint", Label: "well, negative", Count: people - ill - alarms},
	}
	switch chance := markup.Tint("posterior", number.Percent(s.GivenPositive())); {
	case math.IsNaN(s.GivenPositive()):
		return grid, "Nobody tests positive."
	case found == 0 && s.GivenPositive() > 0:
		return grid, markup.F("Fewer than one in 1,000 is both ill and positive. A positive result means a {} chance of being ill.", chance)
	default:
		return grid, markup.F("About {} test positive, and about {} of those are ill. A positive result means a {} chance of being ill.",
			found+alarms, found, chance)
	}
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
			return tree, markup.F("Among {} people, expect {} true alarms and {} false ones. Only the positives matter once you know that you are one.",
				people, markup.Tint("posterior", number.Short(people*o.TruePositive)), markup.Tint("likelihood", number.Short(people*o.FalsePositive)))
		}},
	}
}

func (s screening) secondTest() []view.Block {
	after := func(prevalence float64) stats.Screening {
		return stats.Screening{Prevalence: prevalence, Sensitivity: s.Sensitivity, Specificity: s.Specificity}
	}
	carry := func(result string, chance float64) view.Button {
		button := view.Button{Label: "Use the answer after a " + result + " as the prior"}
		if !math.IsNaN(chance) {
			button.Changes = setting.Link{"prevalence": number.Plain(chance)}
		}
		return button
	}
	again := after(s.GivenPositive())
	return []view.Block{
		view.Text("Today’s {} is tomorrow’s {}. This holds if the second test’s errors are independent of the first’s, which a repeat of the same test may not be.",
			markup.Term("posterior", "posterior"), markup.Term("prior", "prior")),
		view.Row("", carry("positive", s.GivenPositive()), carry("negative", s.GivenNegative())),
		view.Stats(
			view.Stat{Label: "Chance of being ill after two positives", Value: s.illChance("given-two-positives", again.GivenPositive(), "cannot happen")},
			view.Stat{Label: "After a positive and a negative", Value: s.illChance("given-mixed", again.GivenNegative(), "cannot happen")}),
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
				X: plot.Axis{Label: "Chance of being ill, before", Range: chart.Unit, Percent: true},
				Y: plot.Axis{Label: "Chance after", Range: chart.Unit, Percent: true},
				Series: []chart.Series{
					curve("posterior", "Positive", stats.Screening.GivenPositive), curve("thin data", "Negative", stats.Screening.GivenNegative),
					curve("prior", "No test", func(s stats.Screening) float64 { return s.Prevalence }),
				},
				RulesX: []chart.Rule{{Role: "muted", Label: "Your prior", At: s.Prevalence}},
			}, "A test result moves a belief, but where it ends up depends on where it began."
		}},
	}
}
