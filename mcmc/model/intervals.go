package model

import (
	"math"

	"bayeslab/mcmc/model/dist"
	"bayeslab/mcmc/model/expr"
)

// An interval holds every value that a node can take, and perhaps others.
type interval struct{ low, high float64 }

var everything = interval{math.Inf(-1), math.Inf(1)}

// A ranger does interval arithmetic. An input that it has not been told of can be anything.
type ranger struct {
	known expr.Known
	found map[*expr.Node]interval
}

func (r ranger) of(node *expr.Node) interval {
	found, isFound := r.found[node]
	if isFound {
		return found
	}
	if node.Varies {
		found = r.ofOperation(node)
	} else {
		found = spanning(expr.Evaluate(node, r.known)...)
	}
	r.found[node] = found
	return found
}

// spanning takes NaN, as from ∞ − ∞, to mean that nothing is known.
func spanning(values ...float64) interval {
	span := interval{values[0], values[0]}
	for _, x := range values {
		switch {
		case x < span.low:
			span.low = x
		case x > span.high:
			span.high = x
		case math.IsNaN(x):
			return everything
		}
	}
	return span
}

func (r ranger) ofOperation(node *expr.Node) interval {
	if node.Op == expr.OpInput {
		return everything
	}
	a, b := r.of(node.Args[0]), r.of(node.Args[len(node.Args)-1])
	switch node.Op {
	case expr.OpGather:
		return a
	case expr.OpAdd:
		return spanning(a.low+b.low, a.high+b.high)
	case expr.OpSub:
		return spanning(a.low-b.high, a.high-b.low)
	case expr.OpNeg:
		return interval{-a.high, -a.low}
	case expr.OpMul:
		if node.Args[0] == node.Args[1] {
			return a.size().times(a.size())
		}
		return a.times(b)
	case expr.OpDiv:
		return a.times(b.inverse())
	case expr.OpAbs:
		return a.size()
	case expr.OpPow:
		if a.low >= 0 {
			return interval{0, math.Inf(1)}
		}
	case expr.OpLess, expr.OpEqual:
		return interval{0, 1}
	case expr.OpSqrt, expr.OpLog:
		return rising(node, interval{max(a.low, 0), a.high})
	case expr.OpLog1p:
		return rising(node, interval{max(a.low, -1), a.high})
	case expr.OpExp, expr.OpInvLogit, expr.OpSoftplus:
		return rising(node, a)
	}
	return everything
}

// rising applies a node's function, which never falls.
func rising(node *expr.Node, x interval) interval {
	ends := make([]float64, 2)
	node.Compute(ends, [][]float64{{x.low, x.high}})
	return spanning(ends...)
}

func (a interval) size() interval {
	return interval{max(a.low, -a.high, 0), max(-a.low, a.high)}
}

func (a interval) times(b interval) interval {
	product := func(x, y float64) float64 {
		if x == 0 || y == 0 {
			return 0 // since an infinite end is never reached
		}
		return x * y
	}
	return spanning(product(a.low, b.low), product(a.low, b.high), product(a.high, b.low), product(a.high, b.high))
}

func (a interval) inverse() interval {
	switch {
	case a.low >= 0:
		return spanning(1/math.Abs(a.high), 1/math.Abs(a.low))
	case a.high <= 0:
		return spanning(-1/math.Abs(a.high), -1/math.Abs(a.low))
	}
	return everything
}

// support holds every value that a distribution can give.
func (r ranger) support(d dist.Distribution) interval {
	support := everything
	low, high := d.OwnBounds()
	for _, ends := range [][2]*expr.Node{{low, high}, {d.Low, d.High}} {
		if ends[0] != nil {
			support.low = max(support.low, r.of(ends[0]).low)
		}
		if ends[1] != nil {
			support.high = min(support.high, r.of(ends[1]).high)
		}
	}
	return support
}

// furthest gives the highest (side 1) or lowest (side −1) that a node can be: by row, where that is known.
func (c *checker) furthest(node *expr.Node, side float64) []float64 {
	switch {
	case !node.Varies:
		return c.values(node)
	case side > 0:
		return []float64{c.ranges.of(node).high}
	}
	return []float64{c.ranges.of(node).low}
}
