package plot

import (
	"math"
)

// ink is a coarse map of where lines run.
type ink struct {
	cells   []bool
	columns int
}

const inkCell = 4

func (k *ink) cell(area Box, x, y float64) (column, row int) {
	return int((x - area.Left) / inkCell), int((y - area.Top) / inkCell)
}

func (k *ink) stroke(area Box, x0, y0, x1, y1 float64) {
	if k.cells == nil {
		k.columns = int(area.Width/inkCell) + 1
		k.cells = make([]bool, k.columns*(int(area.Height/inkCell)+1))
	}
	across, down := area.across(), area.down()
	if y0 < area.Top && y1 < area.Top {
		return
	}
	x0, y0, x1, y1 = across.Clamp(x0), down.Clamp(y0), across.Clamp(x1), down.Clamp(y1)
	if math.IsNaN(x0 + y0 + x1 + y1) {
		return
	}
	steps := max(int(math.Abs(x1-x0)), int(math.Abs(y1-y0)))/inkCell + 1
	for i := range steps + 1 {
		share := float64(i) / float64(steps)
		column, row := k.cell(area, x0+(x1-x0)*share, y0+(y1-y0)*share)
		k.cells[row*k.columns+column] = true
	}
}

// under counts the inked cells that a box would cover or touch.
func (k *ink) under(area, box Box) (count float64) {
	left, top := k.cell(area, box.Left-2, box.Top+2)
	right, bottom := k.cell(area, box.Right()+2, box.Bottom()-2)
	for row := max(top, 0); row <= bottom && (row+1)*k.columns <= len(k.cells); row++ {
		for column := max(left, 0); column <= min(right, k.columns-1); column++ {
			if k.cells[row*k.columns+column] {
				count++
			}
		}
	}
	return count
}
