package diag_test

import (
	"testing"

	"bayeslab/mcmc/diag"
)

func TestEachStandardMustBeMetOnItsOwn(t *testing.T) {
	for _, c := range []struct {
		name   string
		change func(*diag.Evidence)
		want   diag.Finding
	}{
		{"every standard just met", func(*diag.Evidence) {}, diag.NoProblems},
		{"a low bulk ESS", func(e *diag.Evidence) { e.BulkESS = 399 }, diag.TooShort},
		{"a low tail ESS", func(e *diag.Evidence) { e.TailESS = 399 }, diag.TooShort},
		{"a high R-hat", func(e *diag.Evidence) { e.Rhat = 1.011 }, diag.Disagree},
		{"few draws", func(e *diag.Evidence) { e.Draws = 99 }, diag.TooShort},
		{"a frozen chain", func(e *diag.Evidence) { e.Frozen = 1 }, diag.Stuck},
		{"a copied chain", func(e *diag.Evidence) { e.Copies = 1 }, diag.Identical},
		{"a divergence", func(e *diag.Evidence) { e.Divergences = 1 }, diag.Diverged},
		{"a far start", func(e *diag.Evidence) { e.StartGap = 0.51 }, diag.Unsettled},
		{"a low E-BFMI", func(e *diag.Evidence) { e.LowEnergy = 1 }, diag.LowEnergy},
	} {
		evidence := diag.Evidence{
			Summary:      diag.Summary{Chains: 4, Draws: 5000, Rhat: 1.01, BulkESS: 400, TailESS: 400, Moved: 0.4, LagOne: 0.6},
			HealthyRates: diag.RandomWalkRates,
		}
		c.change(&evidence)
		if got := evidence.Finding(); got != c.want {
			t.Errorf("with %s the finding is %d (%s), want %d (%s)", c.name, got, got.Verdict(), c.want, c.want.Verdict())
		}
	}
}
