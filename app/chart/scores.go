package chart

import (
	"bayeslab/app/plot"
	"bayeslab/stats"
)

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
