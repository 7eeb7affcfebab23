package setting

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"bayeslab/app/number"
)

// A Kind reads one sort of value. Its errors are worded to follow the quoted text.
type Kind interface {
	Parse(text string) (Value, error)
	Accepts() string
}

// MaxCount is the largest count, and the largest shape of a beta distribution.
const MaxCount = 1e9

// Number is a number from Min to Max.
type Number struct {
	Min, Max float64
	Whole    bool
	Open     bool   // the ends themselves are refused
	Blank    string // if set, the word for leaving the value out, such as "random"
	Weight   bool   // it may be a percentage whatever its range, and a fraction stays one
	Grouped  bool   // it is a count or its average, so 2,500 is never 2.5
	Track    Track
}

var anyNumber = Number{Min: math.Inf(-1), Max: math.Inf(1)}

// Count is a whole number from 0 up, with a slider that reaches trackEnd.
func Count(trackEnd float64) Number {
	return Number{Max: MaxCount, Whole: true, Track: Counts(0, trackEnd)}
}

// Parse also takes a percentage or "1 in 1000" where the number is a share, and otherwise a currency.
func (n Number) Parse(text string) (Value, error) {
	text = strings.TrimSpace(text)
	if n.Blank != "" && (text == "" || strings.EqualFold(text, n.Blank)) {
		return Value{}, nil
	}
	x, err := n.read(text)
	switch {
	case err != nil:
		return Value{}, err
	case x < n.Min || n.Open && x == n.Min:
		return Value{}, errors.New("is too small")
	case x > n.Max || n.Open && x == n.Max:
		return Value{}, errors.New("is too large")
	case n.Weight:
		return weight(text, x)
	}
	return Value{number.Plain(x), []float64{x}}, nil
}

// LeastWeight is the smallest weight above 0. Not far below it, a float64 loses its digits.
const LeastWeight = 1e-305

// weight keeps 1/3 as it was written. It refuses 1e-400, which would pass for 0 and rule something out.
func weight(text string, x float64) (Value, error) {
	leading := text
	if end := strings.IndexAny(text, "eE/×xX*·⋅"); end >= 0 {
		leading = text[:end]
	}
	if x < LeastWeight && strings.ContainsAny(leading, "123456789") {
		return Value{}, errors.New("is too close to 0 to work with")
	}
	value := Value{number.Plain(x), []float64{x}}
	if over, under, isFraction := strings.Cut(text, "/"); isFraction {
		top, errTop := strconv.Atoi(over)
		bottom, errBottom := strconv.Atoi(under)
		if errTop == nil && errBottom == nil {
			value.Text = strconv.Itoa(top) + "/" + strconv.Itoa(bottom)
		}
	}
	return value, nil
}

func (n Number) read(text string) (float64, error) {
	if n.Whole {
		return number.ParseCount(text, number.Unknown)
	}
	if !n.takesPercent() {
		x, err := number.Parse(withoutCurrency(text), number.Unknown)
		if both, isAmbiguous := errors.AsType[number.Ambiguity](err); isAmbiguous && n.Grouped {
			return both.Grouped, nil
		}
		return x, err
	}
	if percent, isPercent := strings.CutSuffix(text, "%"); isPercent {
		x, err := number.Parse(percent, number.Unknown)
		return number.Round(x/100, 15), err
	}
	return number.Parse(fractionWords.Replace(text), number.Unknown)
}

var fractionWords = strings.NewReplacer(" in ", "/", " out of ", "/")

// accepted leaves out the stops that Parse would refuse.
func (n Number) accepted(track Track) Track {
	refused := func(x float64) bool {
		atEnd := x == n.Min || x == n.Max
		return x < n.Min || x > n.Max || n.Open && atEnd || n.Whole && x != math.Trunc(x)
	}
	if !slices.ContainsFunc(track, refused) {
		return track
	}
	return slices.DeleteFunc(slices.Clone(track), refused)
}

func (n Number) takesPercent() bool { return n.Weight || n.Max <= 1 || n.Min == -1 }

// Accepts describes the range.
func (n Number) Accepts() string {
	kind, from, to := "a number", " from ", " to "
	if n.Whole {
		kind = "a whole number"
	}
	if n.Open {
		from, to = " strictly between ", " and "
	}
	text := kind + from + limit(n.Min) + to + limit(n.Max)
	if !n.Whole && n.takesPercent() {
		text += ", or the same as a percentage with its % sign"
	}
	if n.Blank != "" {
		text += ", or “" + n.Blank + "”"
	}
	return text
}

func limit(x float64) string {
	if x != 0 && math.Abs(x) < 1e-5 || math.Abs(x) >= 1e12 {
		return strings.Replace(strings.Replace(strconv.FormatFloat(x, 'g', -1, 64), "e-0", "e-", 1), "+", "", 1)
	}
	return number.Exact(x)
}

// An Option is one answer to a Choice.
type Option struct{ Value, Label string }

// Choice is one of a few named options.
type Choice []Option

// Parse ignores letter case.
func (c Choice) Parse(text string) (Value, error) {
	for _, option := range c {
		if strings.EqualFold(strings.TrimSpace(text), option.Value) {
			return Value{Text: option.Value}, nil
		}
	}
	return Value{}, errors.New("is none of these")
}

// Accepts lists the options.
func (c Choice) Accepts() string {
	values := make([]string, len(c))
	for i, option := range c {
		values[i] = option.Value
	}
	return Or(values)
}

// Switch is on (1) or off (0).
type Switch struct{}

// Parse also takes the usual words.
func (Switch) Parse(text string) (Value, error) {
	switch strings.ToLower(strings.TrimSpace(text)) {
	case "0", "false", "no", "off":
		return Value{Text: "0"}, nil
	case "1", "true", "yes", "on":
		return Value{Text: "1"}, nil
	}
	return Value{}, errors.New("is neither")
}

// Accepts names the two states.
func (Switch) Accepts() string { return "1 or 0" }

// Text is plain text of up to so many characters.
type Text int

// Parse turns line breaks and control characters into single spaces.
func (most Text) Parse(text string) (Value, error) {
	isGap := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }
	text = strings.Join(strings.FieldsFunc(text, isGap), " ")
	if utf8.RuneCountInString(text) > int(most) {
		return Value{}, errors.New("is too long")
	}
	return Value{Text: text}, nil
}

// Accepts gives the limit.
func (most Text) Accepts() string {
	return "text of up to " + number.Exact(float64(most)) + " characters"
}
