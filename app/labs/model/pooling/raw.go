package pooling

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"bayeslab/app/labs/model/sheaf"
	"bayeslab/mcmc/model"
	"bayeslab/mcmc/model/dist"
	"bayeslab/mcmc/model/expr"
	"bayeslab/stats"
)

// unpooled is a model in which each group's own parameters have no prior, and all others are at their posterior means.
type unpooled struct {
	sheaf.Posterior
	free   []*model.Parameter  // the groups' own, that of the effect first
	isFree map[*expr.Node]bool // it depends on one of those
	means  expr.Known
	terms  []term
}

// A term is the log density of one observation.
type term struct {
	*model.Observation
	density *expr.Node
	places  [][]int32 // by group: those that it bears on
}

func newUnpooled(posterior sheaf.Posterior, effect *model.Parameter) *unpooled {
	u := &unpooled{Posterior: posterior, isFree: map[*expr.Node]bool{}, means: expr.Known{}}
	u.free = []*model.Parameter{effect}
	for _, p := range u.Parameters {
		for place := range p.Node.Domain.Len() {
			u.Pause()
			sum := 0.0
			for _, chain := range u.Draws.Variable(p.First + place) {
				sum += floats.Sum(chain)
			}
			u.means[p.Node] = append(u.means[p.Node], sum/float64(u.Draws.Chains()*u.Draws.Len()))
		}
	}
	direct := u.withoutLevelsBelow(effect)
	var densities []*expr.Node
	for _, observation := range u.Observations {
		density := direct.Rewrite(observation.Likelihood.LogDensity(observation.Value))
		if slices.Contains(expr.Walk(density), effect.Node) {
			u.terms = append(u.terms, term{Observation: observation, density: density})
			densities = append(densities, density)
		}
	}
	nodes := expr.Walk(densities...)
	for _, p := range u.Parameters {
		if p.Grouping == effect.Grouping && slices.Contains(nodes, p.Node) {
			u.isFree[p.Node] = true
			if p != effect {
				u.free = append(u.free, p)
			}
		}
	}
	for _, n := range nodes {
		u.Pause()
		u.isFree[n] = u.isFree[n] || slices.ContainsFunc(n.Args, func(arg *expr.Node) bool { return u.isFree[arg] })
		if !u.isFree[n] {
			expr.Evaluate(n, u.means)
		}
	}
	for i := range u.terms {
		u.terms[i].places = u.placesByGroup(u.terms[i])
	}
	return u
}

// withoutLevelsBelow puts classes at the mean of their prior, so that their data bear on their school's effect.
func (u *unpooled) withoutLevelsBelow(effect *model.Parameter) *expr.Rewriter {
	rewriter := &expr.Rewriter{}
	rewriter.Rule = func(old *expr.Node) *expr.Node {
		for _, p := range u.Parameters {
			if p.Node == old && slices.Contains(u.WalkGroups(p.Prior.Mean()), effect.Node) {
				return rewriter.Rewrite(p.Prior.Mean())
			}
		}
		return nil
	}
	return rewriter
}

// placesByGroup allows for a row that has several groups, as a match has two teams.
func (u *unpooled) placesByGroup(t term) [][]int32 {
	groups := u.free[0].Node.Domain
	reads := map[*expr.Node][][]int32{} // for each way in which a node reads a free parameter: the group, by place
	for _, p := range u.free {
		reads[p.Node] = [][]int32{nil}
		for group := range groups.Size {
			reads[p.Node][0] = append(reads[p.Node][0], int32(group))
		}
	}
	for _, n := range expr.Walk(t.density) {
		u.Pause()
		for _, arg := range n.Args {
			for _, read := range reads[arg] {
				if n.Op == expr.OpGather {
					read = expr.ValuesAt(read, n.Index.At)
				}
				if !slices.ContainsFunc(reads[n], func(other []int32) bool { return slices.Equal(read, other) }) {
					reads[n] = append(reads[n], read)
				}
			}
		}
	}
	u.Pause()
	places := make([][]int32, groups.Size)
	for place := range int32(t.Domain.Len()) {
		for _, read := range reads[t.density] {
			group := read[min(int(place), len(read)-1)]
			if own := places[group]; own == nil || own[len(own)-1] != place {
				places[group] = append(own, place)
			}
		}
	}
	return places
}

