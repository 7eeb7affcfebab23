package table

import (
	"slices"
	"strconv"
	"strings"

	"bayeslab/app/setting"
)

var quote = setting.Quote

// findHeader tells title lines, headings and data apart.
func (s *sheet) findHeader(rows []row) error {
	s.width, _ = usualWidth(rows)
	kinds := columnKinds(rows, s.width)
	typed := slices.ContainsFunc(kinds, func(k kind) bool { return k != 0 })

	// The header is the likeliest row of words above the first full row of data.
	header, data, best := -1, -1, 0
	for i, r := range rows {
		matches, words := compare(r, kinds)
		if (matches > 0 || words == 0) && data < 0 && len(r.cells) >= min(s.width, 2) {
			data = i
		}
		if matches > 0 && len(r.cells) >= s.width && (words == 0 || header >= 0 || !isHeading(r)) {
			break
		}
		score := 2 * headingWords(r)
		if filled(r) >= max(s.width-1, min(s.width, 2)) {
			score++
		} else if filled(r) < 2 {
			continue
		}
		if (words > 0 || !typed && header < 0) && score > 0 && score >= best {
			header, data, best = i, -1, score
		}
	}
	switch first := max(data, 0); {
	case header < 0 && isDefaultHeader(rows[first:]):
		header = first
	case header >= 0 && !typed && (header == len(rows)-1 && headingWords(rows[header]) == 0 ||
		kindOf(rows[header].cells[0]) != 0 || recurs(rows, header)):
		header, data = -1, header
	}

	top, guess := header, "yes"
	if header < 0 {
		top, guess = max(data, 0), "no"
	} else if !typed && s.width == 1 && headingWords(rows[header]) == 0 && len(rows) < 10 {
		guess = "" // in a short list of words, the first may be one of them
	}
	label := "Line " + strconv.Itoa(rows[top].line) + " holds"
	s.sample = rows[top:]
	switch s.choose("header", label, guess, option("yes", "Headings"), option("no", "Data")) {
	case "":
		return ErrUndecided
	case "yes":
		s.header, s.sample = rows[top].cells, rows[top+1:]
		s.fitHeader()
	}
	if len(s.Files) == 1 {
		var titles omissions
		for _, r := range rows[:top] {
			titles.add(r.line, "above the table")
		}
		s.noteOmissions(titles)
	}
	return nil
}

// recurs reports whether a row's first word is also a value below it.
func recurs(rows []row, index int) bool {
	return slices.ContainsFunc(rows[index+1:], func(r row) bool { return fold(r.cells[0]) == fold(rows[index].cells[0]) })
}

// fitHeader allows for R, which gives its column of row numbers no heading.
func (s *sheet) fitHeader() {
	if len(s.sample) > 1 && len(s.sample[0].cells) == len(s.header)+1 && s.sample[0].cells[0] == "1" &&
		s.sample[1].cells[0] == "2" {
		s.header = append([]string{""}, s.header...)
	}
	s.width = len(s.header)
}

// columnKinds finds what most of each column's cells are, going by the later rows.
func columnKinds(rows []row, width int) []kind {
	rows = slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return len(r.cells) < width })
	kinds := make([]kind, min(width, maxColumnsJudged))
	for column := range kinds {
		counts, seen := map[kind]int{}, 0
		for _, r := range rows[len(rows)/2:] {
			if cell := r.cell(column); !isBlank(cell) {
				seen++
				for k, is := numeric, kindOf(cell); k <= resultWord; k <<= 1 {
					if is&k != 0 {
						counts[k]++
					}
				}
			}
		}
		for k, count := range counts {
			if 2*count >= seen {
				kinds[column] |= k
			}
		}
	}
	return kinds
}

const maxColumnsJudged = 50

// compare counts a row's cells that are like their column, and those that are words where none belong.
func compare(r row, kinds []kind) (matches, words int) {
	for column, k := range kinds {
		switch cell := r.cell(column); {
		case k == 0 || isBlank(cell):
		// 250g is bad data, not a heading.
		case kindOf(cell)&k != 0, len(kinds) == 1 && k == numeric && cell[0]-'0' <= 9 && !strings.Contains(cell, " "):
			matches++
		default:
			words++
		}
	}
	return matches, words
}

func filled(r row) int {
	return len(slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" }))
}

func headingWords(r row) (count int) {
	for _, cell := range r.cells[:min(len(r.cells), maxColumnsJudged)] {
		if len(strings.Fields(cell)) <= 3 && knownRoles.fits(cell) {
			count++
		}
	}
	return count
}

// isHeading is for a row that also has a cell like its column's, such as a heading "2026".
func isHeading(r row) bool { return headingWords(r) >= 2 }

// isDefaultHeader recognises the column numbers 0, 1, 2… that pandas writes above other values.
func isDefaultHeader(rows []row) bool {
	cells := rows[0].cells
	indexed := cells[0] == ""
	if indexed {
		cells = cells[1:]
	}
	for i, cell := range cells {
		if cell != strconv.Itoa(i) {
			return false
		}
	}
	return indexed || len(cells) > 1 && len(rows) > 1 && strings.Contains(rows[1].cells[0], ".")
}
