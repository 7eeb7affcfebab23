package mcmc

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/mat"

	ref "bayeslab/stats/reftest"
)

func TestDenseMetricAgreesWithGonum(t *testing.T) {
	covariance := mat.NewSymDense(3, []float64{4, 1, -0.5, 1, 2, 0.3, -0.5, 0.3, 0.25})
	var cholesky mat.Cholesky
	var factor mat.TriDense
	var inverse mat.SymDense
	cholesky.Factorize(covariance)
	cholesky.LTo(&factor)
	if err := cholesky.InverseTo(&inverse); err != nil {
		t.Fatal(err)
	}

	metric, _ := DenseMetric([][]float64{{4}, {1, 2}, {-0.5, 0.3, 0.25}})
	z, got := []float64{0.3, -1, 2}, make([]float64, 3)
	metric.Displace(got, []float64{1, 1, 1}, 0.5, z)
	for i := range z {
		ref.Near(t, "displacement", got[i], 1+0.5*dot(z, mat.Row(nil, i, &factor)), 1e-14)
		ref.Near(t, "conditional sd", metric.conditionalSDs[i], 1/math.Sqrt(inverse.At(i, i)), 1e-14)
	}
}

func TestDenseMetricRefusesWhatIsNoCovariance(t *testing.T) {
	for _, matrix := range [][][]float64{{{0}}, {{1}, {1, 1}}, {{1}, {2, 1}}, {{math.NaN()}}, {{math.Inf(1)}}} {
		if _, ok := DenseMetric(matrix); ok {
			t.Errorf("%v was taken", matrix)
		}
	}
}
