package formats

import (
	"math"
	"slices"
	"strings"

	"bayeslab/app/reading"
	"bayeslab/app/setting"
	"bayeslab/app/table"
)

// The ways to read columns of numbers that have no chain column beside them.
var (
	columnsAreChains     = setting.Option{Value: "chains", Label: "Each column is a chain"}
	columnsAreParameters = setting.Option{Value: "parameters", Label: "Each column is a parameter"}
	rowsAreChains        = setting.Option{Value: "rows", Label: "Each row is a chain"}
)

const orientationKey = "orientation"

// orient decides between those ways. Headings such as mu and sigma, or chain1 and chain2, settle it.
// With none, or with numbered ones such as V1 and V2, it asks.
func (l *layout) orient(columns []*column) {
	stem := stemOf(columns[0])
	isNumbered := all(columns, func(c *column) bool { return stemOf(c) == stem })
	namesChains := isNumbered && (stem == "chain" || stem == "run")
	if len(columns) == 1 && !namesChains {
		return
	}
	choice := reading.Choice{
		Key: orientationKey, Label: "Layout", Value: columnsAreParameters.Value,
		Options: []setting.Option{columnsAreChains, columnsAreParameters},
	}
	hasFewRows, hasManyColumns := l.Len() <= setting.MaxChains, len(columns) > setting.MaxChains
	if hasFewRows {
		choice.Options = append(choice.Options, rowsAreChains)
	}
	isNameless := isNumbered && slices.Contains([]string{"", "v", "x", "draw", "iter"}, stem)
	switch {
	case namesChains:
		choice.Value = columnsAreChains.Value
	case isNameless && hasFewRows && (hasManyColumns || l.Len() == 1):
		choice.Value = rowsAreChains.Value
	case isNumbered && !hasManyColumns:
		choice.Label, choice.Open = "Are the columns chains of one parameter, or different parameters?", true
		if overlap(columns) {
			choice.Value = columnsAreChains.Value
		}
	}
	// Later files go the way of the first.
	if at := slices.IndexFunc(l.ask.Choices, func(c reading.Choice) bool { return c.Key == choice.Key }); at >= 0 {
		choice = l.ask.Choices[at]
	}

	switch l.ask.Decide(choice) {
	case rowsAreChains.Value:
		l.rowsAreChains = true
	case columnsAreChains.Value:
		for _, c := range columns {
			c.chain, c.variable = c.String(), ""
		}
	}
}

// stemOf is a heading without the number at its end.
func stemOf(c *column) string { return strings.TrimRight(table.Fold(c.Heading), "0123456789_.:- ") }

// overlap reports whether some value lies within the range of every column, as it would for chains that mix.
func overlap(columns []*column) bool {
	low, high := math.Inf(-1), math.Inf(1)
	for _, c := range columns {
		values, _ := c.Peek().Numbers() // a bad cell is reported when the column is used
		values = slices.DeleteFunc(values, math.IsNaN)
		if len(values) > 0 {
			low, high = max(low, slices.Min(values)), min(high, slices.Max(values))
		}
	}
	return low <= high
}
