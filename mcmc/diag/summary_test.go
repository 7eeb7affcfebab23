package diag

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"pgregory.net/rapid"

	ref "bayeslab/stats/reftest"
)

func quiet(float64) {}

func TestDiagnosticsMatchArviZ(t *testing.T) {
	table := ref.Load[struct {
		Cases []struct {
			Name            string
			Rhat            *float64  `json:"rhat_from_halves"`
			Bulk            float64   `json:"ess_bulk"`
			Tail            float64   `json:"ess_tail"`
			MCSE            float64   `json:"mcse_mean"`
			Quantiles       []float64 `json:"mcse_quantiles"`
			BFMI            []*float64
			Autocorrelation [][]float64
			Draws           [][]float64
		}
	}](t, "diagnostics.json")
	for _, c := range table.Cases {
		t.Run(c.Name, func(t *testing.T) {
			if c.Name == "constant" { // ArviZ reports a full ESS; there is no answer
				c.Bulk, c.Tail, c.MCSE = math.NaN(), math.NaN(), math.NaN()
				c.Quantiles = []float64{math.NaN(), math.NaN(), math.NaN()}
			}
			s := Summarise(c.Draws, 0.95, quiet)
			ref.Relative(t, "R-hat", s.Rhat, ref.OrNaN(c.Rhat), 1e-9)
			ref.Relative(t, "bulk ESS", s.BulkESS, c.Bulk, 1e-9)
			ref.Relative(t, "tail ESS", s.TailESS, c.Tail, 1e-9)
			ref.Relative(t, "MCSE", s.MCSE, c.MCSE, 1e-9)
			for i, got := range Quantiles(c.Draws, []float64{0.025, 0.5, 0.975}, func() {}) {
				ref.Relative(t, "MCSE of a quantile", got.MCSE, c.Quantiles[i], 1e-9)
			}
			for chain, energy := range c.Draws {
				ref.Relative(t, "E-BFMI", BFMI(energy), ref.OrNaN(c.BFMI[chain]), 1e-9)
			}
			for chain, want := range c.Autocorrelation {
				got := Autocorrelation(c.Draws[chain], 10, func() {})
				if (got == nil) != (want == nil) || got != nil && !floats.EqualApprox(got[1:], want, 1e-9) {
					t.Errorf("chain %d: autocorrelation %v, want %v", chain, got, want)
				}
			}
		})
	}
}

func TestSortingAnyDraws(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		power, grain := rapid.Float64Range(0, 60).Draw(t, "power"), rapid.SampledFrom([]float64{1, 1e15}).Draw(t, "grain")
		chain := make([]float64, rapid.IntRange(1, 9000).Draw(t, "draws"))
		for i := range chain {
			chain[i] = math.Round(grain*random.NormFloat64()) * math.Pow(random.Float64(), power)
		}
		c := cursor{sorted: sortDraws(newHalves([][]float64{chain}, func() {}))}
		for rank, want := range slices.Sorted(slices.Values(chain)) {
			if got := c.at(rank); got != want {
				t.Fatalf("rank %d is %v, want %v", rank, got, want)
			}
		}
	})
}

func TestFFTAgreesWithDirectSums(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	series := [][]float64{make([]float64, 9001), make([]float64, 9001)}
	for i := range series[0] {
		series[0][i], series[1][i] = random.NormFloat64(), random.Float64()
	}
	sums := newSpectrum(9001, 9001, func() {}).laggedProducts(series)
	for _, lag := range []int{0, 1, 97, 4096, 9000} {
		want := floats.Dot(series[0][lag:], series[0][:9001-lag]) + floats.Dot(series[1][lag:], series[1][:9001-lag])
		ref.Near(t, "lagged products", sums[lag], want, 1e-8)
	}
}

func TestRankDiagnosticsIgnoreTheScale(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	plain, stretched := [][]float64{nil, nil}, [][]float64{nil, nil}
	for i := range 1000 {
		x := random.NormFloat64()
		plain[i%2], stretched[i%2] = append(plain[i%2], x), append(stretched[i%2], math.Exp(20*x))
	}
	a, b := Summarise(plain, 0.9, quiet), Summarise(stretched, 0.9, quiet)
	ref.Relative(t, "bulk ESS", b.BulkESS, a.BulkESS, 1e-12)
	ref.Relative(t, "tail ESS", b.TailESS, a.TailESS, 1e-12)
	ref.Near(t, "shares of ranks", floats.Sum(a.Ranks[1][:]), 1, 1e-12)
}
