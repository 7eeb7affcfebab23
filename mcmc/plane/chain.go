package plane

import (
	"math"

	"bayeslab/mcmc"
)

// A Plan says how to sample.
type Plan struct {
	Target Target
	Kernel Kernel
	// StepSize is in the parameters' own units. If it is 0, the size and the shape
	// of the steps are tuned during the burn-in.
	StepSize                    float64
	Leapfrogs                   int // for HMC; chosen to suit the step size if 0
	Chains, Draws, Burnin, Seed int
}

// A Chain is a sampler under way.
type Chain struct {
	State
	plan     *Plan
	stepSize float64
	shape    shape
	tuner    *tuner // nil once tuning is over

	random               *mcmc.Random
	normals, logUniforms supply
	evaluations          int
	diverged             bool
	report               *Report // nil unless someone is watching
}

// A supply hands out random numbers that are made in blocks, which is cheaper.
type supply struct {
	values [256]float64
	used   uint8
	fill   func([]float64)
}

func (s *supply) next() float64 {
	if s.used == 0 {
		s.fill(s.values[:])
	}
	s.used++
	return s.values[s.used-1]
}

func (p *Plan) newChain(index int) *Chain {
	c := &Chain{plan: p, stepSize: p.StepSize, shape: round, random: mcmc.NewRandom(p.Seed, index)}
	c.normals.fill, c.logUniforms.fill = c.random.Normals, c.random.LogUniforms
	c.State = c.evaluate(p.Target.start(c.random))
	if p.StepSize == 0 {
		c.tuner = newTuner(c)
	}
	return c
}

func (c *Chain) evaluate(at Vec) State {
	c.evaluations++
	logDensity, gradient := c.plan.Target.Evaluate(at)
	return State{at, logDensity, gradient}
}

// try applies the Metropolis rule to a candidate whose log height, for this purpose, is given.
func (c *Chain) try(candidate State, height, candidateHeight float64) (chance float64) {
	logUniform := c.logUniforms.next()
	accepted := mcmc.Accepts(height, candidateHeight, logUniform)
	if c.report != nil {
		c.report.Tries = append(c.report.Tries, Try{c.At, candidate.At, candidateHeight - height, logUniform, accepted})
	}
	if accepted {
		c.State = candidate
	}
	if c.tuner == nil {
		return 0 // nobody needs it
	}
	return chanceOf(candidateHeight - height)
}

// chanceOf is min(1, e^logRatio), and 0 where the ratio could not be computed.
func chanceOf(logRatio float64) float64 {
	if !(logRatio > -40) {
		return 0
	}
	return math.Exp(min(logRatio, 0))
}

// advance makes the given number of draws, and hands over each one.
func (c *Chain) advance(draws int, progress func(done int), record func(draw int)) {
	const workBetweenPauses = 1024
	for draw, nextPause := 0, 0; draw < draws; draw++ {
		if c.evaluations >= nextPause {
			progress(draw)
			nextPause = c.evaluations + workBetweenPauses
		}
		c.diverged = false
		if chance := c.plan.Kernel.step(c); c.tuner != nil {
			c.tuner.learn(c, chance)
		}
		record(draw)
	}
}

// A Run is the outcome of a plan.
type Run struct {
	X, Y        [][]float64 // by chain
	Divergences []Vec       // the draws, after the burn-in, whose step diverged
	Evaluations int         // of the density or its gradient, burn-in included
	StepSize    float64     // that the first chain ended with
}

// Run samples every chain. It calls progress often, with the share of the work that is done.
func (p *Plan) Run(progress func(float64)) Run {
	var run Run
	for index := range p.Chains {
		c, xs, ys := p.newChain(index), make([]float64, p.Draws), make([]float64, p.Draws)
		c.advance(p.Draws, func(done int) { progress(float64(index*p.Draws+done) / float64(p.Chains*p.Draws)) }, func(draw int) {
			xs[draw], ys[draw] = c.At.X, c.At.Y
			if c.diverged && draw >= p.Burnin {
				run.Divergences = append(run.Divergences, c.At)
			}
		})
		run.X, run.Y, run.Evaluations = append(run.X, xs), append(run.Y, ys), run.Evaluations+c.evaluations
		if index == 0 {
			run.StepSize = c.stepSize
		}
	}
	return run
}

// Watch runs one chain again, and reports the step that makes the given draw. Both count from 0.
func (p *Plan) Watch(chain, draw int, pause func()) Report {
	c, progress, ignore := p.newChain(chain), func(int) { pause() }, func(int) {}
	c.advance(draw, progress, ignore)
	c.report = &Report{From: c.At, StepSize: c.stepSize}
	c.advance(1, progress, ignore)
	c.report.To, c.report.Diverged = c.At, c.diverged
	return *c.report
}
