package chart

import (
	"cmp"
	"slices"

	"bayeslab/app/number"
	"bayeslab/app/plot"
)

// Plane shows a density of two parameters as contours, and marks over them.
type Plane struct {
	X, Y     plot.Axis
	Contours *Contours // nil for none
	// Annotate adds draws and paths.
	Annotate func(*plot.Plot)
	// Marks are the points that Annotate draws, for the table.
	Marks []Series
}

// Draw implements Chart.
func (c Plane) Draw(frame plot.Frame) Drawing {
	c.X.Interval, c.Y.Interval = frame.Steady(c.X.Interval), frame.Steady(c.Y.Interval)
	sheet, p := plot.New(frame, c.X, c.Y)
	if c.Contours != nil {
		c.Marks = slices.Concat(c.Marks, c.drawContours(p, frame))
	}
	c.Annotate(p)
	return Drawing{sheet, p, c.table()}
}

func (c Plane) drawContours(p *plot.Plot, frame plot.Frame) (contours []Series) {
	for i, ends := range c.Contours.over(c.X.Interval, c.Y.Interval, frame.Pause) {
		p.Segments("thin posterior", ends)
		contours = append(contours, Series{Label: number.Level(contourMasses[i]) + " contour", Points: ends})
		if len(ends) > 0 && i == len(contourMasses)-1 { // only the outermost has clear space beside it
			highest := slices.MaxFunc(ends, func(a, b plot.Point) int { return cmp.Compare(a.Y, b.Y) })
			p.Label("posterior", number.Level(contourMasses[i]), highest)
		}
	}
	return contours
}

func (c Plane) table() Table {
	head := []string{"Mark", "Point", heading("", c.X), heading("", c.Y)}
	var names []string
	var tables []Table
	for _, s := range c.Marks {
		names = append(names, s.Label)
		tables = append(tables, tabulate(head[1:], len(s.Points), func(index int) []any {
			return []any{float64(index + 1), cell(s.Points[index].X, c.X), cell(s.Points[index].Y, c.Y)}
		}))
	}
	return stack(head, names, tables)
}
