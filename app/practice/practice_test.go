package practice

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
			line := fmt.Sprintln(k.Name, seed, figures.FindAllString(p.Question.Text(), -1), number.Plain(number.Round(p.Answer, 8)), p.Right(), p.Link)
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
		{"posterior", "0.65", "not it"},
		{"posterior", "0.7", "forgot the prior"},
		{"posterior", "0.429", "added all the flips"},
		{"posterior", "2/3", "the mode"},
		{"posterior", "lots", "is not a number"},
		{"map", "0.667", "right"},
		{"map", "0.643", "the mean, not the mode"},
		{"shapes", "5", "right"},
		{"shapes", "12", "added all the flips"},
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
	p := kind("base-rate").Problem(1)
	if mark := p.Mark(number.Level(p.Mistakes[0].Value)); !strings.Contains(mark.Comment, "base rate") {
		t.Errorf("the sensitivity was marked %+v", mark)
	}
}

func TestEveryProblemCanBeSolved(t *testing.T) {
	for _, k := range Kinds {
		for seed := range 150 {
			p := k.Problem(seed)
			var mark Mark
			switch {
			case p.Sketch != nil:
				mark = p.Sketch.Mark(p.Sketch.Posterior.Mean(), p.Sketch.Posterior.SD())
			case p.Choices != nil:
				mark = p.Mark(Letter(p.Right()))
			default:
				mark = p.Mark(number.Plain(number.Round(p.Answer, 4)))
			}
			if !mark.Right || strings.Contains(string(p.Question+p.Solution), "NaN") {
				t.Errorf("%s, seed %d: %+v for %s", k.Name, seed, mark, p.Question)
			}
		}
	}
}
