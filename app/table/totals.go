package table

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"bayeslab/app/reading"
	"bayeslab/app/setting"
)

// LeaveOutTotals leaves out the rows that are sums of other rows in all the given columns: of all the others, of those
// that share a value in some column, or of a run beside them. Where that could be a coincidence, it asks.
// Call it before Filter.
func (t *Table) LeaveOutTotals(columns ...Column) {
	s := search{table: t, isSummed: map[int]bool{}, found: map[int]bool{}}
	for _, column := range columns {
		if values := addends(column); values != nil {
			s.columns = append(s.columns, values)
		}
		s.isSummed[column.Index] = true
	}
	if len(s.columns) == 0 {
		return
	}
	rows := slices.Collect(t.Used())
	s.amongAll(rows)
	if len(t.Columns) > 1 { // subtotals need labels
		s.inGroups()
		s.inRuns(s.rest(rows))
		backwards := s.rest(rows)
		slices.Reverse(backwards)
		s.inRuns(backwards)
	}
	s.amongAll(slices.DeleteFunc(slices.Clone(rows), func(row int) bool { return s.found[row] })) // a grand total

	var doubtful []int
	for _, row := range rows {
		isSure, isFound := s.found[row]
		switch {
		case isSure:
			t.LeaveOutUnlessRestored(row, "a total")
		case isFound:
			doubtful = append(doubtful, row)
		}
	}
	t.askToLeaveOut(doubtful, TotalsKey, "a total", "the sum of other rows", true)
	if len(s.columns) > 1 {
		near := s.nearTotals(s.rest(rows))
		t.askToLeaveOut(near, NearTotalsKey, "a summary", "near the sum or mean of the other rows", true)
	}
}

// nearTotals finds the first or last rows that are named as a total or a mean, and are near one in some column.
// A total of unique visitors, say, is a little below the sum.
func (s *search) nearTotals(rows []int) []int {
	const fewestRows, tolerance = 3, 0.1
	if len(rows) < fewestRows {
		return nil
	}
	isNamedMean := func(row int) bool {
		saysSo := func(c Column) bool { return slices.Contains(summaryWords, Fold(c.cell(row))) }
		return slices.ContainsFunc(s.table.Columns, saysSo)
	}
	ends := []int{rows[0], rows[len(rows)-2], rows[len(rows)-1]}
	named := slices.DeleteFunc(ends, func(row int) bool { return !s.isNamedTotal(row) && !isNamedMean(row) })
	sums := make([]float64, len(s.columns))
	for _, row := range rows {
		if !slices.Contains(named, row) {
			s.add(sums, row)
		}
	}
	others := float64(len(rows) - len(named))
	return slices.DeleteFunc(named, func(row int) bool {
		times := 1.0
		if isNamedMean(row) {
			times = others
		}
		for i, column := range s.columns {
			if math.Abs(times*column[row]-sums[i]) < tolerance*sums[i] {
				return false
			}
		}
		return true
	})
}

// addends has 0 for whatever is not a number. It is nil for a column of only 0 and 1, which holds no sum.
func addends(column Column) []float64 {
	read := column.Peek().Numbers
	if column.Type() == Whole {
		read = column.Peek().Counts
	}
	values, _ := read() // the caller reports a bad cell when it reads the column
	isBinary := true
	for row, x := range values {
		if math.IsNaN(x) {
			values[row] = 0
		}
		isBinary = isBinary && (values[row] == 0 || x == 1)
	}
	if isBinary {
		return nil
	}
	return values
}

func (t *Table) askToLeaveOut(rows []int, key, reason, evidence string, isLikely bool) {
	if len(rows) == 0 {
		return
	}
	label := fmt.Sprintf("Line %d is %s. Is it %s, or data?", t.Line(rows[0]), evidence, reason)
	if len(rows) > 1 {
		label = fmt.Sprintf("Line %d and %d more are each %s. Is each %s, or data?",
			t.Line(rows[0]), len(rows)-1, evidence, reason)
	}
	choice := reading.Choice{Key: key, Label: label, Value: "in", Open: true, Options: []setting.Option{
		{Value: "out", Label: "Leave it out as " + reason}, {Value: "in", Label: "Keep it as data"},
	}}
	if isLikely {
		choice.Value = "out"
	}
	if t.ask.Decide(choice) == "out" {
		for _, row := range rows {
			t.LeaveOutUnlessRestored(row, reason)
		}
	}
}

// A search looks for totals.
type search struct {
	table    *Table
	columns  [][]float64
	isSummed map[int]bool // by the index of a column
	found    map[int]bool // by row: whether it is beyond doubt
}

// A match is a row that is the sum of others.
type match struct {
	row                       int
	isStrong, isNamed, isCopy bool // a copy has one addend
}

func (s *search) rest(rows []int) []int {
	return slices.DeleteFunc(slices.Clone(rows), func(row int) bool {
		_, isFound := s.found[row]
		return isFound
	})
}

func (s *search) record(m match, isPattern bool) {
	isSure := m.isNamed && !m.isCopy || isPattern && (m.isStrong || m.isNamed)
	s.found[m.row] = s.found[m.row] || isSure
}

func (s *search) add(sums []float64, row int) {
	for i, column := range s.columns {
		sums[i] += column[row]
	}
}

// isShare reports whether the sums are so many times the row's numbers.
func (s *search) isShare(row int, sums []float64, times float64) bool {
	for i, column := range s.columns {
		if !nearlyEqual(times*column[row], sums[i]) {
			return false
		}
	}
	return slices.ContainsFunc(sums, func(sum float64) bool { return sum != 0 })
}

