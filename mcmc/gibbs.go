package mcmc

// Gibbs is Metropolis-within-Gibbs: a step in each parameter in turn, with the others held.
// Each is scaled to its parameter's spread given the others.
var Gibbs = Sampler{Acceptance: BestAcceptance, NewKernel: func(setup *Setup) Kernel {
	return &gibbs{setup, newState(setup.Metric.Dimensions())}
}}

type gibbs struct {
	*Setup
	candidate State
}

func (k *gibbs) Step(state *State, noise *Noise) Report {
	candidate, dimensions := &k.candidate, len(state.Position)
	candidate.set(state)
	report := Report{Evaluations: dimensions}
	for i, normal := range noise.Normals(dimensions) {
		candidate.Position[i] += k.StepSize * k.Metric.conditionalSDs[i] * normal
		candidate.LogDensity = k.Density(candidate.Position, candidate.Gradient)

		// As in metropolis.Step. A function for both makes that about a tenth slower in WebAssembly.
		logUniform, logRatio := noise.LogUniform(), candidate.LogDensity-state.LogDensity
		accepted := Accepts(state.LogDensity, candidate.LogDensity, logUniform)
		if k.Watcher != nil {
			k.Watcher.Proposed(Proposal{state.Position, candidate.Position, logRatio, logUniform, accepted})
		}
		if accepted {
			state.set(candidate)
			report.Accepted = true
		}
		candidate.Position[i] = state.Position[i]
		report.Acceptance += acceptance(logRatio) / float64(dimensions)
	}
	return report
}
