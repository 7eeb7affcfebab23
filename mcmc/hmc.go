package mcmc

import "math"

// HMC is Hamiltonian Monte Carlo (Neal 2011): kick the point, follow it for some leapfrogs, and apply
// the Metropolis rule to the energy. With 0 leapfrogs, their number is chosen to suit the step size.
func HMC(leapfrogs int) Sampler {
	return Sampler{Acceptance: 0.9, Hamiltonian: true, NewKernel: func(setup *Setup) Kernel {
		return &hmc{setup, leapfrogs, newParticle(setup.Metric.Dimensions())}
	}}
}

type hmc struct {
	*Setup
	fixedLeapfrogs int
	particle       particle
}

func (k *hmc) Step(state *State, noise *Noise) Report {
	// Varying the step keeps a path from always coming full circle.
	p, step := &k.particle, k.StepSize*(0.7+0.6*noise.Uniform())
	k.kick(p, state, noise.Normals(len(state.Position)))
	startEnergy, leapfrogs := p.energy, k.leapfrogs()
	for taken := range leapfrogs {
		k.leapfrog(p, p, step)
		if diverged(p.energy - startEnergy) {
			return Report{Energy: startEnergy, Evaluations: taken + 1, Diverged: true}
		}
	}

	logUniform, logRatio := noise.LogUniform(), startEnergy-p.energy
	accepted := Accepts(-startEnergy, -p.energy, logUniform)
	if k.Watcher != nil {
		k.Watcher.Proposed(Proposal{state.Position, p.Position, logRatio, logUniform, accepted})
	}
	energy := startEnergy
	if accepted {
		state.set(&p.State)
		energy = p.energy
	}
	return Report{Acceptance: acceptance(logRatio), Energy: energy, Evaluations: leapfrogs, Accepted: accepted}
}

func (k *hmc) leapfrogs() int {
	if k.fixedLeapfrogs > 0 {
		return k.fixedLeapfrogs
	}
	// A path a quarter of the way round a normal target ends at an independent draw.
	const pathLength, most = math.Pi / 2, 64
	return min(int(pathLength/k.StepSize)+1, most)
}
