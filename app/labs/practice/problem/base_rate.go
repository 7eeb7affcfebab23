package problem

import (
	"fmt"
	"math"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/stats"
)

// people is how many are screened.
const people = 100_000

func baseRate(d dice) Problem {
	s := stats.Screening{
		Prevalence:  pick(d, 0.002, 0.005, 0.01, 0.02, 0.04),
		Sensitivity: pick(d, 0.8, 0.85, 0.9, 0.95),
		Specificity: pick(d, 0.9, 0.92, 0.96, 0.98),
	}
	o := s.Outcomes()
	ifHalfWereIll := s.Sensitivity / (s.Sensitivity + 1 - s.Specificity)
	ill, well := people*s.Prevalence, people*(1-s.Prevalence)
	illPositives, wellPositives := number.Short(people*o.TruePositive), number.Short(people*o.FalsePositive)
	positives := number.Short(people * (o.TruePositive + o.FalsePositive))
	return Problem{
		Question: markup.F("{} of people have a disease. "+
			"A test is positive for {} of those who have it, and negative for {} of those who do not. You test positive. "+
			"What is the chance that you have it?",
			number.Level(s.Prevalence), number.Level(s.Sensitivity), number.Level(s.Specificity)),
		Link: fmt.Sprintf("bayes.html#prevalence=%v&sensitivity=%v&specificity=%v&open=frequencies",
			s.Prevalence, s.Sensitivity, s.Specificity),
		Answer: s.GivenPositive(), IsShare: true,
		Mistakes: []Mistake{
			{s.Sensitivity, "You ignored the base rate: " +
				"that is the chance of a positive test if you are ill, not the other way round."},
			{ifHalfWereIll, "You ignored the base rate: that would be right only if half of all people were ill."},
			{s.Specificity, "You ignored the base rate: that is the chance of a negative test if you are well."},
			{o.TruePositive, "That is the chance of being both ill and positive. Divide it by the chance of being positive."},
			{o.TruePositive / o.FalsePositive, "That is the odds. Divide by all the positives, true and false."},
			{s.Prevalence, "That is the chance before the test."},
		},
		Chart: func(revealed bool) chart.Chart { return screeningTree(s, revealed) },
		Hint:  "Fill in the tree. Of all the people who test positive, what share are ill?",
		Solution: markup.F("Of {} ill people, {} test positive. Of {} well people, {} do. So the chance is {} / {} = {}.",
			ill, illPositives, well, wellPositives, illPositives, positives, fourPlaces(s.GivenPositive())),
	}
}

func screeningTree(s stats.Screening, revealed bool) chart.Tree {
	group := func(label string, share float64) chart.Group {
		return chart.Group{Role: "data", Label: label, Count: people * share}
	}
	leaf := func(role, label string, share float64) chart.Group {
		if !revealed {
			share = math.NaN()
		}
		return chart.Group{Role: role, Label: label, Count: people * share}
	}
	o := s.Outcomes()
	return chart.Tree{
		Root:     group("people", 1),
		Branches: [2]chart.Group{group("ill", s.Prevalence), group("well", 1-s.Prevalence)},
		Leaves: [4]chart.Group{
			leaf("posterior", "positive", o.TruePositive), leaf("muted", "negative", o.FalseNegative),
			leaf("likelihood", "positive", o.FalsePositive), leaf("muted", "negative", o.TrueNegative),
		},
	}
}
