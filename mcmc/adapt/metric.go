package adapt

import (
	"math"

	"bayeslab/mcmc"
)

// A momentWindow keeps only the moments of its draws.
type momentWindow struct {
	hamiltonian          bool
	positions, gradients moments
}

func newMomentWindow(plan *mcmc.Plan) *momentWindow {
	dimensions := len(plan.Names)
	return &momentWindow{plan.Sampler.Hamiltonian, newMoments(dimensions, true), newMoments(dimensions, false)}
}

// Add leaves out the opening, whose spread means little, unless there are gradients to set it against.
func (w *momentWindow) Add(state *mcmc.State, isOpening bool) {
	if w.hamiltonian {
		w.gradients.add(state.Gradient)
	}
	if w.hamiltonian || !isOpening {
		w.positions.add(state.Position)
	}
}

func (w *momentWindow) Fit(_ *mcmc.State, isOpening bool) (metric mcmc.Metric, ok bool) {
	const drawsForEachParameter = 10
	if w.positions.count < shortestWindow {
		return mcmc.Metric{}, false
	}
	defer w.positions.reset()
	defer w.gradients.reset()
	hasEnoughDraws := int(w.positions.count) >= drawsForEachParameter*len(w.positions.mean)
	if !isOpening && hasEnoughDraws {
		return denseMetric(&w.positions)
	}
	return diagonalMetric(&w.positions, &w.gradients)
}

// denseMetric fits the covariance of the positions. It shrinks the correlations a little,
// so that a few draws in a line cannot flatten it.
func denseMetric(positions *moments) (metric mcmc.Metric, ok bool) {
	covariance := make([][]float64, len(positions.mean))
	for i, products := range positions.products {
		for _, product := range products {
			covariance[i] = append(covariance[i], product/(positions.count+0.5))
		}
		covariance[i] = append(covariance[i], positions.squares[i]/positions.count)
	}
	return mcmc.DenseMetric(covariance)
}

// diagonalMetric fits each parameter's scale, and fails if one never moved.
//
// Where the gradient varied too, the scale is √(sd of position / sd of gradient), as in nuts-rs. For independent
// normals that is the true sd however little of the target the draws have covered, so a short burn-in will do.
func diagonalMetric(positions, gradients *moments) (metric mcmc.Metric, ok bool) {
	scales := make([]float64, len(positions.mean))
	for i, squares := range positions.squares {
		variance := squares / positions.count
		if gradients.squares[i] > 0 {
			variance = math.Sqrt(squares / gradients.squares[i])
		}
		if !(variance > 0) || math.IsInf(variance, 1) {
			return mcmc.Metric{}, false
		}
		scales[i] = math.Sqrt(variance)
	}
	return mcmc.DiagonalMetric(scales), true
}
