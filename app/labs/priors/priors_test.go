package priors_test

import (
	"math"
	"strings"
	"testing"

	"bayeslab/app/labs/labtest"
	"bayeslab/app/view"
)

func TestWorkedExamples(t *testing.T) {
	labtest.Expect(t, "lab=priors&prior=logit-normal&heads=0&tails=0", 1e-9,
		labtest.Wants{"exact-sd": 0.2706885231120495, "exact-lower": 0.050213849624266976, "log-evidence": 0})
	labtest.Expect(t, "lab=priors&prior=drawn&heights=7,7,7&heads=8&tails=2", 5e-5,
		labtest.Wants{"exact-mean": 0.75, "exact-upper": 0.9398, "log-evidence": -math.Log(11)})
}

func TestALockedChartDoesNotInviteADrag(t *testing.T) {
	for lock, isFree := range map[string]bool{"": true, "&lock=seed": true, "&lock=heights": false} {
		figure := labtest.Page("lab=priors" + lock).Figure("posterior")
		invites, drags := strings.Contains(string(figure.Sentence), "Drag "), figure.Drag != nil
		if invites != isFree || drags != isFree {
			t.Errorf("with %q, it invites a drag: %v; it takes one: %v", lock, invites, drags)
		}
	}
}

func TestAConflictIsPointedOut(t *testing.T) {
	for heads, want := range map[string]bool{"5": false, "500": true} {
		page := labtest.Page("lab=priors&prior=triangular&high=0.6&tails=5&draws=200&heads=" + heads)
		slot := page.Parts[0].Blocks[1].(view.Prose)
		if strings.Contains(string(slot.HTML), "data-conflict") != want {
			t.Errorf("after %s heads, the page says %q", heads, slot.HTML)
		}
	}
}
