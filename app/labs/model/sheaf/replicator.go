package sheaf

import (
	"bayeslab/mcmc"
	"bayeslab/mcmc/model"
	"bayeslab/mcmc/model/dist"
	"bayeslab/mcmc/model/expr"
)

// A Replicator makes an observation's data anew, as the model would in one draw.
type Replicator struct {
	*Evaluator
	Given  dist.Given // the likelihood, in the draw last worked out
	values []float64
	random *mcmc.Random
}

// streams begins the path of each random stream here, which keeps them apart from those of the chains.
const streams = 1000

// NewReplicator makes data of the observation's own size.
func NewReplicator(posterior Posterior, observation *model.Observation) *Replicator {
	nodes := observation.Likelihood.Nodes()
	r := &Replicator{
		Evaluator: NewEvaluator(posterior, nodes[0], nodes[1:]...),
		values:    make([]float64, observation.Domain.Len()),
		random:    mcmc.NewRandom(posterior.Seed, streams, 1),
	}
	columns := make([][]float64, len(nodes))
	for i, node := range nodes {
		columns[i] = expr.Evaluate(node, r.known)
	}
	r.Given = observation.Likelihood.Family.Given(columns)
	return r
}

// Affords is the number of replications that a budget of values allows, within limits.
func (r *Replicator) Affords(budget, fewest, most int) int {
	return min(max(budget/len(r.values), fewest), most, r.Draws.Chains()*r.Draws.Len())
}

// Each replicates the data in so many draws, from all over the run. The values last only for the visit.
func (r *Replicator) Each(count int, visit func(values []float64)) {
	const valuesInAPause = 500
	total, made := r.Draws.Chains()*r.Draws.Len(), 0
	for i := range count {
		r.InDraw(i * total / count)
		for place := range r.values {
			if made%valuesInAPause == 0 {
				r.Pause()
			}
			r.values[place] = r.Given.Draw(place, r.random)
			made++
		}
		visit(r.values)
	}
}

// Narrowed is an observation at only some of its places.
func Narrowed(observation *model.Observation, places []int) *model.Observation {
	whole := observation.Domain
	index := &expr.Index{Of: &expr.Domain{Size: len(places)}, Into: whole}
	for _, place := range places {
		index.At = append(index.At, int32(place))
	}
	rewriter := &expr.Rewriter{Rule: func(old *expr.Node) *expr.Node {
		switch {
		case old.Domain == nil || old.Domain != whole:
			return old
		case old.Op == expr.OpGather: // straight from the groups, without a value for every row
			direct := &expr.Index{Of: index.Of, Into: old.Index.Into}
			for _, place := range places {
				direct.At = append(direct.At, old.Index.At[place])
			}
			return expr.Gather(old.Args[0], direct)
		case old.Args == nil || old.Op == expr.OpScatter:
			return expr.Gather(old, index)
		}
		return nil
	}}
	return &model.Observation{
		Value: rewriter.Rewrite(observation.Value), Domain: index.Of,
		Likelihood: observation.Likelihood.Through(rewriter), Statement: observation.Statement,
	}
}
