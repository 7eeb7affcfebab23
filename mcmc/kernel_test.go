package mcmc_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"bayeslab/mcmc"
	"bayeslab/mcmc/adapt"
	"bayeslab/mcmc/diag"
	"bayeslab/mcmc/draws"
	ref "bayeslab/stats/reftest"
)

var samplers = map[string]mcmc.Sampler{
	"metropolis": mcmc.Metropolis, "gibbs": mcmc.Gibbs, "hmc": mcmc.HMC(0), "nuts": mcmc.NUTS,
}

// A normal has mean 0, and a correlation of rho^|i−j| between parameters i and j.
type normal struct {
	sds []float64
	rho float64
}

// newNormal spreads the sds over the given number of powers of ten.
func newNormal(dimensions int, rho, decades float64) normal {
	n := normal{rho: rho}
	for i := range dimensions {
		n.sds = append(n.sds, math.Pow(10, decades*(float64(i)/max(float64(dimensions-1), 1)-0.5)))
	}
	return n
}

func (n normal) density(position, gradient []float64) float64 {
	previous := position[0] / n.sds[0]
	logDensity := -previous * previous / 2
	gradient[0] = -previous / n.sds[0]
	for i := 1; i < len(position); i++ {
		z := position[i] / n.sds[i]
		residual := z - n.rho*previous
		slope := residual / (1 - n.rho*n.rho)
		logDensity -= slope * residual / 2
		gradient[i] = -slope / n.sds[i]
		gradient[i-1] += slope * n.rho / n.sds[i-1]
		previous = z
	}
	return logDensity
}

func (n normal) start(random *mcmc.Random) (position []float64) {
	for _, sd := range n.sds {
		position = append(position, sd*random.Normal())
	}
	return position
}

func (n normal) plan(sampler mcmc.Sampler, length, burnin int) *mcmc.Plan {
	return &mcmc.Plan{
		Names: make([]string, len(n.sds)), Density: n.density, Start: n.start, Sampler: sampler,
		StepSize: 0.4, Chains: 4, Draws: length, Burnin: burnin, Seed: 1,
	}
}

// expectMoments checks the first, middle and last parameters: each mean, variance and correlation with a neighbour.
func (n normal) expectMoments(t *testing.T, kept draws.Array) {
	t.Helper()
	last := len(n.sds) - 1
	for _, i := range slices.Compact([]int{0, last / 2, last}) {
		expectMean(t, fmt.Sprint("mean of ", i), n.products(kept, i), 0)
		expectMean(t, fmt.Sprint("variance of ", i), n.products(kept, i, i), 1)
		if i > 0 {
			expectMean(t, fmt.Sprint("correlation of ", i), n.products(kept, i, i-1), n.rho)
		}
	}
}

// products multiplies some standardised parameters, draw by draw.
func (n normal) products(kept draws.Array, parameters ...int) (chains [][]float64) {
	for chain := range kept.Chains() {
		product := slices.Repeat([]float64{1}, kept.Len())
		for _, i := range parameters {
			for draw, x := range kept.Chain(i, chain) {
				product[draw] *= x / n.sds[i]
			}
		}
		chains = append(chains, product)
	}
	return chains
}

func expectMean(t *testing.T, what string, chains [][]float64, want float64) {
	t.Helper()
	summary := diag.Summarise(chains, 0.95, quiet)
	ref.Near(t, what, summary.Mean, want, 4*summary.MCSE)
	if !(summary.BulkESS > 200) {
		t.Errorf("%s has an ESS of only %.0f", what, summary.BulkESS)
	}
}

func TestMomentsOfNormals(t *testing.T) {
	for samplerName, sampler := range samplers {
		for _, dimensions := range []int{1, 2, 10, 100} {
			length, decades := 6000, 6.0
			if !sampler.Hamiltonian { // a random walk needs far longer, and finds its scales slowly
				length, decades = 40_000, 2
			}
			if dimensions == 100 && !sampler.Hamiltonian {
				continue // TestRandomWalksKeepTheirTargetIn100Dimensions covers these
			}
			t.Run(fmt.Sprint(samplerName, " ", dimensions), func(t *testing.T) {
				target := newNormal(dimensions, 0.7, decades)
				plan := target.plan(sampler, length, length/2)
				plan.NewAdapter, plan.Chains = adapt.Dense, 2
				target.expectMoments(t, plan.Run(quiet).After(plan.Burnin))
			})
		}
	}
}

// fixedTuning is an adapter that knows the answer.
type fixedTuning mcmc.Tuning

func (f fixedTuning) Learn(_ *mcmc.State, _ mcmc.Report, tuning *mcmc.Tuning) {
	*tuning = mcmc.Tuning(f)
}

// No burn-in of a test's length lets a random walk learn so many scales, so here they are given.
func TestRandomWalksKeepTheirTargetIn100Dimensions(t *testing.T) {
	target := newNormal(100, 0.3, 6)
	covariance := make([][]float64, len(target.sds))
	for i, sd := range target.sds {
		for j := range i + 1 {
			covariance[i] = append(covariance[i], sd*target.sds[j]*math.Pow(target.rho, float64(i-j)))
		}
	}
	dense, _ := mcmc.DenseMetric(covariance)
	for _, metric := range []mcmc.Metric{mcmc.DiagonalMetric(target.sds), dense} {
		metropolis, gibbs := target.plan(mcmc.Metropolis, 40_000, 1), target.plan(mcmc.Gibbs, 1000, 1)
		for plan, stepSize := range map[*mcmc.Plan]float64{metropolis: 0.22, gibbs: 2.4} {
			plan.NewAdapter = func(*mcmc.Plan) mcmc.Adapter { return fixedTuning{stepSize, metric} }
			target.expectMoments(t, plan.Run(quiet))
		}
	}
}

