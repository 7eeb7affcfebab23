package dist

import (
	"math"

	"bayeslab/mcmc"
	"bayeslab/mcmc/model/expr"
)

// Draws gives count random draws. The arguments are worked out from known, as by expr.Evaluate,
// and each has one value or count of them. A draw is NaN if the distribution is improper or its arguments are bad.
func (d Distribution) Draws(count int, known expr.Known, random *mcmc.Random) []float64 {
	var columns [][]float64
	for _, n := range d.Nodes() {
		columns = append(columns, expr.Evaluate(n, known))
	}
	draws, given := make([]float64, count), d.Family.Given(columns)
	for place := range draws {
		draws[place] = given.Draw(place, random)
	}
	return draws
}

// Draw is one of Draws, where every argument is a single number.
func (d Distribution) Draw(known expr.Known, random *mcmc.Random) float64 {
	return d.Draws(1, known, random)[0]
}

// A numeric is a distribution whose bounds and arguments are numbers.
type numeric struct {
	family    *Family
	low, high float64
	args      []float64
}

// numericOf takes the values of Nodes.
func numericOf(family *Family, values []float64) numeric {
	n := numeric{family, values[0], values[1], values[2:]}
	if family.IsDiscrete {
		n.low, n.high = math.Ceil(n.low), math.Floor(n.high)
	}
	return n
}

func (n numeric) isValid() bool {
	for i, argument := range n.family.Arguments {
		if !argument.Range.Contains(n.args[i]) {
			return false
		}
	}
	if n.family.IsImproper && math.IsInf(n.high-n.low, 0) {
		return false
	}
	return n.low < n.high || n.family.IsDiscrete && n.low == n.high
}

// logTails is the family's, for any x.
func (n numeric) logTails(x float64) (below, above float64) {
	start, end := math.Inf(-1), math.Inf(1)
	switch {
	case n.family == bernoulli:
		start, end = -1, 1
	case n.family == binomial || n.family == betaBinomial:
		start, end = -1, n.args[0]
	case n.family.IsDiscrete:
		start = -1
	case n.family.Support == Chance:
		start, end = 0, 1
	case n.family.Support != Real:
		start = 0
	}
	switch {
	case x <= start:
		return math.Inf(-1), 0
	case x >= end:
		return 0, math.Inf(-1)
	}
	return n.family.logTails(x, n.args)
}

// logMassUpTo gives log P(low ≤ X ≤ x), from whichever tails keep its digits.
func (n numeric) logMassUpTo() func(x float64) float64 {
	before := n.low
	if n.family.IsDiscrete {
		before--
	}
	belowLow, aboveLow := n.logTails(before)
	return func(x float64) float64 {
		below, above := n.logTails(x)
		if aboveLow < belowLow {
			return aboveLow + logOneLess(above-aboveLow)
		}
		return below + logOneLess(belowLow-below)
	}
}

// logMass is log P(low ≤ X ≤ high). It is NaN where that is 0, so that no density is left infinite.
func (n numeric) logMass() float64 {
	if !n.isValid() {
		return math.NaN()
	}
	logMass := n.logMassUpTo()(n.high)
	if math.IsInf(logMass, 0) {
		return math.NaN()
	}
	return logMass
}

func (n numeric) draw(random *mcmc.Random) float64 {
	const attempts = 20
	if n.family.draw != nil && n.isValid() {
		for range attempts {
			if x := n.family.draw(n.args, random); x >= n.low && x <= n.high {
				return x
			}
		}
	}
	return n.quantile(random.Uniform())
}

// quantile halves the run of float64s between the bounds, which needs no scale and at most 64 steps.
func (n numeric) quantile(p float64) float64 {
	if !n.isValid() {
		return math.NaN()
	}
	if n.family.logTails == nil {
		return n.low + p*(n.high-n.low)
	}
	logMassUpTo := n.logMassUpTo()
	wanted := math.Log(p) + n.logMass()
	if math.IsNaN(wanted) {
		return math.NaN()
	}
	low, high := rankOf(n.low), rankOf(n.high)
	if n.family.IsDiscrete {
		const largestCount = 1e100 // the tails square a count, which must not overflow
		high = min(high, rankOf(largestCount))
	}
	for low < high {
		middle := low + (high-low)/2
		x := atRank(middle)
		if n.family.IsDiscrete {
			x = math.Floor(x)
		}
		if logMassUpTo(x) >= wanted {
			high = middle
		} else {
			low = middle + 1
		}
	}
	return atRank(low)
}

const signBit = 1 << 63

// rankOf numbers the float64s in order of size, and atRank undoes it.
func rankOf(x float64) uint64 {
	if math.Signbit(x) {
		return ^math.Float64bits(x)
	}
	return math.Float64bits(x) | signBit
}

func atRank(rank uint64) float64 {
	if rank < signBit {
		return math.Float64frombits(^rank)
	}
	return math.Float64frombits(rank - signBit)
}
