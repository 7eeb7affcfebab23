package chart

import (
	"math"

	"bayeslab/app/number"
	"bayeslab/app/plot"
)

// A Tree splits a population in two, and each part in two again. A count of NaN is shown as a question mark.
type Tree struct {
	Root     Group
	Branches [2]Group
	Leaves   [4]Group
}

// Draw implements Chart.
func (t Tree) Draw(frame plot.Frame) Drawing {
	sheet, table := plot.NewSheet(frame), Table{Head: []string{"Group", "People"}}
	levels := [][]Group{{t.Root}, t.Branches[:], t.Leaves[:]}
	place := func(level, index int) (x, y float64) {
		x = frame.Width * (float64(index) + 0.5) / float64(len(levels[level]))
		return x, 12 + float64(level)*(frame.Height-42)/2
	}
	for level, groups := range levels {
		for i, g := range groups {
			x, y := place(level, i)
			room, name := frame.Width/float64(len(groups)), g.Label
			count := number.Short(g.Count)
			if math.IsNaN(g.Count) {
				count = "?"
			} else if plot.TextWidth(count) > room-8 {
				count = number.Digits(g.Count/1e6, 3) + "M"
			}
			sheet.Text("label middle "+g.Role, x, y, count)
			sheet.Text("tick middle", x, y+17, plot.Fit(name, room))
			if level > 0 {
				parentX, parentY := place(level-1, i/2)
				sheet.Path("axis", func() {
					sheet.Command('M', parentX, parentY+29)
					sheet.Command('C', parentX, y-14, x, parentY+29, x, y-11)
				})
			}
			if level == 2 {
				name = t.Branches[i/2].Label + ", " + name
			}
			table.Add(name, g.Count)
		}
	}
	return Drawing{Sheet: sheet, Table: table}
}
