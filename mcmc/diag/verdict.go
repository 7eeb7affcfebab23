package diag

import (
	"math"

	"bayeslab/stats"
)

// A Finding is the first thing that is wrong with a run, taking causes before symptoms.
type Finding int

// The findings, from the most basic fault to none.
const (
	Stuck Finding = iota
	Identical
	Diverged
	LowEnergy
	SmallSteps
	LargeSteps
	Unsettled
	Disagree
	MissedMass
	MissedSpread
	MissedMean
	RoughSpread // the sd is far out, though chance could explain it
	TooShort
	NoProblems
	Constant // a fixed quantity, among others that move
)

// Verdict is the finding's public name. Some findings share one.
func (f Finding) Verdict() string {
	switch f {
	case Stuck:
		return "stuck"
	case Identical:
		return "identical"
	case LowEnergy:
		return "low-energy"
	case SmallSteps:
		return "small-steps"
	case Diverged, LargeSteps:
		return "large-steps"
	case Unsettled, Disagree, MissedMass, MissedSpread, MissedMean:
		return "disagree"
	case RoughSpread, TooShort:
		return "too-short"
	default:
		return "ok"
	}
}

// IsProblem reports whether something is wrong.
func (f Finding) IsProblem() bool { return f < NoProblems }

// The usual standards for a run (Vehtari and others 2021), and the fewest draws
// a chain that are worth judging.
const (
	MaxRhat  = 1.01
	MinESS   = 400
	MinDraws = 100
)

// RandomWalkRates are the acceptance rates at which a random walk works well.
// Outside them it gives about half or less of the ESS that it could.
var RandomWalkRates = stats.Interval{Low: 0.18, High: 0.8}

// Evidence is all that a verdict rests on.
type Evidence struct {
	Summary
	HealthyRates stats.Interval     // for the share of steps that move
	Divergences  int                // in a Hamiltonian sampler
	LowEnergy    int                // the chains whose E-BFMI is under MinBFMI
	Company      Company            // the zero one for a parameter that is judged alone
	Exact        stats.Distribution // nil where the truth is unknown
}

// Finding judges the run by what its draws are worth. The share of steps
// that move raises no alarm: it only names the cause when they are worth too little.
func (e Evidence) Finding() Finding {
	worthEnough := e.MeetsStandards() || e.missesByChance()
	switch {
	case e.Company.Count > 0 && e.isFixed():
		return Constant
	case e.Frozen == e.Chains && e.Draws >= 4:
		return Stuck
	case e.Draws < MinDraws:
		return TooShort
	case e.Frozen > 0 && !e.rareEvent():
		return Stuck
	case e.Copies > 0:
		return Identical
	case e.Divergences > 0:
		return Diverged
	case e.LowEnergy > 0:
		return LowEnergy
	case !worthEnough && e.creeps():
		return SmallSteps
	case !worthEnough && e.sticks():
		return LargeSteps
	case e.startsFarOut():
		return Unsettled
	case !worthEnough && e.Rhat > MaxRhat && e.beyondChance():
		return Disagree
	case e.Missed() > 0:
		return MissedMass
	case !worthEnough:
		return TooShort
	}
	return e.moments()
}

// MeetsStandards reports whether R-hat and both ESSs are what is usually asked.
func (s Summary) MeetsStandards() bool { return s.Rhat <= MaxRhat && s.ESS() >= MinESS }

// creeps reports whether nearly every step moves, but not far. Gibbs and Hamiltonian steps all move, and go far.
func (e Evidence) creeps() bool {
	return !e.Discrete && e.Moved > e.HealthyRates.High && e.LagOne > 0.9
}

// sticks reports whether few steps move, so that each draw is much like the last.
// Discrete draws repeat however well they are sampled.
func (e Evidence) sticks() bool {
	mixes := e.LagOne < 0.5
	return !e.Discrete && e.Moved < e.HealthyRates.Low && !mixes
}

// rareEvent reports whether discrete draws change so seldom that a healthy chain may never do so.
func (s Summary) rareEvent() bool {
	const fewMoves = 25 // a dozen visits there and back, which a chain misses once in 100,000
	movesInEach := s.Moved * float64(s.Chains*s.Draws) / float64(s.Chains-s.Frozen)
	return s.Discrete && movesInEach < fewMoves
}

// ESS is the lower of the bulk and tail ESS.
func (s Summary) ESS() float64 { return min(s.BulkESS, s.TailESS) }

// beyondChance reports whether R-hat is too high to blame on the run's length.
// Among m half chains of n draws that do agree, with autocorrelation time τ,
// (R-hat² − 1) n / τ is about χ²(m−1) / (m−1).
func (s Summary) beyondChance() bool {
	tau := autocorrelationTime(s.LagOne)
	const sds = 6 // generous, since τ from one lag runs low and R-hat is the larger of two
	return (s.Rhat*s.Rhat-1)*float64(s.Draws/2)/tau > 1+sds*math.Sqrt(2/float64(2*s.Chains-1))
}

// autocorrelationTime is the draws that are worth one, if the correlation falls by the same factor at each lag.
func autocorrelationTime(lagOne float64) float64 { return max(1, (1+lagOne)/(1-lagOne)) }
