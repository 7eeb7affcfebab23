// Package quadrature integrates functions of one number, and finds their roots and peaks.
package quadrature

import (
	"math"
)

// An Integrand writes several functions' values at t, so that they can share work.
type Integrand func(t float64, values []float64)

// A Panel is one stretch of an integral.
type Panel struct {
	Low, High float64
	Integrals []float64 // of each function, by the fine rule
	coarse    []float64 // the same, by the coarse rule
}

// isInDoubt reports whether the rules differ by more than the tolerance, relative to any of the totals.
func (p Panel) isInDoubt(totals []float64, tolerance float64) bool {
	const negligible = 1e-280
	for k, total := range totals {
		if math.Abs(p.Integrals[k]-p.coarse[k]) > tolerance*math.Abs(total)+negligible {
			return true
		}
	}
	return false
}

// Adaptive integrates count functions over the range of the sorted breaks. It halves panels until
// none is in doubt by more than the tolerance, relative to each total. The panels are in no order.
func Adaptive(f Integrand, count int, breaks []float64, tolerance float64) (panels []Panel, totals []float64) {
	const mostPanels = 400
	values, totals := make([]float64, count), make([]float64, count)
	measure := func(low, high float64) Panel {
		sums := make([]float64, 2*count)
		p := Panel{Low: low, High: high, Integrals: sums[count:], coarse: sums[:count]}
		coarseRule.apply(f, low, high, p.coarse, values)
		fineRule.apply(f, low, high, p.Integrals, values)
		return p
	}

	for i := 1; i < len(breaks); i++ {
		panels = append(panels, measure(breaks[i-1], breaks[i]))
	}
	for {
		clear(totals)
		for _, p := range panels {
			for k, integral := range p.Integrals {
				totals[k] += integral
			}
		}
		before := len(panels)
		for i, p := range panels {
			if p.isInDoubt(totals, tolerance) && len(panels) < mostPanels {
				middle := (p.Low + p.High) / 2
				panels[i] = measure(p.Low, middle)
				panels = append(panels, measure(middle, p.High))
			}
		}
		if len(panels) == before {
			return panels, totals
		}
	}
}

// Integrate is the integral of one function over the range of the sorted breaks.
func Integrate(f func(float64) float64, breaks []float64, tolerance float64) float64 {
	_, totals := Adaptive(func(t float64, values []float64) { values[0] = f(t) }, 1, breaks, tolerance)
	return totals[0]
}

// WithinPanel adds to a sum the integral of f over a part of one of its panels, which needs no more halving.
func WithinPanel(sum float64, f func(float64) float64, low, high float64) float64 {
	for i, node := range fineRule.Nodes {
		sum += f(low+node*(high-low)) * fineRule.Weights[i] * (high - low)
	}
	return sum
}
