package chart

import (
	"bayeslab/app/plot"
	"bayeslab/stats"
)

// Repeats shows the intervals from repeats of an experiment, with each one's true value.
type Repeats struct {
	YLabel    string
	Method    string     // the kind of interval
	Estimates []Estimate // Point is the true value
}

// Draw implements Chart.
func (c Repeats) Draw(frame plot.Frame) Drawing {
	extent, rate := stats.Empty, plot.Axis{Label: c.YLabel}
	lower, upper := heading(c.Method+", lower", rate), heading(c.Method+", upper", rate)
	table := Table{Head: []string{"Repeat", lower, upper, "True rate", "Result"}}
	var hits, misses, truths, missed []plot.Point
	for i, e := range c.Estimates {
		x, result := float64(i+1), "covers"
		ends := []plot.Point{{X: x, Y: e.Low}, {X: x, Y: e.High}}
		truths = append(truths, plot.Point{X: x - 0.5, Y: e.Point}, plot.Point{X: x + 0.5, Y: e.Point})
		if e.Contains(e.Point) {
			hits = append(hits, ends...)
		} else {
			result = "misses"
			misses = append(misses, ends...)
			missed = append(missed, plot.Point{X: x, Y: e.At(0.5)})
		}
		extent = extent.Including(e.Low, e.High, e.Point)
		table.Add(x, e.Low, e.High, e.Point, result)
	}
	wide := Unit.Union(extent)
	y := frame.Steady(zoom(wide, extent, 0.25))
	x := stats.Interval{Low: 0, High: float64(len(c.Estimates) + 1)}
	sheet, p := plot.New(frame,
		plot.Axis{Interval: x, Label: "Repeat of the experiment", Whole: true},
		plot.Axis{Interval: y, Label: zoomedLabel(c.YLabel, y, Unit)})
	p.Segments("solid "+c.Estimates[0].Role, hits)
	p.Segments("error", misses)
	p.Segments("data", truths)
	p.Triangles("error", missed...)
	p.Label("data", "True rate", truths[len(truths)-1])
	if missed != nil { // a key above the plot, since there is no room among the lines
		p.Over.Text("label end error", p.Inner.Right(), p.Inner.Top-16, "▲ Miss")
	}
	return Drawing{sheet, p, table}
}
