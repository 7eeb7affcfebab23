package mcmc

import "slices"

// A Watcher is told what happens inside a step. It must copy any position that it keeps.
type Watcher interface {
	Proposed(Proposal)
	Reached(Leap)
}

// A Proposal is one use of the Metropolis rule.
type Proposal struct {
	From, Candidate      []float64
	LogRatio, LogUniform float64
	Accepted             bool
}

// A Leap is a point on a Hamiltonian path: its start, or the end of a leapfrog.
type Leap struct {
	Position  []float64
	Energy    float64
	Backwards bool // it was reached by going back in time
}

// A Replay is all that happened in one step.
type Replay struct {
	Report
	From, To  []float64
	Proposals []Proposal
	Path      []Leap // in order of time
}

// Replay runs one chain again, and watches the step that makes the given draw. Both count from 0.
func (p *Plan) Replay(chain, draw int, pause func()) Replay {
	c, work := p.NewChain(chain), 0
	for range draw {
		work += c.Step().Evaluations
		if work >= evaluationsBetweenPauses {
			work = 0
			pause()
		}
	}
	replay := Replay{From: slices.Clone(c.Position)}
	c.Watcher = &replay
	replay.Report = c.Step()
	replay.To = c.Position
	return replay
}

// Proposed keeps the proposal.
func (r *Replay) Proposed(proposal Proposal) {
	proposal.From, proposal.Candidate = slices.Clone(proposal.From), slices.Clone(proposal.Candidate)
	r.Proposals = append(r.Proposals, proposal)
}

// Reached adds the leap to its end of the path.
func (r *Replay) Reached(leap Leap) {
	leap.Position = slices.Clone(leap.Position)
	if leap.Backwards {
		r.Path = slices.Insert(r.Path, 0, leap)
	} else {
		r.Path = append(r.Path, leap)
	}
}
