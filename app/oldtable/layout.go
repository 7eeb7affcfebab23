package table

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"bayeslab/app/number"
	"bayeslab/app/setting"
)

const (
	sampleBytes = 1 << 17
	sampleRows  = 60
	longestLine = 2 << 20
)

// A sheet is a file whose layout is known.
type sheet struct {
	*reading
	file      File
	separator rune
	header    []string // nil if there is none
	width     int
	firstLine int // of the data
	sample    []row
	preamble  string // the lines above the data
	mark      number.Mark
}

type row struct {
	line  int
	cells []string
}

// noSeparator stands for a file with one column.
const noSeparator = '\x1f'

var separators = []setting.Option{
	option("\t", "Tabs"), option(";", "Semicolons"), option(",", "Commas"), option("|", "Bars"), option(" ", "Spaces"),
	option(string(noSeparator), "Nothing: one column"),
}

// openSheet works out the layout from the start of a file.
func (r *reading) openSheet(file File) (*sheet, error) {
	start, _ := io.ReadAll(io.LimitReader(r.text(file, 1, lines{longest: MaxBytes}), sampleBytes))
	if err := checkIsText(string(start)); err != nil {
		return nil, err
	}
	lines := strings.Split(strings.ReplaceAll(string(start), "\r\n", "\n"), "\n")
	if len(start) == sampleBytes && len(lines) > 1 {
		lines = lines[:len(lines)-1] // the last one may be cut short
	}

	s := &sheet{reading: r, file: file}
	guess := guessSeparator(lines)
	s.separator = []rune(r.choose("separator", "Columns are separated by", string(guess), separators...))[0]
	rows := splitLines(lines, s.separator)
	if len(rows) == 0 {
		return nil, errors.New("There is no data in it.")
	}
	if err := s.findHeader(rows); err != nil {
		return nil, err
	}
	if len(s.sample) == 0 {
		return nil, lineError(rows[len(rows)-1].line, "there are headings, but no data below them.")
	}
	s.firstLine = s.sample[0].line
	s.preamble = strings.Join(lines[:s.firstLine-1], "\n")
	s.findMark()
	return s, nil
}

func checkIsText(start string) error {
	switch {
	case strings.HasPrefix(start, "PK\x03\x04"), strings.Contains(start[:min(len(start), 20)], "\x11"):
		return errors.New("This is a workbook or an archive, not a text file. " +
			"Copy the cells and paste them here, or save the sheet as CSV.")
	case strings.Contains(start, "\x00"), strings.HasPrefix(start, "%PDF"):
		return errors.New("This is not plain text. Copy the cells and paste them here, or save them as CSV in UTF-8.")
	}
	return nil
}

func newCSV(text io.Reader, separator rune) *csv.Reader {
	reader := csv.NewReader(text)
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, -1, separator != '\t'
	return reader
}

// tidy trims each cell, and drops the empty ones at the end.
func tidy(cells []string) []string {
	width := 0
	for i, cell := range cells {
		if cells[i] = strings.TrimSpace(cell); cells[i] != "" {
			width = i + 1
		}
	}
	return cells[:width]
}

// isComment leaves alone a row that only happens to begin with #, such as "#1001,A,yes".
func isComment(line string, separator rune) bool {
	rest, marked := strings.CutPrefix(line, "#")
	isRow := strings.ContainsRune(rest, separator) || strings.ContainsAny(rest, "/!") // as in #N/A and #DIV/0!
	return marked && (!isRow || rest[0] == ' ' || rest[0] == '#') || strings.HasPrefix(line, "```")
}

func declaredSeparator(line string) (rune, bool) {
	rest, declared := strings.CutPrefix(strings.ToLower(strings.Trim(line, `"`)), "sep=")
	if declared && rest != "" && strings.ContainsRune("\t;,| ", rune(rest[0])) {
		return rune(rest[0]), true
	}
	return 0, false
}

func splitLines(lines []string, separator rune) (rows []row) {
	for i := 0; i < len(lines) && len(rows) < sampleRows; i++ {
		if _, declared := declaredSeparator(lines[i]); declared || isComment(lines[i], separator) {
			continue
		}
		first, last := i, i
		quotes := strings.Count(lines[i], `"`)
		for ; quotes%2 == 1 && last+1 < min(len(lines), first+20); quotes += strings.Count(lines[last], `"`) {
			last++ // a quoted cell may hold line breaks
		}
		cells, err := newCSV(strings.NewReader(strings.Join(lines[first:last+1], "\n")), separator).Read()
		if err != nil {
			cells, last = strings.Split(lines[i], string(separator)), first
		}
		if i = last; len(tidy(cells)) > 0 {
			rows = append(rows, row{first + 1, tidy(cells)})
		}
	}
	return rows
}

