package plot

import (
	"math"

	"bayeslab/stats"
)

// A Plot is a pair of axes on a sheet, and the marks within them.
type Plot struct {
	X, Y  Scale
	Inner Box
	// Canvas is clipped to the axes; Over is drawn on top and is not.
	Canvas
	Over Canvas
	// Handles are those that have been drawn. Each one's marks have its index.
	Handles []Handle

	axes   Canvas
	ink    ink
	labels []label
	rules  []Rule
}

// A Point is a place, in the units of the data.
type Point struct{ X, Y float64 }

// New starts a sheet with a single plot.
func New(frame Frame, x, y Axis) (*Sheet, *Plot) {
	sheet := NewSheet(frame)
	return sheet, sheet.Plot(sheet.Box, x, y)
}

// Plot adds a plot, with its ticks and labels, inside the box.
func (s *Sheet) Plot(box Box, x, y Axis) *Plot {
	x.Label, y.Label = s.retell(x.Label), s.retell(y.Label)
	top, bottom, left, right := 8.0, 6.0, 12.0, 14.0
	if y.Label != "" {
		top += 18
	}
	if !x.Bare {
		bottom += 18
	}
	if x.Label != "" {
		bottom += 18
	}
	height := box.Height - top - bottom
	yTicks := y.ticks(height, func(string) float64 { return min(36, height/2.6) })
	for _, tick := range yTicks {
		left = max(left, 40, TextWidth(tick.Label)+10)
	}

	inner := Box{box.Left + math.Round(left), box.Top + top, box.Width - math.Round(left) - right, height}
	p := &Plot{
		X:     Scale{x.Interval, inner.Left, inner.Right(), x.Log},
		Y:     Scale{y.Interval, inner.Bottom(), inner.Top, y.Log},
		Inner: inner,
	}
	p.drawAxes(box, x, y, yTicks)
	s.plots = append(s.plots, p)
	return p
}

func (p *Plot) drawAxes(box Box, x, y Axis, yTicks []Tick) {
	c, base := &p.axes, p.Inner.Bottom()+0.5
	xTicks := x.ticks(p.Inner.Width, func(label string) float64 { return max(44, 1.25*TextWidth(label)+14) })
	c.Path("grid", func() {
		for _, tick := range yTicks {
			c.Command('M', p.Inner.Left, math.Round(p.Y.Pixel(tick.At))+0.5)
			c.Command('H', p.Inner.Right())
		}
	})
	c.Path("axis", func() {
		c.Command('M', p.Inner.Left, base)
		c.Command('H', p.Inner.Right())
		for _, tick := range xTicks {
			c.Command('M', math.Round(p.X.Pixel(tick.At)-0.5)+0.5, base)
			c.Command('v', 4)
		}
	})
	for _, tick := range yTicks {
		c.Text("tick end", p.Inner.Left-7, p.Y.Pixel(tick.At), tick.Label)
	}
	free := box.Left
	for _, tick := range xTicks {
		half := TextWidth(tick.Label) / 2
		at := stats.Interval{Low: box.Left + half, High: box.Right() - half}.Clamp(p.X.Pixel(tick.At))
		if at-half >= free {
			c.Text("tick middle", at, base+14, tick.Label)
			free = at + half + 4
		}
	}
	if x.Label != "" {
		text := Fit(x.Label, box.Width)
		centre := min(p.Inner.Left+p.Inner.Width/2, box.Right()-TextWidth(text)/2)
		c.Text("tick middle", centre, box.Bottom()-9, text)
	}
	if y.Label != "" {
		c.Text("tick", box.Left, box.Top+8, Fit(y.Label, box.Width-6))
	}
}

// finish gives the plot's SVG, from the bottom layer to the top.
func (p *Plot) finish() (layers [][]byte) {
	p.placeLabels()
	const bleed = 2 // room for the width of a line along an edge
	box := Box{p.Inner.Left - bleed, p.Inner.Top - bleed, p.Inner.Width + 2*bleed, p.Inner.Height + 2*bleed}
	var clip Canvas
	clip.raw(`<svg aria-hidden="true"`)
	clip.attribute("x", box.Left)
	clip.attribute("y", box.Top)
	clip.viewport(box)
	return [][]byte{p.axes.svg, clip.svg, p.svg, []byte("</svg>"), p.Over.svg}
}

// Pixel is where a point is drawn.
func (p *Plot) Pixel(at Point) (x, y float64) { return p.X.Pixel(at.X), p.Y.Pixel(at.Y) }

// Shows reports whether a point is within the axes.
func (p *Plot) Shows(at Point) bool { return p.X.Contains(at.X) && p.Y.Contains(at.Y) }
