// Package formats reads the draws that samplers write.
//
// Each format has a small reader that says what a table's columns are: a layout. One collector then gathers the
// columns of every file into an array.
package formats

import (
	"errors"
	"fmt"
	"slices"

	"bayeslab/app/number"
	"bayeslab/app/reading"
	"bayeslab/app/table"
)

// MaxValues is the most numbers that are read: parameters × chains × draws.
const MaxValues = 25_000_000

// A source is one file, as a format's reader sees it.
type source struct {
	*table.Table
	ask    *reading.Asker
	index  []codaBlock // from a CODA index among the files
	chosen map[string]role
}

// readers each give nil for a table that is not theirs. The first that knows a table reads it.
var readers = []func(source) *layout{readPosterior, readArray, readStan, readArviZ, readTuring, readCODA, readPlain}

// Read gathers every parameter of one or more files, each of which adds its chains. It fills the result's Data,
// Filters and Preview. The preview is of the first file, or of the one at fault, and is there even with an error.
func Read(sheets []*table.Sheet, ask *reading.Asker, progress func(done float64)) (reading.Result, error) {
	var result reading.Result
	sheets, index := takeCODAIndex(sheets)
	if len(sheets) == 0 {
		return result, errors.New("There are no draws in it. Pick a CODA index together with its chain files.")
	}
	inFile := func(name string, err error) error {
		if len(sheets) == 1 {
			return err
		}
		return fmt.Errorf("%s. %w", name, err)
	}

	collected := newCollector(ask)
	var chosen map[string]role
	for i, sheet := range sheets {
		grid, err := gridOf(sheet, ask)
		if err != nil {
			result.Preview = sheet.Preview(table.LineOf(err))
			return result, inFile(sheet.Name, err)
		}
		filters := grid.Filter()
		if i == 0 {
			result.Filters, chosen = filters, chosenRoles(grid, ask.Answers)
		}
		found := layoutOf(source{grid, ask, index, chosen})
		if err := collected.add(found); err != nil {
			result.Preview = found.preview(err)
			return result, inFile(sheet.Name, err)
		}
	}

	file, err := collected.gather(progress)
	if fault, isInAFile := errors.AsType[fileFault](err); isInAFile {
		result.Preview = fault.layout.preview(err)
		return result, inFile(fault.layout.Name, fault.error)
	}
	first := collected.files[0].layout
	result.Preview = first.preview(nil)
	if err != nil {
		return result, err
	}
	file.Source = first.Name
	if len(sheets) > 1 {
		file.Source = counted(len(sheets), "file")
	}
	if first.format != "" {
		ask.Note("Read as " + first.format + ".")
	}
	result.Data.Draws = file
	return result, nil
}

// gridOf also takes 1.mu for a heading, though it begins as a number does.
func gridOf(sheet *table.Sheet, ask *reading.Asker) (*table.Table, error) {
	grid, err := sheet.Grid(ask, nil)
	if err != nil || grid.HasHeading || ask.Answers[table.HeadingKey] != "" {
		return grid, err
	}
	isArrayHeading := func(c table.Column) bool {
		_, name := splitChain(c.Text(0))
		return name != "" && !isDigit(rune(name[0]))
	}
	if !all(grid.Columns, isArrayHeading) {
		return grid, nil
	}
	answers := ask.Answers
	defer func() { ask.Answers = answers }()
	ask.Answers = answers.With(table.HeadingKey, "yes")
	return sheet.Grid(ask, nil)
}

func layoutOf(s source) (found *layout) {
	for _, read := range readers {
		found = read(s)
		if found != nil {
			break
		}
	}
	found.takeChosenRoles()
	return found
}

func counted(count int, thing string) string { return number.Counted(float64(count), thing) }

// quoted does not shorten, since the names of files and parameters often differ only at their ends.
func quoted(text string) string { return "“" + text + "”" }

func all[T any](items []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !holds(item) })
}
