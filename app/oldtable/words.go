package table

import (
	"slices"
	"strings"
	"unicode"

	"bayeslab/app/number"
)

// A kind is a set of bits: what a cell could be.
type kind uint8

const (
	numeric kind = 1 << iota
	coinWord
	truthWord
	answerWord
	resultWord
)

type outcome struct {
	kind    kind
	success bool
}

// outcomes are the usual words for the two results. "t" is tails until an "f" shows that it means true.
var outcomes = func() map[string]outcome {
	words := map[string]outcome{"t": {coinWord | truthWord, false}}
	for k, pair := range map[kind][2]string{
		numeric:    {"1 1.0 1,0 1.00 1,00", "0 0.0 0,0 0.00 0,00"},
		coinWord:   {"h head heads", "tail tails"},
		truthWord:  {"true wahr vrai verdadero", "f false falsch faux falso"},
		answerWord: {"y yes ja oui sí si", "n no nein non"},
		resultWord: {"success pass win", "failure fail loss"},
	} {
		for i, list := range pair {
			for word := range strings.FieldsSeq(list) {
				words[word] = outcome{k, i == 0}
			}
		}
	}
	return words
}()

// fold makes spellings of one value equal.
func fold(cell string) string {
	if strings.IndexByte(cell, ' ') >= 0 || strings.IndexByte(cell, "\u00a0"[1]) >= 0 {
		cell = strings.Join(strings.Fields(cell), " ")
	}
	return strings.ToLower(cell)
}

// outline is the same for names that differ only in how accents are encoded,
// in the width of their letters, or in a full stop at the end.
func outline(name string) string {
	var letters []rune
	for _, letter := range fold(strings.TrimRight(name, ".")) {
		switch {
		case letter >= '\u0300' && letter <= '\u036f' && len(letters) > 0: // a combining accent
			letters[len(letters)-1] = '?'
		case letter >= 'à' && letter <= 'ſ':
			letters = append(letters, '?')
		case letter >= '！' && letter <= '～':
			letters = append(letters, letter-'！'+'!')
		default:
			letters = append(letters, letter)
		}
	}
	return string(letters)
}

func isMissing(folded string) bool {
	switch folded {
	case "", "na", "n/a", "#n/a", "<na>", "nan", "null", "-", "–", "—", ".":
		return true
	}
	return false
}

// isBlank is isMissing for a cell that is not yet folded.
func isBlank(cell string) bool { return len(cell) <= len("#n/a") && isMissing(strings.ToLower(cell)) }

func isTotal(folded string) bool {
	switch strings.TrimRight(folded, ":s") {
	case "total", "grand total", "subtotal", "sum", "summe", "gesamt", "gesamtergebni", "totaal", "totale":
		return true
	}
	return false
}

func isEverything(folded string) bool {
	return folded == "all" || folded == "overall" || folded == "(all)"
}

// isRun reports whether a word is several outcomes with nothing between them: HTTH or 1001.
func isRun(folded string) bool {
	return folded != "" && (strings.Trim(folded, "ht") == "" || strings.Trim(folded, "01") == "")
}

func kindOf(cell string) kind {
	folded := fold(cell)
	if _, err := number.Parse(strings.TrimSuffix(cell, "%"), number.Point); err == nil ||
		number.MarkOf(strings.TrimSuffix(cell, "%")) == number.Comma ||
		strings.TrimSuffix(strings.TrimLeft(folded, "+-"), "inity") == "inf" {
		return numeric
	}
	words := strings.FieldsFunc(folded, separatesOutcomes)
	var found kind
	for _, word := range words {
		switch o, known := outcomes[word]; {
		case known:
			found |= o.kind
		case isRun(word):
			found |= outcomes[word[:1]].kind
		default:
			return 0
		}
	}
	return found
}

func separatesOutcomes(r rune) bool {
	return unicode.IsSpace(r) || strings.ContainsRune(`,;|"'[]()`, r)
}

// A Role is the words by which a column's heading says what it holds.
type Role string

const (
	armRole     Role = "arm variant variante variation group gruppe groupe grupo treatment version bucket condition cell"
	successRole Role = "success successes conversion conversions converted conv heads purchases purchased orders " +
		"clicks clicked signups wins events outcome result flip k x y käufe konversionen"
	trialsRole Role = "trials visitors users sessions visits impressions views exposures exposed participants " +
		"total n size sent flips tosses besucher nutzer visiteurs"
	failuresRole Role = "failure failures fails tails losses non not"
	labelRole    Role = "id index idx row no nr unnamed date day week month year time timestamp datum tag"
	weightRole   Role = "count counts freq frequency weight cases"
	runningRole  Role = "cumulative cum running kumuliert"
	ratioRole    Role = "rate ratio percent pct cr cvr share % quote taux"
)

// fits reports whether any word of a heading is one of the role's.
func (r Role) fits(heading string) bool {
	var spaced []rune
	previous := ' '
	for _, letter := range heading {
		if unicode.IsUpper(letter) && unicode.IsLower(previous) || letter == '%' { // userId, rate%
			spaced = append(spaced, ' ')
		}
		spaced, previous = append(spaced, unicode.ToLower(letter)), letter
	}
	words := strings.FieldsFunc(string(spaced), func(r rune) bool { return !unicode.IsLetter(r) && r != '%' })
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(" "+string(r)+" ", " "+word+" ") })
}

const knownRoles = armRole + " " + successRole + " " + trialsRole + " " + failuresRole + " " + labelRole +
	" chain draw dose count value"
