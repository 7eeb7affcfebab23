package table

import (
	"slices"
	"strings"
)

// listed gives each value a row of its own. A line of words above the first value stays whole, as a heading or title.
func (s *Sheet) listed() (*cells, error) {
	list := &cells{text: s.text, separator: noSeparator}
	add := func(start, end int, line int32) {
		list.rows = append(list.rows, row{int32(len(list.starts)), 1, line})
		list.starts = append(list.starts, int32(start), int32(end+1))
	}
	top := firstRows(s.rows, func(r row) bool { return !s.startsWithHash(r) })
	lineOfValues := int32(0)
	if first := slices.IndexFunc(top, s.hasValues); first >= 0 && 2*countFunc(top, s.hasValues) > len(top)-first {
		lineOfValues = top[first].line
	}
	for _, r := range s.rows {
		if r.line < lineOfValues || s.startsWithHash(r) {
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

// hasValues reports whether a line starts with a number, or is mostly values.
func (s *Sheet) hasValues(r row) bool {
	words := strings.FieldsFunc(shortened(s.lineText(r), 200), isListPunctuation)
	return len(words) > 0 && (isNumber(words[0]) || 2*countFunc(words, isValue) > len(words))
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
