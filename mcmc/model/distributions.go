package model

import (
	"math"
	"slices"
	"strings"

	"bayeslab/mcmc/model/dist"
	"bayeslab/mcmc/model/expr"
	"bayeslab/mcmc/model/syntax"
)

// distribution gives the right side of a ~, by row. It has no family if it has a problem of its own.
func (c *checker) distribution(statement *syntax.Statement) dist.Distribution {
	call := statement.Right
	family := dist.Named(call.Name)
	switch {
	case family == nil:
		c.failDistribution(call)
		if whyOutside(call.Name) != "" {
			return dist.Distribution{}
		}
	case len(call.Args) != len(family.Arguments):
		c.failArguments(call, family)
		family = nil
	}
	isSound := family != nil
	part := func(term *syntax.Term) *expr.Node {
		if term == nil || (term == statement.Low || term == statement.High) && c.refuseInfinity(term) {
			return nil
		}
		node := c.asNumber(term, c.value(term)).node
		isSound = isSound && node != nil
		return node
	}
	d := dist.Distribution{Family: family}
	for i, arg := range call.Args {
		node := part(arg)
		if node != nil && family != nil {
			isSound = c.checkArgument(arg, node, family, family.Arguments[i]) && isSound
		}
		d.Args = append(d.Args, node)
	}
	d.Low, d.High = part(statement.Low), part(statement.High)
	if !isSound || !c.checkNotEmpty(statement, d) {
		return dist.Distribution{}
	}
	return d
}

func variesByRow(d dist.Distribution) bool {
	return slices.ContainsFunc(d.Parts(), func(part *expr.Node) bool { return part.Domain != nil })
}

func (c *checker) failArguments(call *syntax.Term, family *dist.Family) {
	wanted := []string{"no arguments", "one argument", "two arguments", "three arguments"}[len(family.Arguments)]
	problem := c.fail(call.Span, "%s takes %s, not %d: %s.", family.Name, wanted, len(call.Args), family.Signature())
	centre := len(call.Args) - 2
	hasSpareCentre := strings.HasPrefix(family.Name, "half_") && len(call.Args) == len(family.Arguments)+1 &&
		centre >= 0 && call.Args[centre].Kind == syntax.Number && call.Args[centre].Value == 0
	if hasSpareCentre {
		offer(problem, writeCall(call, family.Name, c.withoutCentre(call)...))
	}
}

// withoutCentre gives the text of every argument but the last but one.
func (c *checker) withoutCentre(call *syntax.Term) (args []string) {
	for i, arg := range call.Args {
		if i != len(call.Args)-2 {
			args = append(args, c.Source(arg.Span))
		}
	}
	return args
}

// writeCall is the repair that writes another call.
func writeCall(call *syntax.Term, name string, args ...string) syntax.Repair {
	return syntax.Write(call.Span, name+"("+strings.Join(args, ", ")+")")
}

// refuseInfinity is for T[0, Inf].
func (c *checker) refuseInfinity(end *syntax.Term) (isRefused bool) {
	name := end
	if end.Kind == syntax.Negated {
		name = end.Args[0]
	}
	if word := strings.ToLower(name.Name); !c.isUnknown(name) || word != "inf" && word != "infinity" {
		return false
	}
	problem := c.fail(end.Span, "For no limit, leave that end of the truncation empty, as in T[0, ].")
	offer(problem, syntax.Repair{Label: "Leave it empty", Span: end.Span})
	return true
}

// checkNotEmpty looks for ends that are surely in the wrong order.
func (c *checker) checkNotEmpty(statement *syntax.Statement, d dist.Distribution) bool {
	call := statement.Right
	low, high := d.OwnBounds()
	if where := c.crossing(low, high, d.Family); where != "" {
		problem := c.fail(call.Span, "%s needs its low end below its high end, but it runs %s.", d.Family.Name, where)
		if c.crossing(high, low, d.Family) == "" && low.Domain == nil && high.Domain == nil {
			offer(problem, writeCall(call, d.Family.Name, c.Source(call.Args[1].Span), c.Source(call.Args[0].Span)))
		}
		return false
	}
	for _, ends := range [][2]*expr.Node{{d.Low, d.High}, {d.Low, high}, {low, d.High}} {
		if where := c.crossing(ends[0], ends[1], d.Family); where != "" {
			c.fail(c.truncationOf(statement), "This truncation leaves nothing of %s: it would run %s.", d.Family.Name, where)
			return false
		}
	}
	return true
}

// crossing says where nothing lies between two ends, or gives "".
func (c *checker) crossing(low, high *expr.Node, family *dist.Family) string {
	if low == nil || high == nil {
		return ""
	}
	lows, highs := c.furthest(low, -1), c.furthest(high, 1)
	places := max(len(lows), len(highs))
	for place := range places {
		from, to := at(lows, place), at(highs, place)
		if family.IsDiscrete && math.Ceil(from) <= to || !family.IsDiscrete && from < to {
			continue
		}
		if places > 1 {
			return "from " + shown(from) + " to " + shown(to) + " in " + c.rowName(place)
		}
		return "from " + shown(from) + " to " + shown(to)
	}
	return ""
}

// truncationOf is the span of T[…], or the empty one where it would go.
func (c *checker) truncationOf(statement *syntax.Statement) syntax.Span {
	span := syntax.Span{From: statement.Right.To, To: statement.To}
	for _, token := range syntax.Tokens(c.Source(span)) {
		if token.Kind == syntax.NameToken {
			return syntax.Span{From: span.From + token.From, To: span.To}
		}
	}
	return syntax.Span{From: span.To, To: span.To}
}
