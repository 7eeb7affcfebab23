package samplers

import (
	"bayeslab/app/panels/chains"
	"bayeslab/app/plot"
	"bayeslab/app/view"
	"bayeslab/mcmc"
	"bayeslab/mcmc/adapt"
	"bayeslab/mcmc/diag"
	"bayeslab/mcmc/draws"
	"bayeslab/stats"
)

// selfTuningPlan lacks only the length of the run.
func selfTuningPlan(in view.Input, kernel mcmc.Sampler) *mcmc.Plan {
	target := targetOf(in)
	return &mcmc.Plan{
		Names: parameterNames, Density: target.Density, Start: target.Start,
		Sampler: kernel, Scales: target.Units(), StepSize: 0.5, NewAdapter: adapt.Dense, Seed: in.Int("seed"),
	}
}

// planOf is the run that the settings ask for.
func planOf(in view.Input) *mcmc.Plan {
	plan := selfTuningPlan(in, samplerOf(in).Of.kernel)
	plan.Chains, plan.Draws, plan.Burnin = in.Int("chains"), in.Int("draws"), in.Int("burnin")
	if in.Has("step-size") {
		plan.StepSize, plan.Scales, plan.NewAdapter = in.Number("step-size"), nil, nil
	}
	if in.Text("sampler") == "hmc" && in.Has("leapfrogs") {
		plan.Sampler = mcmc.HMC(in.Int("leapfrogs"))
	}
	return plan
}

// A run is a plan's draws, and what their reports add up to.
type run struct {
	chains.Timed[draws.Array]
	divergences []plot.Point // the draws, after the burn-in, whose step diverged
	evaluations int          // burn-in included
}

func sample(in view.Input, plan *mcmc.Plan, progress func(float64)) run {
	const floatsInADraw = 4 // two parameters, the energy, and the rest of the report
	view.MakeRoom(floatsInADraw * plan.Chains * plan.Draws)
	r := run{Timed: chains.Timing(in, func() draws.Array { return plan.Run(progress) })}
	r.evaluations = r.Result.TotalEvaluations()
	kept := r.Result.After(plan.Burnin)
	for chain, column := range kept.Diverged {
		for draw, diverged := range column {
			if diverged {
				r.divergences = append(r.divergences, pointAt(kept, chain, draw))
			}
		}
	}
	return r
}

var runOf = view.Remembered(func(in view.Input) run { return sample(in, planOf(in), in.Stage("Sampling", 0, 1)) })

func drawsOf(in view.Input) draws.Array { return runOf(in).Result }

func pointAt(array draws.Array, chain, draw int) plot.Point {
	return plot.Point{X: array.Chain(0, chain)[draw], Y: array.Chain(1, chain)[draw]}
}

var sourceX = &chains.Source{
	Draws: drawsOf, Index: 0,
	Label: func(in view.Input) string { return modelOf(in).Of.xLabel },
	Exact: func(in view.Input) stats.Distribution { return marginalsOf(in)[0] },
}

var sourceY = &chains.Source{
	Draws: drawsOf, Index: 1,
	Label: func(in view.Input) string { return modelOf(in).Of.yLabel },
	Exact: func(in view.Input) stats.Distribution { return marginalsOf(in)[1] },
}

func parametersOf(in view.Input) []chains.Variable {
	return []chains.Variable{sourceX.At(in), sourceY.At(in)}
}

// outcomeOf is the evidence about the run that the page shows.
func outcomeOf(in view.Input) (outcome chains.Outcome) {
	for _, parameter := range parametersOf(in) {
		evidence := parameter.Evidence(samplerOf(in).Of.rates)
		evidence.Divergences = len(runOf(in).divergences)
		outcome = append(outcome, evidence)
	}
	return outcome
}

// judge gives the evidence about a run that is made on the side, for the race or for a remedy.
func (r run) judge(burnin int, k sampler, exact marginals, progress func(float64)) (outcome chains.Outcome) {
	const anyLevel = 0.95 // no verdict uses the interval
	for i, marginal := range exact {
		outcome = append(outcome, diag.Evidence{
			Summary:      diag.Summarise(r.Result.After(burnin).Variable(i), anyLevel, progress),
			HealthyRates: k.rates, Divergences: len(r.divergences), Exact: marginal,
		})
	}
	return outcome
}
