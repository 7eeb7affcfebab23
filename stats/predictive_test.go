package stats

import (
	"fmt"
	"math"
	"testing"

	"bayeslab/stats/quadrature"
	ref "bayeslab/stats/reftest"
)

func TestMeansAreThoseOfTheirDensities(t *testing.T) {
	for _, d := range []interface {
		PDF(float64) float64
		Quantile(float64) float64
		Mean() float64
	}{NewBeta(3, 8), Gamma{2.5, 3}, InverseGamma{4.5, 4}, StudentT{5, 3, 2}, NextWait{3, 20}, NextWait{11, 82}} {
		var breaks []float64
		for _, p := range []float64{1e-12, 1e-6, 0.01, 0.5, 0.99, 1 - 1e-6, 1 - 1e-12} {
			breaks = append(breaks, d.Quantile(p))
		}
		want := quadrature.Integrate(func(x float64) float64 { return x * d.PDF(x) }, breaks, 1e-9)
		ref.Relative(t, fmt.Sprintf("the mean of %#v", d), d.Mean(), want, 1e-6)
	}
}

func TestTheHeaviestTailsHaveNoMean(t *testing.T) {
	for _, d := range []interface{ Mean() float64 }{InverseGamma{0.9, 4}, StudentT{0.9, 3, 2}, NextWait{0.9, 20}} {
		if mean := d.Mean(); !math.IsNaN(mean) && !math.IsInf(mean, 1) {
			t.Errorf("%#v has a mean of %g", d, mean)
		}
	}
}
