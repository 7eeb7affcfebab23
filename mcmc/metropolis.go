package mcmc

import "math"

// Accepts is the Metropolis rule: move if a uniform draw falls below the ratio of
// the candidate's density to the current one. All three are given as logarithms.
func Accepts(current, candidate, logUniform float64) bool { return logUniform < candidate-current }

// Metropolis is a random walk with normal proposals of sd Sigma.
type Metropolis struct {
	Target Target
	Sigma  float64
}

func (m Metropolis) propose(from, normal float64) float64 { return from + m.Sigma*normal }

// walk takes one step from start for each of an even number of draws, and
// returns how many candidates it accepted.
//
// A step can only stay or move, so the next step's two possible candidates are
// known in advance. Weighing all three at once gives the very same draws as
// taking one step at a time, and is a third faster in a browser.
func (m Metropolis) walk(start float64, n *noise, draws []float64) (accepted int) {
	here, p := m.Target.At(start), &n.points
	const first, afterStay, afterMove = 1, 2, 3
	normals, logUniforms := n.normals[:len(draws)], n.logUniforms[:len(draws)]
	for i := 0; i < len(draws)-1; i += 2 {
		candidate := m.propose(here.X, normals[i])
		p[0], p[first].X = here, candidate
		p[afterStay].X, p[afterMove].X = m.propose(here.X, normals[i+1]), m.propose(candidate, normals[i+1])
		m.Target(p[first:])

		moves := oneIf(Accepts(here.LogDensity, p[first].LogDensity, logUniforms[i]))
		movesAfterStay := oneIf(Accepts(here.LogDensity, p[afterStay].LogDensity, logUniforms[i+1]))
		movesAfterMove := oneIf(Accepts(p[first].LogDensity, p[afterMove].LogDensity, logUniforms[i+1]))
		movesAgain := moves&movesAfterMove | (1-moves)&movesAfterStay

		here = p[(moves+2*movesAgain)&3]
		draws[i], draws[i+1] = p[moves].X, here.X
		accepted += moves + movesAgain
	}
	return accepted
}

// oneIf compiles without a branch, which a coin toss would mispredict.
func oneIf(condition bool) int {
	one := 0
	if condition {
		one = 1
	}
	return one & 1
}

// blockSize steps share one random stream. Any step's noise can be made again
// from its block's number, so no draw depends on how the work is sliced.
const blockSize = 1024

// noise is the randomness for one block of steps, and the walk's scratch space.
type noise struct {
	normals, logUniforms [blockSize]float64
	points               [4]Point
}

func (n *noise) fill(seed, chain, block int) {
	random := NewRandom(seed, chain, block)
	random.Normals(n.normals[:])
	random.LogUniforms(n.logUniforms[:])
}

// A Run is the outcome of several chains.
type Run struct {
	Metropolis
	Seed     int
	Starts   []float64
	Draws    [][]float64 // by chain: where it stood after each proposal
	Accepted int
}

// Run makes the given number of draws from each start. It calls progress often,
// with the share of the work that is done.
func (m Metropolis) Run(starts []float64, draws, seed int, progress func(float64)) Run {
	run := Run{Metropolis: m, Seed: seed, Starts: starts}
	n := new(noise)
	for chain, x := range starts {
		path := make([]float64, draws+draws%2)
		for from := 0; from < draws; from += blockSize {
			if from%(16*blockSize) == 0 {
				progress(float64(chain*draws+from) / float64(len(starts)*draws))
			}
			n.fill(seed, chain, from/blockSize)
			if spare := draws - from; spare < blockSize {
				n.logUniforms[spare] = math.Inf(1) // a step that only pads the last pair is not counted
			}
			block := path[from:min(from+blockSize, len(path))]
			run.Accepted += m.walk(x, n, block)
			x = block[len(block)-1]
		}
		run.Draws = append(run.Draws, path[:draws])
	}
	return run
}

// Acceptance is the share of all proposals that were accepted.
func (r Run) Acceptance() float64 { return float64(r.Accepted) / float64(len(r.Draws)*len(r.Draws[0])) }

// A Move reports one step of a run.
type Move struct {
	From, Candidate Point
	LogUniform      float64
	Accepted        bool
}

// Move looks again at the step that made a draw. Both count from 0.
func (r Run) Move(chain, draw int) Move {
	n := new(noise)
	n.fill(r.Seed, chain, draw/blockSize)
	x := r.Starts[chain]
	if draw > 0 {
		x = r.Draws[chain][draw-1]
	}
	from := r.Target.At(x)
	candidate := r.Target.At(r.propose(x, n.normals[draw%blockSize]))
	logUniform := n.logUniforms[draw%blockSize]
	return Move{from, candidate, logUniform, Accepts(from.LogDensity, candidate.LogDensity, logUniform)}
}