func nearlyEqual(a, b float64) bool { return math.Abs(a-b) <= 1e-12*math.Abs(b) }

// weigh judges a row that is the sum of the others among these rows. A copy is a match only if it is named.
func (s *search) weigh(total int, rows []int) (m match, ok bool) {
	const large = 50 // smaller sums agree by chance too often
	telling, largest := 0, 0.0
	for _, column := range s.columns {
		count, first, isUnequal := 0, 0.0, false
		for _, row := range rows {
			if row == total || column[row] == 0 {
				continue
			}
			if count == 0 {
				first = column[row]
			}
			count, isUnequal = count+1, isUnequal || column[row] != first
		}
		if isUnequal {
			telling++
		}
		largest = max(largest, column[total])
	}
	parts := countFunc(rows, func(row int) bool {
		return row != total && slices.ContainsFunc(s.columns, func(column []float64) bool { return column[row] != 0 })
	})
	isStrong := len(s.columns) > 1 && telling > 0 && largest >= large
	m = match{row: total, isStrong: isStrong, isNamed: s.isNamedTotal(total), isCopy: parts < 2}
	return m, !m.isCopy || m.isNamed
}

var totalWords = []string{"total", "totals", "subtotal", "sum", "all", "overall", "gesamt", "insgesamt", "summe",
	"totale", "totaal", "suma", "razem", "итого", "всего", "合計", "合计", "总计"}

// isNamedTotal strengthens a sum that has been found. A word alone drops nothing.
func (s *search) isNamedTotal(row int) bool {
	for _, column := range s.table.Columns {
		for word := range strings.FieldsSeq(Fold(column.cell(row))) {
			if slices.Contains(totalWords, strings.Trim(word, ":()")) {
				return true
			}
		}
	}
	return false
}

// totalOf finds the row that is half of the sum of them all.
func (s *search) totalOf(rows []int) (match, bool) {
	sums := make([]float64, len(s.columns))
	for _, row := range rows {
		s.add(sums, row)
	}
	tries := 0
	for _, row := range slices.Backward(rows) {
		if !s.isShare(row, sums, 2) {
			continue
		}
		m, ok := s.weigh(row, rows)
		tries++
		if ok || tries == 2 { // more than two rows can be half only if some are negative
			return m, ok
		}
	}
	return match{}, false
}

func (s *search) amongAll(rows []int) {
	m, ok := s.totalOf(rows)
	if ok && (m.isNamed || len(s.columns) > 1 || m.row == rows[0] || m.row == rows[len(rows)-1]) {
		s.record(m, !m.isCopy)
	}
}

// inGroups looks among the rows that share a value, in each of the first columns.
func (s *search) inGroups() {
	const mostColumns, mostGroups = 12, 10_000
	for _, column := range s.table.Columns[:min(len(s.table.Columns), mostColumns)] {
		if s.isSummed[column.Index] {
			continue
		}
		levels, isAll := column.Peek().Levels(min(mostGroups, s.table.Len()-1))
		if !isAll || len(levels.All) < 2 {
			continue
		}
		groups := make([][]int, len(levels.All))
		for row := range s.table.Used() {
			groups[levels.Of[row]] = append(groups[levels.Of[row]], row)
		}
		var matches []match
		for _, group := range groups {
			if m, ok := s.totalOf(group); ok {
				matches = append(matches, m)
			}
		}
		sizable := countFunc(groups, func(group []int) bool { return len(group) > 2 })
		s.recordPattern(matches, len(matches) > 1 && len(matches) >= sizable-1 && 2*len(matches) > sizable)
	}
}

// inRuns looks for rows that are the sum of all since the last such row.
func (s *search) inRuns(rows []int) {
	var matches []match
	sums, start := make([]float64, len(s.columns)), 0
	for i, row := range rows {
		if s.isShare(row, sums, 1) {
			if m, ok := s.weigh(row, rows[start:i]); ok {
				matches, start = append(matches, m), i+1
				clear(sums)
				continue
			}
		}
		s.add(sums, row)
	}
	s.recordPattern(matches, len(matches) > 1 && start >= len(rows)-1) // a grand total may follow
}

// recordPattern takes subtotals to be a pattern if the whole table has them. Otherwise, weak ones are chance.
func (s *search) recordPattern(matches []match, isPattern bool) {
	for _, m := range matches {
		if isPattern || m.isStrong || m.isNamed {
			s.record(m, isPattern)
		}
	}
}

// IsSumOf reports whether, in every row in use, the column is the sum of two or more neighbours among the others.
// The column itself may be among them, and is passed over.
func (c Column) IsSumOf(others ...Column) bool {
	const mostColumns = 30
	var parts [][]float64
	for _, other := range others[:min(len(others), mostColumns)] {
		if other.Index != c.Index {
			values, _ := other.Peek().Counts() // a bad cell is NaN, and so equal to nothing
			parts = append(parts, values)
		}
	}
	own, _ := c.Peek().Counts()
	isSum := func(run [][]float64) bool {
		for row := range c.table.Used() {
			sum := 0.0
			for _, part := range run {
				sum += part[row]
			}
			if sum != own[row] {
				return false
			}
		}
		return true
	}
	for from := range parts {
		for to := from + 2; to <= len(parts); to++ {
			if isSum(parts[from:to]) {
				return true
			}
		}
	}
	return false
}
