package mcmc_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"bayeslab/mcmc"
	"bayeslab/mcmc/diag"
	"bayeslab/mcmc/fast"
	"bayeslab/mcmc/targets"
	"bayeslab/stats"
	ref "bayeslab/stats/reftest"
)

func quiet(float64) {}

func TestLongRunsMatchQuadrature(t *testing.T) {
	table := ref.Load[struct {
		Cases []struct{ A, B, Sigma, Acceptance float64 }
	}](t, "metropolis.json")
	for _, c := range table.Cases {
		exact := stats.NewBeta(c.A, c.B)
		starts := []float64{exact.Quantile(0.2), exact.Quantile(0.4), exact.Quantile(0.6), exact.Quantile(0.8)}
		run := mcmc.Walk{Target: targets.Coin(c.A, c.B), Sigma: c.Sigma}.Run(starts, 100_000, 1, quiet)

		moved := make([][]float64, len(starts))
		for chain, draws := range run.Draws.Variable(0) {
			for i := 1; i < len(draws); i++ {
				moved[chain] = append(moved[chain], float64(fast.OneIf(draws[i] != draws[i-1])))
			}
		}
		summary := diag.Summarise(run.Draws.Variable(0), 0.95, quiet)
		ref.Near(t, fmt.Sprint(c, " acceptance"), run.Acceptance(), c.Acceptance, 4*diag.Summarise(moved, 0.95, quiet).MCSE)
		ref.Near(t, fmt.Sprint(c, " mean"), summary.Mean, exact.Mean(), 4*summary.MCSE)
	}
}

func TestAnyLogDensityWillDo(t *testing.T) {
	laplace := func(points []mcmc.Point) {
		for i, p := range points {
			points[i].LogDensity = -math.Abs(p.X - 40)
		}
	}
	run := mcmc.Walk{Target: laplace, Sigma: 3}.Run([]float64{39, 41}, 100_000, 1, quiet)
	summary := diag.Summarise(run.Draws.Variable(0), 0.95, quiet)
	ref.Near(t, "mean", summary.Mean, 40, 4*summary.MCSE)
	ref.Near(t, "sd", summary.SD, math.Sqrt2, 0.03)
}

func TestMovesAreTheStepsOfTheRun(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		kernel := mcmc.Walk{Target: targets.Coin(539, 539), Sigma: rapid.Float64Range(0.001, 2).Draw(t, "sigma")}
		draws, seed := rapid.IntRange(1, 1100).Draw(t, "draws"), rapid.IntRange(0, 1e9).Draw(t, "seed")
		run := kernel.Run([]float64{0.9}, draws, seed, quiet)
		accepted := 0
		for i, x := range run.Draws.Chain(0, 0) {
			move := run.Move(0, i)
			want := move.From.X
			if move.Accepted {
				want = move.Candidate.X
				accepted++
			}
			if x != want {
				t.Fatalf("draw %d is %v, but its move was %+v", i, x, move)
			}
		}
		if accepted != run.Accepted {
			t.Errorf("counted %d acceptances, the run says %d", accepted, run.Accepted)
		}
		longer := kernel.Run([]float64{0.9, 0.1}, 3000, seed, quiet)
		if !slices.Equal(longer.Draws.Chain(0, 0)[:draws], run.Draws.Chain(0, 0)) {
			t.Error("more draws and chains changed the draws already made")
		}
	})
}

func TestTheFastPathMakesThePlainKernelsDraws(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		target := targets.Coin(rapid.Float64Range(0.1, 500).Draw(t, "a"), rapid.Float64Range(0.1, 500).Draw(t, "b"))
		sigma, start := rapid.Float64Range(0.001, 2).Draw(t, "sigma"), rapid.Float64Range(0.01, 0.99).Draw(t, "start")
		length, seed := rapid.IntRange(1, 3000).Draw(t, "length"), rapid.IntRange(0, 1e9).Draw(t, "seed")
		run := mcmc.Walk{Target: target, Sigma: sigma}.Run([]float64{start}, length, seed, quiet)

		plan := mcmc.Plan{
			Names: []string{"theta"}, Sampler: mcmc.Metropolis, StepSize: sigma,
			Density: func(position, _ []float64) float64 { return target.At(position[0]).LogDensity },
			Start:   func(*mcmc.Random) []float64 { return []float64{start} },
		}
		chain, noise, accepted := plan.NewChain(0), mcmc.NoiseOfWalk(seed, 0, length), 0
		kernel := mcmc.Metropolis.NewKernel(&chain.Setup)
		for i, x := range run.Draws.Chain(0, 0) {
			accepted += fast.OneIf(kernel.Step(&chain.State, noise).Accepted)
			if x != chain.Position[0] {
				t.Fatalf("draw %d is %v, and the plain kernel's is %v", i, x, chain.Position[0])
			}
		}
		if accepted != run.Accepted {
			t.Errorf("accepted %d, and the plain kernel %d", run.Accepted, accepted)
		}
	})
}

func TestTuneReaches44Percent(t *testing.T) {
	for _, shapes := range [][2]float64{{11, 31}, {1, 1}, {2, 1}, {1e9, 1e9}, {3, 1e7}} {
		exact, target := stats.NewBeta(shapes[0], shapes[1]), targets.Coin(shapes[0], shapes[1])
		starts := []float64{exact.Quantile(0.3), exact.Quantile(0.5), exact.Quantile(0.7)}
		sigma := mcmc.TuneWalk(target, starts, 1e-9, 100, func() {})
		run := mcmc.Walk{Target: target, Sigma: sigma}.Run(starts, 50_000, 5, quiet)
		ref.Near(t, fmt.Sprint(shapes), run.Acceptance(), mcmc.BestAcceptance, 0.02)
	}
}
