package plane

import (
	"math"

	"bayeslab/stats"
)

var standard = stats.Normal{Sigma: 1}

// Correlated is a pair of standard normals with correlation rho.
func Correlated(rho float64) Target {
	return Target{X: standard, Y: standard, Correlation: rho, Evaluate: func(at Vec) (float64, Vec) {
		gradient := Vec{(rho*at.Y - at.X) / (1 - rho*rho), (rho*at.X - at.Y) / (1 - rho*rho)}
		return gradient.Dot(at) / 2, gradient
	}}
}

// Banana has x standard normal, and y normal about bend × (x² − 1) with sd ½.
func Banana(bend float64) Target {
	return Target{X: standard, Y: stats.Normal{Sigma: 0.5 + bend/2}, Evaluate: func(at Vec) (float64, Vec) {
		off := at.Y - bend*(at.X*at.X-1)
		return -at.X*at.X/2 - 2*off*off, Vec{8*bend*at.X*off - at.X, -4 * off}
	}}
}

// Funnel has y normal with the given sd, and x normal with variance e^y (Neal 2003).
func Funnel(sd float64) Target {
	return Target{X: standard, Y: stats.Normal{Sigma: sd / 2}, Evaluate: func(at Vec) (float64, Vec) {
		precision := math.Exp(min(-at.Y, 600))
		return -at.Y*at.Y/(2*sd*sd) - at.Y/2 - at.X*at.X*precision/2,
			Vec{-at.X * precision, -at.Y/(sd*sd) - 0.5 + at.X*at.X*precision/2}
	}}
}

// TwoModes mixes two standard normals that lie the gap apart along x, with 70% of the mass on the right.
func TwoModes(gap float64) Target {
	const right = 0.7
	return Target{X: stats.Normal{Sigma: 1 + gap/4}, Y: standard, Evaluate: func(at Vec) (float64, Vec) {
		softplus, chanceOfRight := softplusAndLogistic(gap*at.X + math.Log(right/(1-right)))
		fromLeft := at.X + gap/2
		return softplus - (fromLeft*fromLeft+at.Y*at.Y)/2, Vec{gap*chanceOfRight - fromLeft, -at.Y}
	}}
}

// softplusAndLogistic gives log(1 + e^t) and its slope.
func softplusAndLogistic(t float64) (softplus, logistic float64) {
	return max(t, 0) + math.Log1p(math.Exp(-math.Abs(t))), stats.Logistic(t)
}
