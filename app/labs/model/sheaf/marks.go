package sheaf

import (
	"math"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/plot"
	"bayeslab/mcmc"
	"bayeslab/stats"
)

const (
	mostDots  = 1500
	sheafSize = 40
)

func (o *outcome) someRows() []int { return SomePlaces(o.Rows.Len(), mostDots) }

// SomePlaces are all of them, or the most: one at random from each stretch, so that no cycle in them can be missed.
func SomePlaces(total, most int) []int {
	rows, random := make([]int, min(total, most)), mcmc.NewRandom(1)
	for i := range rows {
		rows[i] = random.Between(i*total/len(rows), (i+1)*total/len(rows)-1)
	}
	return rows
}

// thinning says so, where only some rows have a dot.
func (o *outcome) thinning() markup.HTML {
	if o.Rows.Len() <= mostDots {
		return ""
	}
	return markup.F(" Only {} of the {} rows have a dot.", mostDots, o.Rows.Len())
}

// mark draws the triangles. That of a row beyond the axes stands at their edge.
func (f *Figure) mark(p *plot.Plot, pointOf func(row int) plot.Point) {
	var points []plot.Point
	for _, row := range f.Marked {
		if isPlottable(f.ys[row]) {
			points = append(points, pointOf(row))
		}
	}
	if points != nil {
		p.Triangles("error", points...)
	}
}

// jitter is a row's own number from −1 to 1. Those of nearby rows are far apart.
func jitter(row int, step float64) float64 {
	_, share := math.Modf(float64(row)*step + 0.5)
	return 2*share - 1
}

// The steps of the R2 sequence, which fills a square evenly (Roberts 2018).
const acrossStep, upStep = 0.7548776662466927, 0.5698402909980532

// DotStyle makes dots larger where they are few.
func DotStyle(count int) string {
	switch {
	case count <= 100:
		return "sparse "
	case count <= 600:
		return "roomy "
	}
	return ""
}

// role is the colour of a level of by. Where there are no colours it is the given one.
func (f *Figure) role(level int, plain string) string {
	if f.by == nil || f.hasManyLines() {
		return plain
	}
	return chart.SeriesRole(level)
}

func (f *Figure) levelOf(row int) int {
	if f.by == nil {
		return 0
	}
	return int(f.by.values[row])
}

func (f *Figure) levels() int {
	if f.by == nil {
		return 1
	}
	return len(f.by.labels)
}

// levelName names the column too, where a label such as “1” would say nothing alone.
func (f *Figure) levelName(level int) string {
	if f.by.node != nil {
		return f.by.name + " = " + f.by.labels[level]
	}
	return f.by.labels[level]
}

// ofLevel is the name of a level's marks in the table.
func (f *Figure) ofLevel(marks string, level int) string {
	if f.by == nil {
		return marks
	}
	return marks + ": " + f.levelName(level)
}

// isPlottable is false of NaN, and of a number whose square might overflow.
func isPlottable(x float64) bool { return math.Abs(x) < 1e150 }

func heights(points []plot.Point) stats.Interval {
	extent := stats.Empty
	for _, point := range points {
		if isPlottable(point.Y) {
			extent = extent.Including(point.Y)
		}
	}
	return extent
}

// drawCurve breaks a line where it has no value, and leaves out the corners that it passes straight through.
func drawCurve(p *plot.Plot, role string, points []plot.Point) {
	const unseen = 1e-6 // in pixels
	var kept []plot.Point
	for i, point := range points {
		if !isPlottable(point.Y) {
			continue
		}
		isLast := i+1 == len(points) || !isPlottable(points[i+1].Y)
		if kept == nil || isLast || math.Abs(p.Y.Pixel(point.Y)-p.Y.Pixel((points[i-1].Y+points[i+1].Y)/2)) > unseen {
			kept = append(kept, point)
		}
		if isLast {
			p.Line(role, kept...)
			kept = nil
		}
	}
}

func pointsOf(xs, ys []float64) []plot.Point {
	points := make([]plot.Point, len(xs))
	for i, x := range xs {
		points[i] = plot.Point{X: x, Y: ys[i]}
	}
	return points
}

// along picks places on a line for its label, the right end first.
func along(points []plot.Point) (anchors []plot.Point) {
	for _, share := range []float64{1, 0.8, 0.6, 0.4, 0.2, 0} {
		if point := points[int(share*float64(len(points)-1))]; isPlottable(point.Y) {
			anchors = append(anchors, point)
		}
	}
	return anchors
}

// yAxis holds the data, and the fit unless that is very far from them.
func (o *outcome) yAxis(data, fit stats.Interval) plot.Axis {
	const far = 3
	if o.IsPrior {
		if o.isYesOrNo() {
			fit = chart.Unit
		}
		return plot.Axis{Label: o.label + ", under the prior", Interval: reach(data, fit).Padded(0.06)}
	}
	if fit.Low <= fit.High && data.Width() > 0 {
		fit = fit.Within(data.Padded(far))
	}
	return plot.Axis{Label: o.label, Interval: data.Union(fit).Padded(0.06)}
}
