package plan

import (
	"math"
	"testing"

	"bayeslab/stats"
	"bayeslab/stats/arms"

	"pgregory.net/rapid"
)

func sizeToWin(test Test, chance float64) float64 {
	least := test.Least()
	return Size(func(size float64) float64 { return test.Wins(1, size) }, chance, least, 1e9*least, 1e9*least)
}

// The references are for one arm, at a one-sided significance of 1 − level. Those of rates and means are from R's
// power.prop.test and power.t.test, and that of counts is (z + z′)² (λ + λ′) / (λ − λ′)².
func TestSizesAreTheClassicalOnes(t *testing.T) {
	for _, c := range []struct {
		arm                                 Arm
		baseline, other, level, power, want float64
	}{
		{flat, 0.1, 0.11, 0.95, 0.8, 11619.07},
		{flat, 0.02, 0.025, 0.975, 0.9, 18485.73},
		{flat, 0.5, 0.45, 0.995, 0.8, 2328.515},
		{flat, 0.001, 0.0012, 0.95, 0.5, 148641.2},
		{jeffreys, 3, 3.3, 0.95, 0.8, 432.779},
		{Mean{SD: 2}, 5, 5.5, 0.975, 0.8, 252.128},
		{Mean{SD: 12}, -1, -1.1, 0.95, 0.9, 246639.5},
	} {
		test := Test{same(c.arm, 2), even(2), c.level, c.other < c.baseline, []float64{c.baseline, c.other}}
		if got := sizeToWin(test, c.power) / 2; !(math.Abs(got/c.want-1) < 0.005) {
			t.Errorf("%v: %g in an arm", c, got)
		}
	}
}

// The references are sums over every pair of beta-binomial outcomes, by SciPy.
func TestWorthOfWaiting(t *testing.T) {
	for _, c := range []struct {
		arms       []Arm
		size, want float64
	}{
		{rates(49, 453, 56, 426), 1000, 0.000592866},
		{rates(49, 453, 56, 426), 6000, 0.001459201},
		{rates(3, 24, 5, 21), 200, 0.00755036},
		{rates(49, 453, 64, 418), 1000, 0.0000345991},
	} {
		test := Test{Arms: c.arms, Shares: even(2), Level: 0.95}
		posteriors := []arms.Posterior{posteriorOf(c.arms[0]), posteriorOf(c.arms[1])}
		loss := arms.Compare(posteriors, arms.Higher, func() {})[test.Choice()].Loss
		if got := loss * test.Learnt(c.size); !(math.Abs(got-c.want) < 0.02*loss) {
			t.Errorf("%v: %g, of a loss of %g", c, got, loss)
		}
	}
}

func TestCostIsWhatTheWorseArmsGiveUp(t *testing.T) {
	test := Test{Arms: rates(10, 90, 20, 80, 15, 85), Shares: []float64{0.5, 0.3, 0.2}}
	higher := test.Cost(1000)
	test.LowerWins = true
	if lower := test.Cost(1000); math.Abs(higher-60) > 1e-9 || math.Abs(lower-40) > 1e-9 {
		t.Errorf("the costs are %g and %g", higher, lower)
	}
}

func TestSizeFindsTheCrossingFromAnyStart(t *testing.T) {
	chance := func(size float64) float64 { return size / (size + 1000) }
	for _, start := range []float64{0, 10, 3999, 4001, 1e9} {
		size := func(least, most float64) float64 { return Size(chance, 0.8, least, start, most) }
		if math.Abs(size(1, 1e6)-4000) > 0.01 || size(5000, 1e6) != 5000 || !math.IsInf(size(1, 3000), 1) {
			t.Errorf("from %g: %g, %g and %g", start, size(1, 1e6), size(5000, 1e6), size(1, 3000))
		}
	}
}

func TestForecastsAreChancesAndMirror(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		magnitude := func(name string, low, high float64) float64 {
			return math.Pow(10, rapid.Float64Range(low, high).Draw(t, name))
		}
		count := rapid.IntRange(2, 6).Draw(t, "arms")
		test := Test{Shares: even(count), Level: rapid.Float64Range(0.5, 0.999).Draw(t, "level")}
		mirror := Test{Shares: test.Shares, Level: test.Level, LowerWins: true}
		for range count {
			belief := stats.NewBeta(magnitude("a", 0.5, 9), magnitude("b", 0.5, 9))
			test.Arms, mirror.Arms = append(test.Arms, Rate{belief}), append(mirror.Arms, Rate{belief.Mirror()})
		}
		size := test.Least() * magnitude("size", 0, 10)
		arm := rapid.IntRange(0, count-1).Draw(t, "arm")
		wins, learnt := test.Wins(arm, size), test.Learnt(size)
		areShares := min(wins, learnt) >= 0 && max(wins, learnt) <= 1
		if !areShares || !(math.Abs(wins-mirror.Wins(arm, size)) < 1e-3) {
			t.Fatalf("it wins with chance %g, and in the mirror %g; %g is learnt", wins, mirror.Wins(arm, size), learnt)
		}
	})
}

func TestArmsThatAreAlikeAddUpAsOthersDo(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		count := rapid.IntRange(2, 6).Draw(t, "arms")
		truths := rapid.SliceOfN(rapid.SampledFrom([]float64{0.06, 0.066}), count, count).Draw(t, "truths")
		test := Test{Arms: same(flat, count), Shares: even(count), Level: 0.8, Truths: truths}
		size, except := rapid.Float64Range(1e3, 1e5).Draw(t, "size"), rapid.IntRange(0, count-1).Draw(t, "except")
		all := 0.0
		for arm := range count {
			all += test.Wins(arm, size)
		}
		decides, others := test.Decides(size), test.AnotherWins(except, size)
		if !(math.Abs(decides-all) < 0.005 && math.Abs(others+test.Wins(except, size)-all) < 0.005) {
			t.Fatalf("one by one the chance is %g; together %g, and %g without one", all, decides, others)
		}
	})
}
