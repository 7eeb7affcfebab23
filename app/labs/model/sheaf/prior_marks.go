package sheaf

import (
	"slices"

	"bayeslab/app/number"
	"bayeslab/app/plot"
	"bayeslab/stats"
)

// wildest is how far beyond the data an axis follows the prior, in widths of the data. They keep a ninth of it or more.
const wildest = 4

// reach is the stretch of an axis that shows the prior's range, as far as the data stay in sight.
func reach(data, prior stats.Interval) stats.Interval {
	if data.Width() > 0 && prior.Low <= prior.High {
		limits := data.Padded(wildest)
		prior = stats.Interval{Low: limits.Clamp(prior.Low), High: limits.Clamp(prior.High)}
	}
	return data.Union(prior)
}

func (o *outcome) bandName() string { return "Prior: " + number.Level(o.Level) + " of new data" }

// A band is the prior's forecast along x.
type band struct{ lows, highs []plot.Point }

// newBand pools the rows in each slice of x, so that other predictors vary as they do in the data.
func (c *curvePlot) newBand() (b band) {
	const count, rowsInASlice = 10, 4
	xs := c.x.node.Values
	cells := c.cellsOf(count, rowsInASlice, func(row int) int {
		return min(max(int(count*(xs[row]-c.extent.Low)/c.extent.Width()), 0), count-1)
	})
	for cell, ends := range c.forecast(cells...).ranges {
		if ends.Low > ends.High {
			continue
		}
		x := 0.0
		for _, row := range cells[cell] {
			x += xs[row] / float64(len(cells[cell]))
		}
		b.lows, b.highs = append(b.lows, plot.Point{X: x, Y: ends.Low}), append(b.highs, plot.Point{X: x, Y: ends.High})
	}
	return b
}

// draw carries the first and the last slice on to the ends of the data.
func (b band) draw(p *plot.Plot, name string, extent stats.Interval) {
	if b.lows == nil {
		return
	}
	edge := func(points []plot.Point) []plot.Point {
		first, last := plot.Point{X: extent.Low, Y: points[0].Y}, plot.Point{X: extent.High, Y: points[len(points)-1].Y}
		return slices.Concat([]plot.Point{first}, points, []plot.Point{last})
	}
	lows, highs := edge(b.lows), edge(b.highs)
	slices.Reverse(lows)
	p.Polygon("prior", slices.Concat(highs, lows)...)
	p.Clipped("prior", slices.Concat(b.lows, b.highs)...)
	inside := stats.Interval{Low: p.Y.At(0.1), High: p.Y.At(0.9)} // clear of the arrowheads
	high, low := highs[len(highs)/2], lows[len(lows)/2]
	p.Label("prior", name, plot.Point{X: high.X, Y: inside.Clamp(high.Y)}, plot.Point{X: low.X, Y: inside.Clamp(low.Y)})
}

// forecasts are the ends of the prior's range for new data, in pairs, for the cells that have rows.
func (g *groupPlot) forecasts() (ends []plot.Point) {
	const rowsInACell = 3
	levels := len(g.x.labels)
	cells := g.cellsOf(len(g.observed), rowsInACell, func(row int) int {
		return g.levelOf(row)*levels + int(g.x.values[row])
	})
	for cell, expected := range g.forecast(cells...).ranges {
		if expected.Low <= expected.High {
			x := g.middle(cell%levels, cell/levels)
			ends = append(ends, plot.Point{X: x, Y: expected.Low}, plot.Point{X: x, Y: expected.High})
		}
	}
	return ends
}

func (g *groupPlot) drawForecasts(p *plot.Plot, ends []plot.Point) {
	if ends == nil {
		return
	}
	p.Path("area prior", func() {
		for pair := range slices.Chunk(ends, 2) {
			left, top := p.Pixel(p.Nearest(plot.Point{X: pair[1].X - g.width()/2, Y: pair[1].Y}))
			right, bottom := p.Pixel(p.Nearest(plot.Point{X: pair[0].X + g.width()/2, Y: pair[0].Y}))
			p.Rectangle(plot.Box{Left: left, Top: top, Width: right - left, Height: bottom - top})
		}
	})
	if len(ends) <= 2*mostInOrder {
		p.Clipped("prior", ends...)
	}
	p.Label("prior", g.bandName(), p.Nearest(ends[1]), p.Nearest(ends[len(ends)-1]), p.Nearest(ends[0]))
}

// drawRange shades the prior's range for new data, where the outcome is on the x axis.
func (o *outcome) drawRange(p *plot.Plot, expected stats.Interval) {
	if expected.Low > expected.High {
		return
	}
	low, high := plot.Point{X: expected.Low, Y: p.Y.At(0.5)}, plot.Point{X: expected.High, Y: p.Y.At(0.5)}
	p.Band("prior", stats.Interval{Low: p.X.Clamp(low.X), High: p.X.Clamp(high.X)})
	p.Clipped("prior", low, high)
	p.Label("prior", o.bandName(), p.Nearest(plot.Point{X: expected.At(0.5), Y: p.Y.High}))
}
