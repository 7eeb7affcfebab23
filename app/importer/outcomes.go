package importer

import (
	"math"
	"slices"
	"strconv"

	"bayeslab/app/reading"
	"bayeslab/app/setting"
	"bayeslab/app/table"
)

// Words that say which of two values is meant, where they are not yes and no.
const (
	wordsForSuccess = "success successes pass passed win won converted bought clicked purchase"
	wordsForFailure = "failure failures fail failed loss lost not no non"
)

// isTwoValued reports whether a column could be outcomes in the user's own words or codes.
func (c *column) isTwoValued() bool {
	return c.Type() != table.Empty && c.table.Len() > 2 && c.countLevels(2) == 2
}

// A meaning is the choice of which outcome counts as 1.
type meaning struct {
	key, label, question string
	favours, opposes     string // words in a value that make it the one, or the other
	loneTIsTails         bool   // where every value is T
}

var success = meaning{
	key: "success", label: "A success is", question: "Which value is a success",
	favours: wordsForSuccess, opposes: wordsForFailure,
}

// outcomes is 1 or 0 for each row, and NaN for one that is missing or left out.
func (j *job) outcomes(c *column, m meaning) ([]float64, error) {
	choice := reading.Choice{Key: m.key + " " + strconv.Itoa(c.Index), Label: m.label}
	if len(j.columns) > 1 {
		choice.Label = "In " + c.String() + ", " + table.Fold(m.label)
	}
	values, err := c.YesNo()
	if err != nil && (!c.IsYesNo() || c.isOneAndTwo()) && c.countLevels(2) == 2 {
		return j.ownOutcomes(c, m, choice)
	}
	if err != nil {
		return nil, err
	}
	example := func(x float64) string {
		if row := slices.Index(values, x); row >= 0 {
			return setting.Quote(c.Text(row))
		}
		return "The other value"
	}
	choice.Options = []setting.Option{option("yes", example(1)), option("no", example(0))}
	choice.Value = "yes"
	if m.loneTIsTails && table.Fold(example(1)) == setting.Quote("t") && c.countLevels(1) == 1 {
		choice.Value = "no"
	}
	if j.ask.Decide(choice) == "no" {
		for row, x := range values {
			values[row] = 1 - x
		}
	}
	return values, nil
}

// isOneAndTwo finds the coding of R's survival data, among others.
func (c *column) isOneAndTwo() bool {
	return c.isWhole() && !c.hasNumber(func(x float64) bool { return x < 1 || x > 2 })
}

// ownOutcomes reads two values that are not yes and no.
func (j *job) ownOutcomes(c *column, m meaning, choice reading.Choice) ([]float64, error) {
	const mostSpellings = 100
	levels, _ := c.Levels(mostSpellings)
	var best table.Level
	bestScore, worstScore := math.Inf(-1), math.Inf(1)
	for _, level := range levels.All {
		if table.IsMissing(level.Name) {
			continue
		}
		choice.Options = append(choice.Options, option(level.Name, setting.Quote(level.Name)))
		score := m.score(level.Name)
		worstScore = min(worstScore, score)
		if score > bestScore || score == bestScore && level.Rows < best.Rows { // successes tend to be the rarer
			best, bestScore = level, score
		}
	}
	choice.Value, choice.Open = best.Name, bestScore <= 0 || worstScore >= 0
	if choice.Open {
		choice.Label = m.question + " in " + c.String() + "?"
	}
	chosen := j.ask.Decide(choice)
	meanings := make([]float64, len(levels.All))
	for i, level := range levels.All {
		switch {
		case table.IsMissing(level.Name):
			meanings[i] = math.NaN()
		case level.Name == chosen:
			meanings[i] = 1
		}
	}
	return levels.ByRow(meanings), nil
}

func (m meaning) score(value string) float64 {
	switch words := wordsOf(value); {
	case hasAny(words, m.opposes):
		return -1
	case hasAny(words, m.favours):
		return 1
	}
	return 0
}

// settleMissing leaves out the rows with no outcome, or makes them failures.
// It asks where there are no failures, since perhaps only the successes were marked.
func (j *job) settleMissing(c *column, outcomes []float64) {
	first := c.firstMissing(outcomes)
	if first < 0 {
		return
	}
	choice := reading.Choice{
		Key: "missing outcome", Label: "A row with no outcome is", Value: "out",
		Options: []setting.Option{option("out", "Left out"), option("failure", "A failure")},
	}
	if !slices.Contains(outcomes, 0) && slices.Contains(outcomes, 1) {
		choice.Value, choice.Open = "failure", true
		choice.Label = "Only successes are marked in " + c.String() + ". What is a row with no outcome?"
	}
	if j.ask.Decide(choice) == "failure" {
		c.fillMissing(outcomes, 0)
	}
	c.leaveOutMissing(outcomes, "no outcome")
}

// askIfZero asks about missing values that may stand for 0. A column with no values at all is an error.
func (j *job) askIfZero(c *column, values []float64, why string) error {
	first := c.firstMissing(values)
	if first < 0 {
		return nil
	}
	if c.Type() == table.Empty {
		return c.checkFilled(values)
	}
	choice := reading.Choice{
		Key:     "missing " + strconv.Itoa(c.Index),
		Label:   "Line " + strconv.Itoa(j.table.Line(first)) + " has no value in " + c.String() + ". What does that mean?",
		Options: []setting.Option{option("zero", "It is 0"), option("out", "It is not known: leave the row out")},
		Value:   "zero", Open: true,
	}
	if c.Text(first) != "" { // such as NA
		choice.Value = "out"
	}
	if j.ask.Decide(choice) == "zero" {
		c.fillMissing(values, 0)
	}
	c.leaveOutMissing(values, why)
	return nil
}
