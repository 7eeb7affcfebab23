package diag_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"bayeslab/mcmc"
	"bayeslab/mcmc/diag"
	"bayeslab/mcmc/targets"
	"bayeslab/stats"
)

// Run with -v, this prints the table of misjudged runs in docs/methods.md.
func TestVerdictsOverManySeeds(t *testing.T) {
	const seeds, random = 400, 0
	for _, c := range []struct {
		name                  string
		a, b, sigma, start    float64
		chains, draws, burnin int
		want                  string
		allowed               int
	}{
		{"defaults", 11, 31, 0.25, random, 4, 5000, 500, "ok", 4},
		{"one chain of 20,000", 41, 13, 0.1, 0.5, 1, 20000, 2000, "ok", 4},
		{"two chains, one head", 2, 1, 0.25, random, 2, 5000, 500, "ok", 20},
		{"sigma 0.01", 11, 31, 0.01, random, 4, 5000, 500, "small-steps", 0},
		{"sigma 10", 11, 31, 10, random, 4, 5000, 500, "large-steps", 0},
		{"sigma 100, a billion flips", 5e8, 5e8, 100, 0.5, 4, 5000, 500, "stuck", 0},
		{"far start, no burn-in", 1001, 3001, 0.015, 0.99, 4, 5000, 0, "disagree", 0},
		{"still travelling", 1e5, 3e5, 0.0002, random, 4, 2000, 200, "disagree", 4},
		{"200 draws", 11, 31, 0.25, random, 4, 200, 50, "too-short", 20},
	} {
		tally := map[string]int{}
		for seed := range seeds {
			starts := make([]float64, c.chains)
			for i := range starts {
				starts[i] = c.start
				if c.start == random {
					starts[i] = mcmc.NewRandom(seed, i).Uniform()
				}
			}
			walk := mcmc.Walk{Target: targets.Coin(c.a, c.b), Sigma: c.sigma}
			draws := walk.Run(starts, c.draws, seed, func(float64) {}).Draws.After(c.burnin).Variable(0)
			tally[diag.Evidence{
				Summary:      diag.Summarise(draws, 0.95, func(float64) {}),
				HealthyRates: diag.RandomWalkRates,
				Exact:        stats.NewBeta(c.a, c.b),
			}.Finding().Verdict()]++
		}
		t.Logf("%-28s %v", c.name, tally)
		if wrong := seeds - tally[c.want]; wrong > c.allowed {
			t.Errorf("%s: %d of %d runs were not judged %s", c.name, wrong, seeds, c.want)
		}
	}
}

func TestKeepingOnlyAcceptedDrawsIsCaught(t *testing.T) {
	walk := mcmc.Walk{Target: targets.Coin(11, 31), Sigma: 0.25}
	chains := walk.Run([]float64{0.2, 0.25, 0.3, 0.35}, 6000, 1, func(float64) {}).Draws.Variable(0)
	for i := range chains {
		chains[i] = slices.Compact(chains[i])[:1500]
	}
	summary := diag.Summarise(chains, 0.95, func(float64) {})
	evidence := diag.Evidence{Summary: summary, HealthyRates: diag.RandomWalkRates, Exact: stats.NewBeta(11, 31)}
	if finding := evidence.Finding(); finding != diag.MissedMass {
		t.Errorf("the finding is %s", finding.Verdict())
	}
}

func independent(seed int, draw func(*rand.Rand) float64) [][]float64 {
	random, chains := rand.New(rand.NewPCG(uint64(seed), 0)), make([][]float64, 4)
	for i := range chains {
		for range 1000 {
			chains[i] = append(chains[i], draw(random))
		}
	}
	return chains
}

func verdictOf(chains [][]float64) string {
	summary := diag.Summarise(chains, 0.95, func(float64) {})
	return diag.Evidence{Summary: summary, HealthyRates: diag.RandomWalkRates}.Finding().Verdict()
}

func bernoulli(chance float64) func(*rand.Rand) float64 {
	return func(random *rand.Rand) float64 { return math.Floor(random.Float64() + chance) }
}

func TestDiscreteVerdictsOverManySeeds(t *testing.T) {
	const seeds = 400
	for _, c := range []struct {
		name    string
		draw    func(*rand.Rand) float64
		spoil   func(chains [][]float64)
		want    string
		allowed int
	}{
		{"Bernoulli(0.05)", bernoulli(0.05), nil, "ok", 0},
		{"Bernoulli(0.5)", bernoulli(0.5), nil, "ok", 0},
		{"Bernoulli(0.98)", bernoulli(0.98), nil, "ok", 0},
		{"Bernoulli(0.002)", bernoulli(0.002), nil, "ok", 4},
		{"geometric counts", func(random *rand.Rand) float64 { return math.Floor(3 * random.ExpFloat64()) }, nil, "ok", 4},
		{"one chain always 0", bernoulli(0.05), func(chains [][]float64) { clear(chains[0]) }, "stuck", 0},
		{"one chain twice", bernoulli(0.05), func(chains [][]float64) { chains[3] = chains[1] }, "identical", 0},
	} {
		tally := map[string]int{}
		for seed := range seeds {
			chains := independent(seed, c.draw)
			if c.spoil != nil {
				c.spoil(chains)
			}
			tally[verdictOf(chains)]++
		}
		t.Logf("%-28s %v", c.name, tally)
		if wrong := seeds - tally[c.want]; wrong > c.allowed {
			t.Errorf("%s: %d of %d runs were not judged %s", c.name, wrong, seeds, c.want)
		}
	}
}

func TestCopiesOfAChainAreCaught(t *testing.T) {
	chain := independent(1, (*rand.Rand).NormFloat64)[0]
	if verdict := verdictOf([][]float64{chain, chain, chain, chain}); verdict != "identical" {
		t.Errorf("the verdict is %s", verdict)
	}
}
