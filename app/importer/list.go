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
		if err != nil || !imp.isRaggedList(list, sheet.Text()) {
			return false
		}
		return imp.listsAreUsual || !isNearlyAGrid(list) || askIfList(ask, true, true)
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
	isWide := len(columns) > 2
	return askIfList(ask, isWide, !isWide || !imp.listsAreUsual)
}

func askIfList(ask *reading.Asker, isLikely, isOpen bool) bool {
	choice := reading.Choice{
		Key: "list", Label: "The cells are", Value: "columns", Open: isOpen,
		Options: []setting.Option{option("list", "One list"), option("columns", "Columns")},
	}
	if isLikely {
		choice.Value = "list"
	}
	if isOpen {
		choice.Label = "Is this one list, or columns of different things?"
	}
	return ask.Decide(choice) == "list"
}

// linesByWidth counts the first lines of a list by how many values each has.
func linesByWidth(list *table.Table) (byWidth map[int]int, lines int) {
	widths := map[int]int{}
	for row := range min(list.Len(), fewRows) {
		widths[list.Line(row)]++
	}
	byWidth = map[int]int{}
	for _, width := range widths {
		byWidth[width]++
	}
	return byWidth, len(widths)
}

// isNearlyAGrid reports whether most lines have the same number of values.
func isNearlyAGrid(list *table.Table) bool {
	byWidth, lines := linesByWidth(list)
	for _, count := range byWidth {
		if 2*count > lines {
			return true
		}
	}
	return false
}

// isRaggedList tells a list from a grid with a broken line, which has a heading for each of a line's cells.
func (imp importer) isRaggedList(list *table.Table, text string) bool {
	c := imp.jobOn(list, &reading.Asker{}).columns[0]
	if c.mixesWordsAndNumbers() {
		return false
	}
	if !list.HasHeading {
		return c.IsYesNo() || !imp.startsWithHeadings(c)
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
	byWidth, lines := linesByWidth(list)
	return 2*byWidth[words] < lines
}

// startsWithHeadings reports whether a list's first line has a known heading, and no word twice.
func (imp importer) startsWithHeadings(c *column) bool {
	var words []string
	for row := 0; row < min(c.table.Len(), fewRows) && c.table.Line(row) == c.table.Line(0); row++ {
		if slices.Contains(words, c.Text(row)) {
			return false
		}
		words = append(words, c.Text(row))
	}
	return slices.ContainsFunc(words, imp.knowsHeading)
}

// mixesWordsAndNumbers allows for a few slips.
func (c *column) mixesWordsAndNumbers() bool {
	numbers, cells := 0, min(c.table.Len(), fewRows)
	for row := range cells {
		if strings.ContainsAny(c.Text(row), "0123456789") {
			numbers++
		}
	}
	return 4*min(numbers, cells-numbers) > cells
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
