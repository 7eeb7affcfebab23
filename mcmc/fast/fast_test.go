package fast

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	ref "bayeslab/stats/reftest"
)

func TestLogIsAccurate(t *testing.T) {
	check := func(t ref.Reporter, x float64) {
		ref.Near(t, "log", Log(x), math.Log(x), 2e-15*max(1, math.Abs(math.Log(x))))
	}
	for i := range 4 * len(logTable) { // the ends of each slice are the worst cases
		x := 0.5 + float64(i)/float64(2*len(logTable))
		check(t, x)
		check(t, math.Nextafter(x, 0))
	}
	rapid.Check(t, func(t *rapid.T) { check(t, rapid.Float64Range(1e-307, 1e307).Draw(t, "x")) })
}

func TestExpIsAccurate(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		x := rapid.Float64Range(-700, 700).Draw(t, "x")
		ref.Relative(t, "exp", Exp(x), math.Exp(x), 1e-15*(1+math.Abs(x)))
	})
}
