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
	Diverged
	SmallSteps
	LargeSteps
	Unsettled
	Disagree
	MissedMass
	TooShort
	NoProblems
)

// Verdict is the finding's public name. Some findings share one.
func (f Finding) Verdict() string {
	return [...]string{"stuck", "large-steps", "small-steps", "large-steps", "disagree", "disagree", "disagree", "too-short", "ok"}[f]
}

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
	HealthyRates stats.Interval        // for the share of steps that move
	Divergences  int                   // in a Hamiltonian sampler
	ExactCDF     func(float64) float64 // nil where the truth is unknown
}

// Finding judges the run.
func (e Evidence) Finding() Finding {
	switch {
	case e.Frozen == e.Chains && e.Draws >= 4:
		return Stuck
	case e.Draws < MinDraws:
		return TooShort
	case e.Frozen > 0:
		return Stuck
	case e.Divergences > 0:
		return Diverged
	case e.Moved > e.HealthyRates.High:
		return SmallSteps
	case e.Moved < e.HealthyRates.Low:
		return LargeSteps
	case e.Unsettled:
		return Unsettled
	case e.Rhat > MaxRhat && e.beyondChance():
		return Disagree
	case e.Missed() > 0:
		return MissedMass
	case e.Rhat <= MaxRhat && e.ESS() >= MinESS:
		return NoProblems
	}
	return TooShort
}

// ESS is the lower of the bulk and tail ESS.
func (s Summary) ESS() float64 { return min(s.BulkESS, s.TailESS) }

// beyondChance reports whether R-hat is too high to blame on the run's length.
// Among m half chains of n draws that do agree, with autocorrelation time τ,
// (R-hat² − 1) n / τ is about χ²(m−1) / (m−1).
func (s Summary) beyondChance() bool {
	tau := max(1, (1+s.LagOne)/(1-s.LagOne))
	const sds = 6 // generous, since τ from one lag runs low and R-hat is the larger of two
	return (s.Rhat*s.Rhat-1)*float64(s.Draws/2)/tau > 1+sds*math.Sqrt(2/float64(2*s.Chains-1))
}

// Missed is the share of the exact distribution that the draws misplace, or 0
// if chance could explain it.
func (e Evidence) Missed() float64 {
	if e.ExactCDF == nil {
		return 0
	}
	// Independent draws leave a mass above 14/ESS outside their range about once in 80,000 runs.
	if outside := e.ExactCDF(e.Percentiles[0]) + 1 - e.ExactCDF(e.Percentiles[100]); outside > 14/e.ESS() {
		return outside
	}
	// A spread that is a tenth too wide barely moves the CDF, but shows in the mass between two percentiles.
	if off := math.Abs(e.ExactCDF(e.Percentiles[90]) - e.ExactCDF(e.Percentiles[10]) - 0.8); off > 4.5*math.Sqrt(0.8*0.2/e.ESS()) {
		return off
	}
	// The Kolmogorov distance passes 2.5/√ESS about once in 100,000.
	distance := 0.0
	for i, x := range e.Percentiles {
		distance = max(distance, math.Abs(e.ExactCDF(x)-float64(i)/100))
	}
	if distance > 2.5/math.Sqrt(e.ESS()) {
		return distance
	}
	return 0
}
