package formats

import (
	"slices"
	"strings"

	"bayeslab/app/table"
)

// findDimensions is for long form, where a draw has a row for each element of its vectors. Dimensions come before
// values, and run through the same labels in every draw. It takes them from the left until they tell the rows apart.
func (l *layout) findDimensions() {
	if len(l.with(drawNumber)) == 0 {
		return
	}
	first, last := l.rowsOfDraw(0), l.rowsOfDraw(l.Len()-1)
	labels := make([]string, len(first))
	// with adds a column to the labels, and counts the different ones.
	with := func(c *column) (longer []string, different int) {
		seen := map[string]bool{}
		for i, row := range first {
			longer = append(longer, labels[i]+"\x00"+c.Text(row))
			seen[longer[i]] = true
		}
		return longer, len(seen)
	}
	toldApart := 1
	for _, c := range l.with(variableName, dimension) {
		labels, toldApart = with(c)
	}
	for _, c := range l.with(parameter) {
		if toldApart == len(first) {
			return
		}
		isSame := func(a, b int) bool { return c.Text(a) == c.Text(b) }
		isLabels := first[0] != last[0] && slices.EqualFunc(first, last, isSame) || c.Type() == table.Text
		if !isLabels {
			continue
		}
		if longer, different := with(c); different > toldApart {
			c.role, labels, toldApart = dimension, longer, different
		}
	}
}

// isDimensionName knows the names that ArviZ gives to dimensions that have none, such as theta_dim_0.
func isDimensionName(heading string) bool {
	stem := strings.TrimRightFunc(heading, isDigit)
	return stem != heading && strings.HasSuffix(stem, "_dim_")
}

// rowsOfDraw are the rows with the same chain and draw as the given one.
func (l *layout) rowsOfDraw(model int) (rows []int) {
	chainAt, draw := l.chainLabels(), l.with(drawNumber)[0]
	chain, number := chainAt(model), draw.Text(model)
	for row := range l.Len() {
		if draw.Text(row) == number && chainAt(row) == chain {
			rows = append(rows, row)
		}
	}
	return rows
}

// ownRuns undoes xarray's broadcasting, which repeats a variable along every dimension that it lacks.
// It gives one run for each chain and element of the column, labelled by its own dimensions only.
func ownRuns(c *column, runs []*run) []*run {
	for d := len(runs[0].element) - 1; d >= 0; d-- {
		if fewer, isRepeated := withoutDimension(c, runs, d); isRepeated {
			runs = fewer
		}
	}
	return runs
}

func withoutDimension(c *column, runs []*run, d int) (fewer []*run, isRepeated bool) {
	isSame := func(a, b int32) bool { return c.Text(int(a)) == c.Text(int(b)) }
	seen := map[string]*run{}
	for _, r := range runs {
		element := slices.Delete(slices.Clone(r.element), d, d+1)
		key := r.chain + "\x00" + elementName(r.variable, element)
		switch earlier := seen[key]; {
		case earlier == nil:
			seen[key] = &run{chain: r.chain, variable: r.variable, element: element, rows: r.rows}
			fewer = append(fewer, seen[key])
		case !slices.EqualFunc(earlier.rows, r.rows, isSame):
			return nil, false
		}
	}
	return fewer, true
}
