package targets

import (
	"math"

	"bayeslab/stats"
)

// TwoModes mixes two standard normals that lie the gap apart along x, with 70% of the mass on the right.
func TwoModes(gap float64) Plane {
	const right = 0.7
	priorLogOdds := math.Log(right / (1 - right))
	density := func(position, gradient []float64) float64 {
		x, y := position[0], position[1]
		logOddsOfRight, fromLeft := gap*x+priorLogOdds, x+gap/2
		gradient[0], gradient[1] = gap*stats.Logistic(logOddsOfRight)-fromLeft, -y
		return softplus(logOddsOfRight) - (fromLeft*fromLeft+y*y)/2
	}
	return Plane{Density: density, X: stats.Normal{Sigma: 1 + gap/4}, Y: standard}
}

// softplus is log(1 + e^t).
func softplus(t float64) float64 { return max(t, 0) + math.Log1p(math.Exp(-math.Abs(t))) }
