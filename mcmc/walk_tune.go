package mcmc

import (
	"math"

	"bayeslab/stats/quadrature"
)

// BestAcceptance is the most efficient acceptance rate for a random walk in one
// dimension (Gelman, Roberts and Gilks 1996).
const BestAcceptance = 0.44

// TuneWalk finds the sigma between low and high at which a pilot run accepts about
// 44% of its proposals. The starts should be typical of the target.
func TuneWalk(target WalkTarget, starts []float64, low, high float64, pause func()) float64 {
	const pilotDraws, pilotSeed = 2 * walkBlock, 0
	return math.Exp(quadrature.Solve(func(logSigma float64) float64 {
		pilot := Walk{target, math.Exp(logSigma)}.Run(starts, pilotDraws, pilotSeed, func(float64) { pause() })
		return pilot.Acceptance() - BestAcceptance
	}, math.Log(low), math.Log(high), 0.01))
}