// within is a node at some of its places. One group's free parameters become the inputs, and all else is known.
func (u *unpooled) within(group int, inputs []*expr.Node, node *expr.Node, places []int32, to *expr.Domain) *expr.Node {
	rewriter := expr.Rewriter{Rule: func(old *expr.Node) *expr.Node {
		switch {
		case !u.isFree[old] && old.Domain == nil:
			return expr.Constant(expr.Evaluate(old, u.means)[0])
		case !u.isFree[old]:
			return expr.Data(to, expr.ValuesAt(expr.Evaluate(old, u.means), places))
		case old.Op == expr.OpGather:
			return u.within(group, inputs, old.Args[0], expr.ValuesAt(old.Index.At, places), to)
		case old.Op != expr.OpInput:
			return nil
		}
		input := inputs[slices.IndexFunc(u.free, func(p *model.Parameter) bool { return p.Node == old })]
		isOther := make([]float64, len(places))
		for i, place := range places {
			if int(place) != group {
				isOther[i] = 1
			}
		}
		if !slices.Contains(isOther, 1) {
			return input
		}
		return expr.If(expr.Data(to, isOther), expr.Data(to, expr.ValuesAt(u.means[old], places)), input)
	}}
	return rewriter.Rewrite(node)
}

// raw maximises a group's likelihood over all of its own parameters, and gives that of the effect.
func (u *unpooled) raw(group int) float64 {
	known, total := expr.Known{}, expr.Constant(0)
	inputs, scales := make([]*expr.Node, len(u.free)), make([]func(float64) float64, len(u.free))
	for i, p := range u.free {
		inputs[i], scales[i] = expr.Input(nil), u.scaleFor(p, group)
		known[inputs[i]] = []float64{0}
	}
	for _, t := range u.terms {
		if places := t.places[group]; places != nil {
			domain := &expr.Domain{Size: len(places)}
			total = expr.Add(total, expr.Sum(u.within(group, inputs, t.density, places, domain), domain))
		}
	}
	evaluate := u.repeatable(total, known)
	likelihood := objective(func(x []float64) float64 {
		for i, input := range inputs {
			known[input][0] = scales[i](x[i])
		}
		if height := evaluate(); height < math.Inf(1) {
			return height
		}
		return math.Inf(-1)
	})
	return scales[0](likelihood.bestFirst(len(inputs)))
}

// repeatable works out a single number again and again, in the same memory, as the known inputs change.
func (u *unpooled) repeatable(root *expr.Node, known expr.Known) func() float64 {
	const operationsInAPause = 20_000
	var steps []func()
	work := 0
	for _, n := range expr.Walk(root) {
		u.Pause()
		results := expr.Evaluate(n, known)
		if !n.Varies || n.Op == expr.OpInput {
			continue
		}
		args := make([][]float64, len(n.Args))
		for i, arg := range n.Args {
			args[i] = expr.Evaluate(arg, known)
		}
		steps = append(steps, func() {
			n.Compute(results, args)
			work += len(results)
			if work > operationsInAPause {
				u.Pause()
				work = 0
			}
		})
	}
	result := expr.Evaluate(root, known)
	return func() float64 {
		for _, step := range steps {
			step()
		}
		return result[0]
	}
}

// scaleFor maps any number into a parameter's range, with 0 near its posterior's middle and 1 about an sd from it.
func (u *unpooled) scaleFor(p *model.Parameter, group int) func(float64) float64 {
	mean := u.means[p.Node][group]
	switch p.Prior.Family.Support {
	case dist.Chance:
		return func(x float64) float64 { return stats.Logistic(stats.Logit(mean) + x/2) }
	case dist.Positive, dist.NonNegative:
		return func(x float64) float64 { return mean * math.Exp(x/2) }
	}
	draws, distance := u.Draws.Chain(p.First+group, 0), 0.0
	for _, x := range draws {
		distance += math.Abs(x-mean) / float64(len(draws))
	}
	return func(x float64) float64 { return mean + cmp.Or(distance, 1)*x } // a stuck chain has no spread
}

// sizes counts each group's trials, where its data have them, and otherwise its observations.
func (u *unpooled) sizes() (sizes []float64, unit string) {
	hasNoTrials := func(t term) bool { return !t.Likelihood.Family.HasTrials() }
	sizes, unit = make([]float64, u.free[0].Node.Domain.Size), "trials"
	if slices.ContainsFunc(u.terms, hasNoTrials) {
		unit = "observations"
	}
	for _, t := range u.terms {
		weights := []float64{1}
		if unit == "trials" {
			weights = expr.Evaluate(t.Likelihood.Args[0], u.means)
		}
		for group, places := range t.places {
			sizes[group] += floats.Sum(expr.ValuesAt(weights, places))
		}
	}
	return sizes, unit
}
