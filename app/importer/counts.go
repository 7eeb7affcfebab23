package importer

import (
	"errors"
	"fmt"
	"slices"

	"bayeslab/app/number"
	"bayeslab/app/reading"
	"bayeslab/app/setting"
)

var (
	events   = &role{key: "events", label: "Events", words: "count counts events calls cases", headings: "k y"}
	exposure = &role{
		key: "exposure", label: "Exposure", words: "exposure exposures days hours years weeks months duration",
		headings: "t time",
	}
)

var countsImporter = importer{
	roles:      []*role{identifier, derived, moment, events, exposure, frequency, rowLabel},
	isListItem: isNumberInList, read: readCounts,
}

func readCounts(j *job) (data reading.Data, err error) {
	c := j.find(need{key: "events", question: "Which column counts the events?", roles: []*role{events}, fit: j.eventsFit})
	if c == nil {
		return data, errors.New("No column holds whole counts of events.")
	}
	size := j.find(need{
		key: "exposure", question: "Does each row cover one unit of exposure, or does a column say how much?",
		roles: []*role{exposure, frequency}, without: "Each row is one unit", isOptional: true,
		fit: func(other *column, as *role) fit {
			if as == frequency {
				return frequencyFit(other, c)
			}
			return exposureFit(other)
		},
	})
	isFrequencies := size != nil && size.role == frequency
	switch {
	case size == nil:
		j.leaveOutTotalsOf(c, nil)
	case isFrequencies:
		j.leaveOutTotals(size)
	default:
		j.leaveOutTotals(c, size)
	}
	counts, err := c.countsUpTo(setting.MaxCount)
	if err == nil && len(j.columns) > 1 {
		err = j.askIfZero(c, counts, "no count")
	}
	if err != nil {
		return data, err
	}
	c.leaveOutMissing(counts, "no count")
	sizes, err := exposures(size)
	if err != nil {
		return data, err
	}
	for row := range j.table.Used() {
		count, covered := counts[row], valueAt(sizes, row)
		if isFrequencies {
			count *= covered
		}
		if count > 0 && covered == 0 {
			return data, j.table.Errorf(row, "there are events, but no exposure in which they could happen")
		}
		data.Events.Count += count
		data.Events.Exposure += covered
	}
	return data, checkEvents(data)
}

// eventsFit doubts a heading of "count" beside other whole numbers, since it may say how often those came up.
func (j *job) eventsFit(c *column, _ *role) fit {
	couldBeValues := func(other *column) bool { return other.named == nil && other.isWhole() && other.isDistinct() }
	if c.says("count counts") && slices.ContainsFunc(j.columns, couldBeValues) {
		return possible
	}
	return likelyIf(c.isWhole() || c.looksBroken() || len(j.columns) == 1)
}

// exposureFit doubts the years of the calendar, and the numbers of the rows.
func exposureFit(c *column) fit {
	isCalendar := c.isWhole() && !c.hasNumber(func(x float64) bool { return x < 1800 || x > 2200 })
	if c.named == exposure && !isCalendar && (c.table.Len() < 3 || !c.IsRowNumbers()) {
		return likelyIf(c.isNumeric())
	}
	return possibleIf(c.isNumeric())
}

// exposures are nil for no column.
func exposures(c *column) ([]float64, error) {
	if c == nil || c.role == frequency {
		return c.filledCounts()
	}
	values, err := c.numbersWithin(0, setting.MaxCount)
	if err != nil {
		return nil, err
	}
	return values, c.checkFilled(values)
}

func checkEvents(data reading.Data) error {
	if max(data.Events.Count, data.Events.Exposure) > setting.MaxCount {
		return fmt.Errorf("It comes to %s in a total of %s, and the limit for each is %s.",
			number.Counted(data.Events.Count, "event"), number.Exact(data.Events.Exposure), number.Exact(setting.MaxCount))
	}
	return nil
}
