package session

import (
	"fmt"
	"math"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"bayeslab/app/labs"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/view"
	ref "bayeslab/stats/reftest"
)

func wordsAt(link string) string {
	text := markup.HTML(shown(unfoldAll(Open(link, labs.Home), desktop))).Text()
	return strings.ReplaceAll(text, "\u00a0", " ")
}

func TestSentencesSayWhatIsSo(t *testing.T) {
	const rare = "lab=bayes&prevalence=0.001&sensitivity=0.99"
	for _, c := range [][2]string{
		{"lab=update&alpha=1&beta=1&heads=0&tails=0", "All 11 results are equally likely, each with a chance of 9.1%"},
		{"lab=update&alpha=1&beta=1&heads=0&tails=0&next=1000", "All 1,001 results are equally likely"},
		{"lab=update&alpha=0.5&beta=0.5&heads=0&tails=0", "The likeliest results are 0 and 10 heads"},
		{"lab=update&alpha=1&beta=1&heads=500000000&tails=500000000&next=9", "The likeliest results are 4 and 5 heads"},
		{"lab=update&alpha=1&beta=1&heads=1200&tails=800", "Beta(1201,801)"},
		{"lab=ab&alpha=1200&beta=8000", "an independent Beta(1200, 8000) prior"},
		{"lab=ab&a=100/1000&b=98/1000&c=128/1015", "is best is 94.96%, taking"},
		{"lab=ab&a=100/1000&b=98/1000&c=128/1015", "is best is 94.96%."},
		{"lab=ab&a=10/100&b=10/100&level=0.5", "is 50%, taking a higher rate as better.&#xA;"},
		{"lab=intervals", "√(0.8000×0.200010)"},
		{"lab=bayes&prevalence=0.01943462897527", "before the test1.94%"},
		{"lab=bayes&prevalence=0.001&sensitivity=0.5&specificity=0.9996", "On average 0.8996 test positive, and 0.5 of those are ill"},
		{rare + "&results=1", "after 1 positive1.9%After 2 positives28.2%"},
		{rare + "&results=1", "just two positives28.2%"},
		{rare + "&results=11", "Test 1 was positive0.1%1.9%Test 2 was positive1.9%28.2%If test 3 is positive28.2%88.6%"},
	} {
		if !strings.Contains(wordsAt(c[0]), c[1]) {
			t.Errorf("%s does not say %q", c[0], c[1])
		}
	}
}

func TestThePeopleAgreeWithTheChance(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rare := func(name string) float64 { return math.Pow(10, rapid.Float64Range(-5, 0).Draw(t, name)) }
		link := fmt.Sprintf("lab=bayes&prevalence=%.7f&sensitivity=%.7f&specificity=%.7f", rare("ill"), 1-rare("missed"), 1-rare("alarms"))
		page := Build(Open(link, labs.Home), desktop)
		rows, chance := page.Figure("people").Table.Rows, numbers(page)["given-positive"]
		ill, well := rows[0][1].(float64), rows[1][1].(float64)
		if !math.IsNaN(chance) && !(math.Abs(ill/(ill+well)-chance) <= 0.05*min(chance, 1-chance)+1e-9) {
			t.Errorf("%s draws %v ill and %v well among the positives, beside a chance of %v", link, ill, well, chance)
		}
	})
}

func TestHeightsFarOutArePowersOfTen(t *testing.T) {
	// Beta(5001, 15001) at 0.95: −ln B(5001, 15001) + 5000 ln 0.95 + 15000 ln 0.05.
	lnGamma := func(x float64) float64 {
		value, _ := math.Lgamma(x)
		return value
	}
	want := number.Exp(lnGamma(20002) - lnGamma(5001) - lnGamma(15001) + 5000*math.Log(0.95) + 15000*math.Log(0.05))
	for _, link := range []string{"lab=mcmc&alpha=1&beta=1", "lab=priors&prior=truncated-normal&sd=100"} {
		page := Build(Open(link+"&heads=5000&tails=15000&start=0.95&step=1&draws=200", labs.Home), desktop)
		if got := regexp.MustCompile(`"step-current-height"[^>]*>([^<]*)`).FindStringSubmatch(shown(page))[1]; got != want {
			t.Errorf("%s shows a height of %s, want %s", link, got, want)
		}
	}
}

func TestAnAxisHoldsItsInterval(t *testing.T) {
	page := Build(Open("lab=families&family=poisson&shape=0.01&rate=0.01&count=0&exposure=7", labs.Home), desktop)
	axis, upper := page.Figure("posterior").Plot.X, numbers(page)["upper"]
	ref.Near(t, "the upper end", upper, 0.0067, 0.0001)
	if !axis.Contains(upper) {
		t.Errorf("the axis %v stops short of %v", axis.Interval, upper)
	}
	page = Build(Open("lab=ab&a=0/50&b=5/50&open=gap", labs.Home), desktop)
	if axis := page.Figure("lift").Plot.X; !axis.Contains(numbers(page)["lift-upper-b"]) {
		t.Errorf("the axis %v stops short of the lift", axis.Interval)
	}
}

func TestNamesCannotSpoilAnImage(t *testing.T) {
	if err := soundness(unfoldAll(Open("lab=ab&name-a=a%EF%BF%BFb&name-b=%EF%BF%BE", labs.Home), desktop)); err != nil {
		t.Error(err)
	}
}

func TestCoverageHasItsOwnTrueRate(t *testing.T) {
	state, problem := Open("lab=intervals", labs.Home).Edit("coverage-truth", "0.05")
	if problem != nil || state.Text("truth") != "0.05" || strings.Contains(state.Hash(nil), "coverage-truth") {
		t.Errorf("the edit gives %s and %v", state.Hash(nil), problem)
	}
	seen := map[string]bool{}
	for _, part := range unfoldAll(state, desktop).Parts {
		for _, block := range part.Blocks {
			controls, _ := block.(view.Controls)
			for _, key := range controls.Keys {
				if seen[key] {
					t.Errorf("%s has two controls", key)
				}
				seen[key] = true
			}
		}
	}
	locked := Open("lab=intervals&lock=truth", labs.Home)
	if declared, _ := locked.Setting("coverage-truth"); !seen["coverage-truth"] || !locked.Locked(declared) {
		t.Error("the control should be on show, and locked with the true rate")
	}
}

func TestOurOwnLabelsFitAPhone(t *testing.T) {
	for _, l := range labs.All {
		page := shown(unfoldAll(Open("lab="+l.Name, labs.Home), Screen{Width: 328, MainHeight: 240}))
		for _, label := range regexp.MustCompile(`[^<>]*…[^<>]*</text>`).FindAllString(page, -1) {
			t.Errorf("%s shortens %q", l.Name, label)
		}
	}
}

func TestALockedChartDoesNotInviteADrag(t *testing.T) {
	for _, c := range []struct{ link, key, figure string }{
		{"lab=priors", "heights", "posterior"},
		{"lab=samplers&target=robust", "values", "data"},
	} {
		for link, isFree := range map[string]bool{c.link: true, c.link + "&lock=seed": true, c.link + "&lock=" + c.key: false} {
			page := Build(Open(link, labs.Home), desktop)
			invites, drags := strings.Contains(shown(page), "Drag "), page.Figure(c.figure).Drag != nil
			if invites != isFree || drags != isFree {
				t.Errorf("%s: invites a drag %v, takes one %v", link, invites, drags)
			}
		}
	}
}
