package targets

import "bayeslab/stats"

// Banana has x standard normal, and y normal about bend × (x² − 1) with sd ½.
func Banana(bend float64) Plane {
	density := func(position, gradient []float64) float64 {
		x, y := position[0], position[1]
		residual := y - bend*(x*x-1)
		gradient[0], gradient[1] = 8*bend*x*residual-x, -4*residual
		return -x*x/2 - 2*residual*residual
	}
	return Plane{Density: density, X: standard, Y: stats.Normal{Sigma: 0.5 + bend/2}}
}
