package importer

import (
	"slices"

	"bayeslab/app/table"
)

// leaveOutTotalOfOutcomes comes before any column has a role, since a total makes outcomes of 0 and 1 look like counts.
func (j *job) leaveOutTotalOfOutcomes() {
	at := slices.IndexFunc(j.columns, (*column).isOutcomesAndTotal)
	if at < 0 {
		return
	}
	summed := []table.Column{j.columns[at].Column}
	for _, size := range j.where(func(c *column) bool { return c.meant() == trials || c.meant() == failures }) {
		summed = append(summed, size.Column)
	}
	j.table.LeaveOutTotals(summed...)
}

// isOutcomesAndTotal is true of many 0s and 1s, with their sum in the first row or the last.
func (c *column) isOutcomesAndTotal() bool {
	if !c.isWhole() || c.table.Len() <= maxArms+1 || c.meant() != successes && !c.IsYesNo() {
		return false
	}
	isOutcome := func(row int) bool { return c.IsMissing(row) || c.Text(row) == "0" || c.Text(row) == "1" }
	at := 0
	if isOutcome(at) {
		at = c.table.Len() - 1
	}
	if isOutcome(at) {
		return false
	}
	values, ones := c.peekNumbers(), 0.0
	for row, x := range values {
		switch {
		case row == at:
		case x == 1:
			ones++
		case x > 1:
			return false
		}
	}
	return values[at] == ones
}
