package fast

import "math"

// ExpLimit is the largest size of number that Exp takes.
const ExpLimit = 700

const expSteps = 1 << 11

// expTable holds 2^(i/expSteps).
var expTable [expSteps]float64

func init() {
	for i := range expTable {
		expTable[i] = math.Exp2(float64(i) / expSteps)
	}
}

// Exp is e^x for |x| up to ExpLimit, to a relative error of 1e-15 (1 + |x|).
// It writes e^x as 2^(k/expSteps) e^r, with r below 2^-12.
func Exp(x float64) float64 {
	k := math.Floor(x*(expSteps/math.Ln2) + 0.5)
	r, i := x-k*(math.Ln2/expSteps), int64(k)
	return math.Float64frombits(uint64(i>>11+1023)<<52) * expTable[i&(expSteps-1)] * (1 + r + r*r*(0.5+r*(1.0/6)))
}
