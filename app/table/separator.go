package table

import (
	"slices"
	"strings"

	"bayeslab/app/reading"
	"bayeslab/app/setting"
)

// The layout is judged from this much of the top of a file.
const (
	sampleBytes = 1 << 16
	sampleRows  = 100
)

var separatorOptions = []setting.Option{
	{Value: "\t", Label: "Tabs"}, {Value: ";", Label: "Semicolons"}, {Value: "|", Label: "Bars"},
	{Value: ",", Label: "Commas"}, {Value: " ", Label: "Spaces"}, {Value: "none", Label: "Nothing: a line is one value"},
}

// chooseSeparator also gives the text without Excel's sep= line.
func chooseSeparator(text string, ask *reading.Asker) (string, byte) {
	choice := reading.Choice{Key: SeparatorKey, Label: "Cells are separated by", Options: separatorOptions}
	var separator, rival byte
	if len(text) > 5 && strings.EqualFold(text[:4], "sep=") && (text[5] == '\r' || text[5] == '\n') {
		separator, text = text[4], text[5:]
	} else {
		separator, rival = likeliestSeparator(topOf(text))
	}
	choice.Value = separatorValue(separator)
	if rival != 0 && ask.Answers[SeparatorKey] == "" {
		choice.Label, choice.Open = "Is each line one value, or several cells?", true
		choice.Options = slices.DeleteFunc(slices.Clone(separatorOptions), func(option setting.Option) bool {
			return option.Value != choice.Value && option.Value != separatorValue(rival)
		})
	}
	answer := ask.Decide(choice)
	if answer == separatorValue(noSeparator) {
		return text, noSeparator
	}
	return text, answer[0]
}

func separatorValue(separator byte) string {
	if separator == noSeparator {
		return "none"
	}
	return string([]byte{separator})
}

// topOf is the first lines that are not comments: enough to judge by, however long they are.
func topOf(text string) string {
	const fewestLines, mostBytes = 4, 16 * sampleBytes
	var top strings.Builder
	for lines := 0; text != "" && lines < sampleRows && (lines < fewestLines || top.Len() < sampleBytes); {
		end := strings.IndexAny(text, "\r\n")
		if end < 0 {
			end = len(text)
		}
		line := text[:min(end, mostBytes)]
		if line != "" && line[0] != '#' {
			top.WriteString(line + "\n")
			lines++
		}
		text = text[min(end+1, len(text)):]
	}
	return top.String()
}

// trySplit ignores a fault, which the split of the whole file will report if this separator is chosen.
func trySplit(top string, separator byte) *cells {
	c, _ := split(top, separator, func(float64) {})
	return &c
}

// likeliestSeparator has a rival, other than 0, where two readings are sensible.
func likeliestSeparator(top string) (separator, rival byte) {
	lines := trySplit(top, noSeparator)
	if len(lines.rows) == 0 {
		lines = trySplit(strings.ReplaceAll(top, `"`, "'"), noSeparator)
	}
	if len(lines.rows) == 0 || strings.Trim(top, ",\n") == "" {
		return ',', 0
	}
	separator, best := noSeparator, 0
	for _, candidate := range []byte("\t;|,") {
		if score := trySplit(top, candidate).regularity(); score > best {
			separator, best = candidate, score
		}
	}
	spaced := trySplit(top, spaces)
	switch {
	case strings.HasPrefix(top, ",0\n0,"): // pandas' heading and index for a series with no name
		return ',', 0
	case best > 0 && best < len(lines.rows) && spaced.isEven() && spaced.valuesInLastRow() > 1:
		return spaces, 0 // the other separator is only inside names
	case separator != ',' && separator != noSeparator:
		return separator, 0
	}
	return lines.partsOfLines(separator == ',', spaced)
}

// partsOfLines decides among commas, spaces and nothing: the two can also stand inside a number.
func (c *cells) partsOfLines(hasCommas bool, spaced *cells) (separator, rival byte) {
	body := c.rows
	first := c.cell(body[0], 0)
	hasOneHeading := len(body) > 1 && !strings.Contains(first, ",") && !looksLikeValue(first)
	if hasOneHeading {
		body = body[1:]
	}
	count := func(test func(string) bool) int {
		return countFunc(body, func(r row) bool { return test(c.lineText(r)) })
	}
	single, several := count(isOneNumber), count(isSpacedNumbers)
	switch {
	case single == len(body):
		isBare := func(line string) bool { return strings.Contains(line, ",") && parseValue(line).unit == "" }
		if !hasOneHeading && count(isBare) == len(body) {
			return noSeparator, ','
		}
		return noSeparator, 0
	case single+several == len(body) && count(isGroupedBySpaces) == several:
		return noSeparator, spaces
	case single+several == len(body):
		return spaces, 0
	case hasCommas && 2*single > len(body) && hasOneHeading: // decimal commas, and a bad cell
		return noSeparator, 0
	case hasCommas:
		return ',', 0
	case 2*single > len(body):
		return noSeparator, 0
	}
	return spaced.spacesOrNothing()
}

// isGroupedBySpaces is true of 12 500. The likes of 246 238 are taken for two numbers.
func isGroupedBySpaces(line string) bool {
	return isSpacedNumbers(line) && isNumber(line) && strings.Index(line, " ") < 3
}

func (c *cells) isEven() bool {
	return len(c.rows) > 0 && !slices.ContainsFunc(c.rows, func(r row) bool { return r.width != c.rows[0].width })
}

func (c *cells) valuesInLastRow() int {
	last := c.rows[len(c.rows)-1]
	return countFunc(c.cellsOf(last, int(last.width)), func(cell string) bool { return isValue(unlisted(cell)) })
}

// regularity is the number of rows of the usual width, or 0 if the separator does not split most of the table.
func (c *cells) regularity() int {
	isSplit := func(r row) bool { return r.width > 1 }
	first, splitRows := slices.IndexFunc(c.rows, isSplit), countFunc(c.rows, isSplit)
	isRare := splitRows == 1 && len(c.rows) > 2 || 2*splitRows <= len(c.rows)-first
	isOnlyHeading := first == 0 && len(c.rows) == 2
	if first < 0 || isRare && (!isOnlyHeading || c.separator == ',') {
		return 0
	}
	width := c.usualWidth(c.rows)
	return countFunc(c.rows, func(r row) bool { return isSplit(r) && c.fits(r, width) })
}

// spacesOrNothing tells cells with spaces between them from names with spaces in them.
func (c *cells) spacesOrNothing() (separator, rival byte) {
	if c.regularity() == 0 {
		return noSeparator, 0
	}
	last := c.rows[len(c.rows)-1]
	width, values, isEven := int(last.width), c.valuesInLastRow(), c.isEven()
	hasHeading := isEven && !slices.ContainsFunc(c.cellsOf(c.rows[0], width), looksLikeValue)
	switch {
	case len(c.rows) == 1, values > 1, values == width, values == 1 && hasHeading, strings.HasPrefix(c.raw(last, 0), `"`):
		return spaces, 0
	case values == 1 && isEven: // A 1, or Site 1
		return spaces, noSeparator
	case isEven:
		return noSeparator, spaces
	}
	return noSeparator, 0
}

func isOneNumber(line string) bool { return !isSpacedNumbers(line) && isNumber(line) }

func isSpacedNumbers(line string) bool {
	count := 0
	for field := range strings.SplitSeq(line, " ") {
		if field != "" && !isNumber(field) {
			return false
		}
		count++
	}
	return count > 1
}

func countFunc[T any](items []T, test func(T) bool) (count int) {
	for _, item := range items {
		if test(item) {
			count++
		}
	}
	return count
}
