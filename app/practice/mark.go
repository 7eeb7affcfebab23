package practice

import (
	"errors"
	"math"
	"strings"

	"bayeslab/app/number"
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

// Mark takes a choice's letter, or a number as a decimal, a fraction or a percentage.
func (p Problem) Mark(answer string) Mark {
	if p.Choices != nil {
		for i, choice := range p.Choices {
			if strings.EqualFold(answer, Letter(i)) {
				return Mark{Right: choice.Why == "", Comment: choice.Why}
			}
		}
		return Mark{Unreadable: true, Comment: "Answer accepts the letter of a choice, but not " + setting.Quote(answer) + "."}
	}

	given, grain, err := p.read(answer)
	if err != nil {
		return Mark{Unreadable: true, Comment: "Answer accepts a decimal, a fraction or a percentage, but " + setting.Quote(answer) + " " + err.Error() + "."}
	}
	// A value may be rounded at its last digit, or cut off there within 1%, or a little off from rounding on the way.
	fits := func(value float64) bool {
		cutOff := math.Abs(value) - math.Abs(given)
		return math.Abs(given-value) <= max(grain/2, 0.002*math.Abs(value))*(1+1e-9) || cutOff > 0 && cutOff < min(grain*(1-1e-9), 0.01*math.Abs(value)) && given*value > 0
	}
	isExact := func(value float64) bool { return math.Abs(given-value) <= 1e-9*math.Abs(value) }
	var slip *Mistake
	for i, m := range p.Mistakes {
		if fits(m.Value) && math.Abs(m.Value-p.Answer) > 0.005*math.Abs(p.Answer) && (slip == nil || math.Abs(given-m.Value) < math.Abs(given-slip.Value)) {
			slip = &p.Mistakes[i]
		}
	}
	switch tooRough := grain > math.Abs(given)/9.5; {
	case isExact(p.Answer), fits(p.Answer) && slip == nil && !tooRough:
		return Mark{Right: true}
	case fits(p.Answer) && (slip == nil || !isExact(slip.Value) || tooRough):
		return Mark{Comment: "That is close, but too rough to tell. Give another digit or two."}
	case slip != nil && (!tooRough || isExact(slip.Value)):
		return Mark{Comment: slip.Why}
	case math.Abs(given-p.Answer) < 0.05*math.Abs(p.Answer):
		return Mark{Comment: "That is close. Check your rounding, and keep more digits on the way."}
	}
	return Mark{Comment: "That is not it. Try the hint."}
}

// read also gives the size of a unit in the last digit, which is 0 for a fraction.
func (p Problem) read(answer string) (value, grain float64, err error) {
	text, isPercent := strings.CutSuffix(strings.TrimSpace(answer), "%")
	if value, err = number.Parse(text, number.Unknown); errors.As(err, new(number.Ambiguity)) {
		value, err = number.Parse(text, number.Comma) // no answer here is in the thousands
	}
	if text = strings.TrimSpace(text); !strings.ContainsAny(text, "/eE") {
		grain = 1
		if point := strings.LastIndexAny(text, ".,"); point >= 0 {
			grain = math.Pow10(point + 1 - len(text))
		}
	}
	if isPercent || p.IsShare && value > 1.5 {
		return value / 100, grain / 100, err
	}
	return value, grain, err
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
