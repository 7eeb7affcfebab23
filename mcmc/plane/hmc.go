package plane

import "math"

// A particle is a state in motion. Its momentum is in the coordinates in which the shape is a circle.
type particle struct {
	State
	momentum Vec
}

// divergence is the error in energy beyond which a path has flown off, as in Stan.
const divergence = 1000

// height is minus the total energy. An exact path would keep it constant.
func (p *particle) height() float64 { return p.LogDensity - p.momentum.Dot(p.momentum)/2 }

func (c *Chain) kick() particle { return particle{c.State, Vec{c.normals.next(), c.normals.next()}} }

// leapfrog takes half a step in momentum, a whole one in position, and the other half.
// It reports whether the path is still sound.
func (c *Chain) leapfrog(p *particle, size, startHeight float64) bool {
	p.momentum = p.momentum.Plus(size/2, c.shape.pull(p.Gradient))
	p.State = c.evaluate(p.At.Plus(size, c.shape.stretch(p.momentum)))
	p.momentum = p.momentum.Plus(size/2, c.shape.pull(p.Gradient))
	if c.report != nil && size > 0 {
		c.report.Path = append(c.report.Path, p.At)
	} else if c.report != nil {
		c.report.Path = append([]Vec{p.At}, c.report.Path...)
	}
	c.diverged = !(startHeight-p.height() < divergence)
	return !c.diverged
}

func (c *Chain) beginPath() {
	if c.report != nil {
		c.report.Path = []Vec{c.At}
	}
}

// HMC is Hamiltonian Monte Carlo (Neal 2011): kick the point, follow it for a while,
// and apply the Metropolis rule to the total energy.
var HMC = Kernel{Rate: 0.9, step: func(c *Chain) float64 {
	// A path a quarter of the way round a normal target ends at an independent draw.
	// Varying the step keeps it from ever coming full circle.
	const pathLength, mostLeapfrogs = math.Pi / 2, 64
	leapfrogs, size := c.plan.Leapfrogs, c.stepSize*(0.7+0.6*c.random.Uniform())
	if leapfrogs == 0 {
		leapfrogs = min(int(pathLength/c.stepSize)+1, mostLeapfrogs)
	}

	p := c.kick()
	start := p.height()
	c.beginPath()
	for range leapfrogs {
		if !c.leapfrog(&p, size, start) {
			return 0
		}
	}
	return c.try(p.State, start, p.height())
}}
