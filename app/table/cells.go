package table

import (
	"errors"
	"slices"
	"strings"

	"bayeslab/app/setting"
)

// Separators that are not one plain character.
const (
	spaces      = ' ' // any run of spaces and tabs
	noSeparator = '\n'
)

// These bound the memory that a file can take.
const (
	maxColumns = 200_000
	maxRows    = 20_000_000
	maxCells   = 50_000_000
)

var errTooManyCells = errors.New("It has more than 20 million rows or 50 million cells.")

// cells holds the text once, and the place of each cell in it.
type cells struct {
	text      string
	separator byte
	starts    []int32 // each cell ends one byte before the next start, so a row has one start more than it has cells
	rows      []row   // without the empty ones
}

type row struct{ first, width, line int32 } // first is an index of starts

func (c *cells) raw(r row, column int) string {
	at := int(r.first) + column
	return c.text[c.starts[at] : c.starts[at+1]-1]
}

// cell is without its quotation marks, and the spaces on either side of them.
func (c *cells) cell(r row, column int) string {
	if column >= int(r.width) {
		return ""
	}
	text := c.raw(r, column)
	if text == "" || isPlain(text[0]) && isPlain(text[len(text)-1]) {
		return text
	}
	text = strings.TrimSpace(text)
	if len(text) > 1 && text[0] == '"' && closingQuote(text, 0) == len(text)-1 {
		return strings.TrimSpace(strings.ReplaceAll(text[1:len(text)-1], `""`, `"`))
	}
	return text
}

func isPlain(b byte) bool { return b > '"' && b < 0x7f }

func (c *cells) cellsOf(r row, width int) []string {
	texts := make([]string, width)
	for i := range texts {
		texts[i] = c.cell(r, i)
	}
	return texts
}

func (c *cells) lineText(r row) string {
	return strings.TrimSpace(c.text[c.starts[r.first] : c.starts[r.first+r.width]-1])
}

// quotedLine is a row as a message shows it, without the quotation marks that a workbook's cells are given.
func (c *cells) quotedLine(r row) string {
	return setting.Quote(legible(strings.Join(c.cellsOf(r, c.filledWidth(r)), string([]byte{c.separator}))))
}

func (c *cells) startsWithHash(r row) bool {
	at := int(c.starts[r.first])
	return at < len(c.text) && c.text[at] == '#' && !isSpreadsheetError(c.cell(r, 0))
}

// filledWidth does not count the empty cells at the row's end.
func (c *cells) filledWidth(r row) int {
	width := int(r.width)
	for width > 0 && c.cell(r, width-1) == "" {
		width--
	}
	return width
}

func (c *cells) fits(r row, width int) bool {
	return int(r.width) == width || int(r.width) > width && c.filledWidth(r) <= width
}

// split reads RFC 4180, and also any line ending, runs of spaces, and a quotation mark inside a cell (13" laptop).
// In WebAssembly, encoding/csv takes over twice as long, and takes an inch mark only if it may also overlook a
// quotation that is never closed. After an error, the result has the rows before the fault.
func split(text string, separator byte, progress func(float64)) (cells, error) {
	c := cells{text: text, separator: separator}
	line, nextReport := int32(1), sampleBytes
	for at := 0; at < len(text); line++ {
		r := row{first: int32(len(c.starts)), line: line}
		end, breaks, err := c.splitRow(at, line)
		if err != nil {
			return c, err
		}
		r.width = int32(len(c.starts)) - r.first - 1
		if c.cell(r, 0) != "" || c.filledWidth(r) > 0 {
			c.rows = append(c.rows, r)
		} else {
			c.starts = c.starts[:r.first]
		}
		if len(c.rows) > maxRows {
			return c, errTooManyCells
		}
		line += breaks
		at = end + 1
		if at < len(text) && text[end] == '\r' && text[at] == '\n' {
			at++
		}
		if at > nextReport {
			done := min(1, float64(at)/float64(len(text)))
			c.reserve(done)
			progress(done)
			nextReport = at + len(text)/20
		}
	}
	return c, nil
}

// reserve makes room for the rest of the file, since WebAssembly never gives back what growing by steps would take.
func (c *cells) reserve(done float64) {
	more := func(sofar, most int) int { return max(0, int(min(float64(sofar)/done, float64(most)))-sofar) }
	c.starts = slices.Grow(c.starts, more(len(c.starts), maxCells+maxRows))
	c.rows = slices.Grow(c.rows, more(len(c.rows), maxRows+1))
}

// splitRow adds the starts of one row. It gives the row's end, and the number of line breaks inside its cells.
func (c *cells) splitRow(at int, line int32) (end int, breaks int32, err error) {
	text, separator, otherSeparator := c.text, c.separator, c.separator
	if separator == spaces {
		otherSeparator = '\t'
	}
	at = c.skipBlanks(at)
	isComment := at < len(text) && text[at] == '#'
	for {
		if len(c.starts)-len(c.rows) > maxCells {
			return 0, 0, errTooManyCells
		}
		c.starts = append(c.starts, int32(at))
		at = c.skipBlanks(at)
		if at < len(text) && text[at] == '"' {
			after, inside, isClosed := c.skipQuoted(at, isComment)
			if !isClosed && !isComment {
				return 0, 0, errorAt(line+breaks, "a quotation mark opens a cell, and none closes it")
			}
			at, breaks = after, breaks+inside
		}
		for ; at < len(text); at++ {
			b := text[at]
			if b == separator || b <= '\r' && (b == '\n' || b == '\r' || b == otherSeparator) {
				break
			}
		}
		if separator == spaces {
			at = c.skipBlanks(at)
		}
		if at == len(text) || text[at] == '\n' || text[at] == '\r' {
			c.starts = append(c.starts, int32(at+1))
			return at, breaks, nil
		}
		if separator != spaces {
			at++
		}
	}
}

func (c *cells) skipBlanks(at int) int {
	for at < len(c.text) && (c.text[at] == ' ' || c.text[at] == '\t' && c.separator == spaces) {
		at++
	}
	return at
}

// skipQuoted passes the quoted text that opens at the given place. It may span lines only if it is a whole cell,
// so that two stray marks cannot swallow the rows between them.
func (c *cells) skipQuoted(open int, isComment bool) (after int, breaks int32, isClosed bool) {
	closing := closingQuote(c.text, open)
	if closing < 0 {
		return open, 0, false
	}
	inside := c.text[open:closing]
	if !strings.ContainsAny(inside, "\r\n") {
		return closing + 1, 0, true
	}
	rest := strings.TrimLeft(c.text[closing+1:], " ")
	endsCell := rest == "" || rest[0] == c.separator || rest[0] == '\n' || rest[0] == '\r' || c.separator == spaces
	if isComment || !endsCell {
		return open, 0, false
	}
	count := strings.Count(inside, "\n") + strings.Count(inside, "\r") - strings.Count(inside, "\r\n")
	return closing + 1, int32(count), true
}

// closingQuote is the place of the next quotation mark that is not doubled, or −1.
func closingQuote(text string, open int) int {
	for at := open + 1; at < len(text); at++ {
		if text[at] != '"' {
			continue
		}
		if at+1 == len(text) || text[at+1] != '"' {
			return at
		}
		at++
	}
	return -1
}
