package setting

import (
	"errors"
	"strings"
	"unicode"

	"bayeslab/app/number"
)

// Arm is successes out of trials: 48/500.
type Arm struct{ Optional bool }

// Parse also takes "48 of 500".
func (a Arm) Parse(text string) (Value, error) {
	if a.Optional && strings.TrimSpace(text) == "" {
		return Value{}, nil
	}
	left, right, found := strings.Cut(strings.NewReplacer("out of", "/", "of", "/").Replace(strings.ToLower(text)), "/")
	if !found {
		return Value{}, errors.New("has only one number")
	}
	value, err := parseEach(Number{Max: MaxCount, Whole: true}, []string{left, right}, "/")
	if err == nil && value.Numbers[0] > value.Numbers[1] {
		return Value{}, errors.New("has more successes than trials")
	}
	return value, err
}

// Accepts gives the form and the limit.
func (Arm) Accepts() string {
	return "successes/trials, such as 48/500, with up to 1,000,000,000 trials"
}

// List is several numbers of one kind.
type List struct {
	Of           Number
	Fewest, Most int
}

// Parse splits at commas. Where a comma has a space after it, or the list has
// semicolons, only those split it, so that 1,200, 950 and 0,5; 1,5 are two numbers each.
func (l List) Parse(text string) (Value, error) {
	text = strings.Trim(text, " ,;\t")
	var items []string
	switch {
	case strings.ContainsAny(text, ";\t"):
		items = strings.FieldsFunc(text, func(r rune) bool { return r == ';' || r == '\t' })
	case strings.Contains(text, " "):
		for _, item := range strings.Fields(text) {
			item = strings.Trim(item, ",")
			if strings.Contains(item, ",") && strings.Contains(text, ", ") && !l.Of.Whole {
				return Value{}, errors.New("holds " + Quote(item) + ", which could be one number or two; with decimal commas, put semicolons between numbers")
			}
			if item != "" {
				items = append(items, item)
			}
		}
	case text != "":
		items = strings.Split(text, ",")
	}
	if len(items) < l.Fewest || len(items) > l.Most {
		return Value{}, errors.New("has " + number.Of(float64(len(items)), "number"))
	}
	return parseEach(l.Of, items, ",")
}

// Accepts gives the length and the range.
func (l List) Accepts() string {
	length := number.Exact(float64(l.Most))
	if l.Fewest < l.Most {
		length = number.Exact(float64(l.Fewest)) + " to " + length
	}
	return length + " numbers with commas between them, each " + l.Of.Accepts()
}

func parseEach(kind Number, items []string, separator string) (Value, error) {
	numbers := make([]float64, len(items))
	for i, item := range items {
		value, err := kind.Parse(item)
		if err != nil {
			return Value{}, errors.New("holds " + Quote(item) + ", which " + err.Error())
		}
		numbers[i] = value.Numbers[0]
	}
	return Value{join(numbers, separator), numbers}, nil
}

// Join writes numbers as a List.
func Join(numbers []float64) string { return join(numbers, ",") }

func join(numbers []float64, separator string) string {
	items := make([]string, len(numbers))
	for i, x := range numbers {
		items[i] = number.Plain(x)
	}
	return strings.Join(items, separator)
}

// MaxFlips is the longest order of flips that a link holds.
const MaxFlips = 5000

// Flips is an ordered run of 1s (heads) and 0s (tails).
type Flips struct{}

// Parse also takes H and T, and ignores spaces and commas.
func (Flips) Parse(text string) (Value, error) {
	var flips []byte
	for _, r := range text {
		switch unicode.ToLower(r) {
		case '1', 'h':
			flips = append(flips, '1')
		case '0', 't':
			flips = append(flips, '0')
		default:
			if !unicode.IsSpace(r) && r != ',' {
				return Value{}, errors.New("holds " + Quote(string(r)))
			}
		}
	}
	if len(flips) > MaxFlips {
		return Value{}, errors.New("is too long")
	}
	return Value{Text: string(flips)}, nil
}

// Accepts gives the form and the limit.
func (Flips) Accepts() string { return "up to 5,000 flips, written as 1 and 0 or as H and T" }

// Names is a list of keys or figure names.
type Names struct{}

// Parse ignores letter case and spaces.
func (Names) Parse(text string) (Value, error) {
	return Value{Text: strings.Join(SplitNames(strings.ToLower(text)), ",")}, nil
}

// Accepts gives the form.
func (Names) Accepts() string { return "names with commas between them" }

// SplitNames reads the text of a Names value.
func SplitNames(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
}
