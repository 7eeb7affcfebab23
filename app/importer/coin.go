package importer

import (
	"errors"
	"slices"
	"strings"

	"bayeslab/app/reading"
	"bayeslab/app/setting"
	"bayeslab/app/table"
)

// mostArmsToChooseFrom is the most arms of which a coin may be one.
const mostArmsToChooseFrom = 50

var coinImporter = importer{
	roles: armRoles, read: readCoin, listsAreUsual: true, isMistyped: isNearlyARun,
	isListItem: func(c *column) bool { return c.IsYesNo() && c.named == nil || c.isRuns() },
}

func readCoin(j *job) (reading.Data, error) {
	if len(j.columns) == 1 && j.columns[0].isRuns() && j.columns[0].answered != unused {
		return j.readRuns(j.columns[0])
	}
	tallies, err := j.tallyArms(mostArmsToChooseFrom)
	if err != nil {
		return reading.Data{}, err
	}
	chosen := j.chooseArm(tallies)
	return chosen.asCoin(), checkTrials(chosen.Trials)
}

func (t *tally) asCoin() reading.Data {
	return reading.Data{Arms: []reading.Arm{t.Arm}, Order: t.wholeOrder()}
}

func (j *job) chooseArm(tallies []tally) tally {
	if len(tallies) == 1 {
		return tallies[0]
	}
	var together tally
	choice := reading.Choice{Key: "which arm", Label: "There are several arms. Which is the coin?", Value: "all", Open: true}
	for _, t := range tallies {
		together.add(t.Successes, t.Trials)
		choice.Options = append(choice.Options, option("only "+t.Name, t.Name))
	}
	choice.Options = append(choice.Options, option("all", "All of them together"))
	answer := j.ask.Decide(choice)
	at := slices.IndexFunc(choice.Options, func(o setting.Option) bool { return o.Value == answer })
	return append(tallies, together)[at]
}

// isRun reports whether a cell is outcomes with nothing between them: HTTH or 1001.
func isRun(cell string) bool {
	return cell != "" && (strings.Trim(cell, "HTht") == "" || strings.Trim(cell, "01") == "")
}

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
			outcomes = append(outcomes, cell...)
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
