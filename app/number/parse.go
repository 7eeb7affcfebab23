package number

import (
	"errors"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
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

// Parse reads a real number: 0.5, 0,5, 1e6, 2.5 × 10⁻³, 1 234,5, 1/3 or 0.2/0.6. Unless the mark
// says otherwise, a lone point is a decimal point, and 1,500 is an Ambiguity.
func Parse(text string, mark Mark) (float64, error) {
	top, bottom, isFraction := strings.Cut(text, "/")
	if !isFraction {
		return parseReal(text, mark)
	}
	// Counts come first, so that 170/8,154 is not ambiguous.
	for _, parse := range []func(string, Mark) (float64, error){ParseCount, parseReal} {
		x, errTop := parse(top, mark)
		y, errBottom := parse(bottom, mark)
		if errTop == nil && errBottom == nil && y != 0 && !math.IsInf(x/y, 0) {
			return x / y, nil
		}
	}
	return 0, ErrNotNumber
}

func parseReal(text string, mark Mark) (float64, error) {
	x, err := read(text, mark)
	if errors.Is(err, ErrNotNumber) {
		x, err = readTimesTen(text, mark)
	}
	if both, ok := errors.AsType[Ambiguity](err); ok && strings.Contains(text, ".") {
		return both.Decimal, nil
	}
	return x, err
}

var plainPower = strings.NewReplacer("^", "", "**", "", "(", "", ")", "", "{", "", "}", "",
	"⁻", "-", "⁺", "+", "⁰", "0", "¹", "1", "²", "2", "³", "3", "⁴", "4", "⁵", "5", "⁶", "6", "⁷", "7", "⁸", "8", "⁹", "9")

// readTimesTen reads 2.5 × 10⁻³, 2.5 x 10^-3 or 2.5*10**(-3).
func readTimesTen(text string, mark Mark) (float64, error) {
	at := strings.IndexAny(text, "×xX*·⋅")
	if at < 0 {
		return 0, ErrNotNumber
	}
	_, size := utf8.DecodeRuneInString(text[at:])
	power, isOfTen := strings.CutPrefix(strings.TrimSpace(text[at+size:]), "10")
	power = strings.Join(strings.Fields(power), "")
	if !isOfTen || strings.IndexAny(power, "0123456789+") == 0 { // 2 × 100 and 2 × 10 + 3 hold no power
		return 0, ErrNotNumber
	}
	return read(strings.TrimSpace(text[:at])+"e"+plainPower.Replace(power), mark)
}

// ParseCount reads a whole number: 12,500, 12.500, 12 500, 48.0 or 1e6.
// Unless the mark says which it is, 48.000 is an Ambiguity.
func ParseCount(text string, mark Mark) (float64, error) {
	x, err := read(text, mark)
	both, isAmbiguous := errors.AsType[Ambiguity](err)
	if isAmbiguous && (strings.Contains(text, ",") || both.Decimal != math.Trunc(both.Decimal)) {
		return both.Grouped, nil
	}
	if err == nil && x != math.Trunc(x) {
		return 0, ErrFraction
	}
	return x, err
}

// ParseDecimal reads a number in digits, with the given decimal mark. It takes no fraction, since 3/4 may be a date.
func ParseDecimal(text string, mark Mark) (float64, error) { return read(text, mark) }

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
		switch {
		case r >= '0' && r <= '9':
			clean = append(clean, byte(r))
			run++
		case r == '-' || r == '−' || r == '–':
			clean = append(clean, '-')
		case r == '+' || r == ' ' && endsInE(text[:i]): // a link's 1e+6 arrives as 1e 6
			clean = append(clean, '+')
		case r == rune(mark) || r == 'e' || r == 'E':
			if inWhole && grouped && (run != 3 || r != rune(mark)) {
				return 0, ErrNotNumber
			}
			inWhole = false
			if r == rune(mark) {
				r = '.'
			}
			clean = append(clean, byte(r))
		case inWhole && isSeparator(r) && isGroup(clean[len(clean)-run:], !grouped, r):
			run, grouped = 0, true
		default:
			return 0, ErrNotNumber
		}
	}
	x, err := strconv.ParseFloat(string(clean), 64)
	if err != nil || inWhole && grouped && run != 3 {
		return 0, ErrNotNumber
	}
	return UnsignedZero(x), nil
}

// isGroup reports whether these digits may come before a separator.
func isGroup(digits []byte, isFirst bool, separator rune) bool {
	if isFirst {
		return len(digits) >= 1 && len(digits) <= 3 && digits[0] != '0'
	}
	return len(digits) == 3 || len(digits) == 2 && separator == ','
}

func endsInE(text string) bool { return strings.HasSuffix(text, "e") || strings.HasSuffix(text, "E") }

func isSeparator(r rune) bool { return isBlank(r) || strings.ContainsRune(".,'’_", r) }

func isBlank(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' }
