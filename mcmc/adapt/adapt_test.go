package adapt

import (
	"math"
	"testing"

	"bayeslab/mcmc"
	ref "bayeslab/stats/reftest"
)

func TestDualAveragingFindsTheStepSize(t *testing.T) {
	for _, scale := range []float64{1e-3, 1, 50} {
		averaging, stepSize := newDualAveraging(0.8, 1), 1.0
		for range 2000 {
			stepSize = averaging.update(math.Exp(-stepSize / scale))
		}
		ref.Near(t, "acceptance", math.Exp(-averaging.settled()/scale), 0.8, 0.03)
	}
}

// factorTimes is L z.
func factorTimes(metric mcmc.Metric, z ...float64) []float64 {
	product := make([]float64, len(z))
	metric.Displace(product, product, 1, z)
	return product
}

func TestGradientsGiveTheScaleFromDrawsFarOut(t *testing.T) {
	const sd = 30
	positions, gradients := newMoments(1, false), newMoments(1, false)
	for _, x := range []float64{100, 100.1, 100.3} {
		positions.add([]float64{x})
		gradients.add([]float64{-x / (sd * sd)})
	}
	metric, _ := diagonalMetric(&positions, &gradients)
	ref.Near(t, "scale", factorTimes(metric, 1)[0], sd, 1e-9)
}

func TestDenseMetricIsTheCovariance(t *testing.T) {
	positions := newMoments(2, true)
	for range 10_000 {
		for _, position := range [][]float64{{7, 4}, {7, 2}, {3, -2}, {3, -4}} { // 5 + 2u, and 3u + v
			positions.add(position)
		}
	}
	metric, _ := denseMetric(&positions)
	ref.Near(t, "x by u", factorTimes(metric, 1, 0)[0], 2, 1e-9)
	ref.Near(t, "y by u", factorTimes(metric, 1, 0)[1], 3, 1e-3)
	ref.Near(t, "y by v", factorTimes(metric, 0, 1)[1], 1, 1e-3)
}

func TestAChainThatNeverMovesKeepsItsMetric(t *testing.T) {
	for _, burnin := range []int{1, 9, 30, 1000} {
		adapter := Dense(&mcmc.Plan{Names: []string{"x"}, Sampler: mcmc.NUTS, StepSize: 1, Burnin: burnin})
		tuning := mcmc.Tuning{StepSize: 1, Metric: mcmc.UnitMetric(1)}
		for range burnin {
			adapter.Learn(&mcmc.State{Position: []float64{2}, Gradient: []float64{1}}, mcmc.Report{}, &tuning)
		}
		if scale := factorTimes(tuning.Metric, 1)[0]; scale != 1 || !(tuning.StepSize > 0 && tuning.StepSize < 1) {
			t.Errorf("after %d draws the scale is %v, and the step size %v", burnin, scale, tuning.StepSize)
		}
	}
}
