package chart

import (
	"slices"

	"bayeslab/app/plot"
	"bayeslab/stats"
)

// Chances shows the chance of each named outcome, as bars that lie on their sides to leave room for the names.
type Chances struct {
	Role, Heading string // the heading says what the outcomes are
	Names         []string
	Chances       []float64
}

// Draw implements Chart.
func (c Chances) Draw(frame plot.Frame) Drawing {
	const halfBar = 0.32
	rows := float64(len(c.Names))
	fitted := stats.Interval{High: min(1.1*slices.Max(c.Chances), 1)}
	x := plot.Axis{Interval: frame.Steady(fitted), Label: "Chance", Percent: true}
	y := plot.Axis{Interval: stats.Interval{Low: 0.4, High: rows + 0.6}}
	table := Table{Head: []string{c.Heading, heading("", x)}}
	for i, name := range c.Names {
		y.Ticks = append(y.Ticks, plot.Tick{At: rows - float64(i), Label: plot.FitAmong(name, c.Names, frame.Width*0.4)})
		table.Add(name, cell(c.Chances[i], x))
	}
	sheet, p := plot.New(frame, x, y)
	for i, chance := range c.Chances {
		low, high := rows-float64(i)-halfBar, rows-float64(i)+halfBar
		corners := []plot.Point{{Y: low}, {X: chance, Y: low}, {X: chance, Y: high}, {Y: high}}
		p.Polygon(c.Role, corners...)
	}
	return Drawing{Sheet: sheet, Plot: p, Table: table}
}
