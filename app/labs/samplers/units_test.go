package samplers_test

import (
	"strconv"
	"strings"
	"testing"

	"bayeslab/app/labs/labtest"
)

// scaled is a list for a link, with each value multiplied by a power of ten.
func scaled(power int, values ...string) string {
	exponent := "e" + strconv.Itoa(power)
	return strings.Join(values, exponent+",") + exponent
}

func TestTuningCopesWithDataInAnyUnits(t *testing.T) {
	for _, power := range []int{-6, -4, 4} {
		values := scaled(power, "9.2", "9.6", "9.8", "10", "10.1", "10.3", "10.7", "11", "16")
		doses := scaled(power, "-0.86", "-0.3", "-0.05", "0.73")
		for _, data := range []string{"target=robust&values=" + values, "doses=" + doses} {
			for _, sampler := range []string{"metropolis", "gibbs", "hmc", "nuts"} {
				link := lab + data + "&sampler=" + sampler
				if verdict := new(labtest.Judge).Verdict(labtest.Open(link)); verdict != "ok" {
					t.Errorf("%s is %q", link, verdict)
				}
			}
		}
	}
}

func TestARunWithNoTimeToTuneIsOfferedABurnIn(t *testing.T) {
	state := labtest.Open(lab + "doses=100,200,300,400&animals=10,10,10,10&deaths=1,3,6,9&sampler=nuts&burnin=0")
	judge := new(labtest.Judge)
	remedy := judge.Remedy(state)
	mended := state.Change(remedy.Changes)
	if verdict := judge.Verdict(mended); verdict != "ok" || mended.Int("burnin") != 1000 {
		t.Errorf("after %q the verdict is %q, with a burn-in of %d", remedy.Label, verdict, mended.Int("burnin"))
	}
}
