package importer

import (
	"maps"
	"slices"
	"strings"

	"bayeslab/app/reading"
	"bayeslab/app/setting"
	"bayeslab/app/table"
)

// start reads the sheet as a grid or, where the importer takes one and the sheet is one, as a list.
func (imp importer) start(sheet *table.Sheet, ask *reading.Asker) (*job, error) {
	read := sheet.Grid
	if imp.isListItem != nil && imp.isList(sheet, ask) {
		read = sheet.List
	}
	t, err := read(ask, imp.knowsHeading)
	if err != nil {
		return nil, err
	}
	return imp.jobOn(t, ask), nil
}

func (imp importer) knowsHeading(cell string) bool { return namedBy(cell, imp.roles) != nil }

// isList tries the sheet out with an Asker of its own, so that only the reading that is used raises questions.
func (imp importer) isList(sheet *table.Sheet, ask *reading.Asker) bool {
	onTrial := &reading.Asker{Answers: ask.Answers}
	grid, err := sheet.Grid(onTrial, imp.knowsHeading)
	if err != nil {
		list, err := sheet.List(onTrial, imp.knowsHeading)
		return err == nil && imp.isRaggedList(list, sheet.Text())
	}
	if len(grid.Columns) == 1 {
		if imp.isMistyped != nil && imp.isMistyped(grid.Columns[0].Heading) {
			presumeNoHeading(ask)
		}
		return imp.hasSeveralInACell(grid.Columns[0])
	}
	columns := imp.jobOn(grid, onTrial).columns
	isOtherKind := func(c *column) bool { return c.Type() != table.Empty && !imp.isListItem(c) }
	if grid.HasHeading || grid.Len() > 1 && slices.ContainsFunc(columns, isOtherKind) {
		return false
	}
	if grid.Len() == 1 {
		return true
	}
	choice := reading.Choice{
		Key: "list", Label: "There are no headings. Is this one list, or columns of different things?",
		Options: []setting.Option{option("list", "One list"), option("columns", "Columns")}, Value: "columns", Open: true,
	}
	if len(columns) > 2 {
		choice.Value, choice.Open = "list", !imp.listsAreUsual
	}
	if !choice.Open {
		choice.Label = "The cells are"
	}
	return ask.Decide(choice) == "list"
}

// isRaggedList tells a list from a grid with a broken line, which has a heading for each of a line's cells.
func (imp importer) isRaggedList(list *table.Table, text string) bool {
	c := imp.jobOn(list, &reading.Asker{}).columns[0]
	if !list.HasHeading {
		return c.IsYesNo() || !imp.knowsHeading(c.Text(0))
	}
	for _, separator := range []string{",", ";", "\t", "|"} {
		inHeading := strings.Count(c.Heading, separator)
		if inHeading > 0 && strings.Count(text, separator) > inHeading {
			return false
		}
	}
	words := len(strings.Fields(c.Heading))
	if words == 1 || imp.listsAreUsual && c.isRuns() {
		return true
	}
	valuesOn := map[int]int{}
	for row := range min(list.Len(), fewRows) {
		valuesOn[list.Line(row)]++
	}
	fitting := 0
	for _, values := range valuesOn {
		if values == words {
			fitting++
		}
	}
	return 2*fitting < len(valuesOn)
}

// hasSeveralInACell finds a list that no one separator splits, such as "H T, H".
func (imp importer) hasSeveralInACell(c table.Column) bool {
	return imp.listsAreUsual && strings.ContainsAny(c.Text(0), " ,;")
}

// presumeNoHeading stands in for the user's answer, until there is one.
func presumeNoHeading(ask *reading.Asker) {
	answers := reading.Answers{table.HeadingKey: "no"}
	maps.Copy(answers, ask.Answers)
	ask.Answers = answers
}