// usualWidth is the commonest number of cells among rows that have several, and how many rows have it.
func usualWidth(rows []row) (width, count int) {
	width = 1
	counts := map[int]int{}
	for _, r := range rows {
		if counts[len(r.cells)]++; len(r.cells) > 1 && counts[len(r.cells)] >= count {
			width, count = len(r.cells), counts[len(r.cells)]
		}
	}
	return width, count
}

func guessSeparator(lines []string) rune {
	if separator, declared := declaredSeparator(lines[0]); declared {
		return separator
	}
	for _, separator := range "\t;|, " {
		rows := splitLines(lines, separator)
		_, count := usualWidth(rows)
		last := len(rows) - 1
		switch {
		case count == 0:
		case separator == ',' && isDecimalColumn(rows):
			return noSeparator
		case separator == ' ' && (count*5 < len(rows)*3 || len(rows[last].cells) == 1 ||
			kindOf(rows[last].cells[len(rows[last].cells)-1]) == 0):
		case count >= min(3, (len(rows)+1)/2) || len(rows[last].cells) > 1:
			return separator
		}
	}
	return noSeparator
}

// isDecimalColumn recognises one heading above values such as 0,435.
func isDecimalColumn(rows []row) bool {
	first := slices.IndexFunc(rows, func(r row) bool { return kindOf(r.cells[0]) == numeric })
	return first > 0 && len(rows[first-1].cells) == 1 && couldBeDecimals(rows[first:])
}

func couldBeDecimals(rows []row) bool {
	return !slices.ContainsFunc(rows, func(r row) bool {
		_, err := number.Parse(strings.Join(r.cells, ","), number.Comma)
		return err != nil
	})
}

// findMark takes the decimal mark from the cells, if those that prove one agree.
func (s *sheet) findMark() {
	proved := map[number.Mark]bool{}
	for _, r := range s.sample {
		for column, cell := range r.cells[:min(len(r.cells), maxColumnsJudged)] {
			proved[number.MarkOf(strings.TrimSuffix(cell, "%"))] = true
			// 12.480 visitors cannot be a fraction, so its point groups digits.
			if count, err := number.ParseCount(cell, number.Unknown); err == nil && count >= 1000 &&
				strings.Count(cell, ".") == 1 && trialsRole.fits(s.heading(column)) {
				proved[number.Comma] = proved[number.Comma] ||
					number.MarkOf(cell) == number.Unknown && !strings.ContainsAny(cell, "eE")
			}
		}
	}
	switch {
	case s.Answers["mark"] == "." || s.Answers["mark"] == ",":
		s.mark = number.Mark(s.askMark()[0])
	case proved[number.Point] && !proved[number.Comma]:
		s.mark = number.Point
	case proved[number.Comma] && !proved[number.Point]:
		s.mark = number.Comma
	}
}

func (s *sheet) askMark() string {
	return s.choose("mark", "Decimals are written as", "", option(".", "1.5, so 1,500 is over a thousand"),
		option(",", "1,5, so 1.500 is over a thousand"))
}

// number reads a cell. An ambiguous one raises the question of the decimal mark.
func (s *sheet) number(r row, column int, parse func(string, number.Mark) (float64, error)) (float64, error) {
	cell := r.cell(column)
	x, err := parse(cell, s.mark)
	if err == nil {
		return x, nil
	}
	if _, ambiguous := errors.AsType[number.Ambiguity](err); ambiguous {
		s.askMark()
		s.note(lineError(r.line, quote(cell)+" has two readings.").Error())
		return 0, ErrUndecided
	}
	if cell == "" {
		return 0, lineError(r.line, s.name(column)+" is empty.")
	}
	return 0, lineError(r.line, quote(cell)+" in "+s.name(column)+" "+err.Error()+".")
}

func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

func (s *sheet) heading(column int) string { return row{cells: s.header}.cell(column) }

func (s *sheet) name(column int) string {
	if s.heading(column) == "" {
		return "column " + strconv.Itoa(column+1)
	}
	return quote(s.heading(column))
}
