// Package adapt tunes a chain's step size and metric during its burn-in.
//
// The step size is tuned at every step. The metric is refitted at the end of each of
// a few growing windows, to that window's draws alone, and the step size then starts afresh.
package adapt

import "bayeslab/mcmc"

// Diagonal learns the step size, and each parameter's scale. It suits any number of parameters.
func Diagonal(plan *mcmc.Plan) mcmc.Adapter { return newAdapter(plan, false) }

// Dense learns the correlations too, in windows that hold ten draws or more for each parameter.
// A step then costs the square of the number of parameters.
func Dense(plan *mcmc.Plan) mcmc.Adapter { return newAdapter(plan, true) }

// shortestWindow is the fewest draws that a metric is fitted to.
const shortestWindow = 10

type adapter struct {
	burnin, done         int
	hamiltonian, dense   bool
	windowEnds           []int
	stepSize             dualAveraging
	positions, gradients moments // of this window
}

func newAdapter(plan *mcmc.Plan, dense bool) *adapter {
	a := &adapter{
		burnin: plan.Burnin, hamiltonian: plan.Sampler.Hamiltonian, dense: dense,
		stepSize:  newDualAveraging(plan.Sampler.Acceptance, plan.StepSize),
		positions: newMoments(len(plan.Names), dense),
		gradients: newMoments(len(plan.Names), false),
	}
	for end := shortestWindow; 2*end <= a.opening(); end *= 2 {
		a.windowEnds = append(a.windowEnds, end)
	}
	a.windowEnds = append(a.windowEnds, a.opening(), a.burnin/4, a.burnin/2, a.burnin*17/20)
	return a
}

// opening is the number of draws in which the chain may still be on its way to the target.
// Their spread then means little, unless there are gradients to set it against.
func (a *adapter) opening() int { return a.burnin / 10 }

func (a *adapter) Learn(state *mcmc.State, report mcmc.Report, tuning *mcmc.Tuning) {
	a.done++
	tuning.StepSize = a.stepSize.update(report.Acceptance)
	if a.hamiltonian {
		a.gradients.add(state.Gradient)
	}
	if a.hamiltonian || a.done > a.opening() {
		a.positions.add(state.Position)
	}
	if len(a.windowEnds) > 0 && a.done >= a.windowEnds[0] {
		a.windowEnds = a.windowEnds[1:]
		a.endWindow(tuning)
	}
	if a.done == a.burnin {
		tuning.StepSize = a.stepSize.settled()
	}
}

// endWindow refits the metric, unless too few draws lie behind to fit it, or ahead to tune its step size.
func (a *adapter) endWindow(tuning *mcmc.Tuning) {
	if a.positions.count < shortestWindow || a.burnin-a.done < shortestWindow {
		return
	}
	if metric, ok := a.fitMetric(); ok {
		*tuning = mcmc.Tuning{StepSize: 1, Metric: metric}
		a.stepSize = newDualAveraging(a.stepSize.target, tuning.StepSize)
	}
	a.positions.reset()
	a.gradients.reset()
}

func (a *adapter) fitMetric() (metric mcmc.Metric, ok bool) {
	const drawsForEachParameter = 10
	hasEnoughDraws := int(a.positions.count) >= drawsForEachParameter*len(a.positions.mean)
	if a.dense && a.done > a.opening() && hasEnoughDraws {
		return denseMetric(&a.positions)
	}
	return diagonalMetric(&a.positions, &a.gradients)
}
