package table

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"bayeslab/app/reading"
	"bayeslab/app/setting"
)

const mostTitles = 20

// A head is the top of a table.
type head struct {
	titles []row
	row    row      // the heading, or else the first row of data
	names  []string // nil without a heading
}

// A verdict is what structure says about a first row.
type verdict int

const (
	isData verdict = iota
	isHeadingRow
	wordsOverWords
	headingOrData
)

// findHead takes the comments above the table, and its first rows.
func (t *Table) findHead(comments, top []row, width int, isKnown func(string) bool) (head, error) {
	c := t.cells
	start := t.countTitles(top, width)
	h := head{titles: top[:start], row: top[start]}
	below := top[start+1:]
	if !c.fits(h.row, width) {
		if int(h.row.width) == width-1 && t.hasRowNames(below) { // as R's write.table has it
			h.names = append([]string{""}, c.cellsOf(h.row, width-1)...)
			return h, nil
		}
		other := slices.IndexFunc(below, func(r row) bool { return r.width != h.row.width })
		if other < 0 {
			return h, errorAt(h.row.line, "it has fewer cells than the lines round it")
		}
		return h, raggedError(below[other], h.row, int(h.row.width))
	}
	names := c.cellsOf(h.row, width)
	if len(below) > 0 && below[0].line == h.row.line { // the first item of a list on one line
		return h, nil
	}
	found := t.judge(h.row, below, width)
	if found == wordsOverWords {
		found = t.judgeWords(names, below, isKnown)
	}
	if found == isData && start == 0 && len(comments) > 0 && t.ask.Answers[HeadingKey] != "yes" {
		comment := comments[len(comments)-1]
		if names := t.namesIn(comment, width); names != nil && comment.line == h.row.line-1 {
			return head{row: comment, names: names}, nil
		}
	}
	choice := reading.Choice{Key: HeadingKey, Label: fmt.Sprintf("Line %d is", h.row.line), Value: "yes",
		Options: []setting.Option{{Value: "yes", Label: "A heading"}, {Value: "no", Label: "Data"}}}
	switch found {
	case isData:
		choice.Value = "no"
	case headingOrData:
		choice.Open = true
		choice.Label = fmt.Sprintf("Is line %d, %s, a heading or data?", h.row.line, c.quotedLine(h.row))
	}
	if t.ask.Decide(choice) == "yes" {
		h.names = names
	}
	return h, nil
}

// countTitles counts the short lines above a heading, or else the lone phrases above the table.
func (t *Table) countTitles(top []row, width int) int {
	c := t.cells
	limit := min(len(top)-1, mostTitles)
	filled := func(r row) int {
		return countFunc(c.cellsOf(r, int(r.width)), func(cell string) bool { return cell != "" })
	}
	isPhrase := func(r row) bool {
		first := c.cell(r, 0)
		return c.filledWidth(r) == 1 && !looksLikeValue(first) && !isYesNoWord(first)
	}
	start := 0
	if width == 1 {
		for start < limit && isPhrase(top[start]) && isPhrase(top[start+1]) && top[start].line < top[start+1].line {
			start++
		}
		if start < limit && 2*start < len(top) && t.typeBelow(top[start+1:], 0).IsNumeric() {
			return start
		}
		return 0
	}
	for start < limit && (!c.fits(top[start], width) || 2*filled(top[start]) <= width) {
		start++
	}
	if start == 0 || c.fits(top[start], width) && t.judge(top[start], top[start+1:], width) == isHeadingRow {
		return start
	}
	start = 0
	for start < limit && isPhrase(top[start]) && !c.fits(top[start], width) {
		if width == 2 && t.hasRowNames(top[start+1:]) && c.separator == spaces {
			break
		}
		start++
	}
	return start
}

func (t *Table) hasRowNames(rows []row) bool {
	for i, r := range rows {
		if t.cells.cell(r, 0) != strconv.Itoa(i+1) && !strings.HasPrefix(t.cells.raw(r, 0), `"`) {
			return false
		}
	}
	return len(rows) > 0
}

func (t *Table) typeBelow(rows []row, column int) Type {
	var tally tally
	for _, r := range rows {
		tally.add(t.cells.cell(r, column))
	}
	return tally.commonest(false)
}

// judge compares each of a row's first cells with the column below it.
func (t *Table) judge(first row, below []row, width int) verdict {
	const mostJudged = 50
	c := t.cells
	isCornerBlank := func(r row) bool { return c.cell(r, 0) == "" }
	hasRowLabels := len(below) > 0 && !slices.ContainsFunc(below, isCornerBlank)
	if isCornerBlank(first) && c.filledWidth(first) == width && hasRowLabels {
		return isHeadingRow
	}
	unlike, alike := 0, 0
	for i, cell := range c.cellsOf(first, min(width, mostJudged)) {
		kind := t.typeBelow(below, i)
		isOutcomes := isYesNoWord(cell) || strings.Trim(cell, "HTht ") == ""
		switch {
		case cell == "":
		case kind == Text && !isNumber(cell), kind == Empty && !looksLikeValue(cell):
		case looksLikeValue(cell), kind == YesNo && isOutcomes:
			alike++
		default:
			unlike++
		}
	}
	switch {
	case unlike > alike:
		return isHeadingRow
	case unlike > 0:
		return headingOrData
	case alike > 0:
		return isData
	}
	return wordsOverWords
}

// judgeWords takes a first row for data if its words recur below it, and for a heading if the caller knows one.
func (t *Table) judgeWords(words []string, below []row, isKnown func(string) bool) verdict {
	recurring := 0
	for i, word := range words[:min(len(words), sampleRows)] {
		key := Fold(word)
		if slices.ContainsFunc(below, func(r row) bool { return Fold(t.cells.cell(r, i)) == key }) {
			recurring++
		}
	}
	hasKnown := isKnown != nil && slices.ContainsFunc(words, func(word string) bool { return isKnown(legible(word)) })
	switch {
	case recurring == len(words):
		return isData
	case hasKnown:
		return isHeadingRow
	case recurring > 0, len(below) == 0:
		return isData
	}
	return headingOrData
}

// namesIn reads a comment as a heading, as NumPy's savetxt writes one. It is nil if the comment is not one.
func (t *Table) namesIn(comment row, width int) []string {
	names := t.cells.cellsOf(comment, t.cells.filledWidth(comment))
	if names[0] != "#" {
		names[0] = strings.TrimLeft(names[0], "# ")
	} else if t.cells.separator == spaces {
		names = names[1:]
	}
	isSetting := strings.Contains(t.cells.lineText(comment), "=")
	if len(names) != width || isSetting || slices.ContainsFunc(names, looksLikeValue) {
		return nil
	}
	return names
}
