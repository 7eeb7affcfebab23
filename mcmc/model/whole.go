package model

import (
	"strings"

	"bayeslab/mcmc/model/dist"
	"bayeslab/mcmc/model/expr"
	"bayeslab/mcmc/model/syntax"
)

// A density is a sound distribution, by row, and the parameter whose prior it is. That is nil for data.
type density struct {
	dist.Distribution
	input *expr.Node
}

// A mark is on a node that has a parameter in it, and that is a problem only if a density uses it.
// It is a comparison, or else a function whose argument needs a range.
type mark struct {
	term     *syntax.Term
	argument *expr.Node
	needs    dist.Range
}

// checkWhole looks for what no one line shows.
func (c *checker) checkWhole() {
	var parts []*expr.Node
	for _, density := range c.densities {
		parts = append(parts, density.Parts()...)
	}
	isUsed := map[*expr.Node]bool{}
	for _, node := range expr.Walk(parts...) {
		isUsed[node] = true
		if mark, isMarked := c.marks[node]; isMarked {
			c.checkMark(mark)
		}
	}
	for _, density := range c.densities {
		if density.input != nil && !isUsed[density.input] && density.UsesParameter() {
			c.checkSpelling(c.parameters[density.input])
		}
	}
	// A line with a problem may be the one that has the parameters, or that uses them.
	if len(c.problems) > 0 {
		return
	}
	c.checkProper()
	switch {
	case len(c.Statements) == 0:
		c.fail(syntax.Span{}, "There is no model yet. Start with a line such as y ~ normal(mu, sigma).")
	case len(c.Parameters) == 0:
		c.fail(c.Statements[0].Span, "The model has no parameter yet. Add one with its prior, such as b ~ normal(0, 1).")
	}
}

func (c *checker) checkMark(m mark) {
	switch {
	case m.argument == nil:
		c.fail(m.term.Span, "This comparison has a parameter in it, so a distribution cannot use it: the sampler cannot "+
			"follow a jump. It can stand in a quantity that is only reported, such as positive = b > 0.")
	case m.needs != dist.Real:
		c.checkPrior(m.term, m.argument, m.needs, "in "+m.term.Name)
	}
}

// checkSpelling is for a parameter that stands where data would: its distribution has parameters, and no other uses it.
func (c *checker) checkSpelling(d *definition) {
	near := c.nearColumns(d.Name)
	isShort := len([]rune(d.Name)) < 3 // so b beside B is a slip only if no line has data
	if near == nil || d.Grouping != nil || isShort && len(c.observed) > 0 {
		return
	}
	for _, name := range near {
		isCoefficient := strings.HasSuffix(d.Name, "_"+name)
		if isCoefficient || c.isObserved(name) {
			return
		}
	}
	// A line with a problem may be the one that uses it.
	if len(c.problems) > 0 && c.appearsElsewhere(d) {
		return
	}
	problem := c.fail(d.target.Span, "“%s” is not a column, so this line uses no data.", d.Name)
	c.offerNames(problem, d.Name, near)
	problem.Message += " If it is a parameter, give it a name less like a column's."
}

func (c *checker) isObserved(name string) (isObserved bool) {
	for _, statement := range c.observed {
		statement.Left.Walk(func(term *syntax.Term) { isObserved = isObserved || isNamed(term) && term.Name == name })
	}
	return isObserved
}

// appearsElsewhere reports whether a name appears anywhere but in its own statement, read or not.
func (c *checker) appearsElsewhere(d *definition) bool {
	for _, token := range syntax.Tokens(c.Text) {
		if token.Kind == syntax.NameToken && token.From != d.target.From && syntax.Unquoted(c.Source(token.Span)) == d.Name {
			return true
		}
	}
	return false
}

// checkProper refuses a flat prior that no data bear on, directly or through other priors.
func (c *checker) checkProper() {
	isInformed := map[*expr.Node]bool{}
	var visit func(*expr.Node)
	visit = func(node *expr.Node) {
		if node.Varies && !isInformed[node] {
			isInformed[node] = true
			for _, arg := range node.Args {
				visit(arg)
			}
		}
	}
	// Data come last, and each prior after those that it uses.
	for i := len(c.densities) - 1; i >= 0; i-- {
		density := c.densities[i]
		switch {
		case density.input == nil || isInformed[density.input]:
			for _, part := range density.Parts() {
				visit(part)
			}
		case density.IsImproper():
			c.failImproper(density)
		}
	}
}

func (c *checker) failImproper(prior density) {
	d, example := c.parameters[prior.input], "normal(0, 10)"
	if prior.Family.Support != dist.Real {
		example = "half_normal(10)"
	}
	problem := c.fail(d.Statement.Right.Span, "No data bear on “%s”, and this prior is improper, so there is nothing to "+
		"draw from. Give it a proper prior, such as %s.", d.Name, example)
	offer(problem, syntax.Write(d.Statement.Right.Span, example))
}
