package mcmc

import (
	"bayeslab/mcmc/draws"
	"bayeslab/mcmc/fast"
)

// A Walk is the fast path for Metropolis in one dimension, with normal proposals of sd Sigma.
// Given the same noise, it makes the very same draws as the Metropolis kernel.
type Walk struct {
	Target WalkTarget
	Sigma  float64
}

// A WalkRun is the outcome of several chains of a walk.
type WalkRun struct {
	Walk
	Seed     int
	Starts   []float64
	Draws    draws.Array // of one variable, "theta". It has no reports: Move makes any step's again.
	Accepted int
}

// A Move reports one step of a walk.
type Move struct {
	From, Candidate Point
	LogUniform      float64
	Accepted        bool
}

// To is where the step left the chain.
func (m Move) To() Point {
	if m.Accepted {
		return m.Candidate
	}
	return m.From
}

// Run makes a chain of the given length from each start. It calls progress often,
// with the share of the work that is done.
func (w Walk) Run(starts []float64, length, seed int, progress func(float64)) WalkRun {
	run := WalkRun{Walk: w, Seed: seed, Starts: starts, Draws: draws.New([]string{"theta"}, len(starts), length)}
	noise := new(walkNoise)
	for chain, x := range starts {
		path := run.Draws.Chain(0, chain)
		for from := 0; from < length; from += walkBlock {
			if from%(16*walkBlock) == 0 {
				progress(float64(chain*length+from) / float64(len(starts)*length))
			}
			noise.fill(seed, chain, from/walkBlock)
			block := path[from:min(from+walkBlock, length)]
			run.Accepted += w.twoStepsAtOnce(x, noise, block)
			x = block[len(block)-1]
		}
		if last := length - 1; length%2 == 1 { // the last step has no partner
			move := run.Move(chain, last)
			path[last] = move.To().X
			run.Accepted += fast.OneIf(move.Accepted)
		}
	}
	return run
}

// Acceptance is the share of all proposals that were accepted.
func (r WalkRun) Acceptance() float64 {
	return float64(r.Accepted) / float64(r.Draws.Chains()*r.Draws.Len())
}

// Move looks again at the step that made a draw. Both count from 0.
func (r WalkRun) Move(chain, draw int) Move {
	noise := new(walkNoise)
	noise.fill(r.Seed, chain, draw/walkBlock)
	x := r.Starts[chain]
	if draw > 0 {
		x = r.Draws.Chain(0, chain)[draw-1]
	}
	from := r.Target.At(x)
	candidate := r.Target.At(r.propose(x, noise.normals[draw%walkBlock]))
	logUniform := noise.logUniforms[draw%walkBlock]
	return Move{from, candidate, logUniform, Accepts(from.LogDensity, candidate.LogDensity, logUniform)}
}

func (w Walk) propose(from, normal float64) float64 { return from + w.Sigma*normal }

// twoStepsAtOnce fills each whole pair of the path, from start, and returns how many candidates it accepted.
//
// A step can only stay or move, so the next step's two possible candidates are
// known in advance. Weighing all three at once gives the very same draws as
// taking one step at a time, and is a third faster in a browser.
func (w Walk) twoStepsAtOnce(start float64, noise *walkNoise, path []float64) (accepted int) {
	here, p := w.Target.At(start), &noise.points
	const first, afterStay, afterMove = 1, 2, 3
	normals, logUniforms := noise.normals[:len(path)], noise.logUniforms[:len(path)]
	for i := 0; i < len(path)-1; i += 2 {
		candidate := w.propose(here.X, normals[i])
		p[0], p[first].X = here, candidate
		p[afterStay].X, p[afterMove].X = w.propose(here.X, normals[i+1]), w.propose(candidate, normals[i+1])
		w.Target(p[first:])

		moves := fast.OneIf(Accepts(here.LogDensity, p[first].LogDensity, logUniforms[i]))
		movesAfterStay := fast.OneIf(Accepts(here.LogDensity, p[afterStay].LogDensity, logUniforms[i+1]))
		movesAfterMove := fast.OneIf(Accepts(p[first].LogDensity, p[afterMove].LogDensity, logUniforms[i+1]))
		movesAgain := moves&movesAfterMove | (1-moves)&movesAfterStay

		here = p[(moves+2*movesAgain)&3]
		path[i], path[i+1] = p[moves].X, here.X
		accepted += moves + movesAgain
	}
	return accepted
}

// walkBlock steps share one random stream. Any step's noise can be made again
// from its block's number, so no draw depends on how the work is sliced.
const walkBlock = 1024

// walkNoise is the randomness for one block of steps, and the walk's scratch space.
type walkNoise struct {
	normals, logUniforms [walkBlock]float64
	points               [4]Point
}

func (n *walkNoise) fill(seed, chain, block int) {
	random := NewRandom(seed, chain, block)
	random.Normals(n.normals[:])
	random.LogUniforms(n.logUniforms[:])
}
