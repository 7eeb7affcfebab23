package importer

import (
	"math"
	"slices"
	"strings"

	"bayeslab/app/number"
	"bayeslab/app/reading"
	"bayeslab/app/setting"
	"bayeslab/app/table"
)

// fewRows is the most rows in a table that may be a summary, and is worth a closer look.
const fewRows = 1000

// A column is one of the table's, with what is known of its role.
type column struct {
	table.Column
	table    *table.Table
	named    *role // by its heading
	answered *role // by the user
	role     *role // in this reading
}

func (j *job) newColumn(of table.Column) *column {
	c := &column{Column: of, table: j.table, named: namedBy(of.Heading, j.roles)}
	answer := j.ask.Answers[reading.RoleKey(c.Index)]
	for _, r := range append([]*role{unused}, j.roles...) {
		if r.isPlayed() && r.key == answer {
			c.answered = r
		}
	}
	// A short run of 1, 2, 3 under a heading of its own may be values.
	const mostValuesInARun = 30
	isBare := c.Heading == "" && (j.table.HasHeading || j.table.Len() > 2)
	mayNumberRows := isBare || j.table.Len() > mostValuesInARun
	if c.named == nil && len(j.table.Columns) > 1 && mayNumberRows && c.IsRowNumbers() {
		c.named = rowLabel
	}
	// "Sent" or "sown" may say when, and not how many.
	if c.named == trials && !c.isNumeric() && c.IsDates() {
		c.named = moment
	}
	// "Flip" may head the outcomes, or number them.
	isNumbering := c.named == successes && j.table.Len() > 2 && c.IsRowNumbers()
	if isNumbering && slices.ContainsFunc(j.table.Columns, table.Column.IsYesNo) {
		c.named = rowLabel
	}
	return c
}

// meant is the role that the user gave the column, or else its heading.
func (c *column) meant() *role {
	if c.answered != nil {
		return c.answered
	}
	return c.named
}

func (c *column) isFree() bool { return c.role == nil && c.answered == nil }

func (c *column) standsAside() bool { return c.named != nil && !c.named.isPlayed() }

func (c *column) says(words string) bool { return hasAny(wordsOf(c.Heading), words) }

func (c *column) isNumeric() bool { return c.Type().IsNumeric() }

func (c *column) isWhole() bool { return c.Type() == table.Whole }

func (c *column) isWords() bool { return c.Type() == table.Text || c.Type() == table.YesNo }

// looksBroken reports whether a column of text was meant for numbers: #REF!, <0.5, or 5 kg beside 300 g.
func (c *column) looksBroken() bool {
	const enough = 20
	broken, cells := 0, min(c.table.Len(), enough)
	for row := range cells {
		cell := c.Text(row)
		isDate := strings.Count(cell, "-")+strings.Count(cell, "/")+strings.Count(cell, ".") > 1 && cell[0] != '#'
		if cell != "" && strings.ContainsAny(cell[:1], "#<>0123456789") && !isDate {
			broken++
		}
	}
	return c.Type() == table.Text && 2*broken > cells
}

// isBinary is stricter than IsYesNo, which is also true of counts that are mostly 0 and 1.
func (c *column) isBinary() bool {
	return c.IsYesNo() && !c.hasNumber(func(x float64) bool { return x > 1 })
}

// countLevels is the number of distinct values that are not missing. Beyond the most, it is only known to be more.
func (c *column) countLevels(most int) int {
	const spellingsOfMissing = 3
	levels, isAll := c.Peek().Levels(most + spellingsOfMissing)
	if !isAll {
		return most + 1
	}
	return len(slices.DeleteFunc(levels.All, func(level table.Level) bool { return table.IsMissing(level.Name) }))
}

// isDistinct reports whether a short column has no value twice.
func (c *column) isDistinct() bool {
	if c.table.CountUsed() > fewRows {
		return false
	}
	levels, _ := c.Peek().Levels(fewRows)
	return len(levels.All) == c.table.CountUsed()
}

// peekNumbers is for trying a candidate. It has NaN for a cell that cannot be read.
func (c *column) peekNumbers() []float64 {
	read := c.Peek().Numbers
	if c.isWhole() {
		read = c.Peek().Counts
	}
	values, err := read()
	if err != nil { // a negative number is no count
		values, _ = c.Peek().Numbers()
	}
	return values
}

func (c *column) hasNumber(test func(float64) bool) bool {
	return c.isNumeric() && slices.ContainsFunc(c.peekNumbers(), test)
}

// isNeverBelow reports whether the column is at least as large as another, in every row.
func (c *column) isNeverBelow(other *column) bool {
	own := c.peekNumbers()
	for row, x := range other.peekNumbers() {
		if own[row] < x {
			return false
		}
	}
	return true
}

// numbersWithin has NaN for a row that is missing or left out.
func (c *column) numbersWithin(low, high float64) ([]float64, error) {
	values, err := c.Numbers()
	if err != nil {
		return nil, err
	}
	return values, c.checkRange(values, low, high)
}

// countsUpTo has NaN for a row that is missing or left out.
func (c *column) countsUpTo(most float64) ([]float64, error) {
	values, err := c.Counts()
	if err != nil {
		return nil, err
	}
	return values, c.checkRange(values, 0, most)
}

func (c *column) checkRange(values []float64, low, high float64) error {
	for row, x := range values {
		switch {
		case x < low && low == 0:
			return c.Fault(row, "is negative")
		case x < low:
			return c.Fault(row, "is below "+number.Exact(low)+", which is the limit")
		case x > high:
			return c.Fault(row, "is above "+number.Exact(high)+", which is the limit")
		}
	}
	return nil
}

// firstMissing is the first row in use that has no value, or −1.
func (c *column) firstMissing(values []float64) int {
	for row := range c.table.Used() {
		if math.IsNaN(values[row]) {
			return row
		}
	}
	return -1
}

// checkFilled is an error at the first row in use that has no value.
func (c *column) checkFilled(values []float64) error {
	if row := c.firstMissing(values); row >= 0 {
		return c.Fault(row, "is not a number")
	}
	return nil
}

// filledCounts is for a column in which a missing value is an error. It is nil for no column.
func (c *column) filledCounts() ([]float64, error) {
	if c == nil {
		return nil, nil
	}
	values, err := c.countsUpTo(setting.MaxCount)
	if err != nil {
		return nil, err
	}
	return values, c.checkFilled(values)
}

func (c *column) fillMissing(values []float64, with float64) {
	for row := range c.table.Used() {
		if math.IsNaN(values[row]) {
			values[row] = with
		}
	}
}

// leaveOutMissing leaves out the rows that have no value.
func (c *column) leaveOutMissing(values []float64, why string) {
	for row := range c.table.Used() {
		if math.IsNaN(values[row]) {
			c.table.LeaveOut(row, why)
		}
	}
}

// valueAt is 1 where an optional column is absent.
func valueAt(values []float64, row int) float64 {
	if values == nil {
		return 1
	}
	return values[row]
}

// leaveOutEmpty is for a column of names, in which NA is a name.
func (c *column) leaveOutEmpty(why string) {
	if c.Type() == table.Empty {
		return
	}
	for row := range c.table.Used() {
		if c.Text(row) == "" {
			c.table.LeaveOut(row, why)
		}
	}
}
