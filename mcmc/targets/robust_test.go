package targets

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"bayeslab/stats"
	ref "bayeslab/stats/reftest"
)

type pair struct{ X, Y float64 }

// gridMoments shares nothing with the quadrature. It sums the posterior by the trapezium
// rule, on even steps in the log scale, and on locations that crowd round every value.
func gridMoments(values []float64, freedom float64) (mean, sd pair) {
	var xs []float64
	for _, value := range values {
		for u := -21.0; u <= 21; u += 0.05 {
			xs = append(xs, value+1e-3*math.Sinh(u))
		}
	}
	slices.Sort(xs)
	var total float64
	var first, second pair
	for y := -12.0; y < 17; y += 0.2 {
		scale := math.Exp(y)
		for i := 1; i < len(xs)-1; i++ {
			product := 1.0
			for _, value := range values {
				z := (value - xs[i]) / scale
				product *= 1 + z*z/freedom
			}
			mass := (xs[i+1] - xs[i-1]) * math.Exp(-(freedom+1)/2*math.Log(product)-float64(len(values))*y)
			total += mass
			first = pair{first.X + mass*xs[i], first.Y + mass*y}
			second = pair{second.X + mass*xs[i]*xs[i], second.Y + mass*y*y}
		}
	}
	mean = pair{first.X / total, first.Y / total}
	return mean, pair{math.Sqrt(second.X/total - mean.X*mean.X), math.Sqrt(second.Y/total - mean.Y*mean.Y)}
}

func TestRobustMarginalsFindEveryCluster(t *testing.T) {
	check := func(values []float64, freedom float64) {
		joint, name := must(Robust(values, freedom)).Joint(), fmt.Sprint(values, freedom)
		x, y := joint.Marginal(noPause), joint.Swapped().Marginal(noPause)
		mean, sd := gridMoments(values, freedom)
		ref.Near(t, name+" mean of x", x.Mean(), mean.X, 1e-3*sd.X)
		ref.Near(t, name+" mean of y", y.Mean(), mean.Y, 1e-3*sd.Y)
		ref.Relative(t, name+" sd of x", x.SD(), sd.X, 2e-3)
		ref.Relative(t, name+" sd of y", y.SD(), sd.Y, 2e-3)
		ref.Near(t, name+" total, either way round", x.LogTotal, y.LogTotal, 1e-4)
	}
	check([]float64{1, 2, 3, 4, 1001, 1002, 1003, 1004}, 1)
	random := rand.New(rand.NewPCG(1, 2))
	for range 20 {
		centres := []float64{0, math.Pow(10, 4*random.Float64()), -math.Pow(10, 3*random.Float64())}
		centres = centres[:2+random.IntN(2)]
		values := make([]float64, 5+random.IntN(8))
		for i := range values {
			cluster := i % len(centres)
			values[i] = centres[cluster] + random.NormFloat64()/float64(1+9*cluster)
		}
		check(values, []float64{1, 1, 1.3, 2, 4}[random.IntN(5)])
	}
}

func TestRobustRefusesCloseValuesOnlyIfTheyDecideTheFit(t *testing.T) {
	if _, err := Robust([]float64{9.2, 9.6, 10, 10 + 1e-12, 10.3, 11}, 4); err != nil {
		t.Errorf("one close pair gave %v", err)
	}
	if _, err := Robust([]float64{1, 1 + 1e-12, 1 + 2e-12, 1 + 3e-12, 1 + 4e-12, 2}, 4); err == nil {
		t.Error("five values that are all but equal were taken")
	}
}

func TestRoughMarginalsAreCloseEnoughToDrawBy(t *testing.T) {
	for _, outlier := range []float64{10.2, 12, 16, 40, -300} {
		target, _ := Robust([]float64{9.2, 9.6, 9.8, 10, 10.1, 10.3, 10.7, 11, outlier}, 4)
		for _, joint := range []stats.Joint{target.Joint(), target.Joint().Swapped()} {
			exact := joint.Marginal(noPause)
			joint.IsRough = true
			rough := joint.Marginal(noPause)
			ref.Near(t, "the ratio of the totals", math.Exp(rough.LogTotal-exact.LogTotal), 1, 0.01)
			ref.Near(t, "the shift of the mean, in sds, and 1", 1+(rough.Mean()-exact.Mean())/exact.SD(), 1, 0.01)
		}
	}
}
