package view

import (
	"math"
	"strconv"

	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/stats"
)

// A Number is one of a lab's named results. Tests, questions and exports read its value; the page shows its text.
type Number struct {
	Name  string
	Value float64 // NaN or infinite where there is no answer
	Text  string
}

// Or gives the words to show in place of a number that has no answer.
func (n Number) Or(whyNot string) Number {
	if !n.HasAnswer() {
		n.Text = whyNot
	}
	return n
}

// HasAnswer reports whether the value is finite.
func (n Number) HasAnswer() bool { return !math.IsNaN(n.Value) && !math.IsInf(n.Value, 0) }

// HTML holds the value in full, for scripts.
func (n Number) HTML() markup.HTML {
	full := ""
	switch {
	case n.Value == 0: // and never -0
		full = "0"
	case n.HasAnswer():
		full = strconv.FormatFloat(n.Value, 'g', -1, 64)
	}
	return markup.F(`<data data-stat="{}" value="{}">{}</data>`, n.Name, full, n.Text)
}

// Named is a number with text of the caller's choosing.
func Named(name string, x float64, text string) Number { return Number{name, x, text} }

// Exact is shown in full.
func Exact(name string, x float64) Number { return Number{name, x, number.Exact(x)} }

// Short is shown to three digits.
func Short(name string, x float64) Number { return Number{name, x, number.Short(x)} }

// Chance is shown as a percentage, and never as 0% or 100%.
func Chance(name string, p float64) Number { return Number{name, p, number.Chance(p)} }

// Rate is shown to the digits that its sd supports.
func Rate(name string, x, sd float64) Number { return Number{name, x, number.Rate(x, sd)} }

// RateEnds is an interval of rates, whose ends have the given names.
func RateEnds(lower, upper string, interval stats.Interval, sd float64) Phrase {
	return Between(Rate(lower, interval.Low, sd), Rate(upper, interval.High, sd))
}

// Between is the two ends of an interval.
func Between(low, high Number) Phrase { return Say("{} to {}", low, high) }

// A Phrase is markup, and the named numbers that stand in it.
type Phrase struct {
	HTML    markup.HTML
	Numbers []Number
}

// Say is markup.F, which also takes numbers and phrases, and keeps hold of their values.
func Say(format markup.HTML, values ...any) Phrase {
	var p Phrase
	p.HTML = markup.F(format, p.gather(values)...)
	return p
}

// gather takes the numbers among the values, and gives their markup in their places.
func (p *Phrase) gather(values []any) []any {
	plain := make([]any, len(values))
	for i, value := range values {
		switch value := value.(type) {
		case Number:
			plain[i], p.Numbers = value.HTML(), append(p.Numbers, value)
		case Phrase:
			plain[i], p.Numbers = value.HTML, append(p.Numbers, value.Numbers...)
		default:
			plain[i] = value
		}
	}
	return plain
}
