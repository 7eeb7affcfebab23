package stats

import (
	"fmt"
	"math"
	"testing"

	"pgregory.net/rapid"

	ref "bayeslab/stats/reftest"
)

var methods = map[string]Method{
	"wald": Wald, "wilson": Wilson, "agresti_coull": AgrestiCoull,
	"clopper_pearson": ClopperPearson, "jeffreys": Jeffreys, "flat": NewBeta(1, 1).Credible,
}

func TestIntervalsMatchMpmath(t *testing.T) {
	table := ref.Load[struct {
		Intervals []map[string]any
		Coverage  []map[string]float64
	}](t, "intervals.json")
	for name, method := range methods {
		for _, c := range table.Intervals {
			k, n, want := c["k"].(float64), c["n"].(float64), c[name].([]any)
			got := method(Flips{k, n - k}, c["level"].(float64))
			ref.Near(t, fmt.Sprint(name, k, n, " lower"), got.Low, want[0].(float64), 1e-12)
			ref.Near(t, fmt.Sprint(name, k, n, " upper"), got.High, want[1].(float64), 1e-12)
		}
		for _, c := range table.Coverage {
			coverage := method.Coverage(c["n"], c["level"])(c["p"])
			ref.Near(t, fmt.Sprint(name, " coverage ", c["n"], c["p"]), coverage, c[name], 1e-10)
		}
	}
}

func TestCoverageIsTheSumOverCounts(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := float64(rapid.IntRange(1, 60).Draw(t, "n"))
		rate := float64(rapid.IntRange(0, 97).Draw(t, "rate")) / 97
		level := rapid.Float64Range(0.5, 0.999).Draw(t, "level")
		for _, method := range []Method{Wald, Wilson, AgrestiCoull, ClopperPearson, anyBeta(t).Credible} {
			sum := 0.0
			for heads := 0.0; heads <= n; heads++ {
				f := Flips{heads, n - heads}
				if method(f, level).Contains(rate) {
					sum += math.Exp(f.LogLikelihood(rate))
				}
			}
			ref.Near(t, "coverage", method.Coverage(n, level)(rate), sum, 1e-10)
		}
	})
}
