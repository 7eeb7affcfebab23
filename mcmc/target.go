package mcmc

import (
	"math"

	"bayeslab/mcmc/fast"
)

// A Point is a place and the log density there, up to a constant.
type Point struct{ X, LogDensity float64 }

// A Target fills in the log density of each point: −Inf where the density is zero.
// It takes several at once because calls are dear in WebAssembly.
type Target func(points []Point)

// Pointwise makes a target of any log density.
func Pointwise(logDensity func(x float64) float64) Target {
	return func(points []Point) {
		for i := range points {
			points[i].LogDensity = logDensity(points[i].X)
		}
	}
}

// At evaluates the target at one place.
func (t Target) At(x float64) Point {
	point := []Point{{X: x}}
	t(point)
	return point[0]
}

// BetaTarget is x^(a−1) (1−x)^(b−1): prior × likelihood for a coin, without the
// constant that would make it integrate to 1.
//
// If this were inlined, the compiler would not inline fast.Log into its closure.
//
//go:noinline
func BetaTarget(a, b float64) Target {
	return func(points []Point) {
		for i := range points {
			x := points[i].X
			points[i].LogDensity = (a-1)*fast.Log(x) + (b-1)*fast.Log(1-x)
			if x*(1-x) <= 0 {
				points[i].LogDensity = math.Inf(-1)
			}
		}
	}
}
