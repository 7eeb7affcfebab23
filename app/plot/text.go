package plot

import "strings"

// TextWidth estimates, a little generously, the width of 13 px chart text.
func TextWidth(text string) float64 {
	width := 0.0
	for _, r := range text {
		switch {
		case strings.ContainsRune(" .,:;'|()[]/ijltfr⁻⁰¹²³⁴⁵⁶⁷⁸⁹", r):
			width += 4.9
		case strings.ContainsRune("mwMW%@←→↑", r) || r >= 0x2e80:
			width += 13
		case r >= 'A' && r <= 'Z':
			width += 9.4
		default:
			width += 8.1
		}
	}
	return width
}

// Fit shortens text to a width. It keeps both ends, since names often differ only at the last.
func Fit(text string, width float64) string {
	letters := []rune(text)
	for keep := len(letters) - 1; TextWidth(text) > width && keep > 0; keep-- {
		text = string(letters[:keep-keep/3]) + "…" + string(letters[len(letters)-keep/3:])
	}
	return text
}

// FitAmong shortens one of some names to a width, and keeps the part that tells it from the others.
func FitAmong(name string, names []string, width float64) string {
	short := Fit(name, width)
	if short == name {
		return name
	}
	start, end, _ := strings.Cut(short, "…")
	if space := strings.LastIndexByte(start, ' '); space >= 0 {
		start = start[:space] // the stub of a word does not tell names apart
	}
	letters, differsAt := []rune(name), -1
	for _, other := range names {
		if other != name && strings.HasPrefix(other, start) && strings.HasSuffix(other, end) {
			differsAt = max(differsAt, sharedStart(letters, []rune(other)))
		}
	}
	if differsAt < 0 {
		return short
	}
	return fitAround(letters, differsAt, width)
}

func sharedStart(a, b []rune) (length int) {
	for length < min(len(a), len(b)) && a[length] == b[length] {
		length++
	}
	return length
}

// fitAround keeps the word at an index and what follows it, and then as much of the start as fits.
func fitAround(letters []rune, at int, width float64) string {
	const mostBefore = 4
	from := min(at, len(letters)-1)
	for from > max(at-mostBefore, 0) && letters[from-1] != ' ' {
		from--
	}
	rest := "…" + string(letters[from:])
	for end := len(letters) - 1; TextWidth(rest) > width && end > at; end-- {
		rest = "…" + string(letters[from:end]) + "…"
	}
	for from > 0 && TextWidth(string(letters[:from])+rest) > width {
		from--
	}
	return string(letters[:from]) + rest
}

// WrapBold breaks bold text into lines of a width, between words where it can.
func WrapBold(text string, width float64) (lines []string) {
	line := ""
	for _, letter := range text {
		if line != "" && boldness*TextWidth(line+string(letter)) > width {
			end := strings.LastIndexByte(line, ' ') + 1
			if end == 0 {
				end = len(line)
			}
			lines, line = append(lines, line[:end]), line[end:]
		}
		line += string(letter)
	}
	return append(lines, line)
}
