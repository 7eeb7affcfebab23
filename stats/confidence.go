package stats

import (
	"math"

	"gonum.org/v1/gonum/mathext"
)

// A Method turns at least one flip into an interval for the rate of heads.
type Method func(f Flips, level float64) Interval

// ZScore is how many sds either side of its mean hold that much of a normal distribution.
func ZScore(level float64) float64 { return mathext.NormalQuantile((1 + level) / 2) }

// Wald is p ± z √(p(1−p)/n) at the MLE p. It is not clipped to [0, 1].
func Wald(f Flips, level float64) Interval {
	p := f.MLE()
	half := ZScore(level) * math.Sqrt(p*(f.Tails/f.Total())/f.Total())
	return Interval{p - half, p + half}
}

// AgrestiCoull is Wald after adding z²/2 heads and as many tails.
func AgrestiCoull(f Flips, level float64) Interval {
	z := ZScore(level)
	return Wald(f.Plus(Flips{z * z / 2, z * z / 2}), level)
}

// Wilson holds the rates that the score test would not reject.
func Wilson(f Flips, level float64) Interval {
	z, n := ZScore(level), f.Total()
	centre := (f.Heads + z*z/2) / (n + z*z)
	half := z * math.Sqrt(f.Heads*f.Tails/n+z*z/4) / (n + z*z)
	return reachingEnds(f, func() float64 { return centre - half }, func() float64 { return centre + half })
}

// ClopperPearson holds the rates that the exact binomial test would not reject.
func ClopperPearson(f Flips, level float64) Interval {
	return reachingEnds(f,
		func() float64 { return NewBeta(f.Heads, f.Tails+1).Quantile((1 - level) / 2) },
		func() float64 { return NewBeta(f.Heads+1, f.Tails).Quantile((1 + level) / 2) })
}

// reachingEnds starts at exactly 0 with no heads, and ends at exactly 1 with no tails.
func reachingEnds(f Flips, low, high func() float64) Interval {
	interval := Interval{0, 1}
	if f.Heads > 0 {
		interval.Low = low()
	}
	if f.Tails > 0 {
		interval.High = high()
	}
	return interval
}

// Jeffreys is the credible interval under Beta(½, ½).
func Jeffreys(f Flips, level float64) Interval { return NewBeta(0.5, 0.5).Credible(f, level) }

// Credible is the central interval of the posterior from the prior d.
func (d Beta) Credible(f Flips, level float64) Interval { return Central(d.Update(f), level) }
