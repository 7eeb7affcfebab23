package mcmc_test

import (
	"math"
	"strings"
	"testing"

	"bayeslab/app/labs/labtest"
	"bayeslab/app/number"
	"bayeslab/app/session"
	"bayeslab/app/setting"
	"bayeslab/app/view"
)

func TestWorkedExamples(t *testing.T) {
	const longChain = "lab=mcmc&alpha=2&beta=2&heads=39&tails=11&sigma=0.1&start=0.5&chains=1&draws=20000&burnin=2000"
	labtest.Expect(t, longChain, 0.014, labtest.Wants{"acceptance": 0.544684, "proposals": 20000})
	labtest.Expect(t, "lab=mcmc&chains=2&sigma=10", 0.004, labtest.Wants{"acceptance": 0.008495})
	labtest.Expect(t, "lab=mcmc&heads=538&tails=538&sigma=0.03", 0.002, labtest.Wants{"mean": 0.5})
}

func TestFrozenChainsHaveNoDiagnostics(t *testing.T) {
	none := labtest.None
	wants := labtest.Wants{"rhat": none, "ess-bulk": none, "ess-tail": none, "mcse": none, "accepted": 0}
	labtest.Expect(t, "lab=mcmc&heads=1e9&tails=1e9&start=0.5&sigma=100", 0, wants)
}

// Links to runs are in course pages, so these values may never change.
func TestLinksKeepTheirDraws(t *testing.T) {
	labtest.Expect(t, "lab=mcmc", 1e-12, labtest.Wants{"accepted": 6271, "mean": 0.26239585369591689})
}

func TestHeightsFarOutArePowersOfTen(t *testing.T) {
	// Beta(5001, 15001) at 0.95: −ln B(5001, 15001) + 5000 ln 0.95 + 15000 ln 0.05.
	lnGamma := func(x float64) float64 {
		value, _ := math.Lgamma(x)
		return value
	}
	want := number.Exp(lnGamma(20002) - lnGamma(5001) - lnGamma(15001) + 5000*math.Log(0.95) + 15000*math.Log(0.05))
	// The priors lab reaches the same height by quadrature.
	for _, flat := range []string{"lab=mcmc&alpha=1&beta=1", "lab=priors&prior=truncated-normal&sd=100"} {
		page := labtest.Page(flat + "&heads=5000&tails=15000&start=0.95&step=1&draws=200")
		if got := page.Numbers()["step-current-height"].Text; got != want {
			t.Errorf("%s shows a height of %s, want %s", flat, got, want)
		}
	}
}

func TestOwnDataLeaveAnExamplesPriorBehind(t *testing.T) {
	visit := &session.Visit{State: labtest.Open("lab=mcmc").Try(setting.ParseLink("alpha=20&beta=20"))}
	visit.Type("heads", "3")
	if visit.Text("alpha") != "1" {
		t.Errorf("the link is %s", visit.Hash(nil))
	}
}

func TestAConflictIsPointedOut(t *testing.T) {
	for heads, want := range map[string]bool{"5": false, "500": true} {
		page := labtest.Page("lab=mcmc&alpha=20&beta=20&tails=5&draws=200&heads=" + heads)
		slot := page.Parts[0].Blocks[1].(view.Prose)
		if strings.Contains(string(slot.HTML), "data-conflict") != want {
			t.Errorf("after %s heads, the page says %q", heads, slot.HTML)
		}
	}
}

func TestVerdictsAndTheirRemedies(t *testing.T) {
	for _, c := range []struct{ want, link string }{
		{"ok", ""},
		{"ok", "heads=0&tails=0"},
		{"ok", "sigma=0.01&draws=200000"},
		{"small-steps", "sigma=0.01"},
		{"small-steps", "sigma=0.0001&draws=300000"},
		{"large-steps", "sigma=10"},
		{"large-steps", "heads=1e8&tails=3e8&sigma=0.001"},
		{"large-steps", "sigma=10&chains=8&draws=150000&heads=1000&tails=3000"},
		{"too-short", "draws=50"},
		{"stuck", "heads=1e9&tails=1e9&start=0.5&sigma=100"},
		{"disagree", "heads=1000&tails=3000&sigma=0.015&start=0.99&burnin=0"},
	} {
		labtest.ExpectVerdict(t, "lab=mcmc&"+c.link, c.want)
	}
}

func TestLabVerdictsOverManySeeds(t *testing.T) {
	labtest.ExpectFairVerdicts(t, "lab=mcmc&heads=0&tails=0", true)
}

func TestLookingAroundRepeatsNoSearch(t *testing.T) {
	for _, change := range []string{"step=7", "speed=9", "chain=2", "open=steps", "theme=dark", "level=0.8"} {
		labtest.ExpectNoRerun(t, "lab=mcmc&sigma=0.01", change)
	}
}

func TestTheIntervalFollowsTheLevel(t *testing.T) {
	// The quartiles of Beta(2, 1) are √0.25 and √0.75.
	judge := new(labtest.Judge)
	judge.Verdict(labtest.Open("lab=mcmc&heads=1&tails=0"))
	numbers := judge.Part(labtest.Open("lab=mcmc&heads=1&tails=0&level=0.5"), "estimates").Numbers()
	for name, want := range map[string]float64{"lower": 0.5, "upper": math.Sqrt(0.75)} {
		if got := numbers[name].Value; math.Abs(got-want) > 0.02 {
			t.Errorf("%s is %v, want %v", name, got, want)
		}
	}
}
