package ab

import (
	"cmp"
	"math"
	"slices"

	"bayeslab/app/chart"
	"bayeslab/app/labs/ab/outcome"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/panels/coin"
	"bayeslab/app/plot"
	"bayeslab/app/setting"
	"bayeslab/app/view"
	"bayeslab/stats"
	"bayeslab/stats/arms"
	"bayeslab/stats/plan"
)

// A design is a test that has not begun, under two truths.
type design struct {
	gain, none  plan.Test // one arm has the gain that is worth having; all are equal
	gainer      int
	least, size float64 // from which the forecasts hold; that gives the chance wanted
	problem     string
}

// observed is the first arm's rate or mean, or NaN if it has no data.
func observed(v setting.Values) float64 {
	data := dataOf(v, armKeys[0])
	if outcome.Chosen(v) == outcome.Mean {
		return data.Mean
	}
	return data.Events / sizeOf(v, armKeys[0])
}

func (t trial) baseline() float64 {
	if t.Has("baseline") {
		return t.Number("baseline")
	}
	return observed(t.Values)
}

func (t trial) baselineSD() float64 {
	if t.Has("baseline-sd") {
		return t.Number("baseline-sd")
	}
	return t.arms[0].data.SD
}

// improved is the baseline with the gain.
func (t trial) improved() float64 { return t.baseline() * (1 + t.worthwhileLift()) }

// baselineProblem says why there is nothing to plan from, if so.
func (t trial) baselineProblem() string {
	const nearest = 1e-12 // to an end of the range
	baseline, first, isTyped := t.baseline(), t.arms[0].name, t.Has("baseline")
	isMean := t.outcome == outcome.Mean
	switch {
	case math.IsNaN(baseline):
		return first + " has no data to take a baseline from. Type the baseline that you expect."
	case t.cannotTell() && !(isTyped && t.Has("baseline-sd")):
		return "These values are too skewed or too few to give a sound mean and sd. Type both, from a longer history."
	case isMean && isTyped != t.Has("baseline-sd") && !t.Given(armKeys[0]):
		return "Type both the baseline mean and the sd, as the numbers for " + first + " are only an example."
	case isMean && (baseline < nearest*t.baselineSD() || !isTyped && !t.hasLift()):
		return "The gain is a share of the baseline mean, so that must be clearly above 0. To plan for a difference, " +
			"such as 2, type any baseline and gain that make it, such as 100 and 2%."
	case !isMean && baseline < nearest:
		return "The baseline is 0, or too near it to plan from. Type the " + t.outcome.Noun + " that you expect."
	case t.outcome == outcome.Rate && baseline > 1-nearest:
		return "The baseline is 100%, or too near it to plan from. Type the rate that you expect."
	case t.Number("threshold") <= 0:
		return "It needs a gain worth having above 0, since no test is large enough to find a gain of 0."
	case !isMean && t.improved() < nearest:
		return "A fall of " + number.Level(t.Number("threshold")) + " leaves no events to count. Choose a smaller gain."
	case t.outcome == outcome.Rate && t.improved() > 1-nearest:
		return "A gain of " + number.Level(t.Number("threshold")) + " on a baseline of " + number.Share(baseline) +
			" would take the rate to 100% or beyond. Choose a gain under " + number.Share(1/baseline-1) + "."
	}
	return ""
}

func (t trial) priorArm() plan.Arm {
	switch t.outcome {
	case outcome.Rate:
		return plan.Rate{Beta: coin.PriorOf(t.Values)}
	case outcome.Count:
		return plan.Count{Gamma: outcome.GammaPrior(t.Values)}
	}
	return plan.Mean{SD: t.baselineSD()}
}

var designOf = view.Remembered(func(in view.Input) (d design) {
	t := newTrial(in)
	shares, problem := t.intendedShares()
	d.problem = cmp.Or(t.baselineProblem(), problem)
	if d.problem != "" {
		return d
	}
	d.none = plan.Test{
		Shares: shares, Level: t.level, LowerWins: t.lowerWins,
		Arms:   slices.Repeat([]plan.Arm{t.priorArm()}, len(shares)),
		Truths: slices.Repeat([]float64{t.baseline()}, len(shares)),
	}
	d.gainer = 1 + slices.Index(shares[1:], slices.Min(shares[1:])) // where a gain is hardest to find
	d.gain = d.none
	d.gain.Truths = slices.Clone(d.none.Truths)
	d.gain.Truths[d.gainer] = t.improved()

	// A strong prior can favour an arm in a small test, so the search comes down from the largest.
	d.least = max(d.gain.Least(), d.none.Least(), t.leastIfSkewed()/slices.Min(shares))
	d.size = plan.Size(d.finds, t.Number("power"), d.least, d.least*sizeRange, d.least*sizeRange)
	if math.IsInf(d.size, 1) {
		d.problem = "Even " + t.size("", d.least*sizeRange).Text + " " + t.units() + " would be too few: the gain is " +
			"too small beside the noise or the prior. Choose a larger gain, or check the baseline."
	}
	return d
})

// leastIfSkewed is the size of an arm at which values with an sd above their mean weigh as enough equal ones.
// Below that the lab may name no winner, however the means fall.
func (t trial) leastIfSkewed() float64 {
	if t.outcome != outcome.Mean || t.baselineSD() <= t.baseline() {
		return 0
	}
	ratio := t.baselineSD() / t.baseline()
	return arms.EnoughNonZero * (1 + ratio*ratio)
}

