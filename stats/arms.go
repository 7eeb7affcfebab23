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
func Compare(arms []Beta) []Standing {
	var marks []landmark
	for _, arm := range arms {
		marks = append(marks, arm.landmarks(40)...)
	}
	below, above := make([]float64, len(arms)), make([]float64, len(arms))
	_, totals := panels(func(t float64, values []float64) {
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

// TippingPoint is the strength, in observations an arm, of the shared prior at
// the pooled rate under which the leader's chance of being best falls to the
// level. It is NaN if even the weakest such prior leaves the chance below the
// level, and +Inf if none up to a trillion observations brings it there.
func TippingPoint(data []Flips, leader int, level float64, pause func()) float64 {
	var pooled Flips
	for _, flips := range data {
		pooled = pooled.Plus(flips)
	}
	if pooled.Heads == 0 || pooled.Tails == 0 {
		return math.NaN()
	}
	margin := func(logStrength float64) float64 {
		pause()
		share := math.Exp(logStrength) / pooled.Total()
		prior := NewBeta(share*pooled.Heads, share*pooled.Tails)
		arms := make([]Beta, len(data))
		for i, flips := range data {
			arms[i] = prior.Update(flips)
		}
		return Compare(arms)[leader].Best - level
	}

	// With unequal arms the chance need not fall steadily, so look for the first crossing.
	logStrength := math.Log(0.01)
	if margin(logStrength) <= 0 {
		return math.NaN()
	}
	for ; logStrength < math.Log(1e12); logStrength += math.Ln10 {
		if margin(logStrength+math.Ln10) <= 0 {
			return math.Exp(Solve(margin, logStrength, logStrength+math.Ln10, 1e-8))
		}
	}
	return math.Inf(1)
}
