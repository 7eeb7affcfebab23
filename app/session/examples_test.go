package session

import (
	"math"
	"testing"
	"time"

	"bayeslab/app/labs"
	ref "bayeslab/stats/reftest"
)

type wants map[string]float64

var none = math.NaN()

// The wanted values were computed with mpmath and SciPy.
func TestWorkedExamples(t *testing.T) {
	for _, c := range []struct {
		link      string
		tolerance float64
		wants
	}{
		{"lab=update", 5e-5, wants{"post-alpha": 41, "post-beta": 13, "mean": 0.7593, "map": 0.7692, "sd": 0.057649, "lower": 0.6379, "upper": 0.8624, "lower2": none}},
		{"lab=update&flips=10011110101001111111111110111111100011111110111111&upto=5", 5e-4, wants{"post-alpha": 5, "post-beta": 4, "mean": 0.556}},
		{"lab=update&heads=7&tails=3", 5e-5, wants{"mean": 0.6429, "map": 0.6667, "lower": 0.3857, "upper": 0.8614}},
		{"lab=update&alpha=1&beta=1&heads=3&tails=0&interval=hdi", 5e-5, wants{"lower": 0.4729, "upper": 1, "map": 1, "log-evidence": -math.Log(4), "log-bf10": math.Ln2}},
		{"lab=update&alpha=0.5&beta=0.5&heads=0&tails=0&interval=hdi", 5e-5, wants{"lower": 0, "upper": 0.4608, "lower2": 0.5392, "upper2": 1, "map": none}},
		{"lab=update&alpha=1&beta=1&heads=0&tails=0", 1e-12, wants{"map": none, "median": 0.5, "range-chance": 0.5}},
		{"lab=update&heads=1e9&tails=1e9", 1e-12, wants{"median": 0.5, "range-chance": 0.5}},
		{"lab=bayes", 1e-12, wants{"given-positive": 90.0 / 585, "given-negative": 10.0 / 9415, "given-two-positives": 81 / (81 + 24.75)}},
		{"lab=ab", 1e-8, wants{"best-b": 0.958733162873618, "loss-a": 0.0355105608, "loss-b": 0.0003400396, "diff-lower-b": -0.00453596, "diff-upper-b": 0.07525684}},
		{"lab=ab", 5e-5, wants{"mean-a": 0.0976, "lower-a": 0.0732, "upper-a": 0.1250, "mean-b": 0.1328, "lower-b": 0.1040, "upper-b": 0.1644}},
		{"lab=ab", 0.05, wants{"tipping-point": 62.2}},
		{"lab=ab&simulations=200000", 0.0018, wants{"simulated": 0.958733}},
		{"lab=ab&better=lower", 1e-8, wants{"best-a": 0.958733162873618, "loss-b": 0.0355105608}},
		{"lab=ab&alpha=0.5&beta=0.5&a=3/10&b=3/10", 1e-9, wants{"best-b": 0.5, "tipping-point": none}},
		{"lab=intervals", 5e-5, wants{"mle": 0.8, "wald-lower": 0.5521, "wald-upper": 1.0479, "mean": 0.75, "credible-lower": 0.4822, "credible-upper": 0.9398}},
		{"lab=intervals&heads=0&tails=18", 0, wants{"wilson-lower": 0, "clopper-pearson-lower": 0, "wald-upper": 0}},
		{"lab=intervals&truth=0.05", 5e-4, wants{"wald-coverage": 0.400, "credible-coverage": 0.914}},
		{"lab=intervals&truth=0.05&alpha=20&beta=20", 0, wants{"credible-coverage": 0}},
		{"lab=mcmc&alpha=2&beta=2&heads=39&tails=11&sigma=0.1&start=0.5&chains=1&draws=20000&burnin=2000", 0.014, wants{"acceptance": 0.544684, "proposals": 20000}},
		{"lab=families&family=poisson&shape=2&rate=1&count=0&exposure=0", 1e-12, wants{"mean": 2, "lower": 0.2422092785439649, "upper": 5.571643390938899, "log-evidence": 0}},
		{"lab=families&family=normal-unknown&mu=0&kappa=1&alpha=1&beta=1&n=0", 1e-12, wants{"mean": 0, "upper": 4.302652729749464, "sd": none, "variance-mean": none}},
		{"lab=families&family=normal-unknown&alpha=0.5&n=0", 0, wants{"mean": none}},
		{"lab=families&family=categorical&counts=0,0,0", 1e-12, wants{"mean-3": 1.0 / 3, "lower-1": 0.01257911709342505}},
		{"lab=priors&prior=logit-normal&heads=0&tails=0", 1e-9, wants{"exact-sd": 0.2706885231120495, "exact-lower": 0.050213849624266976, "log-evidence": 0}},
		{"lab=priors&prior=drawn&heights=7,7,7&heads=8&tails=2", 5e-5, wants{"exact-mean": 0.75, "exact-upper": 0.9398, "log-evidence": -math.Log(11)}},
		{"lab=samplers", 1e-5, wants{"exact-mean-x": 1.314707, "exact-mean-y": 11.635556, "exact-sd-x": 1.102076, "exact-sd-y": 5.773096}},
		{"lab=samplers&target=robust&freedom=1&values=1,2,3,4,1001,1002,1003,1004&draws=100", 1e-4, wants{"exact-mean-y": 5.6179, "exact-sd-y": 0.9331}},
		{"lab=mcmc&chains=2&sigma=10", 0.004, wants{"acceptance": 0.008495}},
		{"lab=mcmc&heads=538&tails=538&sigma=0.03", 0.002, wants{"mean": 0.5}},
		{"lab=mcmc&heads=1e9&tails=1e9&start=0.5&sigma=100", 0, wants{"rhat": none, "ess-bulk": none, "ess-tail": none, "mcse": none, "accepted": 0}},
	} {
		got := numbers(Build(Open(c.link, labs.Home), desktop))
		for name, want := range c.wants {
			if _, exists := got[name]; !exists {
				t.Errorf("%s has no %s", c.link, name)
			}
			ref.Near(t, c.link+" "+name, got[name], want, c.tolerance)
		}
	}
}

func TestSlicingChangesNothing(t *testing.T) {
	state := Open("lab=mcmc&draws=40001&sigma=0.02&open=diagnostics", labs.Home)
	ticks := time.Duration(0)
	b := Builder{Now: func() time.Duration { ticks++; return ticks }}
	b.Start(Open("lab=mcmc&draws=90000", labs.Home), desktop)
	b.Work(3) // abandoned part of the way through
	slices := 0
	for b.Start(state, desktop); b.Stage != Built; slices++ {
		b.Work(1)
	}
	got := numbers(&b.Page)
	for name, want := range numbers(Build(state, desktop)) {
		if name != "sample-ms" && name != "diagnose-ms" {
			ref.Near(t, name, got[name], want, 0)
		}
	}
	if slices < 100 {
		t.Errorf("the work took only %d slices", slices)
	}
}

// Links to runs are in course pages, so these values may never change.
func TestLinksKeepTheirDraws(t *testing.T) {
	for link, pinned := range map[string]wants{
		"lab=mcmc":                               {"accepted": 6271, "mean": 0.26239585369591689},
		"lab=samplers&target=banana&step-size=1": {"mean-x": 0.011483348861372589},
		"lab=ab&simulations=10000":               {"simulated": 0.9608},
	} {
		for name, want := range pinned {
			ref.Near(t, link+" "+name, numbers(Build(Open(link, labs.Home), desktop))[name], want, 1e-12)
		}
	}
}
