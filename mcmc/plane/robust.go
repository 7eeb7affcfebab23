package plane

import (
	"errors"
	"math"
	"slices"

	"bayeslab/mcmc/fast"
	"bayeslab/stats"
)

// ErrTies means that a flat prior gives no usable posterior, since ever smaller scales fit nearly as well or better.
var ErrTies = errors.New("too many of the values are equal, or all but equal")

// Robust is the posterior of a location x and a log scale y, under a flat prior,
// for values with Student-t errors of the given degrees of freedom.
func Robust(values []float64, freedom float64) (Target, error) {
	sorted, n := slices.Sorted(slices.Values(values)), float64(len(values))
	middle := sorted[len(sorted)/2]
	resolution := 1e-9 * max(-sorted[0], sorted[len(sorted)-1], 1e-3) // closer values are ties, as far as arithmetic can tell
	var distances []float64
	for _, value := range sorted {
		// As the scale shrinks onto k equal values, the mass goes as scale^(ν(n−k) − k + 1).
		// At a power of 0 or less the posterior is improper, and up to about 1 it has an infinite spike.
		ties := float64(len(slices.DeleteFunc(slices.Clone(sorted), func(other float64) bool { return math.Abs(other-value) > resolution })))
		if freedom*(n-ties)-ties+1 < 1.5 {
			return Target{}, ErrTies
		}
		if math.Abs(value-middle) > resolution {
			distances = append(distances, math.Abs(value-middle))
		}
	}
	slices.Sort(distances)
	scale := 1.2 * distances[(len(distances)-1)/2]

	return Target{
		X:      stats.Normal{Mu: middle, Sigma: 1.3 * scale / math.Sqrt(n)},
		Y:      stats.Normal{Mu: math.Log(scale), Sigma: 1 / math.Sqrt(n)},
		XPeaks: clusters(sorted),
		Evaluate: func(at Vec) (float64, Vec) {
			inverse := fast.Exp(min(max(-at.Y, -300), 300))
			logDensity, gradient := -n*at.Y, Vec{Y: -n}
			for _, value := range values {
				z := (value - at.X) * inverse
				pull := (freedom + 1) * z / (freedom + z*z)
				logDensity -= (freedom + 1) / 2 * fast.Log(1+z*z/freedom)
				gradient = Vec{gradient.X + pull*inverse, gradient.Y + pull*z}
			}
			return logDensity, gradient
		},
	}, nil
}

// clusters gives a value from each cluster that may have a mode of its own. By the power
// above, one with much under half of the values holds no mass, so a few evenly spaced ranks do.
func clusters(sorted []float64) (values []float64) {
	const ranks = 9
	for i := range ranks {
		values = append(values, sorted[i*(len(sorted)-1)/(ranks-1)])
	}
	return slices.Compact(values)
}
