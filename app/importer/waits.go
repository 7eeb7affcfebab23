package importer

import (
	"errors"

	"bayeslab/app/reading"
	"bayeslab/app/setting"
)

var (
	wait = &role{
		key: "wait", label: "Wait", words: "wait waits time times duration seconds minutes hours days weeks months",
		headings: "t",
	}
	censored = &role{key: "censored", label: "Marks a wait that was cut short", words: "censored censor cens unfinished"}
	ended    = &role{key: "ended", label: "Marks a wait that ended", words: "event observed finished ended died failed"}
)

var waitsImporter = importer{
	roles: []*role{identifier, moment, censored, wait, ended, rowLabel}, isListItem: isNumberInList, read: readWaits,
}

const (
	wordsForEnded    = "event dead died death failed failure finished ended observed"
	wordsForCensored = "censored alive unfinished ongoing running"
)

var meaningOfMark = map[*role]meaning{
	ended: {
		key: "ended", label: "A wait that ended is", question: "Which value marks a wait that ended",
		favours: wordsForEnded, opposes: wordsForCensored + " no not",
	},
	censored: {
		key: "censored", label: "A wait that was cut short is", question: "Which value marks a wait that was cut short",
		favours: wordsForCensored, opposes: wordsForEnded + " no not",
	},
}

// readWaits counts the time of every wait, but the event only of one that ended.
func readWaits(j *job) (data reading.Data, err error) {
	c := j.find(need{key: "wait", question: "Which column holds the waits?", roles: []*role{wait}, fit: waitFit})
	if c == nil {
		return data, errors.New("No column holds waiting times.")
	}
	mark := j.find(need{
		key: "mark", question: "Did every wait end, or does a column mark those that did, or those cut short?",
		roles: []*role{ended, censored}, fit: markFit, without: "Every wait ended", isOptional: true,
	})
	j.leaveOutTotalsOf(c, nil)
	waits, err := c.numbersWithin(0, setting.MaxCount)
	if err != nil {
		return data, err
	}
	c.leaveOutMissing(waits, "no wait")
	endings, err := j.endings(mark)
	if err != nil {
		return data, err
	}
	for row := range j.table.Used() {
		data.Events.Count += valueAt(endings, row)
		data.Events.Exposure += waits[row]
	}
	return data, checkEvents(data)
}

func waitFit(c *column, as *role) fit {
	if c.named != wait && c.IsYesNo() && len(c.table.Columns) > 1 {
		return possibleIf(c.isNumeric())
	}
	return numberFit(c, as)
}

// markFit turns a heading such as "not censored" round, and leaves the last word to the user.
func markFit(c *column, as *role) fit {
	isNamed := c.named == ended || c.named == censored
	switch {
	case !c.IsYesNo() && !c.isTwoValued():
		return unfit
	case isNamed && c.says("not non un no"):
		return max(possible, likelyIf(as != c.named))
	case isNamed:
		return max(possible, likelyIf(as == c.named))
	case !c.IsYesNo() && as == censored: // which of the user's own values is which is asked next
		return unfit
	}
	return max(possible, likelyIf(as == ended && (c.IsYesNo() || c.says("status state outcome"))))
}

// endings are 1 for a wait that ended and 0 for one that was cut short. They are nil for no column.
func (j *job) endings(mark *column) ([]float64, error) {
	if mark == nil {
		return nil, nil
	}
	values, err := j.outcomes(mark, meaningOfMark[mark.role])
	if err == nil {
		err = j.askIfZero(mark, values, "no mark")
	}
	if err != nil || mark.role == ended {
		return values, err
	}
	for row, x := range values {
		values[row] = 1 - x
	}
	return values, nil
}
