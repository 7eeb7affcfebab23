package stats

import (
	"math"
	"slices"
)

// A span is a part of [0, 1], given by the three lengths that it cuts.
type span struct{ before, width, after float64 }

// at is the point a share s of the way along.
func (s span) at(share rate) rate {
	x := rate{p: s.before + s.width*share.p, q: s.after + s.width*share.q}
	switch {
	case x.p < tiny:
		x.logit = math.Log(s.width) + share.logP()
	case x.q < tiny:
		x.logit = -math.Log(s.width) - share.mirror().logP()
	}
	return x
}

// breaks places d's landmarks on the logit of the share.
func (s span) breaks(d Beta) []float64 {
	var breaks []float64
	for _, t := range breaksAt(d.landmarks(36)) {
		x := rateAtLogit(t)
		logFrom := func(x rate, end float64) float64 {
			if end == 0 {
				return x.logP()
			}
			return math.Log(max(x.p-end, 0))
		}
		breaks = append(breaks, logFrom(x, s.before)-logFrom(x.mirror(), s.after))
	}
	// A landmark beyond an end of the span stands for the approach to that end.
	inside := slices.DeleteFunc(slices.Clone(breaks), func(t float64) bool { return !(math.Abs(t) < math.Inf(1)) })
	if len(inside) == 0 {
		inside = []float64{0}
	}
	for _, reach := range []float64{2, 4, 8, 20} {
		if math.IsInf(breaks[0], -1) {
			inside = slices.Insert(inside, 0, inside[0]-reach)
		}
		if math.IsInf(breaks[len(breaks)-1], 1) {
			inside = append(inside, inside[len(inside)-1]+reach)
		}
	}
	return inside
}

// A line crosses the unit square of (A, B), over one span of each. Integrals
// along it run on the logit of the share travelled, which moves both corners,
// and any infinite density there, out of the way.
type line struct {
	a, b         Beta
	spanA, spanB span
}

// narrowerFirst turns the square over if B is the narrower along the line.
// The mass above the line stays the same, and integrands become smoother.
func (l line) narrowerFirst() line {
	if l.a.SD()/l.spanA.width <= l.b.SD()/l.spanB.width {
		return l
	}
	flip := func(s span) span { return span{s.after, s.width, s.before} }
	return line{l.b.Mirror(), l.a.Mirror(), flip(l.spanB), flip(l.spanA)}
}

// along is ∫ f_A(x) g(x, y) dx over the points (x, y) of the line.
func (l line) along(g func(x, y rate) float64, tolerance float64) float64 {
	return integrate(func(t float64) float64 {
		share := rateAtLogit(t)
		x := l.spanA.at(share)
		// The kernel is f(x) x (1−x), and dx/dt is width × share × (1 − share).
		mass := math.Exp(l.a.logKernel(x)) / l.spanA.width
		if l.spanA.before > 0 {
			mass *= l.spanA.width * share.p / x.p
		}
		if l.spanA.after > 0 {
			mass *= l.spanA.width * share.q / x.q
		}
		if mass == 0 {
			return 0
		}
		return mass * g(x, l.spanB.at(share))
	}, l.spanA.breaks(l.a), tolerance)
}

// above is the mass above a line that starts on the left edge and ends on the top one.
func (l line) above() float64 {
	l = l.narrowerFirst()
	return min(1, l.along(func(_, y rate) float64 {
		_, above := l.b.tails(y)
		return above
	}, 1e-7))
}

const chartTolerance = 1e-3

// density is that of B − A, for a line of slope 1.
func (l line) density() float64 {
	l = l.narrowerFirst()
	return l.along(func(_, y rate) float64 { return math.Exp(l.b.logPDF(y)) }, chartTolerance)
}

// densityOfLogRatio is ∫ f_A(x) f_B(y) y dx, for a line through the origin.
// It is symmetric in the two arms.
func (l line) densityOfLogRatio() float64 {
	if l.a.SD()/l.spanA.width > l.b.SD()/l.spanB.width {
		l = line{l.b, l.a, l.spanB, l.spanA}
	}
	return l.along(func(_, y rate) float64 { return math.Exp(l.b.logKernel(y) - y.mirror().logP()) }, chartTolerance)
}
