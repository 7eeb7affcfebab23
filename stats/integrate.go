package stats

import (
	"math"

	"gonum.org/v1/gonum/integrate/quad"
)

// A rule is a Gauss–Legendre rule on [0, 1].
type rule struct{ nodes, weights []float64 }

func newRule(size int) rule {
	r := rule{make([]float64, size), make([]float64, size)}
	quad.Legendre{}.FixedLocations(r.nodes, r.weights, 0, 1)
	return r
}

// The difference between the two rules estimates the error of the coarser one;
// the finer one, which is kept, is better by several digits.
var coarseRule, fineRule = newRule(8), newRule(13)

// An integrand writes several functions' values at t, so that they can share work.
type integrand func(t float64, values []float64)

// apply adds the rule's estimates over span to sums.
func (r rule) apply(f integrand, span Interval, sums, values []float64) {
	for i, node := range r.nodes {
		f(span.Low+node*span.Width(), values)
		for k, value := range values {
			sums[k] += value * r.weights[i] * span.Width()
		}
	}
}

// A panel is one stretch of an integral.
type panel struct {
	Interval
	coarse, fine []float64
}

// panels cuts the range of the sorted breaks until no piece is in doubt by more
// than the tolerance, relative to each of the count totals.
func panels(f integrand, count int, breaks []float64, tolerance float64) (pieces []panel, totals []float64) {
	const mostPieces = 400
	values, totals := make([]float64, count), make([]float64, count)
	measure := func(low, high float64) panel {
		sums := make([]float64, 2*count)
		p := panel{Interval{low, high}, sums[:count], sums[count:]}
		coarseRule.apply(f, p.Interval, p.coarse, values)
		fineRule.apply(f, p.Interval, p.fine, values)
		return p
	}
	inDoubt := func(p panel) bool {
		for k, total := range totals {
			if math.Abs(p.fine[k]-p.coarse[k]) > tolerance*math.Abs(total)+1e-280 {
				return true
			}
		}
		return false
	}

	for i := 1; i < len(breaks); i++ {
		pieces = append(pieces, measure(breaks[i-1], breaks[i]))
	}
	for {
		clear(totals)
		for _, p := range pieces {
			for k, sum := range p.fine {
				totals[k] += sum
			}
		}
		before := len(pieces)
		for i, p := range pieces {
			if inDoubt(p) && len(pieces) < mostPieces {
				middle := (p.Low + p.High) / 2
				pieces[i] = measure(p.Low, middle)
				pieces = append(pieces, measure(middle, p.High))
			}
		}
		if len(pieces) == before {
			return pieces, totals
		}
	}
}

// integrate is the integral of one function over the range of the sorted breaks.
func integrate(f func(float64) float64, breaks []float64, tolerance float64) float64 {
	_, totals := panels(func(t float64, values []float64) { values[0] = f(t) }, 1, breaks, tolerance)
	return totals[0]
}
