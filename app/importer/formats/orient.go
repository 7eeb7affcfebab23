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
// With none, or with numbered ones such as V1 and V2, it asks,
// unless the columns are as alike as chains that have mixed.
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
	case isNameless && !hasManyColumns && areAlike(columns):
		choice.Value = columnsAreChains.Value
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
		if values := peekValues(c); len(values) > 0 {
			low, high = max(low, slices.Min(values)), min(high, slices.Max(values))
		}
	}
	return low <= high
}

// areAlike reports whether every column has about the quartiles of the first.
func areAlike(columns []*column) bool {
	const fewestRows = 20
	var first []float64
	return all(columns, func(c *column) bool {
		values := peekValues(c)
		if len(values) < fewestRows {
			return false
		}
		slices.Sort(values)
		quartiles := []float64{values[len(values)/4], values[len(values)/2], values[3*len(values)/4]}
		if first == nil {
			first = quartiles
		}
		slack := (first[2] - first[0]) / 3
		return slices.EqualFunc(quartiles, first, func(a, b float64) bool { return math.Abs(a-b) < slack })
	})
}

// peekValues passes over bad cells, which are reported when the column is used.
func peekValues(c *column) []float64 {
	values, _ := c.Peek().Numbers()
	return slices.DeleteFunc(values, math.IsNaN)
}
