package chart

import (
	"math"
	"slices"

	"bayeslab/app/plot"
	"bayeslab/stats"
)

// contourMasses are the shares of the distribution that the contours enclose.
var contourMasses = []float64{0.5, 0.8, 0.95, 0.99}

// Contours are those of one density. They are traced again only for other axes.
type Contours struct {
	LogDensity func(x, y float64) float64 // normalised

	x, y  stats.Interval
	lines [][]plot.Point // for each mass, the ends of each piece
}

func (c *Contours) over(x, y stats.Interval, pause func()) [][]plot.Point {
	if x == c.x && y == c.y {
		return c.lines
	}
	g := grid{xs: x.Evenly(76), ys: y.Evenly(51)}
	for _, y := range g.ys {
		pause()
		for _, x := range g.xs {
			g.logDensities = append(g.logDensities, max(c.LogDensity(x, y), -1e9))
		}
	}
	c.x, c.y, c.lines = x, y, nil
	for _, level := range g.levels() {
		c.lines = append(c.lines, g.contour(level))
	}
	return c.lines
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
