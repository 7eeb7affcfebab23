package diag

import "math"

// How draws are held against an exact answer.

// MeanError is how far the mean is from the exact one, in Monte Carlo standard errors.
func (e Evidence) MeanError() float64 { return (e.Mean - e.Exact.Mean()) / e.MCSE }

// moments judges the mean and the sd. They show a small, distant hump or a long
// tail that the draws lack, which barely moves the percentiles.
func (e Evidence) moments() Finding {
	if e.Exact == nil {
		return NoProblems
	}
	const mostMeanErrors, mostSDErrors, mostSDShare = 4, 5, 0.15
	sdOff := math.Abs(e.SD/e.Exact.SD() - 1)
	sdError := math.Sqrt((e.Kurtosis - 1) / (4 * e.ESS())) // relative, by the delta method
	switch {
	case sdOff > mostSDErrors*sdError:
		return MissedSpread
	case math.Abs(e.MeanError()) > mostMeanErrors:
		return MissedMean
	case sdOff > mostSDShare:
		return RoughSpread
	}
	return NoProblems
}

// Missed is the share of the exact distribution that the draws misplace, or 0
// if chance could explain it.
func (e Evidence) Missed() float64 {
	if e.Exact == nil {
		return 0
	}
	var below [len(e.Percentiles)]float64
	for i, x := range e.Percentiles {
		below[i] = e.Exact.CDF(x)
	}
	// Independent draws leave a mass above 14/ESS outside their range about once in 80,000 runs.
	if outside := below[0] + 1 - below[100]; outside > 14/e.ESS() {
		return outside
	}
	// A spread that is a tenth too wide barely moves the CDF, but shows in the mass between two percentiles.
	if off := math.Abs(below[90] - below[10] - 0.8); off > 4.5*math.Sqrt(0.8*0.2/e.ESS()) {
		return off
	}
	// A share p has the standard error 1/√ESS on the scale 2 asin √p, in the tails as in the middle.
	const mostErrors = 5
	distance, beyondChance := 0.0, false
	for i := 2; i <= 98; i++ {
		share := float64(i) / 100
		errors := 2 * math.Abs(math.Asin(math.Sqrt(below[i]))-math.Asin(math.Sqrt(share))) * math.Sqrt(e.ESS())
		distance = max(distance, math.Abs(below[i]-share))
		beyondChance = beyondChance || errors > mostErrors
	}
	if beyondChance {
		return distance
	}
	return 0
}
