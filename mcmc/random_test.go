package mcmc

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"bayeslab/mcmc/fast"
	"bayeslab/stats"
	ref "bayeslab/stats/reftest"
)

// These are the published first outputs of SplitMix64 from the state 1234567.
func TestRandomIsSplitMix64(t *testing.T) {
	r := Random{1234567}
	for _, want := range []uint64{6457827717110365317, 3203168211198807973, 9817491932198370423} {
		if got := r.Uint64(); got != want {
			t.Errorf("got %d, want %d", got, want)
		}
	}
}

func TestNoiseHasTheRightDistribution(t *testing.T) {
	const n = 2_000_000
	for name, c := range map[string]struct {
		fill func(*Random, []float64)
		cdf  func(float64) float64
	}{
		"normal":      {(*Random).Normals, distuv.UnitNormal.CDF},
		"log uniform": {(*Random).LogUniforms, math.Exp},
		"uniform": {func(r *Random, draws []float64) {
			for i := range draws {
				draws[i] = r.Uniform()
			}
		}, func(x float64) float64 { return x }},
	} {
		draws := make([]float64, n)
		c.fill(NewRandom(7), draws)
		ref.Near(t, name+" serial correlation", stat.Correlation(draws[1:], draws[:n-1], nil), 0, 4/math.Sqrt(n))

		const bins, farTail = 2000, 1e-4 // the far tails lie beyond the ziggurats' last layers
		observed, low, high := make([]float64, bins), 0.0, 0.0
		for _, x := range draws {
			p := c.cdf(x)
			observed[min(int(p*bins), bins-1)]++
			low, high = low+float64(fast.OneIf(p < farTail)), high+float64(fast.OneIf(p > 1-farTail))
		}
		chiSquare := stat.ChiSquare(observed, slices.Repeat([]float64{n / bins}, bins))
		ref.Near(t, name+" chi-square", chiSquare, bins-1, 4*math.Sqrt(2*bins))
		ref.Near(t, name+" low tail", low, n*farTail, 4*math.Sqrt(n*farTail))
		ref.Near(t, name+" high tail", high, n*farTail, 4*math.Sqrt(n*farTail))
	}
}

func TestNeighbouringStreamsAreUnrelated(t *testing.T) {
	draw := func(r *Random) []float64 {
		draws := make([]float64, 40000)
		r.Normals(draws)
		return draws
	}
	base := draw(NewRandom(1, 1, 1))
	others := []*Random{NewRandom(2, 1, 1), NewRandom(1, 2, 1), NewRandom(1, 1, 2), NewRandom(1, 1), NewRandom(0, 0, 0)}
	for _, other := range others {
		ref.Near(t, "correlation", stat.Correlation(base, draw(other), nil), 0, 0.02)
	}
}

func TestBetaDrawsHaveTheRightQuantiles(t *testing.T) {
	const n = 40000
	for _, shapes := range [][2]float64{{0.01, 0.3}, {0.5, 0.5}, {49, 453}, {1e9, 2e9}} {
		random, exact := NewRandom(3), stats.NewBeta(shapes[0], shapes[1])
		for _, p := range []float64{0.05, 0.5, 0.9} {
			cut, below := stats.Logit(exact.Quantile(p)), 0
			for range n {
				below += fast.OneIf(random.LogitBeta(shapes[0], shapes[1]) < cut)
			}
			ref.Near(t, "share below the quantile", float64(below)/n, p, 4*math.Sqrt(p*(1-p)/n))
		}
	}
}
