package chart

import (
	"math"

	"bayeslab/app/number"
	"bayeslab/app/plot"
)

// A Group is some of a population.
type Group struct {
	Role, Label string // the role includes "square" or "faint", for a cue besides colour
	Count       float64
}

// People draws a mark for each person, group by group and column by column. Part of a person is a smaller mark.
type People []Group

// Draw implements Chart. Each mark is the cap of a line of no length.
func (groups People) Draw(frame plot.Frame) Drawing {
	sheet, table := plot.NewSheet(frame), Table{Head: []string{"Group", "People"}}
	total, widest := 0.0, 0.0
	names := make([]string, len(groups))
	for i, g := range groups {
		names[i] = number.Digits(g.Count, 4) + " " + g.Label
		total, widest = total+math.Ceil(g.Count), max(widest, plot.TextWidth(names[i])+26)
		table.Add(g.Label, g.Count)
	}

	columns := min(int(frame.Width/widest), len(groups))
	columns = max(columns-columns%2, 2) // groups come in pairs
	for i, g := range groups {
		x, y := 7+float64(i%columns)*frame.Width/float64(columns), 10+19*float64(i/columns)
		sheet.WidePath("people key "+g.Role, 11, func() { sheet.Command('M', x, y); sheet.Command('h', 0) })
		sheet.Text("", x+11, y, plot.Fit(names[i], frame.Width/float64(columns)-16))
	}

	top := 8 + 19*math.Ceil(float64(len(groups))/float64(columns))
	rows := 20.0
	if frame.Width < 2*(frame.Height-top) {
		rows = 25
	}
	across, down := frame.Width/math.Ceil(total/rows), (frame.Height-top-4)/rows
	person, size := 0.0, 0.74*min(across, down)
	marks := func(role string, count, width float64) {
		sheet.WidePath("people "+role, width, func() {
			for end := person + count; person < end; person++ {
				column := math.Floor(person / rows)
				sheet.Command('M', (column+0.5)*across, top+(person-column*rows+0.5)*down)
				sheet.Command('h', 0)
			}
		})
	}
	for _, g := range groups {
		whole, part := math.Modf(g.Count)
		marks(g.Role, whole, size)
		if part > 0 {
			marks(g.Role, 1, size*math.Sqrt(part))
		}
	}
	return Drawing{Sheet: sheet, Table: table}
}
