package plot

import (
	"bytes"
	"math"

	"bayeslab/app/markup"
	"bayeslab/stats"
)

// A Box is a rectangle in pixels.
type Box struct{ Left, Top, Width, Height float64 }

// Right is the box's right edge.
func (b Box) Right() float64 { return b.Left + b.Width }

// Bottom is the box's lower edge.
func (b Box) Bottom() float64 { return b.Top + b.Height }

// Contains reports whether a pixel is in the box.
func (b Box) Contains(pixel Point) bool {
	return b.across().Contains(pixel.X) && b.down().Contains(pixel.Y)
}

func (b Box) across() stats.Interval { return stats.Interval{Low: b.Left, High: b.Right()} }
func (b Box) down() stats.Interval   { return stats.Interval{Low: b.Top, High: b.Bottom()} }

// A Sheet is one SVG image, drawn at its true size so that text keeps its own.
type Sheet struct {
	Box
	Canvas
	// Cells are set where there are several things to drag, each on its own scales.
	// A drag keeps to the one that it began in.
	Cells  []*Plot
	plots  []*Plot
	retell func(string) string
}

// NewSheet starts an image that fills the frame.
func NewSheet(frame Frame) *Sheet {
	sheet := &Sheet{Box: Box{0, 0, frame.Width, frame.Height}, retell: frame.Retell}
	if sheet.retell == nil {
		sheet.retell = func(label string) string { return label }
	}
	return sheet
}

// Grid cuts the sheet into boxes for small multiples, row by row.
func (s *Sheet) Grid(count, columns int) []Box {
	rows := (count + columns - 1) / columns
	width, height := s.Width/float64(columns), s.Height/float64(rows)
	boxes := make([]Box, count)
	for i := range boxes {
		left, top := float64(i%columns)*width, float64(i/columns)*height
		boxes[i] = Box{math.Floor(left), math.Floor(top), math.Floor(width), math.Floor(height)}
	}
	return boxes
}

// SVG finishes the image. The title names it for screen readers.
func (s *Sheet) SVG(title string) markup.HTML {
	var head Canvas
	head.raw(`<svg xmlns="http://www.w3.org/2000/svg" class="chart" role="img"`)
	head.raw(` aria-label="`, string(markup.Escape(title)), `"`)
	head.viewport(s.Box)
	layers := [][]byte{head.svg}
	for _, p := range s.plots {
		for i := range p.labels {
			p.labels[i].text = s.retell(p.labels[i].text)
		}
		layers = append(layers, p.finish()...)
	}
	return markup.HTML(bytes.Join(append(layers, s.svg, []byte("</svg>")), nil))
}
