package targets

import (
	"math"

	"bayeslab/stats"
)

// Funnel has y normal with the given sd, and x normal with variance e^y (Neal 2003).
func Funnel(sd float64) Plane {
	density := func(position, gradient []float64) float64 {
		x, y := position[0], position[1]
		precision := math.Exp(min(-y, 600))
		gradient[0], gradient[1] = -x*precision, -y/(sd*sd)-0.5+x*x*precision/2
		return -y*y/(2*sd*sd) - y/2 - x*x*precision/2
	}
	return Plane{Density: density, X: standard, Y: stats.Normal{Sigma: sd / 2}}
}
