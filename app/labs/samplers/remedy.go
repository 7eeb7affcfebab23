package samplers

import (
	"math"
	"slices"

	"bayeslab/app/number"
	"bayeslab/app/panels/chains"
	"bayeslab/app/setting"
	"bayeslab/app/view"
	"bayeslab/mcmc"
	"bayeslab/mcmc/diag"
)

// evaluationsInAllTrials is for a target with no data. One with data gets fewer, as each costs more.
const evaluationsInAllTrials = 10_000_000

func adviceOn(finding diag.Finding) string {
	switch finding {
	case diag.Stuck, diag.LargeSteps:
		return "Lower the step size, or leave it to be tuned in a longer burn-in."
	case diag.SmallSteps:
		return "Raise the step size, or leave it to be tuned in a longer burn-in."
	case diag.Diverged:
		return "Set a smaller step size. If paths still diverge, " +
			"the cure is to rewrite the model so that its shape is rounder."
	case diag.Unsettled:
		return "Burn in for longer."
	case diag.TooShort, diag.RoughSpread:
		return "Run for more draws."
	default:
		return "Run for more draws, with short steps if the target has a narrow part, " +
			"or long ones if it has separate modes."
	}
}

func (s sampling) remedy() []view.Block { return remedyOf(s.Input).Offer() }

var remedyOf = view.Remembered(func(in view.Input) chains.Change {
	before := outcomeOf(in)
	if before.Worst().Finding() == diag.NoProblems {
		return chains.Change{}
	}
	budget := &ration{density: targetOf(in).Density, left: evaluationsInAllTrials}
	if key := modelOf(in).Of.rowsKey; key != "" {
		budget.left /= 1 + len(in.List(key))/2
	}
	changes := append(longerTuning(in), changesToTry(in, before.Worst())...)
	return chains.FirstThatMends(in, changes, func(trial view.Input) bool {
		if budget.isSpent() {
			return false
		}
		plan := planOf(trial)
		plan.Density = budget.evaluate
		run := sample(trial, plan, trial.Stage("Sampling", 0, 1))
		if budget.isSpent() {
			return false
		}
		return run.judge(plan.Burnin, samplerOf(trial).Of, marginalsOf(in), trial.Stage("Diagnosing", 0.2, 1)).Mends(before)
	})
})

// A ration counts a density's evaluations. Once it is spent the density is
// zero, so that every step ends at once, and the run is of no use.
type ration struct {
	density mcmc.Density
	left    int
}

func (r *ration) isSpent() bool { return r.left <= 0 }

func (r *ration) evaluate(position, gradient []float64) float64 {
	r.left--
	if r.isSpent() {
		return math.Inf(-1)
	}
	return r.density(position, gradient)
}

var selfTune = chains.Change{Words: "let the sampler tune itself", Link: setting.Link{"step-size": "", "leapfrogs": ""}}

// longerTuning gives the usual burn-in back to a sampler that had less in which to tune itself.
func longerTuning(in view.Input) []chains.Change {
	if in.Has("step-size") || in.Int("burnin") >= in.Int("draws")/5 {
		return nil
	}
	return []chains.Change{{Words: "burn in for a fifth of the draws", Link: setting.Link{"burnin": ""}}}
}

// changesToTry begins with what the finding suggests, and goes on from cheap runs to costly ones.
func changesToTry(in view.Input, e diag.Evidence) []chains.Change {
	exact := marginalsOf(in)
	narrower, wider := min(exact[0].SD(), exact[1].SD()), max(exact[0].SD(), exact[1].SD())
	// Long steps in one parameter at a time cross between modes; short Hamiltonian steps enter a neck.
	longSteps := stepWith(in, "gibbs", number.Round(2*wider, 1))
	usual, long := usualLength(in), chains.RunFor(20_000)
	longer, longest := chains.RunLonger(in, e.ESS(), maxDraws), chains.RunFor(chains.LongestTrial(in, maxDraws))

	var suggested []chains.Change
	switch e.Finding() {
	case diag.TooShort, diag.RoughSpread:
		suggested = []chains.Change{longer}
	case diag.Diverged:
		// A sampler that cannot diverge would only hide the warning. A longer run has more chances
		// to diverge, so the effort goes first on more sizes of step.
		steps := append([]chains.Change{selfTune}, shortSteps(in, narrower, 10, 40, 60, 80, 100)...)
		return chains.Pairings(steps, usual, long)
	default:
	}
	return slices.Concat(
		suggested,
		chains.Pairings([]chains.Change{selfTune, selfTuningNUTS(in)}, chains.Change{}, usual),
		[]chains.Change{longer, longSteps.And(long)},
		chains.Pairings(shortSteps(in, narrower, 10, 40, 70), usual),
		[]chains.Change{selfTune.And(longest), longSteps.And(longest)})
}

// shortSteps tries NUTS with each number of steps to an sd.
func shortSteps(in view.Input, sd float64, counts ...float64) (changes []chains.Change) {
	for _, count := range counts {
		changes = append(changes, stepWith(in, "nuts", number.Round(sd/count, 2)))
	}
	return changes
}

func selfTuningNUTS(in view.Input) chains.Change {
	if in.Text("sampler") == "nuts" {
		return selfTune
	}
	return chains.Change{Words: "try NUTS", Link: setting.Link{"sampler": "nuts", "step-size": "", "leapfrogs": ""}}
}

// usualLength goes back to the default length, from a run that is short or too long to try many times.
func usualLength(in view.Input) chains.Change {
	const usual = 5000
	if in.Int("draws") < usual || in.Int("chains")*in.Int("draws") > chains.DrawsInATrial/10 {
		return chains.RunFor(usual)
	}
	return chains.Change{}
}

// stepWith sets a step size, and the sampler if it is another.
func stepWith(in view.Input, sampler string, size float64) chains.Change {
	text := number.Plain(min(max(size, stepSizeRange.Min), stepSizeRange.Max))
	if in.Text("sampler") == sampler {
		return chains.Change{Words: "set the step size to " + text, Link: setting.Link{"step-size": text}}
	}
	return chains.Change{
		Words: "try " + samplerList.Named(sampler).Of.short + " with steps of " + text,
		Link:  setting.Link{"sampler": sampler, "step-size": text, "leapfrogs": ""},
	}
}
