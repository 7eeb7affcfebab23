package problem

import (
	"math"
	"strings"

	"bayeslab/app/setting"
)

// A Mark is the response to an answer.
type Mark struct {
	Right      bool
	Unreadable bool
	Comment    string
}

// Letter names a choice.
func Letter(index int) string { return string(rune('a' + index)) }

const (
	tooRough     = "That is close, but too rough to tell. Give another digit or two."
	severalSlips = "More than one of the usual slips leads to that number. Try the hint."
)

// Mark takes a choice's letter, or a number as a decimal, a fraction or a percentage.
func (p Problem) Mark(answer string) Mark {
	if p.Choices != nil {
		return p.markChoice(answer)
	}
	given, isNumber := p.read(answer)
	if !isNumber {
		comment := setting.Quote(answer) + " is not a number. Give a decimal, a fraction or a percentage."
		return Mark{Unreadable: true, Comment: comment}
	}
	return p.markNumber(given)
}

func (p Problem) markChoice(answer string) Mark {
	for i, choice := range p.Choices {
		if strings.EqualFold(strings.Trim(answer, "(). "), Letter(i)) {
			return Mark{Right: choice.Why == "", Comment: choice.Why}
		}
	}
	comment := "Answer accepts the letter of a choice, but not " + setting.Quote(answer) + "."
	return Mark{Unreadable: true, Comment: comment}
}

// markNumber gives the student the benefit of the doubt: a right answer is right even if a slip leads there too.
func (p Problem) markNumber(given reading) Mark {
	slips := p.slips(given.states)
	isOnlyNearTheAnswer := len(slips) == 0 && given.isNear(p.Answer)
	if given.states(p.Answer) || isOnlyNearTheAnswer {
		return Mark{Right: true}
	}
	if len(slips) == 0 {
		slips = p.slips(given.isNear)
	}
	switch {
	case given.rounds(p.Answer), given.cutsOff(p.Answer):
		return Mark{Comment: tooRough}
	case len(slips) == 1:
		return Mark{Comment: slips[0].Why}
	case len(slips) > 1:
		return Mark{Comment: severalSlips}
	case math.Abs(given.value-p.Answer) < 0.05*p.Answer:
		return Mark{Comment: "That is close. Check your rounding, and keep more digits on the way."}
	}
	return Mark{Comment: "That is not it. Try the hint."}
}

func (p Problem) slips(fit func(float64) bool) (slips []Mistake) {
	for _, mistake := range p.Mistakes {
		if fit(mistake.Value) {
			slips = append(slips, mistake)
		}
	}
	return slips
}
