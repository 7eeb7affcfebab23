package dist

import (
	"math"
	"slices"

	"bayeslab/mcmc/model/expr"
)

// Nodes are the two bounds, infinite where there is none, and then the arguments.
func (d Distribution) Nodes() []*expr.Node {
	low, high := d.Bounds()
	if low == nil {
		low = expr.Constant(math.Inf(-1))
	}
	if high == nil {
		high = expr.Constant(math.Inf(1))
	}
	return append([]*node{low, high}, d.Args...)
}

// Parts are the arguments, and then the ends of any truncation.
func (d Distribution) Parts() []*expr.Node {
	return slices.DeleteFunc(append(slices.Clone(d.Args), d.Low, d.High), func(n *node) bool { return n == nil })
}

// UsesParameter reports whether any of its parts does.
func (d Distribution) UsesParameter() bool {
	return slices.ContainsFunc(d.Parts(), func(n *node) bool { return n.Varies })
}

// Through is the same family, with each argument and each end of a truncation rewritten.
func (d Distribution) Through(rewriter *expr.Rewriter) Distribution {
	d.Args = slices.Clone(d.Args)
	for i, arg := range d.Args {
		d.Args[i] = rewriter.Rewrite(arg)
	}
	if d.Low != nil {
		d.Low = rewriter.Rewrite(d.Low)
	}
	if d.High != nil {
		d.High = rewriter.Rewrite(d.High)
	}
	return d
}
