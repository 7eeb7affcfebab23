package table

import (
	"fmt"
	"slices"
	"strings"

	"bayeslab/app/number"
	"bayeslab/app/reading"
)

// Grid reads the sheet as rows and columns. A line with another number of cells is an error.
// Where words stand over words, isHeading says whether a cell is a heading that the caller knows. It may be nil.
func (s *Sheet) Grid(ask *reading.Asker, isHeading func(cell string) bool) (*Table, error) {
	s.repeatChoices(ask)
	return layOut(s.Name, &s.cells, ask, isHeading)
}

// List reads every value in reading order, as a table of one column.
func (s *Sheet) List(ask *reading.Asker, isHeading func(cell string) bool) (*Table, error) {
	s.repeatChoices(ask)
	list, err := s.listed()
	if err != nil {
		return nil, err
	}
	return layOut(s.Name, list, ask, isHeading)
}

func layOut(name string, c *cells, ask *reading.Asker, isHeading func(string) bool) (*Table, error) {
	t := &Table{Name: name, cells: c, ask: ask}
	firstPlain := slices.IndexFunc(c.rows, func(r row) bool { return !c.startsWithHash(r) })
	if firstPlain < 0 {
		return nil, errEmpty
	}
	above, rows := c.rows[:firstPlain], c.rows[firstPlain:]
	top := t.firstRows(rows, func(r row) bool { return !c.startsWithHash(r) })
	width := c.usualWidth(top)
	if width > maxColumns {
		return nil, errorAt(top[0].line, "there are more than %s", number.Counted(maxColumns, "column"))
	}
	// A line that starts with # is a row if it has a row's cells, unless the first column is of numbers.
	hashCanBeName := width > 1 && c.separator != spaces && !isNumber(c.cell(top[len(top)-1], 0))
	isRow := func(r row) bool { return !c.startsWithHash(r) || hashCanBeName && c.fits(r, width) }

	head, err := t.findHead(above, t.firstRows(rows, isRow), width, isHeading)
	if err != nil {
		return nil, err
	}
	t.HasHeading = head.names != nil
	t.rows = make([]row, 0, len(c.rows))
	for _, r := range c.rows {
		switch {
		case t.HasHeading && r == head.row:
		case !isRow(r) || r.first < head.row.first && c.startsWithHash(r) && (t.HasHeading || len(head.titles) > 0):
			t.Comments = append(t.Comments, Comment{int(r.line), legible(strings.TrimSpace(c.lineText(r)[1:]))})
		case r.first < head.row.first && !c.startsWithHash(r):
		case t.HasHeading && t.repeats(r, head.row):
			t.Breaks = append(t.Breaks, len(t.rows))
		case !c.fits(r, width):
			return nil, raggedError(r, head.row, width)
		default:
			t.rows = append(t.rows, r)
		}
	}
	if len(t.rows) == 0 {
		return nil, errorAt(head.row.line, "there are headings, but no data below them")
	}
	for _, title := range head.titles {
		ask.Note(fmt.Sprintf("Line %d, %s, is taken for a title.", title.line, quoted(legible(c.lineText(title)))))
	}
	t.addColumns(head.names, width)
	return t, nil
}

func (t *Table) firstRows(rows []row, keep func(row) bool) (first []row) {
	for _, r := range rows {
		if len(first) == sampleRows {
			break
		}
		if keep(r) {
			first = append(first, r)
		}
	}
	return first
}

// usualWidth is the one that fits the most rows; of equals, the earliest. Lines of one cell have no say.
func (c *cells) usualWidth(rows []row) int {
	filled := make([]int, len(rows))
	for i, r := range rows {
		filled[i] = c.filledWidth(r)
	}
	usual, most := 1, 0
	for _, width := range filled {
		count := 0
		for i, r := range rows {
			if filled[i] <= width && width <= int(r.width) {
				count++
			}
		}
		if width > 1 && count > most {
			usual, most = width, count
		}
	}
	return usual
}

// repeats reports whether a row is the heading again, as where files were joined.
func (t *Table) repeats(r, heading row) bool {
	for i := range int(heading.width) {
		if t.cells.cell(r, i) != t.cells.cell(heading, i) {
			return false
		}
	}
	// One word that recurs among words is a value, and so are numbers.
	last := t.cells.cell(r, int(heading.width)-1)
	return !isNumber(last) && (heading.width > 1 || isNumber(t.cells.cell(t.cells.rows[len(t.cells.rows)-1], 0)))
}

func raggedError(r, model row, width int) error {
	cells := number.Counted(float64(r.width), "cell")
	return errorAt(r.line, "it has %s, but line %d has %d", cells, model.line, width)
}

// listed gives each value a row of its own. A line of words above the first value stays whole, as a heading or title.
func (s *Sheet) listed() (*cells, error) {
	list := &cells{text: s.text, separator: noSeparator}
	add := func(start, end int, line int32) {
		list.rows = append(list.rows, row{int32(len(list.starts)), 1, line})
		list.starts = append(list.starts, int32(start), int32(end+1))
	}
	hasValue := func(r row) bool {
		words := strings.FieldsFunc(shortened(s.lineText(r), 200), isListPunctuation)
		return !s.startsWithHash(r) && len(words) > 0 && isValue(words[0]) || slices.ContainsFunc(words, isNumber)
	}
	firstValues := slices.IndexFunc(s.rows[:min(len(s.rows), mostTitles)], func(r row) bool {
		return !s.startsWithHash(r) && hasValue(r)
	})
	for i, r := range s.rows {
		if i < firstValues || s.startsWithHash(r) {
			add(int(s.starts[r.first]), int(s.starts[r.first+r.width]-1), r.line)
			continue
		}
		for column := range int(r.width) {
			raw, start := s.raw(r, column), int(s.starts[int(r.first)+column])
			for _, text := range s.valuesIn(raw) {
				skipped := strings.Index(s.text[start:], text)
				add(start+skipped, start+skipped+len(text), r.line)
				start += skipped + len(text)
			}
			if len(list.rows) > maxRows {
				return nil, errTooManyCells
			}
		}
	}
	return list, nil
}

// valuesIn splits a cell at its spaces, if it is a run of values. Each piece is a part of the cell.
func (s *Sheet) valuesIn(cell string) []string {
	cell = unlisted(cell)
	if cell == "" {
		return nil
	}
	if !strings.Contains(cell, " ") || s.separator == noSeparator && isNumber(cell) {
		return []string{cell}
	}
	fields := strings.Fields(cell)
	for i, field := range fields {
		fields[i] = unlisted(field)
	}
	if len(fields) < 2 || !isValue(fields[0]) || !isValue(fields[1]) {
		return []string{cell}
	}
	return fields
}

func isListPunctuation(r rune) bool { return strings.ContainsRune(" \t,;|[]\"", r) }

// unlisted is an item without the brackets and commas of the list that it stands in.
func unlisted(item string) string {
	return strings.TrimRight(strings.TrimLeft(item, "[ \t"), "],; \t")
}
