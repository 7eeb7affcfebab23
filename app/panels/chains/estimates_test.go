package chains

import (
	"strings"
	"testing"

	"bayeslab/app/setting"
	"bayeslab/app/view"
	"bayeslab/mcmc"
	"bayeslab/mcmc/diag"
	"bayeslab/mcmc/draws"
	"bayeslab/mcmc/targets"
	"bayeslab/stats"
	"bayeslab/stats/reftest"
)

func TestEachEstimateStandsBesideItsOwnLabel(t *testing.T) {
	walk := mcmc.Walk{Target: targets.Coin(11, 31), Sigma: 0.25}
	run, exact := walk.Run([]float64{0.2, 0.3}, 1000, 1, func(float64) {}).Draws, stats.NewBeta(11, 31)
	source := &Source{
		Draws: func(view.Input) draws.Array { return run },
		Label: func(view.Input) string { return "Rate" },
		Exact: func(view.Input) stats.Distribution { return exact },
	}
	values, _ := setting.Resolve([]setting.Setting{
		{Key: "burnin", Kind: setting.Count(0), Default: "100"},
		{Key: "level", Kind: setting.Number{Max: 1}, Default: "0.8"},
	}, nil)
	in := view.Input{Values: values, Memo: view.Memo{}, Pause: func() {}, Report: func(string, float64) {}}

	numbers, text := map[string]view.Number{}, ""
	for _, block := range source.At(in).Estimates() {
		prose := block.(view.Prose)
		text += prose.HTML.Text()
		for _, n := range prose.Numbers {
			numbers[n.Name] = n
		}
	}

	s := diag.Summarise(run.After(100).Variable(0), 0.8, func(float64) {})
	for name, want := range map[string]float64{
		"mean": s.Mean, "sd": s.SD, "lower": s.Interval.Low, "upper": s.Interval.High,
		"exact-mean": exact.Mean(), "exact-sd": exact.SD(),
		"exact-lower": exact.Quantile(0.1), "exact-upper": exact.Quantile(0.9),
		"rhat": s.Rhat, "ess-bulk": s.BulkESS, "ess-tail": s.TailESS, "mcse": s.MCSE,
	} {
		reftest.Relative(t, name, numbers[name].Value, want, 1e-9)
	}
	unspaced := strings.NewReplacer(" ", "", "\n", "").Replace
	for label, names := range map[string][]string{
		"Sampled": {"mean", "sd", "lower"}, "Exact": {"exact-mean", "exact-sd", "exact-lower"},
		"R-hat": {"rhat"}, "Bulk ESS": {"ess-bulk"}, "Tail ESS": {"ess-tail"}, "MCSE": {"mcse"},
	} {
		want := label
		for _, name := range names {
			want += " " + numbers[name].Text
		}
		if !strings.Contains(unspaced(text), unspaced(want)) {
			t.Errorf("%q is not in %q", want, text)
		}
	}
}
