package plane

// Metropolis proposes a normal step in both parameters at once.
var Metropolis = Kernel{Rate: 0.35, step: func(c *Chain) float64 {
	step := c.shape.stretch(Vec{c.normals.next(), c.normals.next()})
	candidate := c.evaluate(c.At.Plus(c.stepSize, step))
	return c.try(candidate, c.LogDensity, candidate.LogDensity)
}}
