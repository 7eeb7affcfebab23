package model

import (
	"strings"

	"bayeslab/mcmc/model/dist"
	"bayeslab/mcmc/model/expr"
	"bayeslab/mcmc/model/syntax"
)

var rangeWords = [...]struct{ must, plural string }{
	dist.Real:        {"must be a number", "numbers"},
	dist.Positive:    {"must be positive", "numbers above 0"},
	dist.NonNegative: {"cannot be negative", "numbers of 0 or more"},
	dist.Chance:      {"must be between 0 and 1", "numbers from 0 to 1"},
	dist.Count:       {"must be a whole number, 0 or more", "counts: whole numbers of 0 or more"},
}

// checkArgument refuses what is out of range, and a parameter whose own prior lets it go out. It lets a sum such as
// a + b * x run: that is a model, in which the data rule out the values that go astray.
// It reports whether the argument itself is sound.
func (c *checker) checkArgument(term *syntax.Term, node *expr.Node, family *dist.Family, argument dist.Argument) bool {
	needs := argument.Range
	if needs == dist.Real {
		return true
	}
	role := "the " + strings.Replace(argument.Name, "trials", "number of trials", 1) + " of " + family.Name
	rule := "T" + role[1:] + " " + rangeWords[needs].must
	switch {
	case !node.Varies:
		return !c.forbid(term, node, func(x float64) bool { return !needs.Contains(x) }, rule)
	case needs == dist.Count:
		c.fail(term.Span, "%s, and known: discrete parameters are not in this language.", rule)
		return false
	case needs == dist.Positive && !c.checkFactors(term, node, rule):
		return false
	case c.checkPrior(term, node, needs, "as "+role):
		return true
	}
	possible := c.ranges.of(node)
	switch {
	case possible.high <= 0 || needs == dist.Chance && possible.low >= 1:
		c.fail(term.Span, "%s, but with these priors %s is always out of that range.", rule, c.quote(term))
	case needs == dist.Chance && possible == everything && c.isCentredOnZero(node):
		c.failWithoutLink(term, rule)
	default:
		return true
	}
	return false
}

// knownFactor splits sigma * se or sigma / n into the part that is known and the rest, or gives nil.
func knownFactor(node *expr.Node) (factor, rest *expr.Node) {
	isProduct := node.Op == expr.OpMul || node.Op == expr.OpDiv
	switch {
	case isProduct && !node.Args[1].Varies:
		return node.Args[1], node.Args[0]
	case isProduct && !node.Args[0].Varies:
		return node.Args[0], node.Args[1]
	}
	return nil, node
}

// checkFactors finds a row in which a column makes a product 0 or negative, whatever the parameters are.
func (c *checker) checkFactors(term *syntax.Term, node *expr.Node, rule string) bool {
	for factor, rest := knownFactor(node); factor != nil; factor, rest = knownFactor(rest) {
		isBad, outcome := isZero, "0"
		if c.ranges.of(rest).low >= 0 && (rest == node.Args[0] || rest == node.Args[1]) {
			isBad, outcome = func(x float64) bool { return x <= 0 }, "0 or less"
		}
		if place := c.find(factor, isBad); place >= 0 && factor.Domain != nil {
			c.fail(term.Span, "%s, but %s is %s in %s%s.",
				rule, c.quote(term), outcome, c.rowName(place), c.cellsOf(factor, place))
			return false
		}
	}
	return true
}

// bareParameter looks through indices, and for a sign through positive factors too.
func (c *checker) bareParameter(node *expr.Node, needs dist.Range) *definition {
	for {
		factor, rest := knownFactor(node)
		switch {
		case node.Op == expr.OpGather:
			node = node.Args[0]
		case factor != nil && needs != dist.Chance && c.ranges.of(factor).low >= 0 && !factor.Is(0):
			node = rest
		default:
			return c.parameters[node]
		}
	}
}

