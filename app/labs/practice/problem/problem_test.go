package problem

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"bayeslab/app/number"
)

func kind(name string) Kind {
	for _, k := range Kinds {
		if k.Name == name {
			return k
		}
	}
	panic(name)
}

// Links to problems are in course pages, so testdata/pinned.txt may gain lines but never change them.
// The wording is free to change: only the numbers, the answer and the case are pinned.
func TestSeedsKeepTheirProblems(t *testing.T) {
	pinned, _ := os.ReadFile("testdata/pinned.txt")
	figures := regexp.MustCompile(`\d[\d,]*(\.\d+)?`)
	for _, k := range Kinds {
		for _, seed := range []int{1, 2, 3, 2027} {
			p := k.Problem(seed)
			numbers, answer := figures.FindAllString(p.Question.Text(), -1), number.Plain(number.Round(p.Answer, 8))
			line := fmt.Sprintln(k.Name, seed, numbers, answer, p.Right(), p.Link)
			if !strings.Contains(string(pinned), line) {
				t.Errorf("not pinned: %s", line)
			}
		}
	}
}

func TestMarking(t *testing.T) {
	for _, c := range []struct{ kind, answer, want string }{
		{"posterior", "9/14", "right"},
		{"posterior", "0.64", "right"},
		{"posterior", "0,643", "right"},
		{"posterior", "0.642", "right"},
		{"posterior", "64.3 %", "right"},
		{"posterior", "64", "right"},
		{"posterior", "0.6", "too rough"},
		{"posterior", "0.65", "Check your rounding"},
		{"posterior", "0.31", "not it"},
		{"posterior", "0.7", "forgot the prior"},
		{"posterior", "0.429", "added all the flips"},
		{"posterior", "2/3", "the mode"},
		{"posterior", "lots", "is not a number"},
		{"intervals", "0.984", "right"},
		{"intervals", "0.861", "credible"},
		{"width", "A", "right"},
		{"width", "c", "Compare sigma"},
	} {
		mark := kind(c.kind).Problem(1).Mark(c.answer)
		if mark.Right != (c.want == "right") || !mark.Right && !strings.Contains(mark.Comment, c.want) {
			t.Errorf("%s, %s: %+v, want %s", c.kind, c.answer, mark, c.want)
		}
	}
	for name, want := range map[string]string{
		"base-rate": "base rate", "map": "the mean, not the mode", "shapes": "added all the flips",
	} {
		p := kind(name).Problem(2)
		if mark := p.Mark(number.Plain(number.Round(p.Mistakes[0].Value, 3))); !strings.Contains(mark.Comment, want) {
			t.Errorf("the usual slip in %s was marked %+v", name, mark)
		}
	}
}
