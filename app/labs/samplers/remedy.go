package samplers

import (
	"math"
	"slices"

	"bayeslab/app/number"
	"bayeslab/app/panels/chains"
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
	worst := before.Worst()
	if worst.Finding() == diag.NoProblems {
		return nil
	}
	return view.Remember(s.Input, "remedy", s.fingerprint(), func() chains.Change {
		budget := evaluationsInAllTrials / (1 + len(s.List(s.model.Of.rowsKey))/2)
		return chains.FirstThatMends(s.Input, s.changesToTry(worst), func(in view.Input) bool {
			if budget <= 0 {
				return false
			}
			trial := s
			trial.Input, trial.sampler, trial.target = in, samplerList.Named(in.Text("sampler")), rationed(s.target, &budget)
			trial.run()
			return budget > 0 && trial.outcome().Mends(before)
		})
	}).Offer()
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
func (s sampling) changesToTry(e diag.Evidence) []chains.Change {
	exact := s.marginals()
	narrower, wider := min(exact[0].SD(), exact[1].SD()), max(exact[0].SD(), exact[1].SD())
	selfTune := chains.Change{Words: "let the sampler tune itself", Link: setting.Link{"step-size": "", "leapfrogs": ""}}
	nuts := chains.Change{Words: "try NUTS", Link: setting.Link{"sampler": "nuts", "step-size": "", "leapfrogs": ""}}
	if s.sampler.Name == "nuts" {
		nuts = selfTune
	}
	longer, longest := chains.RunLonger(s.Input, e.ESS(), maxPlaneDraws), chains.RunFor(chains.LongestTrial(s.Input, maxPlaneDraws))
	// Long steps in one parameter at a time cross between modes; short Hamiltonian steps enter a neck.
	leap := s.stepWith("gibbs", "Gibbs", 2*wider)
	var shortSteps []chains.Change
	for _, stepsInAnSD := range []float64{10, 40, 70} {
		shortSteps = append(shortSteps, s.stepWith("nuts", "NUTS", narrower/stepsInAnSD))
	}
	usualLength := chains.Change{}
	if s.Int("draws") < 5000 || s.Int("chains")*s.Int("draws") > chains.DrawsInATrial/10 {
		usualLength = chains.RunFor(5000)
	}

	var suggested []chains.Change
	switch e.Finding() {
	case diag.TooShort, diag.RoughSpread:
		suggested = []chains.Change{longer}
	case diag.Diverged:
		// A sampler that cannot diverge would only hide the warning.
		return chains.Pairings(append([]chains.Change{selfTune}, shortSteps...), usualLength, chains.RunFor(20_000))
	default:
	}
	return slices.Concat(suggested,
		chains.Pairings([]chains.Change{selfTune, nuts}, chains.Change{}, usualLength),
		[]chains.Change{longer, leap.And(chains.RunFor(20_000))},
		chains.Pairings(shortSteps, usualLength),
		[]chains.Change{selfTune.And(longest), leap.And(longest)})
}

// stepWith sets a step size, and the sampler if it is another.
func (s sampling) stepWith(sampler, name string, size float64) chains.Change {
	text := number.Plain(min(max(number.Round(size, 1), stepSizeRange.Min), stepSizeRange.Max))
	if s.sampler.Name == sampler {
		return chains.Change{Words: "set the step size to " + text, Link: setting.Link{"step-size": text}}
	}
	return chains.Change{Words: "try " + name + " with steps of " + text, Link: setting.Link{"sampler": sampler, "step-size": text, "leapfrogs": ""}}
}
