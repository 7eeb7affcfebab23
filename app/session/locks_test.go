package session

import "testing"

func TestALockFixesEveryControlThatWritesItsKey(t *testing.T) {
	for _, c := range []struct {
		link, control string
		want          bool
	}{
		{"lab=update&lock=heads", "heads", true},
		{"lab=update&lock=heads", "tails", false},
		{"lab=update&prior-by=mean", "prior-mean", false},
		{"lab=update&prior-by=mean&lock=alpha", "prior-mean", true},
		{"lab=update&prior-by=mean&lock=prior-mean", "prior-mean", true},
		{"lab=update&prior-by=mean&lock=heads", "prior-mean", false},
		{"lab=intervals&lock=truth", "coverage-truth", true},
		{"lab=families&family=categorical&lock=counts", "first-count", true},
	} {
		state := visit(c.link).State
		declared, applies := state.Setting(c.control)
		if !applies {
			t.Fatalf("%s has no %s", c.link, c.control)
		}
		if got := state.Locked(declared); got != c.want {
			t.Errorf("at %s, Locked(%s) = %t", c.link, c.control, got)
		}
	}
}
