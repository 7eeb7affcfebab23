package stats

import "math"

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
	switch d.Shape() {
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
	cuts := func(logitShare float64) (low, high rate) {
		share := rateAtLogit(logitShare)
		return rateAtLogit(d.logitQuantile(tails * share.p)),
			rateAtLogit(-d.Mirror().logitQuantile(tails * share.q))
	}
	low, high := cuts(Solve(func(logitShare float64) float64 {
		low, high := cuts(logitShare)
		return d.logPDF(low) - d.logPDF(high)
	}, -600, 600, 1e-12))
	return Interval{low.p, high.p}
}

// BetaWithInterval finds the beta distribution whose central interval at the
// given level is the one wanted. Both ends must lie strictly inside (0, 1).
func BetaWithInterval(wanted Interval, level float64) Beta {
	logTail := math.Log((1 - level) / 2)
	low, high := rateOf(wanted.Low), rateOf(wanted.High)
	matchingLow := func(logStrength float64) Beta {
		withMean := func(logit float64) Beta {
			mean, strength := rateAtLogit(logit), math.Exp(logStrength)
			return NewBeta(strength*mean.p, strength*mean.q)
		}
		return withMean(Solve(func(logit float64) float64 {
			return withMean(logit).logCDF(low) - logTail
		}, low.logit, 40, 1e-12))
	}
	return matchingLow(Solve(func(logStrength float64) float64 {
		return matchingLow(logStrength).Mirror().logCDF(high.mirror()) - logTail
	}, -7, 28, 1e-10))
}
