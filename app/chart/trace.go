package chart

import (
	"math"

	"bayeslab/app/plot"
	"bayeslab/stats"
)

// Trace shows each chain's draws in order, with the burn-in shaded.
type Trace struct {
	YLabel  string
	Support stats.Interval // Unit for a rate
	Bulk    stats.Interval // values to keep in view; the draws' own range if zero
	Chains  []Sample
	Burnin  int
	Length  int // the draws that the axis has room for; those there are, if zero
}

// Draw implements Chart.
func (t Trace) Draw(frame plot.Frame) Drawing { return drawAlone(t, frame) }

func (t Trace) drawIn(sheet *plot.Sheet, box plot.Box, frame plot.Frame) (*plot.Plot, Table) {
	length := max(t.Length, len(t.Chains[0].Draws), 2)
	perColumn := float64(length) / (box.Width - 54)
	columns, extent := make([][]stats.Interval, len(t.Chains)), stats.Empty
	for i, chain := range t.Chains {
		frame.Pause()
		columns[i] = envelope(chain.Draws, max(perColumn, 1))
		for _, column := range columns[i] {
			extent = extent.Union(column)
		}
	}

	y := frame.Steady(t.fitY(extent))
	p := sheet.Plot(box,
		plot.Axis{Interval: stats.Interval{Low: 0, High: float64(length)}, Label: "Draw", Whole: true},
		plot.Axis{Interval: y, Label: zoomedLabel(t.YLabel, y, t.Support)})
	if t.Burnin > 0 {
		p.Band("burn-in", stats.Interval{Low: 0, High: float64(t.Burnin)})
		inside := plot.Point{X: float64(min(t.Burnin, length)) / 2, Y: y.High - (y.High-y.Low)/4}
		p.Label("muted", "Burn-in", inside)
	}
	for i, chain := range t.Chains {
		if perColumn < 2 {
			drawSteps(p, chain)
		} else {
			drawColumns(p, chain.Role, columns[i], perColumn)
		}
		markClipped(p, chain.Role, columns[i], max(perColumn, 1))
	}
	nameChains(p, box, zoomedLabel(t.YLabel, y, t.Support), t.Chains)
	return p, t.table()
}

func (t Trace) fitY(extent stats.Interval) stats.Interval {
	if t.Bulk != (stats.Interval{}) {
		extent = extent.Union(t.Bulk)
	}
	if t.Support == Unit {
		if extent.Width() > 0.15 {
			return Unit
		}
		return extent.Padded(0.15).Within(Unit)
	}
	return extent.Padded(0.08)
}

// envelope keeps each pixel column's lowest and highest draw. A column includes
// the draw before it, so that the columns join up.
func envelope(draws []float64, perColumn float64) []stats.Interval {
	columns := make([]stats.Interval, int(math.Ceil(float64(len(draws))/perColumn-1e-9)))
	for i := range columns {
		from, to := int(float64(i)*perColumn), min(int(float64(i+1)*perColumn+1e-6), len(draws))
		low, high := draws[max(from-1, 0)], draws[max(from-1, 0)]
		for _, x := range draws[from:to] {
			if x < low {
				low = x
			} else if x > high {
				high = x
			}
		}
		columns[i] = stats.Interval{Low: low, High: high}
	}
	return columns
}

// drawColumns uses upright strokes, which browsers paint far faster than a zigzag.
func drawColumns(p *plot.Plot, role string, columns []stats.Interval, perColumn float64) {
	p.Path("trace "+role, func() {
		for i, column := range columns {
			top, bottom := math.Floor(p.Y.Pixel(column.High)+0.5), math.Floor(p.Y.Pixel(column.Low)+0.5)
			p.Command('M', math.Floor(p.X.Pixel((float64(i)+0.5)*perColumn))+0.5, top-1)
			p.Command('V', bottom+1)
		}
	})
}

func drawSteps(p *plot.Plot, chain Sample) {
	points := make([]plot.Point, len(chain.Draws))
	for i, x := range chain.Draws {
		points[i] = plot.Point{X: float64(i + 1), Y: x}
	}
	p.Line("thin "+chain.Role, points...)
	if p.X.High <= p.Inner.Width/6 {
		p.Dots(chain.Role, 2.2, points...)
	}
}

func markClipped(p *plot.Plot, role string, columns []stats.Interval, perColumn float64) {
	var low, high plot.Point
	for i, column := range columns {
		if i == 0 || column.Low < low.Y {
			low = plot.Point{X: float64(i) * perColumn, Y: column.Low}
		}
		if i == 0 || column.High > high.Y {
			high = plot.Point{X: float64(i) * perColumn, Y: column.High}
		}
	}
	if len(columns) > 0 {
		p.Clipped(role, low, high)
	}
}

func (t Trace) table() Table {
	head := []string{"Draw"}
	for _, chain := range t.Chains {
		head = append(head, heading(chain.Label, plot.Axis{Label: t.YLabel}))
	}
	if t.Burnin > 0 {
		head = append(head, "Stage")
	}
	return tabulate(head, len(t.Chains[0].Draws), func(index int) []any {
		row := append(make([]any, 0, len(head)), float64(index+1))
		for _, chain := range t.Chains {
			row = append(row, chain.Draws[index])
		}
		switch {
		case index < t.Burnin:
			return append(row, "burn-in")
		case t.Burnin > 0:
			return append(row, "kept")
		}
		return row
	})
}
