package bayes

import (
	"math"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/view"
	"bayeslab/stats"
)

// The chances, counted out as people.

const crowd = 1000

// headcounts are whole people, unless rounding would change the share of the positives who are ill.
func (s screening) headcounts() (counts stats.Outcomes, areWhole bool) {
	const tolerance = 0.05
	ill := math.Round(crowd * s.Prevalence)
	found, alarms := math.Round(ill*s.Sensitivity), math.Round((crowd-ill)*(1-s.Specificity))
	chance := s.GivenPositive()
	isClose := math.Abs(found/(found+alarms)-chance) <= tolerance*min(chance, 1-chance)
	if isClose || math.IsNaN(chance) {
		return stats.Outcomes{
			TruePositive: found, FalsePositive: alarms, FalseNegative: ill - found, TrueNegative: crowd - ill - alarms,
		}, true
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
		markup.Tint("posterior", s.chanceText(s.GivenPositive())))
	if areWhole {
		return grid, markup.F("About {} test positive, and about {} of those are ill. {}", positives, ill, meaning)
	}
	return grid, markup.F("On average {} test positive, and {} of those are ill. {} A small mark is part of a person.",
		positives, ill, meaning)
}

func (s screening) frequencies() []view.Block {
	return []view.Block{view.Figure{Name: "tree", Title: "Who tests positive?", Height: 220, Make: s.tree}}
}

// population is a power of ten, from a thousand to a billion, among whom at least a hundred are ill.
func (s screening) population() float64 {
	const roundingError = 1e-9
	power := math.Ceil(2 - math.Log10(s.Prevalence) - roundingError)
	return math.Pow10(int(min(max(power, 3), 9)))
}

func (s screening) tree() (chart.Chart, markup.HTML) {
	people, o := s.population(), s.Outcomes()
	tree := chart.Tree{
		Root: chart.Group{Role: "data", Label: "people", Count: people},
		Branches: [2]chart.Group{
			{Role: "data", Label: "ill", Count: people * s.Prevalence},
			{Role: "data", Label: "well", Count: people * (1 - s.Prevalence)},
		},
		Leaves: [4]chart.Group{
			{Role: "posterior", Label: "positive", Count: people * o.TruePositive},
			{Role: "muted", Label: "negative", Count: people * o.FalseNegative},
			{Role: "likelihood", Label: "positive", Count: people * o.FalsePositive},
			{Role: "muted", Label: "negative", Count: people * o.TrueNegative},
		},
	}
	trueAlarms := markup.Tint("posterior", number.Short(people*o.TruePositive))
	falseAlarms := markup.Tint("likelihood", number.Short(people*o.FalsePositive))
	return tree, markup.F("Among {} {}, expect {} true alarms and {} false ones. "+
		"Only the positives matter once you know that you are one.", people, s.whoIsTested(), trueAlarms, falseAlarms)
}
