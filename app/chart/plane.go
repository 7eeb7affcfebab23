package chart

import (
	"cmp"
	"math"
	"slices"

	"bayeslab/app/number"
	"bayeslab/app/plot"
	"bayeslab/stats"
)

// contourMasses are the shares of the distribution that the contours enclose.
var contourMasses = []float64{0.5, 0.8, 0.95, 0.99}

// Plane shows a density of two parameters as contours, and marks over them.
type Plane struct {
	X, Y       plot.Axis
	LogDensity func(x, y float64) float64 // normalised; nil for no contours
	// Annotate adds draws and paths.
	Annotate func(*plot.Plot)
	// Marks are the points that Annotate draws, for the table.
	Marks []Series
}

// Draw implements Chart.
func (c Plane) Draw(frame plot.Frame) Drawing {
	c.X.Interval, c.Y.Interval = frame.Steady(c.X.Interval), frame.Steady(c.Y.Interval)
	sheet, p := plot.New(frame, c.X, c.Y)
	if c.LogDensity != nil {
		c.Marks = slices.Concat(c.Marks, c.drawContours(p, frame))
	}
	c.Annotate(p)
	return Drawing{sheet, p, c.table()}
}

func (c Plane) drawContours(p *plot.Plot, frame plot.Frame) (contours []Series) {
	g := grid{xs: c.X.Evenly(76), ys: c.Y.Evenly(51)}
	for _, y := range g.ys {
		frame.Pause()
		for _, x := range g.xs {
			g.logDensities = append(g.logDensities, max(c.LogDensity(x, y), -1e9))
		}
	}
	for i, level := range g.levels() {
		ends := g.contour(level)
		p.Segments("thin posterior", ends)
		contours = append(contours, Series{Label: number.Level(contourMasses[i]) + " contour", Points: ends})
		if len(ends) > 0 && contourMasses[i] == 0.95 {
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

// A grid holds the log density at each x and y, row by row.
type grid struct{ xs, ys, logDensities []float64 }

// levels finds the log density above which each mass lies. It omits those that the view cannot hold.
func (g grid) levels() (levels []float64) {
	const step, depth = 0.02, 30
	top, area := slices.Max(g.logDensities), (g.xs[1]-g.xs[0])*(g.ys[1]-g.ys[0])
	masses := make([]float64, depth/step)
	for _, logDensity := range g.logDensities {
		if below := top - logDensity; below < depth {
			masses[int(below/step)] += math.Exp(logDensity) * area
		}
	}
	sum := 0.0
	for i, mass := range masses {
		sum += mass
		for len(levels) < len(contourMasses) && sum >= contourMasses[len(levels)] {
			levels = append(levels, top-step*float64(i+1))
		}
	}
	return levels
}

// contour marches over the squares, and returns the ends of each piece of the line.
func (g grid) contour(level float64) (ends []plot.Point) {
	width := len(g.xs)
	for row := range len(g.ys) - 1 {
		for column := range width - 1 {
			at := row*width + column
			corners := [5]int{at, at + 1, at + width + 1, at + width, at}
			for side := range 4 {
				from, to := corners[side], corners[side+1]
				if a, b := g.logDensities[from], g.logDensities[to]; (a < level) != (b < level) {
					share := (level - a) / (b - a)
					ends = append(ends, plot.Point{
						X: stats.Interval{Low: g.xs[from%width], High: g.xs[to%width]}.At(share),
						Y: stats.Interval{Low: g.ys[from/width], High: g.ys[to/width]}.At(share),
					})
				}
			}
		}
	}
	return ends
}
