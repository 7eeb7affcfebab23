package view

import (
	"math"
	"strings"
	"testing"

	"bayeslab/stats"
)

func TestNumbersReadAsTheirValues(t *testing.T) {
	for want, phrase := range map[string]Phrase{
		"0.2500 to 0.7500": RateEnds("lower", "upper", stats.Interval{Low: 0.25, High: 0.75}, 0.1),
		"1 to 2":           Between(Exact("lower", 1), Exact("upper", 2)),
		"1.23 and 12.3%":   Say("{} and {}", Short("odds", 1.234), Chance("chance", 0.1234)),
		"none, not 3":      Say("{}, not {}", Short("mean", math.NaN()).Or("none"), Say("{}", Short("sd", 3).Or("none"))),
	} {
		if got := strings.Join(strings.Fields(phrase.HTML.Text()), " "); got != want {
			t.Errorf("the phrase reads %q, want %q", got, want)
		}
		if len(phrase.Numbers) != 2 {
			t.Errorf("%q holds %v", want, phrase.Numbers)
		}
	}
}
