package problem

import (
	"math"
	"strings"

	"bayeslab/app/setting"
	"bayeslab/stats"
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
		return Mark{Unreadable: true, Comment: setting.Quote(answer) + " is not a number. Give a decimal, a fraction or a percentage."}
	}
	return p.markNumber(given)
}

func (p Problem) markChoice(answer string) Mark {
	for i, choice := range p.Choices {
		if strings.EqualFold(strings.Trim(answer, "(). "), Letter(i)) {
			return Mark{Right: choice.Why == "", Comment: choice.Why}
		}
	}
	return Mark{Unreadable: true, Comment: "Answer accepts the letter of a choice, but not " + setting.Quote(answer) + "."}
}

// markNumber gives the student the benefit of the doubt: a right answer is right even if a slip leads there too.
func (p Problem) markNumber(given reading) Mark {
	slips := p.slips(given.states)
	if given.states(p.Answer) || len(slips) == 0 && given.isNear(p.Answer) {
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

// A Sketch is a posterior to be guessed by its centre and its spread.
type Sketch struct{ Prior, Likelihood, Posterior stats.Beta }

// Mark judges the centre first.
func (s Sketch) Mark(mean, sd float64) Mark {
	near := func(d stats.Beta) bool { return math.Abs(mean-d.Mean()) < 0.6*s.Posterior.SD() }
	switch ratio := sd / s.Posterior.SD(); {
	case !near(s.Posterior) && near(s.Likelihood):
		return Mark{Comment: "That is where the data alone point: you forgot the prior, which pulls the posterior towards itself."}
	case !near(s.Posterior) && near(s.Prior):
		return Mark{Comment: "That is where the prior was: the data pull the posterior away from it."}
	case !near(s.Posterior):
		return Mark{Comment: "The centre is off. It lies between the two curves, nearer to the narrower one."}
	case ratio > 1.35:
		return Mark{Comment: "The centre is good, but the curve is too wide. The posterior holds the information of both curves."}
	case ratio < 1/1.35:
		return Mark{Comment: "The centre is good, but the curve is too narrow for so few flips."}
	}
	return Mark{Right: true}
}
