package importer

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"bayeslab/app/reading"
	"bayeslab/app/setting"
)

// The roles of a trial's other columns. No heading names them, so that they never change how its rate is found.
var (
	otherRate     = &role{key: "rate", label: "Another rate", isShared: true}
	averaged      = &role{key: "mean", label: "A mean", isShared: true}
	counted       = &role{key: "count", label: "A count of events", isShared: true}
	atRisk        = &role{key: "exposure", label: "Exposure"}
	deviation     = &role{key: "sd", label: "Standard deviation", isShared: true}
	variance      = &role{key: "variance", label: "Variance", isShared: true}
	standardError = &role{key: "se", label: "Standard error", isShared: true}
	segment       = &role{key: reading.SegmentRole, label: "Segments"}
)

var armsImporter = importer{
	roles: slices.Concat(armRoles, []*role{
		otherRate, averaged, counted, atRisk, deviation, variance, standardError, segment,
	}),
	read: readTrial,
}

var (
	toCompare = purpose{mostArms: maxArms, comparesArms: true}
	errNoArms = errors.New("No column says which arm each row belongs to.")
)

func readTrial(j *job) (data reading.Data, err error) {
	j.leaveOutTotalOfOutcomes()
	data.Trial, err = j.trialOfAnyShape()
	if err != nil {
		return data, err
	}
	j.noteTotalsOfMoney()
	trial := &data.Trial
	baseline := j.chooseBaseline(trial.Arms)
	moveToFront(trial.Arms, baseline)
	for _, outcome := range trial.Outcomes {
		moveToFront(outcome.Arms, baseline)
		for _, arms := range outcome.Segments {
			moveToFront(arms, baseline)
		}
	}
	return data, nil
}

func moveToFront[T any](items []T, at int) {
	front := items[at]
	copy(items[1:], items[:at])
	items[0] = front
}

func (j *job) trialOfAnyShape() (reading.Trial, error) {
	if columns := j.columnsOfValues(); columns != nil {
		return j.trialOfColumns(columns)
	}
	if j.lacksRate() {
		return j.trialWithoutRate()
	}
	tallies, rows, err := j.tallyArms(toCompare)
	if errors.Is(err, errNoRate) {
		return j.trialWithoutRate()
	}
	arms := namesOf(tallies)
	err = cmp.Or(err, checkArms(arms))
	if err != nil {
		return reading.Trial{}, err
	}
	rate := reading.Outcome{Name: "successes", Kind: reading.Rate}
	if rows != nil {
		rate.Name = rows.successes.Name
		rows.arms, rows.areTotals = arms, rows.size != nil && (rows.size.role == frequency || j.columnOfUsers() == nil)
	}
	if rows != nil && !rows.areRunning {
		return j.trialOfRows(rows)
	}
	for _, t := range tallies {
		rate.Arms = append(rate.Arms, reading.Tally{N: t.Trials, Events: t.Successes})
	}
	return reading.Trial{Arms: arms, Outcomes: []reading.Outcome{rate}}, nil
}

func namesOf(tallies []tally) (names []string) {
	for _, t := range tallies {
		names = append(names, t.Name)
	}
	return names
}

func checkArms(names []string) error {
	switch {
	case len(names) == 0:
		return errNoRows
	case len(names) == 1 && names[0] == "":
		return errNoArms
	case len(names) == 1:
		return fmt.Errorf("There is only one arm, %s, and a test needs two.", setting.Quote(names[0]))
	}
	return nil
}

// trialOfRows adds up every outcome that can be read, by arm and by segment.
func (j *job) trialOfRows(rows *armRows) (trial reading.Trial, err error) {
	measures := j.findMeasures(rows)
	if len(measures) == 0 {
		return trial, j.whyNoOutcome(rows)
	}
	for _, m := range measures {
		m.fault = j.readMeasure(m, rows)
	}
	err = j.mergeUsers(rows, measures)
	if err != nil {
		return trial, err
	}
	for _, m := range measures {
		if m.fault == nil {
			m.arms = m.sum(j.table, rows.armOf, len(rows.arms))
			m.fault = j.checkMeasure(m, rows)
		}
	}
	measures, err = j.withoutFaulty(measures)
	if err != nil {
		return trial, err
	}
	split := j.chooseSegments(rows, measures[0])
	trial = reading.Trial{Arms: rows.arms, SplitBy: split.by, Segments: split.names}
	cellOf := split.cells(rows)
	for _, m := range measures {
		outcome := reading.Outcome{Name: m.name, Kind: m.kind, Arms: m.arms}
		if cellOf != nil {
			cells := m.sum(j.table, cellOf, len(split.names)*len(rows.arms))
			outcome.Segments = slices.Collect(slices.Chunk(cells, len(rows.arms)))
		}
		trial.Outcomes = append(trial.Outcomes, outcome)
	}
	return trial, nil
}

// withoutFaulty leaves out, with a note, what cannot be read. That is an error if it is all, or the user asked for it.
func (j *job) withoutFaulty(measures []*measure) (sound []*measure, err error) {
	for _, m := range measures {
		switch {
		case m.fault == nil:
			sound = append(sound, m)
		case m.column.answered != nil:
			return nil, m.fault
		}
	}
	if len(sound) == 0 {
		return nil, measures[0].fault
	}
	for _, m := range measures {
		if m.fault != nil {
			j.ask.Note(setting.Quote(m.name) + " is left out. " + m.fault.Error())
			m.release(sound)
		}
	}
	return sound, nil
}
