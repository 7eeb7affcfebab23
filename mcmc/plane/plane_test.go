package plane

import (
	"errors"
	"fmt"
	"math"
	"testing"

	"pgregory.net/rapid"

	"bayeslab/mcmc/diag"
	ref "bayeslab/stats/reftest"
)

func must(t Target, err error) Target {
	if err != nil {
		panic(err)
	}
	return t
}

var (
	bioassay = []Group{{-0.86, 5, 0}, {-0.30, 5, 1}, {-0.05, 5, 3}, {0.73, 5, 5}}
	targets  = map[string]Target{
		"dose":       must(DoseResponse(bioassay)),
		"robust":     must(Robust([]float64{9.6, 10.1, 9.8, 10.4, 10, 9.9, 10.3, 14}, 4)),
		"correlated": Correlated(0.95), "banana": Banana(0.5), "funnel": Funnel(0.8), "two-modes": TwoModes(3),
	}
	kernels = map[string]Kernel{"metropolis": Metropolis, "gibbs": Gibbs, "hmc": HMC, "nuts": NUTS}
)

func noPause() {}

func TestGradientsMatchFiniteDifferences(t *testing.T) {
	for name, target := range targets {
		rapid.Check(t, func(t *rapid.T) {
			const h = 1e-5
			x := target.X.Quantile(rapid.Float64Range(0.001, 0.999).Draw(t, "x"))
			y := target.Y.Quantile(rapid.Float64Range(0.001, 0.999).Draw(t, "y"))
			f := target.Joint().LogDensity
			_, gradient := target.Evaluate(Vec{x, y})
			ref.Near(t, name+" by x", gradient.X, (f(x+h, y)-f(x-h, y))/(2*h), 1e-6*(1+math.Abs(gradient.X)))
			ref.Near(t, name+" by y", gradient.Y, (f(x, y+h)-f(x, y-h))/(2*h), 1e-6*(1+math.Abs(gradient.Y)))
		})
	}
}

// The dose and response moments come from SciPy, and the rest from formulas.
func TestQuadratureGivesKnownMoments(t *testing.T) {
	for name, c := range map[string]struct {
		Target
		meanX, sdX, meanY, sdY float64
	}{
		"dose":       {targets["dose"], 1.314707, 1.102076, 11.635556, 5.773096},
		"correlated": {Correlated(-0.999), 0, 1, 0, 1},
		"banana":     {Banana(2), 0, 1, 0, math.Sqrt(0.25 + 8)},
		"funnel":     {Funnel(3), 0, math.Exp(9.0 / 4), 0, 3},
		"two-modes":  {TwoModes(12), 2.4, math.Sqrt(1 + 0.21*144), 0, 1},
	} {
		x, y := c.Joint().Marginal(noPause), c.Joint().Swapped().Marginal(noPause)
		ref.Near(t, name+" mean of x", x.Mean(), c.meanX, 2e-6*c.sdX)
		ref.Near(t, name+" mean of y", y.Mean(), c.meanY, 2e-6*c.sdY)
		ref.Relative(t, name+" sd of x", x.SD(), c.sdX, 1e-5)
		ref.Relative(t, name+" sd of y", y.SD(), c.sdY, 1e-5)
		ref.Near(t, name+" total, either way round", x.LogTotal, y.LogTotal, 1e-5)
	}
	ref.Near(t, "a quantile", Correlated(0.5).Joint().Marginal(noPause).Quantile(0.975), 1.959964, 1e-5)
}

func TestEverySamplerFindsEveryTarget(t *testing.T) {
	for targetName, target := range targets {
		exactX, exactY := target.Joint().Marginal(noPause), target.Joint().Swapped().Marginal(noPause)
		for kernelName, kernel := range kernels {
			for seed := range 3 {
				plan := Plan{Target: target, Kernel: kernel, Chains: 4, Draws: 9000, Burnin: 1000, Seed: seed}
				run := plan.Run(func(float64) {})
				check := func(what string, chains [][]float64, transform func(float64) float64, want float64) {
					kept := make([][]float64, len(chains))
					for i, chain := range chains {
						for _, x := range chain[plan.Burnin:] {
							kept[i] = append(kept[i], transform(x))
						}
					}
					s := diag.Summarise(kept, 0.95, func(float64) {})
					ref.Near(t, fmt.Sprint(kernelName, " on ", targetName, ", seed ", seed, ": ", what), s.Mean, want, 4*s.MCSE)
				}
				same := func(x float64) float64 { return x }
				check("mean of x", run.X, same, exactX.Mean())
				check("mean of y", run.Y, same, exactY.Mean())
				check("variance of y", run.Y, func(y float64) float64 { return math.Pow(y-exactY.Mean(), 2) }, exactY.SD()*exactY.SD())
			}
		}
	}
}

func TestWatchingShowsTheRunsOwnSteps(t *testing.T) {
	for name, kernel := range kernels {
		plan := Plan{Target: targets["banana"], Kernel: kernel, Chains: 2, Draws: 300, Burnin: 100, Seed: 5}
		run := plan.Run(func(float64) {})
		for _, draw := range []int{1, 99, 100, 299} {
			report := plan.Watch(1, draw, noPause)
			if report.From != (Vec{run.X[1][draw-1], run.Y[1][draw-1]}) || report.To != (Vec{run.X[1][draw], run.Y[1][draw]}) {
				t.Errorf("%s: draw %d is reported as %+v", name, draw, report)
			}
		}
	}
}

func TestImproperPosteriorsAreRefused(t *testing.T) {
	for _, groups := range [][]Group{
		{{0, 5, 0}, {1, 5, 5}}, {{0, 5, 0}, {1, 5, 2}, {2, 5, 5}}, {{0, 5, 5}, {1, 5, 0}}, {{0, 5, 0}, {1, 5, 0}}, {{1, 5, 2}, {1, 5, 3}},
	} {
		if _, err := DoseResponse(groups); !errors.Is(err, ErrSeparated) {
			t.Errorf("%v gave %v", groups, err)
		}
	}
	if _, err := Robust([]float64{1, 1, 1, 1, 1, 2}, 4); !errors.Is(err, ErrTies) {
		t.Errorf("five ties in six gave %v", err)
	}
}
