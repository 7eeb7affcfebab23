package chart

import (
	"math"

	"bayeslab/app/plot"
	"bayeslab/stats"
)

// An Estimate is an interval, and a point within it unless that is NaN.
type Estimate struct {
	Role, Label string
	stats.Interval
	Point float64
}

// Intervals lays estimates one above another on a shared axis.
type Intervals struct {
	XLabel    string
	Support   stats.Interval
	Percent   bool
	Estimates []Estimate
	Rules     []Rule
}

// Draw implements Chart. Any part of an interval beyond the support is marked as an error.
func (c Intervals) Draw(frame plot.Frame) Drawing {
	extent, rows := stats.Empty, float64(len(c.Estimates))
	y := plot.Axis{Interval: stats.Interval{Low: 0.4, High: rows + 1.1}}
	var names []string
	for _, e := range c.Estimates {
		names = append(names, e.Label)
	}
	for i, e := range c.Estimates {
		extent = extent.Including(e.Low, e.High)
		y.Ticks = append(y.Ticks, plot.Tick{At: rows - float64(i), Label: plot.FitAmong(e.Label, names, frame.Width*0.37)})
	}
	for _, rule := range c.Rules {
		extent = extent.Including(rule.At)
	}
	x := extent.Padded(0.08)
	if c.Support == Unit {
		wide := Unit.Union(extent).Padded(0.02)
		x = zoom(wide, extent, 0.15)
	}
	x = frame.Steady(x)
	sheet, p := plot.New(frame, plot.Axis{Interval: x, Label: zoomedLabel(c.XLabel, x, c.Support), Percent: c.Percent}, y)

	if c.Support == Unit {
		p.Band("burn-in", stats.Interval{Low: min(x.Low, 0), High: 0})
		p.Band("burn-in", stats.Interval{Low: 1, High: max(x.High, 1)})
	}
	for _, rule := range c.Rules {
		p.RuleX(rule.Role, rule.Label, rule.At)
	}
	for i, e := range c.Estimates {
		c.drawEstimate(p, e, rows-float64(i))
	}
	return Drawing{sheet, p, c.table()}
}

func (c Intervals) table() Table {
	x := plot.Axis{Label: c.XLabel, Percent: c.Percent}
	table := Table{Head: []string{"Interval", heading("Lower", x), heading("Upper", x), heading("Estimate", x)}}
	for _, e := range c.Estimates {
		table.Add(e.Label, cell(e.Low, x), cell(e.High, x), cell(e.Point, x))
	}
	return table
}

// Scores compares one number for each of several things, as lines from zero.
type Scores struct {
	Of, XLabel string // what the things are, and what the number is
	Names      []string
	Values     []float64
}

// Draw implements Chart.
func (c Scores) Draw(frame plot.Frame) Drawing {
	lines, table := Intervals{XLabel: c.XLabel}, Table{Head: []string{c.Of, c.XLabel}}
	for i, value := range c.Values {
		lines.Estimates = append(lines.Estimates, Estimate{"posterior", c.Names[i], stats.Interval{High: value}, value})
		table.Add(c.Names[i], value)
	}
	drawing := lines.Draw(frame)
	drawing.Table = table
	return drawing
}

func (c Intervals) drawEstimate(p *plot.Plot, e Estimate, row float64) {
	at := func(x float64) plot.Point { return plot.Point{X: x, Y: row} }
	p.Line("interval "+e.Role, at(e.Low), at(e.High))
	p.Clipped(e.Role, at(e.Low), at(e.High))
	if !math.IsNaN(e.Point) {
		p.Dots("ring "+e.Role, 4, at(e.Point))
	}
	if c.Support != Unit {
		return
	}
	if e.Width() == 0 {
		p.Triangles("error", at(e.Low))
		p.Label("error", "no width", at(e.Low))
	}
	for _, end := range []float64{e.Low, e.High} {
		if !Unit.Contains(end) {
			p.Line("interval error", at(Unit.Clamp(end)), at(end))
			p.Triangles("error", at(end))
			p.Label("error", "impossible", at(end))
		}
	}
}

// Repeats shows the intervals from repeats of an experiment, with each one's true value.
type Repeats struct {
	YLabel    string
	Method    string     // the kind of interval
	Estimates []Estimate // Point is the true value
}

// Draw implements Chart.
func (c Repeats) Draw(frame plot.Frame) Drawing {
	extent, rate := stats.Empty, plot.Axis{Label: c.YLabel}
	table := Table{Head: []string{"Repeat", heading(c.Method+", lower", rate), heading(c.Method+", upper", rate), "True rate", "Result"}}
	var hits, misses, truths, missed []plot.Point
	for i, e := range c.Estimates {
		x, result := float64(i+1), "covers"
		ends := []plot.Point{{X: x, Y: e.Low}, {X: x, Y: e.High}}
		truths = append(truths, plot.Point{X: x - 0.5, Y: e.Point}, plot.Point{X: x + 0.5, Y: e.Point})
		if e.Contains(e.Point) {
			hits = append(hits, ends...)
		} else {
			misses, missed, result = append(misses, ends...), append(missed, plot.Point{X: x, Y: e.At(0.5)}), "misses"
		}
		extent = extent.Including(e.Low, e.High, e.Point)
		table.Add(x, e.Low, e.High, e.Point, result)
	}
	wide := Unit.Union(extent)
	y := frame.Steady(zoom(wide, extent, 0.25))
	sheet, p := plot.New(frame,
		plot.Axis{Interval: stats.Interval{Low: 0, High: float64(len(c.Estimates) + 1)}, Label: "Repeat of the experiment", Whole: true},
		plot.Axis{Interval: y, Label: zoomedLabel(c.YLabel, y, Unit)})
	p.Segments("solid "+c.Estimates[0].Role, hits)
	p.Segments("error", misses)
	p.Segments("data", truths)
	p.Triangles("error", missed...)
	p.Label("data", "True rate", truths[len(truths)-1])
	p.Label("error", "Miss", missed...)
	return Drawing{sheet, p, table}
}
