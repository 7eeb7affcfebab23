package chart

import "bayeslab/app/plot"

// A Panel is a chart that can share a sheet with others.
type Panel interface {
	drawIn(sheet *plot.Sheet, box plot.Box, frame plot.Frame) (*plot.Plot, Table)
}

// Panels are small multiples, in as many columns as fit.
type Panels struct {
	Panels   []Panel
	MinWidth float64
	Table    Table
}

// Draw implements Chart. The frame's height is that of one row.
func (m Panels) Draw(frame plot.Frame) Drawing {
	columns := min(max(int(frame.Width/m.MinWidth), 1), len(m.Panels))
	rows := (len(m.Panels) + columns - 1) / columns
	columns = (len(m.Panels) + rows - 1) / rows
	frame.Height *= float64(rows)
	sheet := plot.NewSheet(frame)
	for i, box := range sheet.Grid(len(m.Panels), columns) {
		frame.Pause()
		m.Panels[i].drawIn(sheet, box, frame)
	}
	return Drawing{Sheet: sheet, Table: m.Table}
}
