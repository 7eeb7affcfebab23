package draws

import (
	"reflect"
	"runtime"
	"testing"
)

func TestViewsShareTheArray(t *testing.T) {
	array := New([]string{"a", "b"}, 2, 3)
	array.Diverged = [][]bool{{true, false, true}, {true, false, false}}
	array.Evaluations = [][]int32{{1, 2, 4}, {8, 16, 32}}
	kept := array.After(1)
	copy(array.Chain(0, 1), []float64{1, 2, 3})
	copy(array.Variable(array.Index("b"))[0], []float64{4, 5, 6})

	for what, c := range map[string]struct{ got, want any }{
		"a":               {kept.Variable(0), [][]float64{{0, 0}, {2, 3}}},
		"b":               {kept.Variable(1), [][]float64{{5, 6}, {0, 0}}},
		"a second cut":    {kept.After(1).Chain(1, 0), []float64{6}},
		"too long a cut":  {kept.After(9).Len(), 0},
		"the whole":       {array.Len(), 3},
		"divergences":     {Count(kept.Diverged), 1},
		"evaluations":     {kept.TotalEvaluations(), 54},
		"an absent one":   {kept.Energy == nil, true},
		"an unknown name": {array.Index("c"), -1},
		"given chains":    {Of("x", [][]float64{{1, 2}, {3, 4}}).After(1).Variable(0), [][]float64{{2}, {4}}},
	} {
		if !reflect.DeepEqual(c.got, c.want) {
			t.Errorf("%s: got %v, want %v", what, c.got, c.want)
		}
	}
}

func TestADrawTakesEightBytes(t *testing.T) {
	for _, c := range []struct{ variables, chains, length int }{{1, 8, 1_000_000}, {10_000, 4, 250}} {
		names := make([]string, c.variables)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		last := New(names, c.chains, c.length).After(10).Variable(c.variables - 1)
		runtime.ReadMemStats(&after)
		each := float64(after.TotalAlloc-before.TotalAlloc) / float64(c.variables*c.chains*c.length)
		if each > 8.01 || len(last[c.chains-1]) != c.length-10 {
			t.Errorf("%+v: %v bytes a draw, and %d kept", c, each, len(last[c.chains-1]))
		}
	}
}
