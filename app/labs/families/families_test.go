package families_test

import (
	"strings"
	"testing"

	"bayeslab/app/labs/labtest"
	"bayeslab/app/session"
	"bayeslab/app/setting"
	ref "bayeslab/stats/reftest"
)

// The wanted values were computed with mpmath and SciPy.
func TestWorkedExamples(t *testing.T) {
	labtest.Expect(t, "lab=families&family=poisson&shape=2&rate=1&count=0&exposure=0", 1e-12, labtest.Wants{
		"mean": 2, "lower": 0.2422092785439649, "upper": 5.571643390938899, "log-evidence": 0,
	})
	labtest.Expect(t, "lab=families&family=normal-unknown&mu=0&kappa=1&alpha=1&beta=1&n=0", 1e-12, labtest.Wants{
		"mean": 0, "upper": 4.302652729749464, "sd": labtest.None, "variance-mean": labtest.None,
	})
	labtest.Expect(t, "lab=families&family=normal-unknown&alpha=0.5&n=0", 0, labtest.Wants{"mean": labtest.None})
	labtest.Expect(t, "lab=families&family=categorical&counts=0,0,0", 1e-12, labtest.Wants{
		"mean-3": 1.0 / 3, "lower-1": 0.01257911709342505,
	})
}

func TestAConflictIsPointedOut(t *testing.T) {
	labtest.ExpectConflictAfter(t, "lab=families&family=poisson", "count=90")
	labtest.ExpectConflictAfter(t, "lab=families&family=exponential", "total=5000")
	labtest.ExpectConflictAfter(t, "lab=families&family=normal", "mean=14")
	labtest.ExpectConflictAfter(t, "lab=families&family=normal-unknown", "sd=0.1")
	labtest.ExpectConflictAfter(t, "lab=families&family=categorical&prior=30,30,30&counts=10,12,9", "counts=40,2,9")
}

func TestReferencePriorsAgainstSciPy(t *testing.T) {
	const sample = "&n=6&mean=14.333333333333&sd=1.888562063229"
	for link, wants := range map[string]map[string]float64{
		"poisson": {
			"mean": 3.9, "lower": 2.365432456, "upper": 5.812005973, "next-sd": 2.163330765,
		},
		"poisson&count=0&exposure=7": {"mean": 0.07142857143, "lower": 7.014779408e-05, "upper": 0.3588490134},
		"exponential": {
			"lower": 0.06641984955, "upper": 0.2773591416, "next-mean": 7.428571429, "next-upper": 30.46332511,
		},
		"normal" + sample: {
			"mean": 14.33333333, "lower": 12.82219672, "upper": 15.84446994, "next-upper": 18.331425,
		},
		"normal-unknown" + sample: {
			"mean": 14.33333333, "lower": 12.351409, "upper": 16.31525767, "next-upper": 19.57701225,
			"variance-mean": 5.944444444, "variance-lower": 1.389700414, "variance-upper": 21.45462484,
		},
		"categorical": {
			"mean-3": 0.1325301205, "lower-3": 0.04870676685, "upper-3": 0.2496232884, "log-evidence": -7.377960549,
		},
	} {
		state := labtest.Open("lab=families&reference=1&shape=9&mu=9&prior=9,9&family=" + link)
		got := labtest.AllOpen(state).Numbers()
		for name, want := range wants {
			ref.Relative(t, link+" "+name, got[name].Value, want, 1e-8)
		}
		if link == "categorical" {
			labtest.ExpectUnsaid(t, state, "There is no")
		} else {
			labtest.ExpectSaid(t, state, "There is no")
		}
		labtest.ExpectSaid(t, state, "Switch it off")
	}
}

func TestAnImproperPosteriorIsRefused(t *testing.T) {
	for _, link := range []string{
		"poisson&count=0&exposure=0", "exponential&n=0", "normal&n=0", "normal-unknown&n=1", "normal-unknown&sd=0",
	} {
		state := labtest.Open("lab=families&reference=1&family=" + link)
		labtest.ExpectSaid(t, state, "before there is a posterior")
	}
}

func TestFamiliesSlidersFollowTheData(t *testing.T) {
	for link, keys := range map[string][]string{
		"normal&mean=14.33&sd=1.9&mu=15&tau=2":                   {"mean", "sd", "mu", "tau"},
		"normal-unknown&mean=-3e6&sd=4e4&mu=-2e6&beta=3e9":       {"mean", "sd", "mu", "beta"},
		"normal-unknown&mean=0.002&sd=0.0001&mu=0.002&beta=2e-8": {"mean", "sd", "mu", "beta"},
		"poisson&count=9000&exposure=2e6&rate=4e4":               {"count", "exposure", "rate", "next"},
		"exponential&total=0.003&rate=0.0004":                    {"total", "rate"},
	} {
		state := labtest.Open("lab=families&family=" + link)
		for _, key := range keys {
			declared, _ := state.Setting(key)
			track := declared.Track(state.Values)
			at := declared.Position(state.Values, track)
			if at == 0 || at == len(track)-1 {
				t.Fatalf("%s: %s is at the end of its track", link, key)
			}
			ref.Relative(t, link+": a step of "+key, track[at+1], state.Number(key), 0.08)
		}
	}
}

func TestCategoryNames(t *testing.T) {
	named := func(names string) session.State {
		return labtest.Open("lab=families&family=categorical").With(setting.Link{"names": names})
	}
	for names, second := range map[string]string{
		"tea, coffee, none": "coffee", "tea;yes, please;no;": "yes, please", "a,,c": "Category 2",
	} {
		predictive := labtest.AllOpen(named(names)).Figure("predictive")
		if !strings.Contains(string(predictive.SVG), ">"+second+"<") {
			t.Errorf("the chart for %q lacks %q", names, second)
		}
		labtest.ExpectUnsaid(t, named(names), "accepts")
	}
	labtest.ExpectSaid(t, named("tea, coffee"), "each of the 3 counts, but it has 2")
	labtest.ExpectSaid(t, named("tea, yes, please, no"), "each of the 3 counts, but it has 4")
}

func TestTheAxisHoldsTheInterval(t *testing.T) {
	page := labtest.Page("lab=families&family=poisson&shape=0.01&rate=0.01&count=0&exposure=7")
	axis, upper := page.Figure("posterior").Plot.X, page.Numbers()["upper"].Value
	ref.Near(t, "the upper end", upper, 0.0067, 0.0001)
	if !axis.Contains(upper) {
		t.Errorf("the axis %v stops short of %v", axis.Interval, upper)
	}
}
