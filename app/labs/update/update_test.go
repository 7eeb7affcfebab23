package update_test

import (
	"math"
	"testing"

	"bayeslab/app/labs/labtest"
)

// The wanted values were computed with mpmath and SciPy.
func TestWorkedExamples(t *testing.T) {
	labtest.Expect(t, "lab=update", 5e-5, labtest.Wants{
		"post-alpha": 41, "post-beta": 13, "mean": 0.7593, "map": 0.7692,
		"sd": 0.057649, "lower": 0.6379, "upper": 0.8624, "lower2": labtest.None,
	})
	labtest.Expect(t, "lab=update&flips=10011110101001111111111110111111100011111110111111&upto=5", 5e-4, labtest.Wants{
		"post-alpha": 5, "post-beta": 4, "mean": 0.556,
	})
	labtest.Expect(t, "lab=update&heads=7&tails=3", 5e-5, labtest.Wants{
		"mean": 0.6429, "map": 0.6667, "lower": 0.3857, "upper": 0.8614,
	})
	labtest.Expect(t, "lab=update&alpha=1&beta=1&heads=3&tails=0&interval=hdi", 5e-5, labtest.Wants{
		"lower": 0.4729, "upper": 1, "map": 1, "log-evidence": -math.Log(4),
		"log-bf10": math.Ln2,
	})
	labtest.Expect(t, "lab=update&alpha=0.5&beta=0.5&heads=0&tails=0&interval=hdi", 5e-5, labtest.Wants{
		"lower": 0, "upper": 0.4608, "lower2": 0.5392, "upper2": 1,
		"map": labtest.None,
	})
	labtest.Expect(t, "lab=update&alpha=1&beta=1&heads=0&tails=0", 1e-12, labtest.Wants{
		"map": labtest.None, "median": 0.5, "range-chance": 0.5,
	})
	labtest.Expect(t, "lab=update&heads=1e9&tails=1e9", 1e-12, labtest.Wants{"median": 0.5, "range-chance": 0.5})
}

func TestSentencesSayWhatIsSo(t *testing.T) {
	labtest.ExpectSaid(t, labtest.Open("lab=update&alpha=1&beta=1&heads=0&tails=0"),
		"All 11 results are equally likely, each with a chance of 9.1%")
	labtest.ExpectSaid(t, labtest.Open("lab=update&alpha=1&beta=1&heads=0&tails=0&next=1000"),
		"All 1,001 results are equally likely")
	labtest.ExpectSaid(t, labtest.Open("lab=update&alpha=0.5&beta=0.5&heads=0&tails=0"),
		"The likeliest results are 0 and 10 heads")
	labtest.ExpectSaid(t, labtest.Open("lab=update&alpha=1&beta=1&heads=500000000&tails=500000000&next=9"),
		"The likeliest results are 4 and 5 heads")
	labtest.ExpectSaid(t, labtest.Open("lab=update&alpha=1&beta=1&heads=1200&tails=800"), "Beta(1201,801)")
}

func TestAConflictIsPointedOut(t *testing.T) {
	labtest.ExpectConflictAfter(t, "lab=update&alpha=20&beta=20&heads=50&tails=50", "heads=500")
}
