package arms

import (
	"math"
	"slices"

	"bayeslab/stats"
	"bayeslab/stats/quadrature"
)

// A subrange is a part of [0, 1], given by the three lengths that it cuts.
type subrange struct{ before, width, after float64 }

// at is the point a share s of the way along.
func (s subrange) at(share stats.Proportion) stats.Proportion {
	x := stats.Proportion{P: s.before + s.width*share.P, Q: s.after + s.width*share.Q}
	switch {
	case x.P < stats.Tiny:
		x.Logit = math.Log(s.width) + share.LogP()
	case x.Q < stats.Tiny:
		x.Logit = -math.Log(s.width) - share.Mirror().LogP()
	}
	return x
}

// breaks places d's landmarks on the logit of the share.
func (s subrange) breaks(d stats.Beta) []float64 {
	var breaks []float64
	for _, t := range quadrature.BreaksAt(d.Landmarks(36)) {
		x := stats.ProportionAtLogit(t)
		breaks = append(breaks, logDistance(s.before, x)-logDistance(s.after, x.Mirror()))
	}
	// A landmark beyond an end of the subrange stands for the approach to that end.
	passesStart, passesEnd := math.IsInf(breaks[0], -1), math.IsInf(breaks[len(breaks)-1], 1)
	inside := slices.DeleteFunc(breaks, func(t float64) bool { return math.IsNaN(t) || math.IsInf(t, 0) })
	if len(inside) == 0 {
		inside = []float64{0}
	}
	for _, reach := range []float64{2, 4, 8, 20} {
		if passesStart {
			inside = slices.Insert(inside, 0, inside[0]-reach)
		}
		if passesEnd {
			inside = append(inside, inside[len(inside)-1]+reach)
		}
	}
	return inside
}

// logDistance is log(x − start), or −Inf if x comes first.
func logDistance(start float64, x stats.Proportion) float64 {
	if start == 0 {
		return x.LogP()
	}
	return math.Log(max(x.P-start, 0))
}

// mirrored is the subrange that 1 − x covers.
func (s subrange) mirrored() subrange { return subrange{s.after, s.width, s.before} }

// A boundary is the straight line across the unit square of (A, B) on which a difference or a lift
// has one value. It covers one subrange of each. Integrals along it run on the logit of the share
// travelled, which moves both corners, and any infinite density there, out of the way.
type boundary struct {
	a, b           stats.Beta
	rangeA, rangeB subrange
}

// narrowerFirst turns the square over if B is the narrower along the boundary.
// The mass above the boundary stays the same, and integrands become smoother.
func (edge boundary) narrowerFirst() boundary {
	if edge.a.SD()/edge.rangeA.width <= edge.b.SD()/edge.rangeB.width {
		return edge
	}
	return boundary{edge.b.Mirror(), edge.a.Mirror(), edge.rangeB.mirrored(), edge.rangeA.mirrored()}
}

// along is ∫ f_A(x) g(x, y) dx over the points (x, y) of the boundary.
func (edge boundary) along(g func(x, y stats.Proportion) float64, tolerance float64) float64 {
	return quadrature.Integrate(func(t float64) float64 {
		share := stats.ProportionAtLogit(t)
		x := edge.rangeA.at(share)
		// The density of the logit is f(x) x (1−x), and dx/dt is width × share × (1 − share).
		mass := math.Exp(edge.a.LogitLogPDF(x)) / edge.rangeA.width
		if edge.rangeA.before > 0 {
			mass *= edge.rangeA.width * share.P / x.P
		}
		if edge.rangeA.after > 0 {
			mass *= edge.rangeA.width * share.Q / x.Q
		}
		if mass == 0 {
			return 0
		}
		return mass * g(x, edge.rangeB.at(share))
	}, edge.rangeA.breaks(edge.a), tolerance)
}

// above is the mass above a boundary that starts on the left edge and ends on the top one.
func (edge boundary) above() float64 {
	edge = edge.narrowerFirst()
	return min(1, edge.along(func(_, y stats.Proportion) float64 {
		_, above := edge.b.Tails(y)
		return above
	}, 1e-7))
}

const chartTolerance = 1e-3

// density is that of B − A, for a boundary of slope 1.
func (edge boundary) density() float64 {
	edge = edge.narrowerFirst()
	return edge.along(func(_, y stats.Proportion) float64 { return math.Exp(edge.b.LogPDFAt(y)) }, chartTolerance)
}

// densityOfLogRatio is ∫ f_A(x) f_B(y) y dx, for a boundary through the origin.
// It is symmetric in the two arms.
func (edge boundary) densityOfLogRatio() float64 {
	if edge.a.SD()/edge.rangeA.width > edge.b.SD()/edge.rangeB.width {
		edge = boundary{edge.b, edge.a, edge.rangeB, edge.rangeA}
	}
	densityTimesY := func(_, y stats.Proportion) float64 { return math.Exp(edge.b.LogitLogPDF(y) - y.Mirror().LogP()) }
	return edge.along(densityTimesY, chartTolerance)
}