// finds is the chance of naming the arm that has the gain.
func (d design) finds(size float64) float64 { return d.gain.Wins(d.gainer, size) }

// errs is the chance of naming another.
func (d design) errs(size float64) float64 { return d.gain.AnotherWins(d.gainer, size) }

var designCurves = view.Remembered(func(in view.Input) []chart.Series {
	t, d := newTrial(in), designOf(in)
	sizes := sizesAround(d.size/20, d.size*3, d.least)
	fewer := sizes
	if len(d.none.Arms) > requiredArms { // the errors are nearly level, and each costs a lattice for every kind of arm
		fewer = nil
		for three := range slices.Chunk(sizes, 3) {
			fewer = append(fewer, three[0])
		}
	}
	return []chart.Series{
		t.curve("posterior", "Gain found", sizes, d.finds),
		t.curve("prior", "False winner", fewer, d.none.Decides),
		t.curve("error", "Wrong arm", fewer, d.errs),
	}
})

func (t trial) before() []view.Block {
	controls := view.Controls{Keys: []string{"baseline", "threshold", "power", "daily"}, Place: "plan"}
	if t.outcome == outcome.Mean {
		controls.Keys = slices.Insert(controls.Keys, 1, "baseline-sd")
	}
	figure := view.Figure{Name: "plan", Title: "How a test of each size would end", Height: 260, Make: t.planChart}
	d := designOf(t.Input)
	if d.problem != "" {
		figure.Height = 130
		return []view.Block{controls, view.Prose{}, figure}
	}
	size, days := t.needed("plan-size", "plan-days", d.size, d.least)
	falseWinner := view.Chance("plan-false", d.none.Decides(d.size))
	label := t.sizeLabel() + " needed, in all"
	if !t.Has("baseline") && !t.Given(armKeys[0]) {
		label = t.sizeLabel() + " for the example"
	}
	return []view.Block{
		controls,
		view.Stats(
			view.Stat{Label: label, Value: size},
			view.Stat{Label: "Days", Value: days},
			view.Stat{Label: "False winner, if no difference", Value: falseWinner},
			view.Stat{Label: "Wrong arm, if the gain is real", Value: view.Chance("plan-wrong", d.errs(d.size))}),
		figure,
		view.Note("The test looks once, at the end, and names a winner if an arm has a {} chance of being best. "+
			"It splits its traffic {} among {} arms, under the prior {}. Nothing is drawn until each can expect {}.",
			number.Level(t.level), t.splitInWords(), len(d.none.Arms), t.outcome.PriorName(t.Values),
			t.enoughInWords()),
	}
}

func (t trial) enoughInWords() string {
	switch t.outcome {
	case outcome.Rate:
		return number.Exact(plan.LeastEvents) + " successes and as many failures"
	case outcome.Count:
		return number.Exact(plan.LeastEvents) + " events"
	}
	if t.leastIfSkewed() > 0 {
		return "enough values to bear this much skew. A few very large ones would call for more"
	}
	return number.Exact(plan.LeastValues) + " values"
}

// planChart has bare axes while there is no plan, so that a slider that caused that stays where it is.
func (t trial) planChart() (chart.Chart, markup.HTML) {
	d, label := designOf(t.Input), t.sizeLabel()+", over all arms"
	if d.problem != "" {
		bare := chart.Lines{X: plot.Axis{Label: label, Bare: true, Interval: stats.Interval{High: 1}}, Y: chanceAxis}
		return bare, markup.F("<strong>There is no plan.</strong> {}", d.problem)
	}
	lines := t.againstSize(label, chanceAxis, designCurves(t.Input))
	needed := plot.Point{X: d.size, Y: d.finds(d.size)}
	lines.Annotate = func(p *plot.Plot) {
		p.Dots("posterior", 4.5, needed)
		p.Callout("data", t.size("", d.size).Text+t.daysInWords(d.size), needed)
	}
	return lines, markup.F("{} With a real gain, {} truly has {}{}. At the dot, that is found with a chance of {}.",
		t.baselineInWords(), t.nameOf(t.presentKeys()[d.gainer]), t.valueInWords(t.improved()), t.restInWords(d),
		number.Share(needed.Y))
}

func (t trial) restInWords(d design) string {
	if len(d.gain.Arms) == requiredArms {
		return ""
	}
	return ", and the rest have the baseline"
}

func (t trial) valueInWords(value float64) string {
	if t.outcome == outcome.Rate {
		return number.Share(value)
	}
	return number.Digits(value, 4)
}

// baselineInWords says where each of its numbers came from.
func (t trial) baselineInWords() string {
	source := func(key string) string {
		switch {
		case t.Has(key):
			return ""
		case !t.Given(armKeys[0]):
			return " (only an example: type your own)"
		}
		return " (as seen in " + t.arms[0].name + ")"
	}
	words := "The baseline is " + t.valueInWords(t.baseline()) + t.perExposure() + source("baseline")
	if t.outcome == outcome.Mean {
		words += ", with an sd of " + number.Short(t.baselineSD()) + source("baseline-sd")
	}
	return words + "."
}
