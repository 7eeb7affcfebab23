package model

import (
	"slices"

	"bayeslab/mcmc/model/expr"
)

// Ancestors are the parameters that some nodes rest on, through priors too, in an order in which they can be drawn.
func (m *Model) Ancestors(roots ...*expr.Node) (needed []*Parameter) {
	nodes := expr.Walk(roots...)
	for _, parameter := range slices.Backward(m.Parameters) {
		if slices.Contains(nodes, parameter.Node) {
			needed = append(needed, parameter)
			nodes = append(nodes, expr.Walk(parameter.Prior.Nodes()...)...)
		}
	}
	slices.Reverse(needed)
	return needed
}

// WalkGroups is expr.Walk, which goes on into the priors of the groups' parameters that it meets.
func (m *Model) WalkGroups(roots ...*expr.Node) []*expr.Node {
	nodes := expr.Walk(roots...)
	for _, p := range slices.Backward(m.Parameters) {
		if p.Grouping != nil && slices.Contains(nodes, p.Node) {
			nodes = expr.Walk(append(nodes, p.Prior.Parts()...)...)
		}
	}
	return nodes
}

// ParameterOf finds the parameter that an input stands for.
func (m *Model) ParameterOf(input *expr.Node) *Parameter {
	return m.Parameters[slices.IndexFunc(m.Parameters, func(p *Parameter) bool { return p.Node == input })]
}
