package stats

import "math"

// A Standing is how one arm of a test compares with the rest.
type Standing struct {
	Best float64 // the chance that its rate is the highest
	Loss float64 // E[highest rate − its rate]: the expected cost of choosing it
}

// Compare ranks independent arms. With densities f and CDFs F,
//
//	Best(i) = ∫ fᵢ ∏ Fⱼ dx   and   Loss(i) = ∫ Fᵢ (1 − ∏ Fⱼ) dx,   j ≠ i.
func Compare(arms []Beta, pause func()) []Standing {
	var marks []landmark
	for _, arm := range arms {
		marks = append(marks, arm.landmarks(40)...)
	}
	below, above := make([]float64, len(arms)), make([]float64, len(arms))
	calls := 0
	_, totals := panels(func(t float64, values []float64) {
		if calls++; calls%128 == 0 {
			pause()
		}
		x := rateAtLogit(t)
		for i, arm := range arms {
			below[i], above[i] = arm.tails(x)
		}
		for i, arm := range arms {
			allBelow, anyAbove := 1.0, 0.0
			for j := range arms {
				if j != i {
					anyAbove += allBelow * above[j]
					allBelow *= below[j]
				}
			}
			values[2*i] = math.Exp(arm.logKernel(x)) * allBelow
			values[2*i+1] = below[i] * anyAbove * x.p * x.q
		}
	}, 2*len(arms), breaksAt(marks), 1e-8)

	standings := make([]Standing, len(arms))
	for i := range standings {
		standings[i] = Standing{Best: min(totals[2*i], 1), Loss: totals[2*i+1]}
	}
	return standings
}
