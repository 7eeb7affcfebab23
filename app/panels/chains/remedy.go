package chains

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"bayeslab/app/number"
	"bayeslab/app/setting"
	"bayeslab/app/view"
	"bayeslab/mcmc/diag"
)

// A remedy is offered only once it has been tried, with the settings and the seed that its button gives.

// Limits on the draws in one trial, and in all the trials for one run.
const (
	DrawsInATrial    = 800_000
	drawsInAllTrials = 2_400_000
)

// A Change is something to try. The zero one leaves all as it is.
type Change struct {
	Words string // in lower case
	Link  setting.Link
}

func (c Change) And(other Change) Change {
	if c.Link == nil {
		return other
	}
	if other.Link == nil {
		return c
	}
	both := maps.Clone(c.Link)
	maps.Copy(both, other.Link)
	return Change{c.Words + ", and " + other.Words, both}
}

// Pairings joins each second change in turn with every first one.
func Pairings(firsts []Change, seconds ...Change) (pairs []Change) {
	for _, second := range seconds {
		for _, first := range firsts {
			pairs = append(pairs, first.And(second))
		}
	}
	return pairs
}

func RunFor(draws float64) Change {
	return Change{"run for " + number.Counted(draws, "draw"), setting.Link{"draws": number.Plain(draws), "burnin": ""}}
}

// RunLonger aims at twice the ESS that a verdict asks for, within the most draws that are allowed.
func RunLonger(in view.Input, ess, most float64) Change {
	factor := 4.0
	if wanted := 2 * diag.MinESS / ess; wanted > factor {
		factor = wanted
	}
	return RunFor(min(number.Round(max(factor*in.Number("draws"), 2000), 1), LongestTrial(in, most)))
}

// LongestTrial is the most draws that each chain of a trial may make.
func LongestTrial(in view.Input, most float64) float64 {
	const round = 10_000
	return min(round*math.Floor(DrawsInATrial/2/in.Number("chains")/round), most)
}

// An Outcome is the evidence about each parameter of a run.
type Outcome []diag.Evidence

// Worst is the evidence with the gravest finding, or among equals the lowest ESS.
func (o Outcome) Worst() diag.Evidence {
	return slices.MinFunc(o, func(a, b diag.Evidence) int {
		if difference := a.Finding() - b.Finding(); difference != 0 {
			return int(difference)
		}
		return cmp.Compare(a.ESS(), b.ESS())
	})
}

// errors are those of each mean and sd whose truth is known, in exact sds.
func (o Outcome) errors() (means, sds []float64) {
	for _, e := range o {
		if e.Exact != nil {
			means = append(means, math.Abs(e.Mean-e.Exact.Mean())/e.Exact.SD())
			sds = append(sds, math.Abs(e.SD/e.Exact.SD()-1))
		}
	}
	return means, sds
}

// Mends reports whether the run has no problems, and is no further from the truth than
// before: no mean is further out, and no sd is out by more than the largest error was.
func (o Outcome) Mends(before Outcome) bool {
	const negligible = 0.05 // what a healthy run is out by anyway
	means, sds := o.errors()
	meansBefore, sdsBefore := before.errors()
	for i := range means {
		largestBefore := max(slices.Max(meansBefore), slices.Max(sdsBefore))
		if means[i] > max(meansBefore[i], negligible) || sds[i] > max(largestBefore, negligible) {
			return false
		}
	}
	return o.Worst().Finding() == diag.NoProblems
}

// Trial is the input that the change would give. What it remembers is its own.
func (c Change) Trial(in view.Input) view.Input {
	link := setting.Link{}
	for _, s := range in.Settings {
		if in.Given(s.Key) {
			link[s.Key] = in.Text(s.Key)
		}
	}
	report := in.Report
	in.Values, _ = setting.Resolve(in.Settings, link.With(c.Link))
	in.Memo = maps.Clone(in.Memo)
	in.Report = func(_ string, done float64) { report("Trying a remedy", done) }
	return in
}

// isTaken reports whether the trial has every value that the change sets, none being out of range.
func (c Change) isTaken(trial view.Input) bool {
	for key, text := range c.Link {
		if text != "" && !trial.Given(key) {
			return false
		}
	}
	return true
}

// FirstThatMends tries the changes in turn, passing over those that give nothing new or would take too long.
func FirstThatMends(in view.Input, changes []Change, mends func(trial view.Input) bool) Change {
	var keys []string
	for _, s := range in.Settings {
		keys = append(keys, s.Key)
	}
	tried, budget := map[string]bool{in.Fingerprint(keys...): true}, drawsInAllTrials
	for _, c := range changes {
		trial := c.Trial(in)
		settings, draws := trial.Fingerprint(keys...), trial.Int("chains")*trial.Int("draws")
		if !c.isTaken(trial) || tried[settings] || draws > min(DrawsInATrial, budget) {
			continue
		}
		tried[settings] = true
		budget -= draws
		if mends(trial) {
			return c
		}
	}
	return Change{}
}

// Offer is the button that makes the change, if there is one.
func (c Change) Offer() []view.Block {
	if c.Link == nil {
		return nil
	}
	label := strings.ToUpper(c.Words[:1]) + c.Words[1:]
	return []view.Block{view.Row("", view.Button{Name: "remedy", Label: label, Changes: c.Link, Primary: true})}
}

// JudgedParts keeps the search for a remedy apart from the verdict, which does not wait for it.
// A link that lists its figures shows only the parts that hold them, so there the verdict stays with the estimates.
func JudgedParts(in view.Input, verdict, remedy, estimates func() []view.Block) []view.Part {
	if in.Has("show") {
		return []view.Part{{Key: "verdict", Build: func() []view.Block { return append(verdict(), estimates()...) }}}
	}
	return []view.Part{{Key: "verdict", Build: verdict}, {Key: "remedy", Late: true, Build: remedy}, {Key: "estimates", Build: estimates}}
}
