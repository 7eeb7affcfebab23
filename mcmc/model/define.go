package model

import (
	"bayeslab/mcmc/model/dist"
	"bayeslab/mcmc/model/expr"
	"bayeslab/mcmc/model/syntax"
)

// define gives a name its value. Every right side is first worked out by row, and only then for each group.
func (c *checker) define(d *definition) {
	if d.target.Kind == syntax.Indexed {
		d.Grouping = c.groupingOf(d.target, c.value(d.target.Args[0]))
		if d.Grouping == nil {
			c.checkRightSide(d.Statement)
			return
		}
	}
	if d.Statement.IsRandom {
		c.defineParameter(d)
	} else {
		c.defineByEquation(d)
	}
	d.Node = d.node
	c.Roles[d.Name] = d.role
	c.Definitions = append(c.Definitions, d.Quantity)
}

func (c *checker) checkRightSide(statement *syntax.Statement) {
	switch {
	case statement.IsRandom:
		c.distribution(statement)
	case c.isDistribution(statement.Right):
		c.numbers(statement.Right.Args...)
	default:
		c.value(statement.Right)
	}
}

func (c *checker) missTilde(statement *syntax.Statement) {
	problem := c.fail(statement.Sign, "%s is a distribution, so it follows ~ and not =.", statement.Right.Name)
	offer(problem, syntax.Write(statement.Sign, "~"))
}

func (c *checker) defineByEquation(d *definition) {
	right := d.Statement.Right
	if c.isDistribution(right) && d.link == "" {
		c.missTilde(d.Statement)
		c.checkRightSide(d.Statement)
		return
	}
	v := c.value(right)
	if d.link != "" || d.Grouping != nil {
		v = c.asNumber(right, v)
	}
	if v.node != nil && d.link == "log" {
		v = c.result(right, expr.Exp(v.node), v)
	}
	if v.node != nil && d.link == "logit" {
		v = c.result(right, expr.InvLogit(v.node), v)
	}
	if v.node != nil && d.Grouping != nil {
		v = value{node: spread(c.lower(right, v.node, d.Grouping), d.Grouping.Domain), depth: v.depth}
	}
	d.value, d.role = v, roleOf(v, d.Grouping)
}

func roleOf(v value, grouping *Grouping) Role {
	switch {
	case v.column != nil:
		return IsNewColumn
	case v.node == nil || !v.node.Varies && v.node.Domain == nil:
		return IsConstant
	case !v.node.Varies:
		return IsNewColumn
	case v.node.Domain == nil || grouping != nil:
		return IsDerived
	}
	return IsByRow
}

// spread repeats a single number over a domain.
func spread(node *expr.Node, domain *expr.Domain) *expr.Node {
	if node == nil || node.Domain != nil {
		return node
	}
	return expr.Add(node, expr.Data(domain, make([]float64, domain.Size)))
}

func (c *checker) defineParameter(d *definition) {
	prior := c.distribution(d.Statement)
	switch {
	case prior.Family != nil && prior.Family.IsDiscrete:
		c.failDiscrete(d, prior.Family)
		return
	case prior.Family != nil && d.Grouping == nil && variesByRow(prior):
		c.failByRow(d, prior)
		return
	}
	d.role, d.node = IsParameter, expr.Input(nil)
	if d.Grouping != nil {
		d.node = expr.Input(d.Grouping.Domain)
	}
	if prior.Family != nil {
		d.prior, c.parameters[d.node] = prior, d
		c.ranges.found[d.node] = c.ranges.support(prior)
		c.densities = append(c.densities, density{prior, d.node})
		prior = c.lowerDistribution(d.Statement, prior, d.Grouping)
	}
	c.Parameters = append(c.Parameters, &Parameter{d.Quantity, prior})
}

func (c *checker) failDiscrete(d *definition, family *dist.Family) {
	problem := c.fail(d.target.Span, "“%s” is not a column, and %s is for data only: discrete parameters are not in "+
		"this language.", d.Name, family.Name)
	if !c.offerNames(problem, d.Name, c.nearColumns(d.Name)) {
		problem.Message += " If it is one count that you saw, add a line such as " + syntax.Written(d.Name) + " = 1."
	}
}

func (c *checker) failByRow(d *definition, prior dist.Distribution) {
	problem := c.fail(d.target.Span, "“%s” is not a column, so it is a single parameter, "+
		"but its distribution differs from row to row.", d.Name)
	if c.offerNames(problem, d.Name, c.nearColumns(d.Name)) {
		return
	}
	if grouping := c.soleGrouping(prior.Parts()); grouping != nil && c.firstIndexed(d.Name) != nil {
		offer(problem, syntax.Write(d.target.Span, indexed(d.Name, grouping.Name)))
		return
	}
	problem.Message += " For data, write a column's name here. " + c.listOfColumns()
}

func indexed(name, index string) string {
	return syntax.Written(name) + "[" + syntax.Written(index) + "]"
}
