package formats

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"bayeslab/app/reading"
	"bayeslab/app/setting"
	"bayeslab/app/table"
)

// readPlain reads any table: long form with a chain column, or else a row or a column for each chain, or a column
// for each parameter. NumPy's savetxt and pandas' to_csv write these.
func readPlain(s source) *layout {
	l := newLayout(s, "", commonRole)
	next := 0
	if !s.HasHeading && isChainNumbers(s) {
		l.columns[0].role = chainNumber
		next++
	}
	// Whatever it is called, a leading column that counts the rows is no parameter.
	isBesideDraws := next < len(l.columns)-1 && l.columns[next].role == parameter && !s.isRowNames(s.Columns[next])
	if isBesideDraws && countsUp(s, s.Columns[next]) && (s.Len() > 2 || s.Columns[next+1].Type() != table.Whole) {
		l.columns[next].role = drawNumber
	}
	l.settle()
	l.takeChosenRoles()
	l.askIfChains()
	parameters := l.with(parameter)
	if len(l.with(chainNumber, variableName, dimension)) == 0 && len(parameters) > 0 {
		l.orient(parameters)
	}
	if len(parameters) == 1 && parameters[0].Heading == "" {
		parameters[0].variable = ""
	}
	return l
}

// askIfChains is for a table with no chain column, where one such as "walker" tells apart the rows of a draw.
func (l *layout) askIfChains() {
	for _, c := range l.with(dimension) {
		if len(l.with(chainNumber)) > 0 || isDimensionName(c.Heading) || l.chosen[c.Name] != "" {
			continue
		}
		c.role = role(l.ask.Decide(reading.Choice{
			Key: "chains in " + c.Name, Label: fmt.Sprintf("What does %s tell apart?", c),
			Value: string(chainNumber), Open: true,
			Options: []setting.Option{
				{Value: string(chainNumber), Label: "Chains"}, {Value: string(dimension), Label: "Elements of a vector"},
			},
		}))
	}
}

// commonRole knows the headings that many tools share. Contents must agree, so a parameter may be named "draw".
func commonRole(c table.Column) role {
	switch strings.Trim(table.Fold(c.Heading), ".") {
	case "chain", "chain_id", "chain id":
		if c.Type() != table.Number {
			return chainNumber
		}
	case "iteration", "iter", "draw":
		if c.Type() == table.Whole {
			return drawNumber
		}
	case "variable", "parameter", "name":
		if !c.Type().IsNumeric() {
			return variableName
		}
	case "divergent", "diverging":
		if c.IsYesNo() {
			return divergence
		}
	}
	return valueRole(c)
}

// valueRole is for a column that its format has no name for.
func valueRole(c table.Column) role {
	if isDimensionName(c.Heading) {
		return dimension
	}
	return stanRole(c.Heading)
}

// isRowNames knows the index that R and pandas write under no heading, and what pandas calls it on reading it back.
func (s source) isRowNames(c table.Column) bool {
	isUnnamed := c.Index == 0 && c.Heading == "" && s.HasHeading
	return isUnnamed || strings.HasPrefix(c.Heading, "Unnamed: ") && c.Type() == table.Whole
}

// settle finishes a layout whose columns may be in long form, or may hold things other than numbers.
func (l *layout) settle() {
	for _, c := range l.with(parameter) {
		if l.isRowNames(c.Column) {
			c.role = unused
		}
		isCounter := slices.Contains([]string{"step", "sample", "index"}, table.Fold(c.Heading))
		if isCounter && countsUp(l.source, c.Column) {
			c.role = drawNumber
		}
	}
	for i, c := range l.with(drawNumber) {
		if i > 0 {
			c.role = unused
		}
	}
	l.findDimensions()
	parameters := l.with(parameter)
	hasNumbers := slices.ContainsFunc(parameters, func(c *column) bool { return c.Type().IsNumeric() })
	for _, c := range parameters {
		isWords := c.Type() == table.Text && !startsAsNumber(c.Text(0)) || c.Type() == table.YesNo
		isBlank := c.Type() == table.Empty && c.Heading == "" && c.Text(0) == ""
		if hasNumbers && (isWords || isBlank) {
			c.role = unused
		}
		if c.role == unused && isWords && l.chosen[c.Name] == "" {
			l.ask.Note(fmt.Sprintf("Not used, because it does not hold numbers: %s.", c))
		}
	}
}

// startsAsNumber tells a column of broken numbers, which is an error, from one of remarks.
func startsAsNumber(text string) bool {
	return isNonFinite(text) || strings.IndexFunc(strings.TrimLeft(text, "+-.([<>"), isDigit) == 0
}

// firstNumbers are enough of a column to see a pattern in. They are nil unless all are whole.
func firstNumbers(s source, c table.Column) (numbers []int) {
	const enough = 100
	for row := range min(s.Len(), enough) {
		x, err := strconv.ParseFloat(c.Text(row), 64)
		if err != nil || x < 0 || x != float64(int(x)) {
			return nil
		}
		numbers = append(numbers, int(x))
	}
	return numbers
}

// countsUp reports whether a column rises in equal steps. It may start again.
func countsUp(s source, c table.Column) bool {
	numbers := firstNumbers(s, c)
	if len(numbers) < 2 || numbers[1] <= numbers[0] {
		return false
	}
	step := numbers[1] - numbers[0]
	for i := 2; i < len(numbers); i++ {
		startsAgain := numbers[i] == numbers[0] && numbers[i-1] != numbers[0]
		if numbers[i] != numbers[i-1]+step && !startsAgain {
			return false
		}
	}
	return true
}

// isChainNumbers knows long form with no headings: small whole numbers in blocks or in turn, beside other numbers.
func isChainNumbers(s source) bool {
	numbers := firstNumbers(s, s.Columns[0])
	if len(numbers) == 0 || slices.Max(numbers) > setting.MaxChains || s.Columns[len(s.Columns)-1].Type() == table.Whole {
		return false
	}
	repeats := slices.Contains(numbers[1:], numbers[0])
	return len(s.Columns) > 1 && repeats && (slices.IsSorted(numbers) || countsUp(s, s.Columns[0]))
}
