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
	RowHeight float64 // the least that an estimate gets, in pixels. The chart grows to give it
}

// Draw implements Chart. Any part of an interval beyond the support is marked as an error.
func (c Intervals) Draw(frame plot.Frame) Drawing {
	extent, rows := stats.Empty, float64(len(c.Estimates))
	const margins = 70
	needed := rows*c.RowHeight + margins
	isOvergrown := needed > frame.Height
	frame.Height = max(frame.Height, needed)
	y := plot.Axis{Interval: stats.Interval{Low: 0.4, High: rows + 1.1}}
	var names []string
	for _, e := range c.Estimates {
		names = append(names, e.Label)
	}
	for i, e := range c.Estimates {
		extent = extent.Including(e.Low, e.High)
		name := plot.FitAmong(e.Label, names, frame.Width*0.37)
		y.Ticks = append(y.Ticks, plot.Tick{At: rows - float64(i), Label: name})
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
	xAxis := plot.Axis{Interval: x, Label: zoomedLabel(c.XLabel, x, c.Support), Percent: c.Percent}
	sheet, p := plot.New(frame, xAxis, y)

	if isOvergrown { // an unseen mark, so that a phone does not pin the chart over its controls
		sheet.Path("overgrown", func() { sheet.Rectangle(plot.Box{}) })
	}
	if c.Support == Unit {
		p.Band("burn-in", stats.Interval{Low: min(x.Low, 0), High: 0})
		p.Band("burn-in", stats.Interval{Low: 1, High: max(x.High, 1)})
	}
	for i, e := range c.Estimates {
		c.drawEstimate(p, e, rows-float64(i))
	}
	for _, rule := range c.Rules { // last, since a rule's label has more places to go
		p.RuleX(rule.Role, rule.Label, rule.At)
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
	const triangleHeight = 5 // in pixels, above its point
	tip := func(x float64) plot.Point {
		return plot.Point{X: x, Y: row + triangleHeight*p.Y.Width()/p.Inner.Height}
	}
	if e.Width() == 0 {
		p.Triangles("error", at(e.Low))
		p.Label("error", "no width", tip(e.Low))
	}
	for _, end := range []float64{e.Low, e.High} {
		if !Unit.Contains(end) {
			p.Line("interval error", at(Unit.Clamp(end)), at(end))
			p.Triangles("error", at(end))
			p.Label("error", impossibility(end, p.Inner.Width), tip(end))
		}
	}
}

// impossibility names an end outside the unit interval. In a narrow plot, the long word would cross other marks.
func impossibility(end, plotWidth float64) string {
	switch {
	case plotWidth >= 400:
		return "impossible"
	case end < 0:
		return "under 0"
	}
	return "over 1"
}
