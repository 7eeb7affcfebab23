package plane

import (
	"math"

	"bayeslab/mcmc"
)

// Gibbs is Metropolis-within-Gibbs: a step in x with y held, and then one in y with x held.
// Each is scaled to its parameter's spread given the other.
var Gibbs = Kernel{Rate: mcmc.BestAcceptance, step: func(c *Chain) (chance float64) {
	s := c.shape
	for _, direction := range [2]Vec{{X: s.xx * s.yy / math.Sqrt(s.yx*s.yx+s.yy*s.yy)}, {Y: s.yy}} {
		candidate := c.evaluate(c.At.Plus(c.stepSize*c.normals.next(), direction))
		chance += c.try(candidate, c.LogDensity, candidate.LogDensity) / 2
	}
	return chance
}}
