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

// eachRow visits the rows of data, and says which others it passed over.
func (s *sheet) eachRow(left *omissions, visit func(row) error) error {
	reader := newCSV(s.text(s.file, s.firstLine, lines{longest: longestLine, dropComments: true}), s.separator)
	reader.ReuseRecord = true
	for {
		cells, err := reader.Read()
		if fault, isQuote := errors.AsType[*csv.ParseError](err); isQuote {
			return lineError(s.firstLine-1+fault.StartLine, "a quotation mark is out of place, or is never closed.")
		} else if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		line, _ := reader.FieldPos(0)
		r := row{s.firstLine - 1 + line, tidy(cells)}
		switch {
		case len(r.cells) == 0, len(r.cells) == 1 && isComment(r.cells[0], s.separator):
		case len(r.cells) == len(s.header) && slices.Equal(r.cells, s.header) && kindOf(r.cells[len(r.cells)-1]) == 0:
			left.add(r.line, "that repeats the headings")
		case isTotalRow(r):
			left.add(r.line, "with a total")
		case s.width > 1 && len(r.cells) == 1 && strings.Contains(r.cells[0], " ") && !strings.ContainsAny(r.cells[0], "\t;"):
			left.add(r.line, "with only a note")
		case len(r.cells) > s.width && s.header != nil:
			return lineError(r.line, "there are "+strconv.Itoa(len(r.cells))+" cells, but only "+
				number.Counted(float64(s.width), "heading")+
				". A number such as 12,500 needs quotation marks where commas separate the columns.")
		default:
			if err := visit(r); err != nil {
				return err
			}
		}
	}
}

var totalStarts = [][2]byte{{'t', 'o'}, {'g', 'r'}, {'g', 'e'}, {'s', 'u'}}

// isTotalRow also finds a subtotal, such as "A,Total,500,48".
func isTotalRow(r row) bool {
	for _, cell := range r.cells {
		// Folding every cell would be slow, so the first two letters go first.
		if len(cell) > 2 && slices.Contains(totalStarts, [2]byte{cell[0] | 0x20, cell[1] | 0x20}) && isTotal(fold(cell)) {
			return true
		}
	}
	return false
}

// mostValues is how many different values of a column are remembered.
const mostValues = 12

// A column is what one pass has found out about it.
type column struct {
	index           int
	heading         string
	filled, missing int
	numbers, counts int
	values          []value // nil once there are too many
	varied, gaps    bool    // too many values; not 0, 1, 2… or 1, 2, 3…
	first, highest  float64
}

type value struct {
	folded, spelled string
	count           int
}

func (c *column) see(cell string) {
	x, isDigits := digits(cell)
	if !isDigits && isBlank(cell) {
		c.missing++
		return
	}
	if !c.varied {
		c.remember(cell)
	}
	// A long column that has shown itself to be text is not parsed again and again.
	if !isDigits && (c.filled < sampleRows || 2*c.numbers > c.filled && c.filled < 1000) {
		var err error
		if x, err = number.ParseCount(cell, number.Unknown); err == nil || errors.As(err, new(number.Ambiguity)) {
			isDigits = true
		} else if errors.Is(err, number.ErrFraction) {
			c.numbers++
		}
	} else if !isDigits {
		isDigits = c.isCount()
		if !isDigits && c.isNumeric() {
			c.numbers++
		}
	}
	if isDigits {
		c.numbers, c.counts, c.highest = c.numbers+1, c.counts+1, max(c.highest, x)
	}
	if c.filled == 0 {
		c.first = x
	}
	c.gaps = c.gaps || !isDigits || x != c.first+float64(c.filled) || c.first > 1
	c.filled++
}

func (c *column) remember(spelled string) {
	for i := range c.values {
		if v := &c.values[i]; v.spelled == spelled {
			v.count++
			return
		}
	}
	if at := slices.IndexFunc(c.values, func(v value) bool { return v.folded == fold(spelled) }); at >= 0 {
		c.values[at].count++
	} else if c.values = append(c.values,
		value{strings.Clone(fold(spelled)), strings.Clone(spelled), 1}); len(c.values) > mostValues {
		c.values, c.varied = nil, true
	}
}

// digits is a fast path for the commonest kind of number.
func digits(cell string) (x float64, ok bool) {
	for i := range len(cell) {
		if cell[i]-'0' > 9 {
			return 0, false
		}
		x = 10*x + float64(cell[i]-'0')
	}
	return x, cell != "" && len(cell) < 16
}

// A column is what most of its cells are. The others then cause errors that name their lines.
func (c *column) isNumeric() bool { return 2*c.numbers >= c.filled && c.numbers > 0 }
func (c *column) isCount() bool   { return 2*c.counts >= c.filled && c.counts > 0 }

func (c *column) isOutcome() bool {
	known := 0
	for _, v := range c.values {
		if _, is := outcomes[v.folded]; is {
			known += v.count
		}
	}
	// Counts that are mostly 0 and 1 are still counts.
	return 2*known > c.filled && (c.highest <= 1 || 20*known > 19*c.filled)
}

// isLabel reports a column that only numbers or dates the rows.
func (c *column) isLabel() bool {
	return labelRole.fits(c.heading) && !(successRole+" "+trialsRole).fits(c.heading) ||
		c.index == 0 && !c.gaps && c.filled > 1 && (c.heading == "" || c.heading == "#" || c.filled > 9)
}

// profile makes the first pass.
func (s *sheet) profile() ([]*column, error) {
	columns := make([]*column, s.width)
	for i := range columns {
		columns[i] = &column{index: i, heading: s.heading(i)}
	}
	err := s.eachRow(new(omissions), func(r row) error {
		if len(r.cells) > s.width {
			return lineError(r.line, "there are "+strconv.Itoa(len(r.cells))+" cells, where other lines have "+
				strconv.Itoa(s.width)+".")
		}
		for i, c := range columns {
			c.see(r.cell(i))
		}
		return nil
	})
	return columns, err
}

func where(columns []*column, test func(*column) bool) []*column {
	return slices.DeleteFunc(slices.Clone(columns), func(c *column) bool { return !test(c) })
}

func named(columns []*column, role Role) []*column {
	return where(columns, func(c *column) bool { return role.fits(c.heading) })
}

func except(columns []*column, others ...*column) []*column {
	return where(columns, func(c *column) bool { return !slices.Contains(others, c) })
}

// sole is the key of the only column in the first list that has any, and "" if that list has several.
func sole(lists ...[]*column) string {
	for _, list := range lists {
		if len(list) == 1 {
			return list[0].key()
		} else if len(list) > 1 {
			break
		}
	}
	return ""
}

func (c *column) key() string { return strconv.Itoa(c.index) }

func (s *sheet) options(columns []*column) (options []setting.Option) {
	for _, c := range columns[:min(len(columns), 1000)] {
		options = append(options, option(c.key(), s.name(c.index)))
	}
	return options
}

func columnAt(columns []*column, key string) *column {
	if at := slices.IndexFunc(columns, func(c *column) bool { return c.key() == key }); at >= 0 {
		return columns[at]
	}
	return nil
}
