package mcmc

import "bayeslab/mcmc/fast"

// Metropolis is a random walk: it proposes a normal step in every parameter at once.
// The acceptance rate is the best for two dimensions (Gelman, Roberts and Gilks 1996).
var Metropolis = Sampler{Acceptance: 0.35, NewKernel: func(setup *Setup) Kernel {
	return &metropolis{setup, newState(setup.Metric.Dimensions())}
}}

type metropolis struct {
	*Setup
	candidate State
}

func (k *metropolis) Step(state *State, noise *Noise) Report {
	candidate := &k.candidate
	k.Metric.Displace(candidate.Position, state.Position, k.StepSize, noise.Normals(len(state.Position)))
	candidate.LogDensity = k.Density(candidate.Position, candidate.Gradient)

	logUniform, logRatio := noise.LogUniform(), candidate.LogDensity-state.LogDensity
	accepted := Accepts(state.LogDensity, candidate.LogDensity, logUniform)
	if k.Watcher != nil {
		k.Watcher.Proposed(Proposal{state.Position, candidate.Position, logRatio, logUniform, accepted})
	}
	if accepted {
		state.set(candidate)
	}
	return Report{Acceptance: acceptance(logRatio), Evaluations: 1, Accepted: accepted}
}

// Accepts is the Metropolis rule: move if a uniform draw falls below the ratio of
// the candidate's density to the current one. All three are given as logarithms.
func Accepts(current, candidate, logUniform float64) bool { return logUniform < candidate-current }

// acceptance is the chance that the rule accepts: min(1, ratio), and 0 where the ratio could not be computed.
func acceptance(logRatio float64) float64 {
	switch {
	case logRatio >= 0:
		return 1
	case logRatio > -fast.ExpLimit:
		return fast.Exp(logRatio)
	}
	return 0
}
