package plane

import (
	"errors"
	"math"

	"bayeslab/mcmc/fast"
	"bayeslab/stats"
)

// A Group is the animals that were given one dose.
type Group struct{ Dose, Animals, Deaths float64 }

// ErrSeparated means that a flat prior gives no posterior, since ever steeper curves fit as well or better.
var ErrSeparated = errors.New("deaths and survivals do not overlap in dose")

// DoseResponse is the posterior, under a flat prior, of logit P(death) = x + y × dose.
func DoseResponse(groups []Group) (Target, error) {
	if !overlap(groups, 1) || !overlap(groups, -1) {
		return Target{}, ErrSeparated
	}
	t := Target{Evaluate: func(at Vec) (logDensity float64, gradient Vec) {
		for i := range groups {
			g := &groups[i]
			logit := at.X + at.Y*g.Dose
			size := math.Abs(logit)
			// The odds of the less likely outcome, with the size cut off at 700 without a branch.
			odds := fast.Exp((math.Abs(size-700) - size - 700) / 2)
			logDensity += g.Deaths*logit - g.Animals*((logit+size)/2+fast.Log(1+odds))
			surprise := g.Deaths - g.Animals*(0.5+math.Copysign(1/(1+odds)-0.5, logit))
			gradient = Vec{gradient.X + surprise, gradient.Y + surprise*g.Dose}
		}
		return logDensity, gradient
	}}
	fitNormal(&t, groups)
	return t, nil
}

// overlap reports whether some survivor had a higher dose than some death, or with −1, a lower one.
func overlap(groups []Group, direction float64) bool {
	highestSurvived, lowestDied := math.Inf(-1), math.Inf(1)
	for _, g := range groups {
		if g.Deaths < g.Animals {
			highestSurvived = max(highestSurvived, direction*g.Dose)
		}
		if g.Deaths > 0 {
			lowestDied = min(lowestDied, direction*g.Dose)
		}
	}
	return highestSurvived > lowestDied
}

// fitNormal finds the mode by Newton's method, and takes the guide from the curvature there.
func fitNormal(t *Target, groups []Group) {
	var mode Vec
	for range 100 {
		// About the weighted mean dose, the curvature has no cross term.
		weight, centre, spread := 0.0, 0.0, 0.0
		for _, g := range groups {
			p := stats.Logistic(-math.Abs(mode.X + mode.Y*g.Dose))
			if w := g.Animals * (p*(1-p) + 1e-15); w > 0 {
				off := g.Dose - centre
				weight += w
				centre += off * w / weight
				spread += w * off * (g.Dose - centre)
			}
		}
		t.X = stats.Normal{Mu: mode.X, Sigma: math.Sqrt(1/weight + centre*centre/spread)}
		t.Y = stats.Normal{Mu: mode.Y, Sigma: math.Sqrt(1 / spread)}
		t.Correlation = min(max(-centre*t.Y.Sigma/t.X.Sigma, -1+1e-15), 1-1e-15)

		height, gradient := t.Evaluate(mode)
		slope := (gradient.Y - centre*gradient.X) / spread
		step := Vec{gradient.X/weight - centre*slope, slope}
		if !(step.Dot(gradient) > 1e-6) {
			return
		}
		for size := 1.0; size > 1e-9; size /= 2 {
			if next, _ := t.Evaluate(mode.Plus(size, step)); next > height {
				mode = mode.Plus(size, step)
				break
			}
		}
	}
}
