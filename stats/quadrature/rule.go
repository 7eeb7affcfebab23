package quadrature

import "gonum.org/v1/gonum/integrate/quad"

// A Rule is a Gauss–Legendre rule on [0, 1].
type Rule struct{ Nodes, Weights []float64 }

// NewRule gives the rule with that many nodes.
func NewRule(size int) Rule {
	r := Rule{make([]float64, size), make([]float64, size)}
	quad.Legendre{}.FixedLocations(r.Nodes, r.Weights, 0, 1)
	return r
}

// The difference between the two rules estimates the error of the coarser one;
// the finer one, which is kept, is better by several digits.
var coarseRule, fineRule = NewRule(8), NewRule(13)

// apply adds the rule's estimates from low to high to sums. It uses values as room to work in.
func (r Rule) apply(f Integrand, low, high float64, sums, values []float64) {
	width := high - low
	for i, node := range r.Nodes {
		f(low+node*width, values)
		for k, value := range values {
			sums[k] += value * r.Weights[i] * width
		}
	}
}
