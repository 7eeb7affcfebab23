package arms

import (
	"math"

	"bayeslab/stats/quadrature"

	"gonum.org/v1/gonum/mathext"
)

// FalseWinners gives, for 1 to looks evenly spaced looks at two identical arms,
// the chance that at some look one arm's chance of being best reaches the level.
//
// It is the large-sample limit, where that chance is Φ(z) and the running sum
// behind z is a Gaussian random walk. The walk's density is carried from look to
// look by quadrature (Armitage, McPherson and Rowe 1969).
func FalseWinners(level float64, looks int, pause func()) []float64 {
	z := mathext.NormalQuantile(level)
	grid := quadrature.NewRule(24 + 3*int(z*math.Sqrt(float64(looks))))
	stopped := make([]float64, looks)
	sums, masses := []float64{0}, []float64{1} // |sum| among the tests still running
	for look := range stopped {
		pause()
		bound := z * math.Sqrt(float64(look+1))
		nextSums, nextMasses := make([]float64, len(grid.Nodes)), make([]float64, len(grid.Nodes))
		stopped[look] = 1
		for i, node := range grid.Nodes {
			nextSums[i] = node * bound
			for j, sum := range sums {
				nextMasses[i] += masses[j] * (stepDensity(nextSums[i]-sum) + stepDensity(nextSums[i]+sum))
			}
			nextMasses[i] *= grid.Weights[i] * bound
			stopped[look] -= nextMasses[i]
		}
		sums, masses = nextSums, nextMasses
	}
	return stopped
}

// stepDensity is the standard normal density, cut off where it no longer matters.
func stepDensity(step float64) float64 {
	if math.Abs(step) > 8 {
		return 0
	}
	return math.Exp(-step*step/2) / math.Sqrt(2*math.Pi)
}
