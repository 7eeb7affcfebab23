package sheaf

import (
	"slices"

	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/setting"
	"bayeslab/mcmc/model/expr"
)

// An assignment gives a predictor a value in each case.
type assignment struct {
	*predictor
	to        []float64
	isNumbers bool // they are numbers, though the predictor may have levels
}

// cases are made-up rows, in which some predictors are set and the others take values that go with those.
type cases struct {
	*outcome
	domain      *expr.Domain
	given       []assignment // the x axis first
	assignments []assignment // those, and the others that have been needed so far
	rewriter    expr.Rewriter
	others
}

// others says what became of the predictors that were not set.
type others struct {
	held, following []string // a clause for each
	typical         []string // the names of groupings
}

func (o *outcome) newCases(count int, given ...assignment) *cases {
	c := &cases{outcome: o, domain: &expr.Domain{Size: count}, given: given, assignments: slices.Clone(given)}
	c.rewriter.Rule = c.rule
	return c
}

// at is a node in some cases.
func (o *outcome) at(node *expr.Node, given ...assignment) *Evaluator {
	c := o.newCases(len(given[0].to), given...)
	everywhere := expr.Add(c.rewriter.Rewrite(node), expr.Data(c.domain, make([]float64, c.domain.Size)))
	e := NewEvaluator(o.Posterior, everywhere)
	e.others = c.others
	return e
}

func (c *cases) rule(old *expr.Node) *expr.Node {
	if old.Domain == nil {
		return old
	}
	p := c.columnOf(old)
	switch {
	case p == nil && old.Op == expr.OpGather: // a group takes the value of its rows
		return c.rewriter.Rewrite(old.Args[0])
	case p == nil && old.Op == expr.OpData: // it only spreads a single number over a domain
		return expr.Constant(old.Values[0])
	case p == nil:
		return nil
	case old == p.node:
		return expr.Data(c.domain, c.assignmentOf(p).asNumbers())
	case !c.isTypical(p) && old.Op == expr.OpGather:
		return expr.Gather(old.Args[0], c.indexOf(p))
	case !c.isTypical(p) || old.Op == expr.OpData:
		return expr.Gather(old, c.indexOf(p))
	}
	if !slices.Contains(c.typical, p.name) {
		c.typical = append(c.typical, p.name)
	}
	if old.Op == expr.OpGather {
		return c.rewriter.Rewrite(old.Args[0])
	}
	return c.rewriter.Rewrite(c.ParameterOf(old).Prior.Mean())
}

// isTypical reports a grouping whose effects are put at the mean of their prior. Before the data they are drawn.
func (c *cases) isTypical(p *predictor) bool {
	decides := func(s assignment) bool { return s.predictor == p || !s.isNumbers && p.isFixedBy(s.predictor) }
	return p.isPooled && !c.IsPrior && !slices.ContainsFunc(c.given, decides)
}

func (c *cases) indexOf(p *predictor) *expr.Index {
	index := &expr.Index{Of: c.domain, Into: p.grouping.Domain}
	for _, level := range c.assignmentOf(p).to {
		index.At = append(index.At, int32(level))
	}
	return index
}

func (s assignment) asNumbers() []float64 {
	if s.isNumbers {
		return s.to
	}
	return mapped(s.to, s.numberAt)
}

func mapped(values []float64, f func(float64) float64) []float64 {
	results := make([]float64, len(values))
	for i, x := range values {
		results[i] = f(x)
	}
	return results
}

func (c *cases) assignmentOf(p *predictor) assignment {
	for _, s := range c.assignments {
		if s.predictor == p {
			return s
		}
	}
	c.Pause()
	s := assignment{predictor: p, to: c.follow(p)}
	if s.to == nil {
		s.to = c.hold(p)
	}
	c.assignments = append(c.assignments, s)
	return s
}

// follow gives the values of a predictor that one of the given ones decides, and otherwise nil.
func (c *cases) follow(p *predictor) []float64 {
	if p == c.exposure || len(p.labels) == 1 {
		return nil
	}
	for _, s := range c.given {
		if values := c.valuesWith(p, s, everyRow); values != nil {
			c.following = append(c.following, p.name+" goes with "+s.name)
			return values
		}
	}
	values := c.followBoth(p)
	if values != nil {
		c.following = append(c.following, p.name+" goes with "+c.given[0].name+" and "+c.given[1].name)
	}
	return values
}

// followBoth is for a column such as a product, which x decides within each of a few groups.
func (c *cases) followBoth(p *predictor) []float64 {
	if len(c.given) < 2 || len(c.given[1].labels) > mostColours {
		return nil
	}
	x, by, values := c.given[0], c.given[1], make([]float64, c.domain.Size)
	for level := range by.labels {
		if !slices.Contains(by.to, float64(level)) {
			continue
		}
		within := c.valuesWith(p, x, func(row int) bool { return int(by.values[row]) == level })
		if within == nil {
			return nil
		}
		for i, value := range within {
			if int(by.to[i]) == level {
				values[i] = value
			}
		}
	}
	return values
}

// valuesWith gives p in each case, if the assignment's predictor decides it in the rows that count.
func (c *cases) valuesWith(p *predictor, s assignment, counts func(row int) bool) []float64 {
	c.Pause()
	if s.labels == nil {
		rows := slices.DeleteFunc(c.someRows(), func(row int) bool { return !counts(row) })
		if valueAt := p.alongside(s.predictor, rows); valueAt != nil {
			return mapped(s.to, valueAt)
		}
		return nil
	}
	values := p.byLevelOf(s.predictor, counts)
	if values == nil || s.isNumbers {
		return nil
	}
	return mapped(s.to, func(level float64) float64 { return values[int(level)] })
}

func (c *cases) hold(p *predictor) []float64 {
	usual := p.usual()
	switch {
	case p == c.exposure: // it cancels
		usual = slices.Max(p.values)
	case p.labels == nil:
		c.held = append(c.held, p.name+" is held at its mean ("+number.Short(usual)+")")
	default:
		c.held = append(c.held, p.name+" is held at its commonest value ("+p.labels[int(usual)]+")")
	}
	return slices.Repeat([]float64{usual}, c.domain.Size)
}

func (o others) inWords() markup.HTML {
	const mostListed = 3
	clauses := slices.Concat(o.held, o.following)
	if len(o.held) > mostListed {
		clauses = append([]string{"the other predictors are held at their means or commonest values"}, o.following...)
	}
	if clauses == nil {
		return ""
	}
	return markup.F(" Here {}.", setting.And(clauses))
}

func (o others) whose() markup.HTML {
	if o.typical == nil {
		return ""
	}
	return markup.F(" for a typical {}", setting.And(o.typical))
}
