package lab

import (
	"math"
	"slices"

	"bayeslab/app/number"
	"bayeslab/app/setting"
	"bayeslab/app/view"
	"bayeslab/mcmc/diag"
	"bayeslab/mcmc/plane"
)

// evaluationsInAllTrials is for a target with no data. One with data gets fewer, as each costs more.
const evaluationsInAllTrials = 10_000_000

func samplerAdvice(finding diag.Finding) string {
	switch finding {
	case diag.Stuck, diag.LargeSteps:
		return "Lower the step size, or leave it to be tuned in a longer burn-in."
	case diag.SmallSteps:
		return "Raise the step size, or leave it to be tuned in a longer burn-in."
	case diag.Diverged:
		return "Set a smaller step size. If paths still diverge, the cure is to rewrite the model so that its shape is rounder."
	case diag.Unsettled:
		return "Burn in for longer."
	case diag.TooShort, diag.RoughSpread:
		return "Run for more draws."
	default:
		return "Run for more draws, with short steps if the target has a narrow part, or long ones if it has separate modes."
	}
}

func (s sampling) remedy() []view.Block {
	before := s.outcome()
	worst := before.worst()
	if worst.Finding() == diag.NoProblems {
		return nil
	}
	return view.Remember(s.Input, "remedy", s.fingerprint(), func() change {
		budget := evaluationsInAllTrials / (1 + len(s.List(s.model.of.rowsKey))/2)
		return firstThatMends(s.Input, s.changesToTry(worst), func(in view.Input) bool {
			if budget <= 0 {
				return false
			}
			trial := s
			trial.Input, trial.sampler, trial.target = in, samplerList.named(in.Text("sampler")), rationed(s.target, &budget)
			trial.run()
			return budget > 0 && trial.outcome().mends(before)
		})
	}).offer()
}

// rationed counts evaluations against a budget. Once that is spent its density is
// zero, so that every step ends at once, and the run is of no use.
func rationed(target plane.Target, budget *int) plane.Target {
	evaluate := target.Evaluate
	target.Evaluate = func(at plane.Vec) (float64, plane.Vec) {
		*budget--
		if *budget <= 0 {
			return math.Inf(-1), plane.Vec{}
		}
		return evaluate(at)
	}
	return target
}

// changesToTry begins with what the finding suggests, and goes on from cheap runs to costly ones.
func (s sampling) changesToTry(e diag.Evidence) []change {
	exact := s.marginals()
	narrower, wider := min(exact[0].SD(), exact[1].SD()), max(exact[0].SD(), exact[1].SD())
	selfTune := change{"let the sampler tune itself", setting.Link{"step-size": "", "leapfrogs": ""}}
	nuts := change{"try NUTS", setting.Link{"sampler": "nuts", "step-size": "", "leapfrogs": ""}}
	if s.sampler.name == "nuts" {
		nuts = selfTune
	}
	longer, longest := runLonger(s.Input, e.ESS(), maxPlaneDraws), runFor(longestTrial(s.Input, maxPlaneDraws))
	// Long steps in one parameter at a time cross between modes; short Hamiltonian steps enter a neck.
	leap := s.stepWith("gibbs", "Gibbs", 2*wider)
	var shortSteps []change
	for _, stepsInAnSD := range []float64{10, 40, 70} {
		shortSteps = append(shortSteps, s.stepWith("nuts", "NUTS", narrower/stepsInAnSD))
	}
	usualLength := change{}
	if s.Int("draws") < 5000 || s.Int("chains")*s.Int("draws") > drawsInATrial/10 {
		usualLength = runFor(5000)
	}

	var suggested []change
	switch e.Finding() {
	case diag.TooShort, diag.RoughSpread:
		suggested = []change{longer}
	case diag.Diverged:
		// A sampler that cannot diverge would only hide the warning.
		return pairings(append([]change{selfTune}, shortSteps...), usualLength, runFor(20_000))
	default:
	}
	return slices.Concat(suggested,
		pairings([]change{selfTune, nuts}, change{}, usualLength),
		[]change{longer, leap.and(runFor(20_000))},
		pairings(shortSteps, usualLength),
		[]change{selfTune.and(longest), leap.and(longest)})
}

// stepWith sets a step size, and the sampler if it is another.
func (s sampling) stepWith(sampler, name string, size float64) change {
	text := number.Plain(min(max(number.Round(size, 1), stepSizeRange.Min), stepSizeRange.Max))
	if s.sampler.name == sampler {
		return change{"set the step size to " + text, setting.Link{"step-size": text}}
	}
	return change{"try " + name + " with steps of " + text, setting.Link{"sampler": sampler, "step-size": text, "leapfrogs": ""}}
}
