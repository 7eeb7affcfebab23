package problem

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const manySeeds = 2000

func TestMarksOnAwkwardSeeds(t *testing.T) {
	for _, c := range []struct {
		kind         string
		seed         int
		answer, want string
	}{
		{"posterior", 91, "0.55", "right"}, // the mode is exactly that
		{"posterior", 91, "0.550", "the mode"},
		{"posterior", 91, "11/20", "the mode"},
		{"map", 62, "0.70", "right"},
		{"map", 62, "0.7", "right"},
		{"map", 62, "0.700", "forgot the prior"},
		{"map", 1, "10/14", "More than one"},
		{"posterior", 15, "0.62", "right"},
		{"base-rate", 4, "1.6%", "right"},
		{"mcse", 1, "2.5e-3", "right"},
		{"mcse", 1, "2.5 x 10^-3", "right"},
		{"mcse", 1, "2.5e-2", "not it"},
		{"base-rate", 1, "0.017/0.0954", "right"},
		{"base-rate", 1, "0.017/0.095", "right"},
		{"base-rate", 1, "1,700/9,540", "right"},
		{"base-rate", 1, "0.017/0.0784", "the odds"},
		{"posterior", 1, "mean = 9/14 ≈ 0.64", "right"},
		{"posterior", 1, "9 out of 14", "right"},
		{"posterior", 1, "About 64 per cent.", "right"},
		{"posterior", 1, "0.642…", "right"},
		{"posterior", 1, "11/17", "Check your rounding"},
		{"posterior", 1, "-0.64", "not it"},
		{"posterior", 1, "0", "not it"},
		{"posterior", 1, "=", "not a number"},
		{"intervals", 1, "1.0", "too rough"},
		{"intervals", 2, "1,006", "right"},
		{"width", 1, "(a)", "right"},
	} {
		mark := kind(c.kind).Problem(c.seed).Mark(c.answer)
		if mark.Right != (c.want == "right") || !mark.Right && !strings.Contains(mark.Comment, c.want) {
			t.Errorf("%s, seed %d, %s: %+v, want %s", c.kind, c.seed, c.answer, mark, c.want)
		}
	}
}

// decimal rounds to significant digits, and keeps trailing zeros.
func decimal(x float64, digits int) string {
	_, exponent, _ := strings.Cut(fmt.Sprintf("%.*e", digits-1, x), "e")
	power, _ := strconv.Atoi(exponent)
	return fmt.Sprintf("%.*f", max(digits-1-power, 0), x)
}

// fraction finds x as a ratio of whole numbers, from its continued fraction.
func fraction(x float64) (top, bottom float64, exists bool) {
	top, bottom = math.Floor(x), 1
	lastTop, lastBottom, rest := 1.0, 0.0, x-top
	for bottom < 100_000 {
		if math.Abs(top/bottom-x) < 1e-13*x {
			return top, bottom, true
		}
		whole := math.Floor(1 / rest)
		rest = 1/rest - whole
		top, bottom, lastTop, lastBottom = whole*top+lastTop, whole*bottom+lastBottom, top, bottom
	}
	return 0, 0, false
}

func usualWritings(x float64, isShare bool) (writings []string) {
	for _, digits := range []int{2, 3, 4, 8} {
		plain, scientific := decimal(x, digits), fmt.Sprintf("%.*e", digits-1, x)
		mantissa, exponent, _ := strings.Cut(scientific, "e")
		power, _ := strconv.Atoi(exponent)
		writings = append(writings, plain, strings.TrimPrefix(plain, "0"), fmt.Sprintf("%.*g", digits, x),
			"= "+plain, "≈"+plain, plain+".",
			scientific, strings.ToUpper(scientific), fmt.Sprintf("%s x 10^%d", mantissa, power))
		if isShare {
			percent := decimal(100*x, digits)
			writings = append(writings, percent, percent+"%", "≈ "+percent+" %.")
		}
	}
	if top, bottom, exists := fraction(x); exists {
		writings = append(writings, fmt.Sprintf("%v/%v", top, bottom), fmt.Sprintf("%v / %v", 3*top, 3*bottom),
			fmt.Sprintf("%.3f/%.3f", top/1000, bottom/1000))
	}
	for _, writing := range writings {
		if !strings.HasSuffix(writing, ".") {
			writings = append(writings, strings.ReplaceAll(writing, ".", ","))
		}
	}
	return writings
}

