package stats

import (
	"math"
	"sort"
)

// Binomial is the number of heads in N flips at a Rate.
type Binomial struct{ N, Rate float64 }

// CDF is P(heads ≤ k) for a whole k.
func (b Binomial) CDF(k float64) float64 {
	switch {
	case k < 0:
		return 0
	case k >= b.N:
		return 1
	}
	return NewBeta(k+1, b.N-k).Survival(b.Rate)
}

// Quantile is the fewest heads whose CDF reaches p.
func (b Binomial) Quantile(p float64) float64 {
	return firstTrue(b.N, b.N*b.Rate, func(k float64) bool { return b.CDF(k) >= p })
}

// Coverage returns a function from the true rate to the exact chance that the
// method's interval from n flips contains it.
//
// Both ends of an interval rise with the heads, so the counts that cover a rate
// form one run. Finding its ends takes about log n steps, not n.
func (m Method) Coverage(n, level float64) func(rate float64) float64 {
	known := map[float64]Interval{}
	interval := func(heads float64) Interval {
		found, isKnown := known[heads]
		if !isKnown {
			found = m(Flips{heads, n - heads}, level)
			known[heads] = found
		}
		return found
	}
	return func(rate float64) float64 {
		reach := ZScore(level) * math.Sqrt(n*rate*(1-rate))
		first := firstTrue(n, n*rate-reach, func(k float64) bool { return interval(k).High >= rate })
		past := firstTrue(n, n*rate+reach, func(k float64) bool { return interval(k).Low > rate })
		heads := Binomial{n, rate}
		return max(0, heads.CDF(past-1)-heads.CDF(first-1))
	}
}

// firstTrue finds the first of 0 … n at which a rising condition holds, or
// n + 1. It gallops out from a guess and then bisects.
func firstTrue(n, guess float64, holds func(float64) bool) float64 {
	high := min(max(math.Round(guess), 0), n)
	low := high - 1
	for stride := 1.0; high <= n && !holds(high); stride *= 2 {
		low, high = high, min(high+stride, n+1)
	}
	for stride := 1.0; low >= 0 && holds(low); stride *= 2 {
		low, high = max(low-stride, -1), low
	}
	first := low + 1
	return first + float64(sort.Search(int(high-first), func(i int) bool { return holds(first + float64(i)) }))
}
