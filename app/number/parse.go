package number

import (
	"errors"
	"math"
	"strconv"
	"strings"
	"unicode"
)

// Errors are worded to follow the quoted text: “abc” is not a number.
var (
	ErrNotNumber = errors.New("is not a number")
	ErrFraction  = errors.New("is not a whole number")
)

// An Ambiguity is text such as 1,500 that has two sensible readings.
type Ambiguity struct{ Decimal, Grouped float64 }

func (a Ambiguity) Error() string {
	return "could mean " + Plain(a.Decimal) + " or " + Plain(a.Grouped) + "; write the one you mean"
}

// A Mark is the character before the decimals, where that is known.
type Mark byte

// The decimal marks.
const (
	Unknown Mark = 0
	Point   Mark = '.'
	Comma   Mark = ','
)

// Parse reads a real number: 0.5, 0,5, 1e6, 1 234,5 or 1/3. Unless the mark says
// otherwise, a lone point is a decimal point, and 1,500 is an Ambiguity.
func Parse(text string, mark Mark) (float64, error) {
	if top, bottom, isFraction := strings.Cut(text, "/"); isFraction {
		x, errTop := ParseCount(top, mark)
		y, errBottom := ParseCount(bottom, mark)
		if errTop != nil || errBottom != nil || y == 0 {
			return 0, ErrNotNumber
		}
		return x / y, nil
	}
	x, err := read(text, mark)
	if both, ok := errors.AsType[Ambiguity](err); ok && strings.Contains(text, ".") {
		return both.Decimal, nil
	}
	return x, err
}

// ParseCount reads a whole number: 12,500, 12.500, 12 500, 48.0 or 1e6.
// Unless the mark says which it is, 48.000 is an Ambiguity.
func ParseCount(text string, mark Mark) (float64, error) {
	x, err := read(text, mark)
	if both, ok := errors.AsType[Ambiguity](err); ok && (strings.Contains(text, ",") || both.Decimal != math.Trunc(both.Decimal)) {
		return both.Grouped, nil
	}
	if err == nil && x != math.Trunc(x) {
		return 0, ErrFraction
	}
	return x, err
}

// MarkOf is the decimal mark that the text proves, if it proves one.
func MarkOf(text string) Mark {
	_, errPoint := read(text, Point)
	_, errComma := read(text, Comma)
	switch {
	case errPoint == nil && errComma != nil:
		return Point
	case errComma == nil && errPoint != nil:
		return Comma
	}
	return Unknown
}

func read(text string, mark Mark) (float64, error) {
	if mark != Unknown {
		return readWith(text, byte(mark))
	}
	withPoint, errPoint := readWith(text, '.')
	if errPoint == nil && !strings.ContainsAny(text, ".,") {
		return withPoint, nil
	}
	withComma, errComma := readWith(text, ',')
	switch {
	case errPoint != nil:
		return withComma, errComma
	case errComma != nil || withPoint == withComma:
		return withPoint, errPoint
	case strings.Contains(text, "."):
		return 0, Ambiguity{withPoint, withComma}
	}
	return 0, Ambiguity{withComma, withPoint}
}

// readWith takes any other separator to group digits, which must then come in
// threes, or in the twos of 1,00,000.
func readWith(text string, mark byte) (float64, error) {
	text = strings.TrimFunc(text, isBlank)
	clean := make([]byte, 0, 32)
	run, grouped, inWhole := 0, false, true
	for i, r := range text {
		switch last := len(clean) - 1; {
		case r >= '0' && r <= '9':
			clean = append(clean, byte(r))
			run++
		case r == '-' || r == '−' || r == '–':
			clean = append(clean, '-')
		case r == '+' || r == ' ' && i > 0 && text[i-1]|0x20 == 'e': // a link's 1e+6 arrives as 1e 6
			clean = append(clean, '+')
		case r == rune(mark) || r == 'e' || r == 'E':
			if inWhole && grouped && (run != 3 || r != rune(mark)) {
				return 0, ErrNotNumber
			}
			if inWhole = false; r == rune(mark) {
				r = '.'
			}
			clean = append(clean, byte(r))
		case inWhole && (isBlank(r) || strings.ContainsRune(".,'’_", r)) &&
			run >= 1 && run <= 3 && (grouped && (run == 3 || run == 2 && r == ',') || !grouped && clean[last+1-run] != '0'):
			run, grouped = 0, true
		default:
			return 0, ErrNotNumber
		}
	}
	x, err := strconv.ParseFloat(string(clean), 64)
	if err != nil || inWhole && grouped && run != 3 {
		return 0, ErrNotNumber
	}
	return x + 0, nil
}

func isBlank(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' }
