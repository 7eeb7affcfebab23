package importer

import (
	"errors"
	"strings"

	"bayeslab/app/reading"
	"bayeslab/app/setting"
	"bayeslab/app/table"
)

// isRun reports whether a cell is outcomes with nothing but spaces between them: HTTH or 1001 0110.
func isRun(cell string) bool {
	return cell != "" && (strings.Trim(cell, "HTht ") == "" || strings.Trim(cell, "01 ") == "")
}

// isNearlyARun finds a run with a slip of the finger in it.
func isNearlyARun(cell string) bool {
	flips := 0
	for _, letter := range cell {
		if strings.ContainsRune("HTht", letter) {
			flips++
		}
	}
	return flips > 2 && 4*flips >= 3*len(cell)
}

// isRuns reports whether the first cells are mostly runs, with H and T as heads and tails.
func (c *column) isRuns() bool {
	runs, cells, areFlips := 0, min(c.table.Len(), fewRows), false
	for row := range cells {
		cell := c.Text(row)
		if isRun(cell) {
			runs++
			areFlips = areFlips || len(cell) > 1 || cell == "T" || cell == "t"
		}
		if table.Fold(cell) == "f" { // so T is true
			return false
		}
	}
	return areFlips && 2*runs >= cells
}

func (j *job) readRuns(c *column) (reading.Data, error) {
	c.role = successes
	j.filter()
	var outcomes []byte
	for row := range j.table.Used() {
		cell := c.Text(row)
		switch {
		case c.IsMissing(row):
			j.table.LeaveOut(row, "no outcome")
		case !isRun(cell):
			return reading.Data{}, c.Fault(row, "is not an outcome, such as H or T, or 1 or 0")
		default:
			outcomes = append(outcomes, strings.ReplaceAll(cell, " ", "")...)
		}
	}
	if j.couldBeTwoCounts(c) {
		return reading.Data{}, errTwoCounts
	}
	choice := reading.Choice{Key: success.key + " 0", Label: success.label, Value: "yes", Options: []setting.Option{
		option("yes", "H or 1"), option("no", "T or 0"),
	}}
	headsSucceed := j.ask.Decide(choice) == "yes"
	var t tally
	for _, letter := range outcomes {
		isHeads := letter == 'H' || letter == 'h' || letter == '1'
		if isHeads == headsSucceed {
			t.addOutcome(1)
		} else {
			t.addOutcome(0)
		}
	}
	return t.asCoin(), nil
}

var errTwoCounts = errors.New("These could be two counts, or two runs of outcomes. " +
	"Put headings such as “heads,tails” above counts, or spaces between all the outcomes.")

func (j *job) couldBeTwoCounts(c *column) bool {
	const longestCount = 3
	isCount := func(cell string) bool { return cell != "" && cell[0] == '1' && len(cell) <= longestCount }
	return j.table.Len() == 2 && isCount(c.Text(0)) && isCount(c.Text(1))
}
