// Package plan looks ahead in a test: how likely it is to name a winner, and what more data are worth.
//
// A winner is named if, at one look at the end, an arm's chance of being best reaches the level.
// A size is the visitors or the exposure still to come, over all arms.
package plan

import (
	"math"

	"bayeslab/stats/quadrature"
)

// A Test is what is believed of each arm now, and the rules that it runs by.
type Test struct {
	Arms      []Arm
	Shares    []float64 // of the size; they add up to 1
	Level     float64   // at least 1/2, so that there is at most one winner
	LowerWins bool
	// Truths, if set, are the arms' true values. Otherwise those are as uncertain as the Arms say.
	Truths []float64
}

// Wins is the chance that an arm is named the winner.
func (t Test) Wins(arm int, size float64) float64 {
	return chanceOfWinning(t.forecasts(size), arm, t.Level)
}

// Decides is the chance that any arm is.
func (t Test) Decides(size float64) float64 {
	const noArm = -1
	return t.AnotherWins(noArm, size)
}

// AnotherWins is the chance that any but one is. Arms with the same forecast have the same chance.
func (t Test) AnotherWins(except int, size float64) (chance float64) {
	forecasts, known := t.forecasts(size), map[forecast]float64{}
	for arm, own := range forecasts {
		if arm == except {
			continue
		}
		if _, isKnown := known[own]; !isKnown {
			known[own] = chanceOfWinning(forecasts, arm, t.Level)
		}
		chance += known[own]
	}
	return min(chance, 1)
}

func (t Test) forecasts(size float64) []forecast {
	forecasts := make([]forecast, len(t.Arms))
	for i, a := range t.Arms {
		if t.Truths != nil {
			forecasts[i] = a.given(t.Truths[i], size*t.Shares[i])
		} else {
			forecasts[i] = a.predicted(size * t.Shares[i])
		}
		forecasts[i].centre *= t.direction()
	}
	return forecasts
}

func (t Test) direction() float64 {
	if t.LowerWins {
		return -1
	}
	return 1
}

// Least is the smallest size at which the forecasts hold.
func (t Test) Least() (size float64) {
	for i, a := range t.Arms {
		value := a.mean()
		if t.Truths != nil {
			value = t.Truths[i]
		}
		size = max(size, a.least(value)/t.Shares[i])
	}
	return size
}

// Size is where a chance rises through the one that is wanted, sought outwards from a start.
// It is the least size if that is already enough, and +Inf if the most is not.
func Size(chance func(size float64) float64, wanted, least, start, most float64) float64 {
	const stride = 8
	low := min(max(start, least), most)
	high := low
	for chance(high) < wanted {
		if high == most {
			return math.Inf(1)
		}
		low, high = high, min(high*stride, most)
	}
	for low == high || low < start && chance(low) >= wanted {
		if low == least {
			return least
		}
		low, high = max(low/stride, least), low
	}
	shortfall := func(logSize float64) float64 { return chance(math.Exp(logSize)) - wanted }
	return math.Exp(quadrature.Solve(shortfall, math.Log(low), math.Log(high), 1e-6))
}
