package model

import (
	"bayeslab/mcmc/model/expr"
	"bayeslab/mcmc/model/syntax"
)

// observe checks a statement about data.
func (c *checker) observe(statement *syntax.Statement) {
	left := statement.Left
	observed := c.observedValue(statement)
	likelihood := c.distribution(statement)
	if observed == nil || likelihood.Family == nil {
		return
	}
	switch {
	case !likelihood.UsesParameter():
		c.failWithoutParameter(statement)
	case observed.Domain == nil && variesByRow(likelihood):
		c.fail(left.Span, "%s is a single number, but its distribution differs from row to row.", c.quote(left))
	default:
		c.checkSupport(statement, observed, likelihood)
		c.densities = append(c.densities, density{likelihood, nil})
		if grouping := c.levelOf(left); grouping != nil && observed.Domain != nil {
			observed = c.lower(left, observed, grouping)
			likelihood = c.lowerDistribution(statement, likelihood, grouping)
		}
		if observed != nil {
			c.Observations = append(c.Observations, &Observation{observed, observed.Domain, likelihood, statement})
		}
	}
}

// observedValue is the left side by row, or nil.
func (c *checker) observedValue(statement *syntax.Statement) *expr.Node {
	left := statement.Left
	if name := c.unknownIn(left); name != nil && !isNamed(left) && c.nearColumns(name.Name) == nil {
		c.isExcused[name.Name] = true
		c.fail(name.Span, "“%s” is not a column. %s", name.Name, priorOfFunction)
	}
	observed := c.asNumber(left, c.value(left)).node
	switch {
	case observed == nil:
		return nil
	case observed.Varies && isNamed(left):
		c.fail(left.Span, "“%s” already follows from parameters, on line %d, so it cannot have a distribution too.",
			left.Name, c.lineOf(c.definitions[left.Name].Statement))
		return nil
	case observed.Varies:
		c.fail(left.Span, "This left side uses a parameter. %s", priorOfFunction)
		return nil
	}
	for _, earlier := range c.Observations {
		isSameColumn := observed.Domain != nil && earlier.Value == observed
		if isSameColumn || left.Kind != syntax.Number && isSame(earlier.Statement.Left, left) {
			c.fail(left.Span, "%s has two distributions, here and on line %d, which would count its data twice. Keep one.",
				c.quote(left), c.lineOf(earlier.Statement))
			return nil
		}
	}
	return observed
}

const priorOfFunction = "Before ~ comes data, or a parameter by itself. For a prior on log(s), " +
	"write log(s) = u, and give u the prior."

// unknownIn finds an unknown name that is used as a number.
func (c *checker) unknownIn(term *syntax.Term) *syntax.Term {
	if c.isUnknown(term) {
		return term
	}
	if term.Kind == syntax.Indexed || syntax.IsComparison(term.Name) {
		return nil
	}
	for _, arg := range term.Args {
		if name := c.unknownIn(arg); name != nil {
			return name
		}
	}
	return nil
}

func isSame(a, b *syntax.Term) bool {
	if a.Kind != b.Kind || a.Name != b.Name || a.Value != b.Value || len(a.Args) != len(b.Args) {
		return false
	}
	for i := range a.Args {
		if !isSame(a.Args[i], b.Args[i]) {
			return false
		}
	}
	return true
}

// levelOf finds the grouping of data that have one value for each group, so that each counts once and not once a row.
func (c *checker) levelOf(left *syntax.Term) *Grouping {
	if left.Kind == syntax.Indexed && left.Args[0].Kind == syntax.Name {
		if d := c.definitions[left.Name]; d != nil && d.Grouping != nil {
			return d.Grouping
		}
	}
	for _, arg := range left.Args {
		if grouping := c.levelOf(arg); grouping != nil {
			return grouping
		}
	}
	return nil
}

// failWithoutParameter is for a line that can teach nothing. It is nearly always a prior whose name is taken.
func (c *checker) failWithoutParameter(statement *syntax.Statement) {
	left := statement.Left
	switch d := c.definitions[left.Name]; {
	case !isNamed(left):
		c.fail(statement.Right.Span, "This distribution has no parameter, so there is nothing to learn from %s.",
			c.quote(left))
	case d != nil:
		c.fail(left.Span, "“%s” is fixed by = on line %d, so it cannot have a prior too. Keep one.",
			d.Name, c.lineOf(d.Statement))
	default:
		problem := c.fail(left.Span, "“%s” is a column of the table, so this line is data, but it has no parameter "+
			"to learn. Put one in, or if this is a prior, give its parameter a name of its own.", left.Name)
		offer(problem, c.renaming(statement, left))
	}
}
