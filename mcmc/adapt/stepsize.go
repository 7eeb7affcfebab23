package adapt

import (
	"math"

	"bayeslab/mcmc/fast"
)

// dualAveraging steers a step size to a target acceptance rate (Hoffman and Gelman 2014, section 3.2).
// Its names are the paper's.
type dualAveraging struct {
	target      float64 // δ
	mu          float64 // the log step size that trials are drawn towards
	t           float64 // the number of updates
	meanError   float64 // H̄: how far acceptance has fallen short of the target
	meanLogStep float64
}

func newDualAveraging(target, stepSize float64) dualAveraging {
	return dualAveraging{target: target, mu: math.Log(stepSize), meanLogStep: math.Log(stepSize)}
}

// update takes one step's acceptance, and gives the step size to try next.
func (d *dualAveraging) update(acceptance float64) float64 {
	const gamma, t0, kappa = 0.1, 10, 0.75
	const largestLogStep = 40
	d.t++
	d.meanError += (d.target - acceptance - d.meanError) / (d.t + t0)
	logStep := min(max(d.mu-math.Sqrt(d.t)/gamma*d.meanError, -largestLogStep), largestLogStep)
	d.meanLogStep += (logStep - d.meanLogStep) * fast.Exp(-kappa*fast.Log(d.t))
	return fast.Exp(logStep)
}

// settled is the step size to keep once tuning ends.
func (d *dualAveraging) settled() float64 { return fast.Exp(d.meanLogStep) }
