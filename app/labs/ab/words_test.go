package ab_test

import (
	"testing"

	"bayeslab/app/labs/labtest"
)

func TestTheSummaryTakesTheSideOfTheData(t *testing.T) {
	const apart, near = "a=100/1000&b=200/1000", "a=100/1000&b=102/1000"
	for _, c := range []struct{ words, saidAt, unsaidAt string }{
		{"A difference in either direction remains plausible", near, apart},
		{"the data do not yet pick a winner", near, apart},
		{"The chance that B beats A", apart, apart + "&better=lower"},
		{"The chance that A beats B", apart + "&better=lower", apart},
		{"\nChoose B, and expect", apart, apart + "&better=lower"}, // a line of the summary; the page costs both choices
		{"fewer successes per 1,000", apart, apart + "&better=lower"},
		{"more events per 1,000", apart + "&better=lower", apart},
		{"B has no data", "a=100/1000&b=0/0", apart},
	} {
		labtest.ExpectSaid(t, labtest.Open("lab=ab&"+c.saidAt), c.words)
		labtest.ExpectUnsaid(t, labtest.Open("lab=ab&"+c.unsaidAt), c.words)
	}
}
