package diag_test

import (
	"flag"
	"math"
	"math/rand/v2"
	"reflect"
	"testing"

	"bayeslab/mcmc/diag"
	"bayeslab/mcmc/draws"
	"bayeslab/stats"
)

var isFull = flag.Bool("full", false, "measure verdicts at the size that docs/methods.md reports")

func fillCorrelated(chains [][]float64, lagOne float64, random *rand.Rand) {
	for _, chain := range chains {
		x, fresh := random.NormFloat64(), math.Sqrt(1-lagOne*lagOne)
		for i := range chain {
			x = lagOne*x + fresh*random.NormFloat64()
			chain[i] = x
		}
	}
}

// healthyRun has, in every ten parameters, a skewed one, a count, a rare event and a constant.
func healthyRun(count, length int, lagOne float64, random *rand.Rand) draws.Array {
	array := draws.New(make([]string, count), 4, length)
	for variable := range count {
		chains := array.Variable(variable)
		fillCorrelated(chains, lagOne, random)
		for _, chain := range chains {
			for i, x := range chain {
				switch variable % 10 {
				case 6:
					chain[i] = math.Exp(x)
				case 7:
					chain[i] = math.Floor(math.Abs(2 * x))
				case 8:
					chain[i] = math.Min(1, math.Floor(math.Max(x, 0)/2.3))
				case 9:
					chain[i] = 0.1
				}
			}
		}
	}
	return array
}

func problemsIn(summaries []diag.Summary) (problems []int) {
	company := diag.CompanyOf(summaries)
	for i, s := range summaries {
		if (diag.Evidence{Summary: s, HealthyRates: diag.RandomWalkRates, Company: company}).Finding().IsProblem() {
			problems = append(problems, i)
		}
	}
	return problems
}

// withRhat moves two chains away from the others, until R-hat reaches the target.
func withRhat(target float64, chains [][]float64) diag.Summary {
	for {
		s := diag.Summarise(chains, 0.95, func(float64) {})
		if s.Rhat >= target {
			return s
		}
		for c, chain := range chains {
			for i := range chain {
				chain[i] += 0.02 * s.Rhat * s.Rhat * s.Rhat * float64(c)
			}
		}
	}
}

// Run with -v -full, this prints the table of runs with many parameters in docs/methods.md.
func TestManyParametersAreJudgedFairly(t *testing.T) {
	seedsByCount := map[int]int{1: 20, 10: 20, 1000: 1}
	if *isFull {
		seedsByCount = map[int]int{1: 200, 10: 200, 1000: 20, 10_000: 5}
	}
	for count, seeds := range seedsByCount {
		for _, length := range []int{250, 1000} {
			for _, lagOne := range []float64{0, 0.3} {
				alarms, missed := misjudge(t, count, length, lagOne, seeds)
				t.Logf("%5d of 4 x %4d at %.1f: %d false alarms and %d missed in %d",
					count, length, lagOne, alarms, missed, seeds)
				allowed := seeds / 20
				if count == 1 && length == 250 { // alone, it is held to an ESS of 400, and is worth little more
					allowed = seeds / 4
				}
				if alarms > allowed || missed > 0 {
					t.Fail()
				}
			}
		}
	}
}

func misjudge(t *testing.T, count, length int, lagOne float64, seeds int) (alarms, missed int) {
	t.Helper()
	for seed := range seeds {
		random := rand.New(rand.NewPCG(uint64(seed), uint64(count)))
		array := healthyRun(count, length, lagOne, random)
		summaries := diag.SummariseEach(array, func(float64) {})
		if problems := problemsIn(summaries); problems != nil {
			alarms++
			if s := summaries[problems[0]]; count > 1 {
				t.Logf("parameter %d has R-hat %.3f and ESS %.0f", problems[0], s.Rhat, s.ESS())
			}
		}
		for _, rhat := range []float64{1.1, 2.8} {
			if rhat > 2 && seed > 1 { // slow to reach, and never in doubt
				continue
			}
			summaries[0] = withRhat(rhat, array.Variable(0))
			if problems := problemsIn(summaries); problems == nil || problems[0] != 0 {
				missed++
			}
		}
	}
	return alarms, missed
}

func TestCompanyExcusesNoSlowParameter(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	array := healthyRun(500, 1000, 0, random)
	fillCorrelated(array.Variable(3), 0.9, random) // worth about 200
	if got := problemsIn(diag.SummariseEach(array, func(float64) {})); !reflect.DeepEqual(got, []int{3}) {
		t.Errorf("the problems are %v", got)
	}
	allSlow := diag.SummariseEach(healthyRun(100, 250, 0.55, random), func(float64) {})
	if got := problemsIn(allSlow); len(got) < 50 {
		t.Errorf("only %d parameters of a short run are problems", len(got))
	}
}

func TestSummariesAreTheSameTogetherAndAlone(t *testing.T) {
	array := healthyRun(9, 251, 0.9, rand.New(rand.NewPCG(1, 2)))
	for i, got := range diag.SummariseEach(array, func(float64) {}) {
		want := diag.Summarise(array.Variable(i), 0.9, func(float64) {})
		want.Interval = stats.Interval{}
		if !reflect.DeepEqual(got, want) {
			t.Errorf("parameter %d is %v, want %v", i, got, want)
		}
	}
}

func BenchmarkSummariseEach(b *testing.B) {
	array := healthyRun(1000, 250, 0.3, rand.New(rand.NewPCG(1, 2)))
	for b.Loop() {
		diag.SummariseEach(array, func(float64) {})
	}
}
