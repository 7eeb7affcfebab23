// Package adapt tunes a chain's step size and metric during its burn-in.
//
// The step size is tuned at every step. The metric is refitted at the end of each of
// a few growing windows, to that window's draws alone, and the step size then starts afresh.
package adapt

import "bayeslab/mcmc"

// Dense learns the step size and each parameter's scale, and in windows that hold ten draws or more for each
// parameter, their correlations too. A step costs the square of the number of parameters.
func Dense(plan *mcmc.Plan) mcmc.Adapter { return With(plan, newMomentWindow(plan)) }

// shortestWindow is the fewest draws that a metric is fitted to.
const shortestWindow = 10

// A Window gathers draws, and fits a metric to them. In the opening, the chain may still be on its way to the target.
type Window interface {
	Add(state *mcmc.State, isOpening bool)
	// Fit starts the next window, unless it has too few draws. It may put the chain's state in new coordinates.
	Fit(state *mcmc.State, isOpening bool) (metric mcmc.Metric, ok bool)
}

type adapter struct {
	burnin, done int
	windowEnds   []int
	window       Window
	stepSize     dualAveraging
}

// With learns the step size, and the metrics that a window fits.
func With(plan *mcmc.Plan, window Window) mcmc.Adapter {
	a := &adapter{burnin: plan.Burnin, window: window, stepSize: newDualAveraging(plan.Sampler.Acceptance, plan.StepSize)}
	for end := shortestWindow; 2*end <= a.opening(); end *= 2 {
		a.windowEnds = append(a.windowEnds, end)
	}
	a.windowEnds = append(a.windowEnds, a.opening(), a.burnin/4, a.burnin/2, a.burnin*17/20)
	return a
}

func (a *adapter) opening() int { return a.burnin / 10 }

func (a *adapter) Learn(state *mcmc.State, report mcmc.Report, tuning *mcmc.Tuning) {
	a.done++
	tuning.StepSize = a.stepSize.update(report.Acceptance)
	a.window.Add(state, a.done <= a.opening())
	if len(a.windowEnds) > 0 && a.done >= a.windowEnds[0] {
		a.windowEnds = a.windowEnds[1:]
		a.endWindow(state, tuning)
	}
	if a.done == a.burnin {
		tuning.StepSize = a.stepSize.settled()
	}
}

// endWindow refits the metric, unless too few draws lie ahead to tune its step size.
func (a *adapter) endWindow(state *mcmc.State, tuning *mcmc.Tuning) {
	if a.burnin-a.done < shortestWindow {
		return
	}
	if metric, ok := a.window.Fit(state, a.done <= a.opening()); ok {
		*tuning = mcmc.Tuning{StepSize: 1, Metric: metric}
		a.stepSize = newDualAveraging(a.stepSize.target, tuning.StepSize)
	}
}
