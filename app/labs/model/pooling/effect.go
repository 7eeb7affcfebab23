// Package pooling sets each group's pooled estimate beside the one from its own data alone.
package pooling

import (
	"slices"

	"bayeslab/mcmc/model"
	"bayeslab/mcmc/model/expr"
	"bayeslab/mcmc/model/syntax"
)

// An Effect is a value for each group, where the groups learn from one another.
type Effect struct {
	Name      string
	node      *expr.Node
	parameter *model.Parameter // the node, or the standard variable that it is made from
}

// Effects lists the pooled effects that data bear on.
func Effects(m *model.Model) (effects []Effect) {
	var used []*expr.Node
	for _, observation := range m.Observations {
		used = append(used, observation.Likelihood.Parts()...)
	}
	used = m.WalkGroups(used...)
	for _, p := range m.Parameters {
		if p.Grouping != nil && p.Grouping.Domain.Size > 1 && slices.Contains(used, p.Node) && p.IsPooled(used) {
			effects = append(effects, effectOf(m, p, used))
		}
	}
	return effects
}

// effectOf prefers a[g] = mu + tau * z[g], or else tau * z[g], to a z[g] that has no scale of its own.
func effectOf(m *model.Model, p *model.Parameter, used []*expr.Node) Effect {
	index := "[" + p.Grouping.Name + "]"
	if p.Prior.UsesParameter() {
		return Effect{p.Name + index, p.Node, p}
	}
	for _, derived := range m.Derived {
		if derived.Grouping != p.Grouping || !slices.Contains(used, derived.Node) {
			continue
		}
		nodes := expr.Walk(derived.Node)
		isRival := func(q *model.Parameter) bool {
			return q != p && q.Grouping == p.Grouping && slices.Contains(nodes, q.Node)
		}
		if p.ScaleIn(nodes) != nil && !slices.ContainsFunc(m.Parameters, isRival) {
			return Effect{derived.Name + index, derived.Node, p}
		}
	}
	scale := p.ScaleIn(used)
	for _, quantity := range m.Reported {
		if quantity.Node == scale {
			return Effect{syntax.Written(quantity.Name) + " * " + p.Name + index, expr.Mul(scale, p.Node), p}
		}
	}
	return Effect{p.Name + index, p.Node, p}
}
