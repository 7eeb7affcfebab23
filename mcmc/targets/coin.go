// Package targets has the densities that the labs teach with.
package targets

import (
	"math"

	"bayeslab/mcmc"
	"bayeslab/mcmc/fast"
)

// Coin is x^(a−1) (1−x)^(b−1): prior × likelihood for a coin, without the
// constant that would make it integrate to 1.
//
// If this were inlined, the compiler would not inline fast.Log into its closure.
//
//go:noinline
func Coin(a, b float64) mcmc.WalkTarget {
	return func(points []mcmc.Point) {
		for i := range points {
			x := points[i].X
			points[i].LogDensity = (a-1)*fast.Log(x) + (b-1)*fast.Log(1-x)
			if x*(1-x) <= 0 {
				points[i].LogDensity = math.Inf(-1)
			}
		}
	}
}
