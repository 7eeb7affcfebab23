package model

import (
	"bayeslab/mcmc/model/dist"
	"bayeslab/mcmc/model/expr"
	"bayeslab/mcmc/model/syntax"
)

// checkSupport finds the first value that a distribution cannot give, whatever its parameters are.
func (c *checker) checkSupport(statement *syntax.Statement, observed *expr.Node, d dist.Distribution) {
	family := d.Family
	refuse := func(place int, rule string) {
		c.fail(statement.Left.Span, "%s, but %s.", rule, c.finding(statement.Left, observed, place))
	}
	isOutside, support := supportOf(d)
	if place := c.find(observed, isOutside); place >= 0 {
		refuse(place, family.Name+" is for "+support)
		return
	}
	low, high := d.OwnBounds()
	if place, limit := c.firstBeyond(observed, high, 1); place >= 0 && family.IsDiscrete {
		trials := shown(limit)
		if term := statement.Right.Args[0]; term.Kind != syntax.Number {
			trials = c.quote(term) + " is " + trials
		}
		refuse(place, "There cannot be more successes than trials ("+trials+")")
		return
	}
	if place := c.firstWithoutExposure(observed, d); place >= 0 {
		refuse(place, "Where "+c.quote(statement.Right.Args[0])+" is 0, the count must be 0 too")
		return
	}
	for i, end := range []*expr.Node{low, high, d.Low, d.High} {
		side, word := -1.0, " gives nothing below "
		if i%2 == 1 {
			side, word = 1, " gives nothing above "
		}
		if place, limit := c.firstBeyond(observed, end, side); place >= 0 {
			name := family.Name
			if i >= 2 {
				name = "truncated " + name
			}
			refuse(place, "This "+name+word+shown(limit))
			return
		}
	}
}

// firstWithoutExposure finds a count above 0 whose rate has a known factor of 0, or gives −1.
func (c *checker) firstWithoutExposure(observed *expr.Node, d dist.Distribution) int {
	if !d.Family.IsDiscrete || d.Family.Arguments[0].Range != dist.NonNegative {
		return -1
	}
	for factor, rest := knownFactor(d.Args[0]); factor != nil; factor, rest = knownFactor(rest) {
		factors := c.values(factor)
		for place, count := range c.values(observed) {
			if count > 0 && at(factors, place) == 0 {
				return place
			}
		}
	}
	return -1
}

// supportOf leaves out an end at which the density is 0 or infinite, as it is unless the shape there is 1.
func supportOf(d dist.Distribution) (isOutside func(float64) bool, words string) {
	support := d.Family.Support
	switch {
	case d.Family.Name == "bernoulli":
		return func(x float64) bool { return x != 0 && x != 1 }, "outcomes of 0 or 1"
	case support == dist.Chance:
		hasZero, hasOne := d.Args[0].Is(1), d.Args[1].Is(1)
		return func(x float64) bool { return x < 0 || x > 1 || x == 0 && !hasZero || x == 1 && !hasOne },
			"numbers strictly between 0 and 1"
	case len(d.Args) > 0 && d.Family.Arguments[0].Name == "shape" && !d.Args[0].Is(1):
		support = dist.Positive
	}
	return func(x float64) bool { return !support.Contains(x) }, rangeWords[support].plural
}

// firstBeyond finds a value that is surely above (side 1) or below (side −1) an end, or gives −1.
func (c *checker) firstBeyond(observed, end *expr.Node, side float64) (place int, limit float64) {
	if end == nil {
		return -1, 0
	}
	limits := c.furthest(end, side)
	for place, x := range c.values(observed) {
		if side*x > side*at(limits, place) {
			return place, at(limits, place)
		}
	}
	return -1, 0
}
