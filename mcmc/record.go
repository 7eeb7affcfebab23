package mcmc

import "bayeslab/mcmc/draws"

// newArray has room for the plan's draws, and for what its sampler reports.
func (p *Plan) newArray() draws.Array {
	array := draws.New(p.Names, p.Chains, p.Draws)
	array.Accepted, array.Evaluations = draws.Column[bool](p.Chains, p.Draws), draws.Column[int32](p.Chains, p.Draws)
	if p.Sampler.Hamiltonian {
		array.Diverged, array.Energy = draws.Column[bool](p.Chains, p.Draws), draws.Column[float64](p.Chains, p.Draws)
	}
	if p.Sampler.GrowsTrees {
		array.TreeDepth = draws.Column[uint8](p.Chains, p.Draws)
	}
	return array
}

// A record is one chain's part of an array.
type record struct {
	variables          [][]float64
	accepted, diverged []bool
	energy             []float64
	treeDepth          []uint8
	evaluations        []int32
}

func newRecord(array draws.Array, chain int) *record {
	r := &record{accepted: array.Accepted[chain], evaluations: array.Evaluations[chain]}
	for variable := range array.Names {
		r.variables = append(r.variables, array.Chain(variable, chain))
	}
	if array.Energy != nil {
		r.diverged, r.energy = array.Diverged[chain], array.Energy[chain]
	}
	if array.TreeDepth != nil {
		r.treeDepth = array.TreeDepth[chain]
	}
	return r
}

func (r *record) write(draw int, position []float64, report *Report) {
	for i, x := range position {
		r.variables[i][draw] = x
	}
	r.accepted[draw], r.evaluations[draw] = report.Accepted, int32(report.Evaluations)
	if r.energy != nil {
		r.diverged[draw], r.energy[draw] = report.Diverged, report.Energy
	}
	if r.treeDepth != nil {
		r.treeDepth[draw] = uint8(report.TreeDepth)
	}
}
