package model

import (
	"sync"

	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/setting"
	"bayeslab/app/view"
	language "bayeslab/mcmc/model"
	"bayeslab/mcmc/model/syntax"
)

// lazyReadBack waits to be asked, since most moves of a drag are never rendered.
func lazyReadBack(c checked) func() view.ReadBack {
	if c.Model == nil {
		return nil
	}
	return sync.OnceValue(c.readBack)
}

// readBack sets each statement as a book would, and says what it is.
func (c checked) readBack() view.ReadBack {
	typesetter := newTypesetter(readDraft(c.Text, c.table))
	read := view.ReadBack{Words: c.inWords()}
	for _, s := range c.Statements {
		line := markup.F("<span>{}</span><small>{}</small>", typesetter.statement(s), c.describe(s))
		read.Lines = append(read.Lines, line)
	}
	return read
}

// describe says what a statement is about.
func (c checked) describe(s *syntax.Statement) string {
	for _, quantity := range c.Reported {
		if quantity.Statement != s {
			continue
		}
		switch {
		case s.IsRandom && quantity.Grouping == nil:
			return "parameter"
		case s.IsRandom:
			return number.Counted(float64(sizeOf(quantity)), "parameter") + ", by " + quantity.Grouping.Name
		case quantity.Grouping != nil:
			return "derived, by " + quantity.Grouping.Name
		}
		return "derived"
	}
	if s.IsRandom {
		return "data"
	}
	switch c.Roles[subjectOf(s)] {
	case language.IsConstant:
		return "constant"
	case language.IsByRow:
		return "derived, for each row"
	}
	return "made from the data"
}

func sizeOf(quantity *language.Quantity) int {
	if quantity.Grouping == nil {
		return 1
	}
	return len(quantity.Grouping.Labels)
}

// inWords lists the data, the parameters and the derived quantities.
func (c checked) inWords() string {
	var columns, parameters, derived []string
	for _, column := range c.Columns {
		if column.Name != "row" {
			columns = append(columns, column.Name)
		}
	}
	count := 0
	for _, quantity := range c.Reported {
		if quantity.Statement.IsRandom {
			parameters, count = append(parameters, withGroups(quantity)), count+sizeOf(quantity)
		} else {
			derived = append(derived, withGroups(quantity))
		}
	}

	words := "It uses no column"
	if len(columns) > 0 {
		words = "The data are " + setting.And(columns)
	}
	words += ". It has " + number.Counted(float64(count), "parameter") + ": " + setting.And(parameters) + "."
	if len(derived) > 0 {
		words += " From them it derives " + setting.And(derived) + "."
	}
	return words
}

// withGroups names a few of a quantity's groups: "a for each sex (female and male)".
func withGroups(quantity *language.Quantity) string {
	const mostNamed = 4
	if quantity.Grouping == nil {
		return quantity.Name
	}
	labels := quantity.Grouping.Labels
	if len(labels) > mostNamed {
		labels = []string{labels[0], labels[1], number.Exact(float64(len(labels)-2)) + " more"}
	}
	return quantity.Name + " for each " + quantity.Grouping.Name + " (" + setting.And(labels) + ")"
}
