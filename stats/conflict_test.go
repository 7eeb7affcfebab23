package stats

import (
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"
	"pgregory.net/rapid"

	ref "bayeslab/stats/reftest"
)

func TestTailOfHeadsAgainstSciPy(t *testing.T) {
	for _, c := range []struct {
		a, b, heads, tails float64
		orFewer            bool
		want               float64 // from scipy.stats.betabinom
	}{
		{20, 20, 1, 9, true, 0.0192469},
		{2, 2, 0, 40, true, 0.00332226},
		{1000, 1000, 7, 1, false, 0.0354298},
		{20, 40, 110, 90, false, 0.00158835},
		{20, 20000, 40, 99960, true, 0.00124114},
		{1, 200, 6, 94, false, 0.00123808},
		{0.5, 0.5, 0, 1000, true, 0.017839},
	} {
		prior, flips := NewBeta(c.a, c.b), Flips{c.heads, c.tails}
		ref.Relative(t, "tail", tailOfHeads(prior, flips, c.orFewer), c.want, 0.01)
		tabulated := Mixture(1, prior, prior).Posterior(Flips{})
		ref.Relative(t, "tabulated tail", tailOfHeads(tabulated, flips, c.orFewer), c.want, 0.01)
	}
}

func conflictsByQuadrature(prior Prior, f Flips) bool {
	before := prior.Posterior(Flips{})
	return before.Conflicts(f, prior.Posterior(f).LogTotal-before.LogTotal)
}

func TestFlatAndJeffreysPriorsNeverConflict(t *testing.T) {
	count := rapid.Custom(func(t *rapid.T) float64 {
		return math.Floor(math.Pow(10, rapid.Float64Range(-1, 9).Draw(t, "power")))
	})
	rapid.Check(t, func(t *rapid.T) {
		counts := rapid.SliceOfN(count, 2, 12).Draw(t, "counts")
		flips := Flips{counts[0], counts[1]}
		for _, shape := range []float64{1, 0.5} {
			prior, shares := NewBeta(shape, shape), make(Dirichlet, len(counts))
			for i := range shares {
				shares[i] = shape
			}
			if prior.Conflicts(flips, 1) || conflictsByQuadrature(Mixture(1, prior, prior), flips) || shares.Conflicts(counts) {
				t.Errorf("shapes of %v conflict", shape)
			}
			if (Gamma{shape, 1e-12}).Conflicts(Events{counts[0], counts[1]}) {
				t.Errorf("a gamma of shape %v conflicts", shape)
			}
		}
		if conflictsByQuadrature(Polyline([]float64{0, 1}, []float64{3, 3}), flips) {
			t.Error("a flat drawing conflicts")
		}
	})
}

func TestDataBetweenTwoHumpsConflict(t *testing.T) {
	humps := Mixture(0.5, NewBeta(60, 6), NewBeta(6, 60))
	if !conflictsByQuadrature(humps, Flips{50, 50}) || conflictsByQuadrature(humps, Flips{90, 10}) {
		t.Error("only the data in the valley should conflict")
	}
}

// Each experiment draws the truth from its prior, moves it by so many of the prior's sds, and checks data from there.
// docs/priors.md gives the rates that this logs.
func TestConflictsAreRareUnlessThePriorIsWrong(t *testing.T) {
	source := rand.NewPCG(1, 2)
	normal := func(mean, sd float64) float64 { return distuv.Normal{Mu: mean, Sigma: sd, Src: source}.Rand() }
	gamma := func(shape, rate float64) float64 { return distuv.Gamma{Alpha: shape, Beta: rate, Src: source}.Rand() }
	binomial := func(n, p float64) float64 { return distuv.Binomial{N: n, P: min(p, 0.999), Src: source}.Rand() }
	rate := func(d Beta, shift float64) float64 {
		return distuv.Beta{Alpha: d.a, Beta: d.b, Src: source}.Rand() + shift*d.SD()
	}
	coin := NewBeta(20, 40)
	flips := func(shift float64) Flips {
		heads := binomial(200, rate(coin, shift))
		return Flips{heads, 200 - heads}
	}
	for _, experiment := range []struct {
		name      string
		conflicts func(shift float64) bool
	}{
		{"coin", func(shift float64) bool { return coin.Conflicts(flips(shift), 1) }},
		{"two arms", func(shift float64) bool { return coin.Conflicts(flips(shift), 2) || coin.Conflicts(flips(0), 2) }},
		{"any prior", func(shift float64) bool { return conflictsByQuadrature(Mixture(1, coin, coin), flips(shift)) }},
		{"categories", func(shift float64) bool {
			first := flips(shift)
			second := binomial(first.Tails, rate(NewBeta(20, 20), 0))
			return Dirichlet{20, 20, 20}.Conflicts([]float64{first.Heads, second, first.Tails - second})
		}},
		{"counts", func(shift float64) bool {
			prior := Gamma{20, 4}
			count := distuv.Poisson{Lambda: 20 * (gamma(20, 4) + shift*prior.SD()), Src: source}.Rand()
			return prior.Conflicts(Events{count, 20})
		}},
		{"waits", func(shift float64) bool {
			prior := Gamma{20, 4}
			return prior.Conflicts(Events{100, gamma(100, gamma(20, 4)+shift*prior.SD())})
		}},
		{"known sd", func(shift float64) bool {
			return Normal{250, 5}.Conflicts(Sample{N: 16, Mean: normal(normal(250+5*shift, 5), 8.0/4)}, 8)
		}},
		{"unknown sd", func(shift float64) bool {
			prior, variance := NormalInverseGamma{250, 2, 10, 600}, 1/gamma(10, 600)
			mean := normal(250+shift*prior.OfMean().SD(), math.Sqrt(variance/2))
			return prior.Conflicts(Sample{16, normal(mean, math.Sqrt(variance)/4), variance * gamma(7.5, 0.5)})
		}},
	} {
		share := func(shift float64, runs int) (share float64) {
			for range runs {
				if experiment.conflicts(shift) {
					share += 1 / float64(runs)
				}
			}
			return share
		}
		falseAlarms, power := share(0, 3000), share(5, 500)
		t.Logf("%s: false alarms %.1f%%, power %.0f%%", experiment.name, 100*falseAlarms, 100*power)
		if falseAlarms > 1.5*ConflictLevel || power < 0.85 {
			t.Errorf("%s alarms too often or too seldom", experiment.name)
		}
	}
}
