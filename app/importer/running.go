package importer

import (
	"slices"

	"bayeslab/app/reading"
	"bayeslab/app/setting"
)

// areRunningTotals goes by the headings. It asks where, without such a heading, every arm's counts keep rising.
func (j *job) areRunningTotals(p plan, f fractions, armOf []int32, arms int) (bool, error) {
	const wordsForRunning, stepsToWonder = "cumulative cum cumul running kumuliert", 4
	steps := j.table.CountUsed() - arms
	if steps <= 0 {
		return false, nil
	}
	firstFall, firstRise, changes := -1, -1, 0
	previous := slices.Repeat([]int{-1}, arms)
	for row := range j.table.Used() {
		before := previous[armOf[row]]
		previous[armOf[row]] = row
		if before < 0 {
			continue
		}
		if firstFall < 0 && (f.parts[row] < f.parts[before] || f.wholes[row] < f.wholes[before]) {
			firstFall = row
		}
		if firstRise < 0 && (f.parts[row] > f.parts[before] || f.wholes[row] > f.wholes[before]) {
			firstRise = row
		}
		if f.wholes[row] != f.wholes[before] {
			changes++
		}
	}
	goesOneWay := firstFall < 0 || firstRise < 0 // the latest row may come first
	choice := reading.Choice{Key: "rows", Label: "An arm’s rows are", Value: "added", Options: []setting.Option{
		option("added", "Separate: add them up"), option("running", "Running totals: use the largest"),
	}}
	switch {
	case p.successes.says(wordsForRunning) || p.size.says(wordsForRunning):
		choice.Value = "running"
	case goesOneWay && changes >= stepsToWonder:
		choice.Value, choice.Open = "running", true
		choice.Label = "Each arm’s counts only go one way from row to row. Are they running totals?"
	}
	areRunning := j.ask.Decide(choice) == "running"
	if areRunning && !goesOneWay {
		return false, j.table.Errorf(max(firstFall, firstRise), "the counts both rise and fall, which running totals cannot")
	}
	return areRunning, nil
}