// checkPrior reports whether a node is a bare parameter, and refuses its prior if that strays from the range.
func (c *checker) checkPrior(use *syntax.Term, node *expr.Node, needs dist.Range, how string) (isBare bool) {
	d := c.bareParameter(node, needs)
	if d == nil {
		return false
	}
	possible := c.ranges.of(d.Node)
	low, high := d.prior.Bounds()
	// Intervals can be too wide, so an end that moves with other parameters is given the benefit of the doubt.
	isLow := possible.low < 0 && (low == nil || !low.Varies)
	isHigh := needs == dist.Chance && possible.high > 1 && (high == nil || !high.Varies)
	if !isLow && !isHigh {
		return true
	}
	strays := "below 0"
	if !isLow {
		strays = "above 1"
	}
	problem := c.fail(d.Statement.Right.Span, "“%s” is used %s on line %d, so it %s, but this prior lets it go %s.",
		d.Name, how, syntax.LineOf(c.Text, use.From), rangeWords[needs].must, strays)
	if possible.high > 0 && (!isHigh || possible.low < 1) {
		offer(problem, c.narrowing(d.Statement, isLow, isHigh))
	}
	return true
}

// narrowing is the repair that cuts a prior off at 0, at 1, or at both.
func (c *checker) narrowing(statement *syntax.Statement, atZero, atOne bool) syntax.Repair {
	call := statement.Right
	family := dist.Named(call.Name)
	ends := func(low, high *syntax.Term) (string, string) {
		texts := [2]string{}
		for i, end := range []*syntax.Term{low, high} {
			if end != nil {
				texts[i] = c.Source(end.Span)
			}
		}
		if atZero {
			texts[0] = "0"
		}
		if atOne {
			texts[1] = "1"
		}
		return texts[0], texts[1]
	}
	centre := len(call.Args) - 2
	isCentred := centre < 0 || call.Args[centre].Kind == syntax.Number && call.Args[centre].Value == 0
	switch half := dist.Named("half_" + family.Name); {
	case statement.IsTruncated:
	case family.Name == "uniform":
		low, high := ends(call.Args[0], call.Args[1])
		return writeCall(call, family.Name, low, high)
	case family.IsImproper && atOne:
		return writeCall(call, "uniform", "0", "1")
	case half != nil && isCentred && !atOne:
		return writeCall(call, half.Name, c.withoutCentre(call)...)
	}
	low, high := ends(statement.Low, statement.High)
	repair := syntax.Write(c.truncationOf(statement), "T["+low+", "+high+"]")
	if !statement.IsTruncated {
		repair.Label, repair.Text = "Add "+repair.Text, " "+repair.Text
	}
	return repair
}

// isCentredOnZero reports a sum that is 0 where each parameter is at the centre of its prior. Such priors are meant
// for the log odds, since a chance of 0 is nobody's best guess.
func (c *checker) isCentredOnZero(node *expr.Node) bool {
	centres := ranger{c.known, map[*expr.Node]interval{}}
	for _, density := range c.densities {
		if density.input != nil {
			centre, _ := density.Typical()
			centres.found[density.input] = c.ranges.of(density.input)
			if c.ranges.of(density.input) == everything {
				centres.found[density.input] = centres.of(centre)
			}
		}
	}
	return centres.of(node) == interval{}
}

func (c *checker) failWithoutLink(term *syntax.Term, rule string) {
	problem := c.fail(term.Span, "%s, but %s can be any number. A logit link keeps it in range.", rule, c.quote(term))
	if d := c.definitions[term.Name]; isNamed(term) && d != nil && d.link == "" {
		offer(problem, syntax.Write(d.target.Span, "logit("+c.Source(d.target.Span)+")"))
		return
	}
	linked := "inv_logit(" + c.Source(term.Span) + ")"
	offer(problem, syntax.Repair{Label: "Put it in inv_logit( )", Span: term.Span, Text: linked})
}
