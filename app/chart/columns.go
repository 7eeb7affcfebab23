package chart

import (
	"math"
	"slices"

	"bayeslab/app/plot"
)

// A column is the values of one series, or of one edge of a band.
type column struct {
	heading string
	axis    plot.Axis
	points  []plot.Point
	at      func(x float64) float64 // nil if the points are all that there is
}

// columns leaves out a series with no label, unless it is the only one.
func (l Lines) columns() (columns []column) {
	for _, s := range l.Series {
		switch {
		case s.Label == "" && len(l.Series) > 1:
		case s.Style == Band:
			columns = append(columns,
				column{heading(s.Label+", lower", l.Y), l.Y, s.Points, s.At},
				column{heading(s.Label+", upper", l.Y), l.Y, s.Upper, s.UpperAt})
		default:
			columns = append(columns, column{heading(s.Label, l.Y), l.Y, s.Points, s.At})
		}
	}
	return columns
}

// sideBySide has a row for each x at which any column has a point.
func sideBySide(x plot.Axis, columns []column) Table {
	head, width := []string{heading("", x)}, 1+len(columns)
	for _, c := range columns {
		head = append(head, c.heading)
	}
	var values []float64 // row after row
	next := make([]int, len(columns))
	for at := leastX(columns, next); !math.IsInf(at, 1); at = leastX(columns, next) {
		values = append(values, at)
		for i, c := range columns {
			y := math.NaN()
			if next[i] < len(c.points) && c.points[next[i]].X == at {
				y = c.points[next[i]].Y
				next[i]++
			}
			values = append(values, y)
		}
	}
	count := len(values) / width
	table := tabulate(head, count, func(index int) []any {
		row := []any{cell(values[index*width], x)}
		for i, c := range columns {
			row = append(row, cell(values[index*width+1+i], c.axis))
		}
		return row
	})
	if count == 0 || slices.ContainsFunc(columns, func(c column) bool { return c.at == nil }) {
		return table
	}
	first := min(values[0], math.Ceil(x.Low)) // the axis may begin before the first point
	last := values[len(values)-width]
	if wholeNumbers := last - first + 1; wholeNumbers > float64(count) && wholeNumbers <= mostInFile {
		table.isSample = true
		table.all = func() rowSource { return everyWholeNumber(first, int(wholeNumbers), columns) }
	}
	return table
}

// mostInFile is more than the draws of any chain. A longer run of whole numbers is listed only where it is drawn.
const mostInFile = 1e7

func everyWholeNumber(first float64, count int, columns []column) rowSource {
	return rowSource{count, func(index int) []any {
		x := first + float64(index)
		row := []any{x}
		for _, c := range columns {
			row = append(row, cell(c.at(x), c.axis))
		}
		return row
	}}
}

// leastX is the lowest x among the columns' next points, or infinity when they have run out.
func leastX(columns []column, next []int) float64 {
	least := math.Inf(1)
	for i, c := range columns {
		if next[i] < len(c.points) && c.points[next[i]].X < least {
			least = c.points[next[i]].X
		}
	}
	return least
}
