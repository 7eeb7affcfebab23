package stats

import (
	"math"

	"bayeslab/stats/quadrature"
)

// A Distribution is a continuous distribution over one unknown.
type Distribution interface {
	PDF(x float64) float64
	CDF(x float64) float64
	Quantile(p float64) float64
	// Mean and SD are NaN where they do not exist.
	Mean() float64
	SD() float64
}

// Central is the credible interval that leaves equal mass in each tail.
func Central(d interface{ Quantile(float64) float64 }, level float64) Interval {
	return Interval{d.Quantile((1 - level) / 2), d.Quantile((1 + level) / 2)}
}

// HDI is the shortest region of the given mass: one interval, or two for a
// U-shaped density. A flat density has no shortest one, and gets none.
func (d Beta) HDI(level float64) []Interval {
	switch d.Profile() {
	case Peaked:
		return []Interval{d.equalHeights(1 - level)}
	case Falling:
		return []Interval{{0, d.Quantile(level)}}
	case Rising:
		return []Interval{{d.Quantile(1 - level), 1}}
	case UShaped:
		gap := d.equalHeights(level)
		return []Interval{{0, gap.Low}, {gap.High, 1}}
	default:
		return nil
	}
}

// equalHeights shares a mass between the two tails so that the density is
// the same at both cuts.
func (d Beta) equalHeights(tails float64) Interval {
	cuts := func(logitShare float64) (low, high Proportion) {
		share := ProportionAtLogit(logitShare)
		return ProportionAtLogit(d.LogitQuantile(tails * share.P)),
			ProportionAtLogit(-d.Mirror().LogitQuantile(tails * share.Q))
	}
	low, high := cuts(quadrature.Solve(func(logitShare float64) float64 {
		low, high := cuts(logitShare)
		return d.LogPDFAt(low) - d.LogPDFAt(high)
	}, -600, 600, 1e-12))
	return Interval{low.P, high.P}
}

// BetaWithInterval finds the beta distribution whose central interval at the
// given level is the one wanted. Both ends must lie strictly inside (0, 1).
func BetaWithInterval(wanted Interval, level float64) Beta {
	logTail := math.Log((1 - level) / 2)
	low, high := proportionOf(wanted.Low), proportionOf(wanted.High)
	logStrength := quadrature.Solve(func(logStrength float64) float64 {
		return betaWithTail(math.Exp(logStrength), low, logTail).Mirror().logCDF(high.Mirror()) - logTail
	}, -7, 28, 1e-10)
	return betaWithTail(math.Exp(logStrength), low, logTail)
}

// betaWithTail finds the beta distribution of a given strength that has the given log mass below x.
func betaWithTail(strength float64, x Proportion, logTail float64) Beta {
	withMean := func(logit float64) Beta {
		mean := ProportionAtLogit(logit)
		return NewBeta(strength*mean.P, strength*mean.Q)
	}
	excess := func(logit float64) float64 { return withMean(logit).logCDF(x) - logTail }
	return withMean(quadrature.Solve(excess, x.Logit, 40, 1e-12))
}