func TestAShortBurninScales200Parameters(t *testing.T) {
	target := newNormal(200, 0, 4)
	plan := target.plan(mcmc.NUTS, 450, 150)
	plan.NewAdapter, plan.Chains = adapt.Dense, 2
	all := plan.Run(quiet)
	kept := all.After(plan.Burnin)
	expectMean(t, "the narrowest mean", target.products(kept, 0), 0)
	expectMean(t, "the widest mean", target.products(kept, 199), 0)
	if each := all.TotalEvaluations() / (plan.Chains * plan.Draws); each > 70 || draws.Count(kept.Diverged) > 0 {
		t.Errorf("%d leapfrogs a draw, and %d divergences", each, draws.Count(kept.Diverged))
	}
}

// Without the checks between subtrees, these paths come full circle unseen, and take about 380.
func TestNUTSSeesAUTurnBetweenSubtrees(t *testing.T) {
	array := newNormal(100, 0, 0).plan(mcmc.NUTS, 500, 0).Run(quiet)
	ref.Near(t, "leapfrogs a draw", float64(array.TotalEvaluations())/2000, 14, 1)
}

// Long steps make the weights uneven, and short ones make deep trees, in which a wrong pick would show.
func TestNUTSIsExactAtAnyStepSize(t *testing.T) {
	target := newNormal(2, 0.8, 0.5)
	for _, stepSize := range []float64{0.05, 0.3, 0.55} {
		plan := target.plan(mcmc.NUTS, int(100_000*stepSize), 0)
		plan.StepSize = stepSize
		array := plan.Run(quiet)
		target.expectMoments(t, array)
		expectMean(t, "energy", array.Energy, 2) // a half for each position and each momentum
	}
}

func TestTreeDepthCountsTheDoublings(t *testing.T) {
	plan := newNormal(3, 0.9, 1).plan(mcmc.NUTS, 200, 0)
	for _, stepSize := range []float64{1e-6, 0.02, 0.3} {
		plan.StepSize = stepSize
		array := plan.Run(quiet)
		for draw, depth := range array.TreeDepth[0] {
			leapfrogs := array.Evaluations[0][draw]
			if leapfrogs < 1<<depth-1 || leapfrogs >= 2<<depth || depth > mcmc.MaxTreeDepth {
				t.Fatalf("%d leapfrogs at depth %d", leapfrogs, depth)
			}
		}
	}
}

func TestAPathThatFliesOffIsReportedAndGoesNowhere(t *testing.T) {
	for _, sampler := range []mcmc.Sampler{mcmc.HMC(5), mcmc.NUTS} {
		plan := newNormal(2, 0, 0).plan(sampler, 20, 0)
		plan.StepSize = 1e6
		if array := plan.Run(quiet); draws.Count(array.Diverged) != 80 || draws.Count(array.Accepted) != 0 {
			t.Errorf("the reports are %+v", array.Reports)
		}
	}
}

func TestStepsAllocateNothing(t *testing.T) {
	for name, sampler := range samplers {
		plan := newNormal(10, 0.5, 1).plan(sampler, 0, 1000)
		plan.NewAdapter = adapt.Dense
		chain := plan.NewChain(0)
		allocations := testing.AllocsPerRun(1, func() { // it is run twice, and the first is the burn-in
			for range plan.Burnin {
				chain.Step()
			}
		})
		if allocations > 0 {
			t.Errorf("%s allocates %v times", name, allocations)
		}
	}
}

func TestReplaysShowTheRunsOwnSteps(t *testing.T) {
	for name, sampler := range samplers {
		plan := newNormal(2, 0.9, 1).plan(sampler, 300, 100)
		plan.NewAdapter = adapt.Dense
		array := plan.Run(quiet)
		at := func(draw int) []float64 { return []float64{array.Chain(0, 1)[draw], array.Chain(1, 1)[draw]} }
		for _, draw := range []int{1, 99, 100, 200, 299} {
			replay := plan.Replay(1, draw, func() {})
			hasTheEnds := slices.Equal(replay.From, at(draw-1)) && slices.Equal(replay.To, at(draw))
			if !hasTheEnds || array.Accepted[1][draw] == slices.Equal(replay.From, replay.To) {
				t.Errorf("%s: draw %d is replayed as %+v", name, draw, replay)
			}
			isTheDraw := func(leap mcmc.Leap) bool {
				return slices.Equal(leap.Position, replay.To) && leap.Energy == array.Energy[1][draw]
			}
			hasThePath := len(replay.Path) == replay.Evaluations+1 && slices.ContainsFunc(replay.Path, isTheDraw)
			if hasThePath != sampler.Hamiltonian {
				t.Errorf("%s: draw %d has the path %+v", name, draw, replay.Path)
			}
		}
	}
}
