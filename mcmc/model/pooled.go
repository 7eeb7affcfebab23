package model

import "bayeslab/mcmc/model/expr"

// IsPooled reports whether the model learns the population that a parameter's groups come from: its prior depends on
// other parameters, or among the nodes it is scaled by one, as in tau * z[g].
func (p *Parameter) IsPooled(nodes []*expr.Node) bool {
	return !p.Prior.IsImproper() && (p.Prior.UsesParameter() || p.ScaleIn(nodes) != nil)
}

// ScaleIn is an unknown single number that shares a product with the parameter, or nil. The nodes are in Walk's order.
func (p *Parameter) ScaleIn(nodes []*expr.Node) *expr.Node {
	hasParameter, scales := map[*expr.Node]bool{p.Node: true}, map[*expr.Node]*expr.Node{}
	for _, n := range nodes {
		switch {
		case n.Domain == nil && n.Varies:
			scales[n] = n
		case n.Op == expr.OpGather:
			hasParameter[n] = hasParameter[n.Args[0]]
		case n.Op == expr.OpMul || n.Op == expr.OpDiv:
			for i, arg := range n.Args {
				hasParameter[n] = hasParameter[n] || hasParameter[arg]
				switch {
				case scales[arg] == nil:
				case n.Op == expr.OpDiv && i == 1:
					scales[n] = expr.Div(expr.Constant(1), scales[arg])
				default:
					scales[n] = scales[arg]
				}
			}
			if hasParameter[n] && scales[n] != nil {
				return scales[n]
			}
		}
	}
	return nil
}
