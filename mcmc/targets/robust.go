package targets

import (
	"errors"
	"math"
	"slices"

	"bayeslab/mcmc"
	"bayeslab/mcmc/fast"
	"bayeslab/stats"
)

// ErrTies means that a flat prior gives no usable posterior, since ever smaller scales fit nearly as well or better.
var ErrTies = errors.New("too many of the values are equal, or all but equal")

// Robust is the posterior of a location x and a log scale y, under a flat prior,
// for values with Student-t errors of the given degrees of freedom.
func Robust(values []float64, freedom float64) (Plane, error) {
	sorted, n := slices.Sorted(slices.Values(values)), float64(len(values))
	middle := sorted[len(sorted)/2]
	// Closer values are ties, as far as arithmetic can tell.
	resolution := 1e-9 * max(-sorted[0], sorted[len(sorted)-1], 1e-3)
	var distances []float64
	for _, value := range sorted {
		// As the scale shrinks onto k equal values, the mass goes as scale^(ν(n−k) − k + 1).
		// At a power of 0 or less the posterior is improper, and up to about 1 it has an infinite spike.
		ties := countNear(sorted, value, resolution)
		if freedom*(n-ties)-ties+1 < 1.5 {
			return Plane{}, ErrTies
		}
		if math.Abs(value-middle) > resolution {
			distances = append(distances, math.Abs(value-middle))
		}
	}
	slices.Sort(distances)
	scale := 1.2 * distances[(len(distances)-1)/2]

	return Plane{
		Density: robustDensity(values, freedom),
		X:       stats.Normal{Mu: middle, Sigma: 1.3 * scale / math.Sqrt(n)},
		Y:       stats.Normal{Mu: math.Log(scale), Sigma: 1 / math.Sqrt(n)},
		XPeaks:  clusters(sorted),
	}, nil
}

// If this were inlined, the compiler would not inline the fast arithmetic into its closure.
//
//go:noinline
func robustDensity(values []float64, freedom float64) mcmc.Density {
	n := float64(len(values))
	return func(position, gradient []float64) float64 {
		location, logScale := position[0], position[1]
		inverseScale := fast.Exp(stats.Interval{Low: -300, High: 300}.Clamp(-logScale))
		logDensity, byLocation, byLogScale := -n*logScale, 0.0, -n
		for _, value := range values {
			z := (value - location) * inverseScale
			influence := (freedom + 1) * z / (freedom + z*z)
			logDensity -= (freedom + 1) / 2 * fast.Log(1+z*z/freedom)
			byLocation += influence * inverseScale
			byLogScale += influence * z
		}
		gradient[0], gradient[1] = byLocation, byLogScale
		return logDensity
	}
}

func countNear(values []float64, centre, distance float64) (count float64) {
	for _, value := range values {
		if math.Abs(value-centre) <= distance {
			count++
		}
	}
	return count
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