func TestMarkingOverManySeeds(t *testing.T) {
	for _, k := range Kinds {
		t.Run(k.Name, func(t *testing.T) {
			t.Parallel()
			for seed := 0; seed < manySeeds && !t.Failed(); seed++ {
				p := k.Problem(seed)
				fail := func(format string, values ...any) { t.Errorf("seed %d: %s", seed, fmt.Sprintf(format, values...)) }
				switch {
				case strings.Contains(string(p.Question+p.Solution), "NaN"):
					fail("%s %s", p.Question, p.Solution)
				case p.Sketch != nil:
					checkSketch(*p.Sketch, fail)
				case p.Choices != nil:
					checkChoices(p, fail)
				default:
					checkRightAnswers(p, fail)
					checkSlips(p, fail)
				}
			}
		})
	}
}

func checkSketch(s Sketch, fail func(string, ...any)) {
	mean, _ := strconv.ParseFloat(decimal(s.Posterior.Mean(), 2), 64)
	sd, _ := strconv.ParseFloat(decimal(s.Posterior.SD(), 2), 64)
	if !s.Mark(mean, sd).Right || !s.Mark(s.Posterior.Mode(), sd).Right {
		fail("the posterior itself is refused")
	}
	if s.Mark(s.Prior.Mean(), s.Prior.SD()).Right || s.Mark(s.Likelihood.Mean(), s.Likelihood.SD()).Right {
		fail("a copy of the prior or the likelihood passes")
	}
}

func checkChoices(p Problem, fail func(string, ...any)) {
	for i := range p.Choices {
		if mark := p.Mark(Letter(i)); p.Right() < 0 || mark.Right != (i == p.Right()) {
			fail("choice %s is marked %+v", Letter(i), mark)
		}
	}
}

func checkRightAnswers(p Problem, fail func(string, ...any)) {
	for _, writing := range usualWritings(p.Answer, p.IsShare) {
		if mark := p.Mark(writing); !mark.Right {
			fail("%q for %v is marked %+v", writing, p.Answer, mark)
		}
	}
	for _, factor := range []float64{0.1, 0.9, 0.99, 1.01, 1.1} {
		if writing := decimal(factor*p.Answer, 5); p.Mark(writing).Right {
			fail("%q passes for %v", writing, p.Answer)
		}
	}
}

// checkSlips tells two values apart by writing both to the same digits.
func checkSlips(p Problem, fail func(string, ...any)) {
	for i, slip := range p.Mistakes {
		others := []float64{p.Answer}
		for _, other := range slices.Delete(slices.Clone(p.Mistakes), i, i+1) {
			others = append(others, other.Value)
		}
		for _, digits := range []int{2, 3, 6} {
			writing := decimal(slip.Value, digits)
			readsAlike := func(x float64) bool {
				return decimal(x*(1-1e-12), digits) == writing || decimal(x*(1+1e-12), digits) == writing
			}
			isCutOffAnswer := strings.HasPrefix(decimal(p.Answer, 12), writing)
			mark := p.Mark(writing)
			isNamed := slices.ContainsFunc(p.Mistakes, func(m Mistake) bool { return m.Why == mark.Comment })
			switch {
			case mark.Right && !readsAlike(p.Answer):
				fail("the slip %q passes for %v", writing, p.Answer)
			case slices.ContainsFunc(others, readsAlike):
				if isNamed {
					fail("%q fits more than one of %v and %v, but is marked %q", writing, slip.Value, others, mark.Comment)
				}
			case mark.Comment != slip.Why && !isCutOffAnswer:
				fail("%q fits only %q, but is marked %+v", writing, slip.Why, mark)
			}
		}
	}
}
