package bayes_test

import (
	"fmt"
	"math"
	"testing"

	"pgregory.net/rapid"

	"bayeslab/app/labs/labtest"
)

// The wanted values were computed with mpmath and SciPy.
func TestWorkedExamples(t *testing.T) {
	labtest.Expect(t, "lab=bayes", 1e-12, labtest.Wants{
		"given-positive": 90.0 / 585, "given-negative": 10.0 / 9415, "given-two-positives": 81 / (81 + 24.75),
	})
}

func TestSentencesSayWhatIsSo(t *testing.T) {
	const rare = "lab=bayes&prevalence=0.001&sensitivity=0.99"
	labtest.ExpectSaid(t, labtest.Open("lab=bayes&prevalence=0.01943462897527"), "before the test1.94%")
	labtest.ExpectSaid(t, labtest.Open("lab=bayes&prevalence=0.001&sensitivity=0.5&specificity=0.9996"),
		"On average 0.8996 test positive, and 0.5 of those are ill")
	labtest.ExpectSaid(t, labtest.Open(rare+"&results=1"), "after 1 positive1.9%After 2 positives28.2%")
	labtest.ExpectSaid(t, labtest.Open(rare+"&results=1"), "just two positives28.2%")
	labtest.ExpectSaid(t, labtest.Open(rare+"&results=11"),
		"Test 1 was positive0.1%1.9%Test 2 was positive1.9%28.2%If test 3 is positive28.2%88.6%")
}

func TestThePeopleAgreeWithTheChance(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rare := func(name string) float64 { return math.Pow(10, rapid.Float64Range(-5, 0).Draw(t, name)) }
		link := fmt.Sprintf("lab=bayes&prevalence=%.7f&sensitivity=%.7f&specificity=%.7f",
			rare("ill"), 1-rare("missed"), 1-rare("alarms"))
		page := labtest.Page(link)
		rows, chance := page.Figure("people").Table.Rows, page.Numbers()["given-positive"].Value
		ill, well := rows[0][1].(float64), rows[1][1].(float64)
		isClose := math.Abs(ill/(ill+well)-chance) <= 0.05*min(chance, 1-chance)+1e-9
		if !math.IsNaN(chance) && !isClose {
			t.Errorf("%s draws %v ill and %v well among the positives, beside a chance of %v", link, ill, well, chance)
		}
	})
}
