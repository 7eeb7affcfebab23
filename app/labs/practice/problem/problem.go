// Package problem makes problems from seeds, and marks answers to them.
//
// A link gives a whole class one problem, so the numbers that a kind draws from
// its seed must never change. A test pins them.
package problem

import (
	"slices"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/mcmc"
)

// A Kind is a family of problems.
type Kind struct {
	Name, Title string
	make        func(dice) Problem
}

// Kinds lists the problems in the order in which they are offered.
var Kinds = []Kind{
	{"posterior", "Compute a posterior mean", posteriorMean},
	{"intervals", "Compare two intervals", compareIntervals},
	{"width", "Predict what a step size does", proposalWidth},
	{"base-rate", "Read a test result", baseRate},
	{"shapes", "Update a beta", posteriorShape},
	{"map", "Find the MAP", posteriorMode},
	{"guess", "Sketch the posterior", guessPosterior},
	{"reading", "Say what an interval means", readInterval},
	{"ab", "Decide an A/B test", decideTest},
	{"rate", "Update a rate of events", eventRate},
	{"accept", "Accept or reject", acceptOrReject},
	{"zero", "A prior of zero", zeroPrior},
	{"trace", "Diagnose a trace", diagnoseTrace},
	{"mcse", "How exact is a sampled mean?", monteCarloError},
	{"table", "Fill in a Bayes table", bayesTable},
	{"regression", "Read a regression’s posterior", readRegression},
	{"shrinkage", "Shrink a group’s mean", shrinkage},
	{"misfit", "Spot a bad fit", spotMisfit},
}

// A Problem has a number for its answer, unless it has choices or a sketch.
type Problem struct {
	Question, Hint, Solution markup.HTML
	// Chart shows the answer only once it is revealed.
	Chart func(revealed bool) chart.Chart
	Link  string // opens the case in its lab

	Answer   float64
	IsShare  bool // the answer may be given as a percentage
	Mistakes []Mistake

	Choices []Choice
	Sketch  *Sketch
}

// A Mistake is the number that a usual slip leads to.
type Mistake struct {
	Value float64
	Why   string
}

// A Choice is right if there is nothing to say against it.
type Choice struct{ Text, Why string }

// Problem makes the kind's problem for a seed.
func (k Kind) Problem(seed int) Problem {
	path := make([]int, len(k.Name)) // by name, so that the list may be reordered
	for i := range path {
		path[i] = int(k.Name[i])
	}
	return k.make(dice{mcmc.NewRandom(seed, path...), seed})
}

type dice struct {
	*mcmc.Random
	seed int
}

func (d dice) whole(low, high int) float64 { return float64(d.Between(low, high)) }

func pick[T any](d dice, options ...T) T { return options[d.Between(0, len(options)-1)] }

func shuffled[T any](d dice, items ...T) []T {
	for i := len(items) - 1; i > 0; i-- {
		j := d.Between(0, i)
		items[i], items[j] = items[j], items[i]
	}
	return items
}

// oneOf offers fixed texts, and gives every one but the right one the same objection.
func oneOf(right int, why string, texts ...string) (choices []Choice) {
	for _, text := range texts {
		choices = append(choices, Choice{text, why})
	}
	choices[right].Why = ""
	return choices
}

// Right is the index of the right choice.
func (p Problem) Right() int {
	return slices.IndexFunc(p.Choices, func(c Choice) bool { return c.Why == "" })
}
