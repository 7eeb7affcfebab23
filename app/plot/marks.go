package plot

import (
	"math"

	"bayeslab/stats"
)

// Line joins the points. Labels keep clear of it.
func (p *Plot) Line(role string, points ...Point) {
	p.Path("line "+role, func() { p.through(points) })
	var last Point
	for i, point := range points {
		x, y := p.Pixel(point)
		if i > 0 {
			p.ink.stroke(p.Inner, last.X, last.Y, x, y)
		}
		last = Point{x, y}
	}
}

// Segments draws a separate line between each pair of points.
func (p *Plot) Segments(role string, ends []Point) {
	p.Path("line "+role, func() {
		for i := 0; i+1 < len(ends); i += 2 {
			x0, y0 := p.Pixel(ends[i])
			x1, y1 := p.Pixel(ends[i+1])
			p.Command('M', x0, y0)
			p.Command('l', x1-x0, y1-y0)
		}
	})
}

// Polygon fills the outline of the points.
func (p *Plot) Polygon(role string, points ...Point) {
	p.Path("area "+role, func() { p.through(points) })
}

// Area fills from a curve down to zero.
func (p *Plot) Area(role string, points []Point) {
	if len(points) > 0 {
		p.Polygon(role, append([]Point{{points[len(points)-1].X, 0}, {points[0].X, 0}}, points...)...)
	}
}

// Band fills the whole height between two values of x.
func (p *Plot) Band(role string, x stats.Interval) {
	p.Area(role, []Point{{x.Low, p.Y.High}, {x.High, p.Y.High}})
	if p.Y.Low < 0 {
		p.Area(role, []Point{{x.Low, p.Y.Low}, {x.High, p.Y.Low}})
	}
}

// Bars stands a bar of the given width, in pixels, under each point.
func (p *Plot) Bars(role string, points []Point, width float64) {
	p.Path("bar "+role, func() {
		for _, point := range points {
			x, y := p.Pixel(point)
			p.Rectangle(Box{x - width/2, y, width, p.Y.Pixel(0) - y})
			p.ink.stroke(p.Inner, x, y, x, p.Y.Pixel(0))
		}
	})
}

// Dots marks those points that are within the axes. The class "ring" makes them hollow.
func (p *Plot) Dots(role string, radius float64, points ...Point) {
	p.Over.Path("dot "+role, func() {
		for _, point := range points {
			if x, y := p.Pixel(point); p.Shows(point) {
				p.Over.Circle(x, y, radius)
				p.ink.stroke(p.Inner, x-radius, y, x+radius, y)
			}
		}
	})
}

// Cloud marks very many points, as the round caps of lines of no length.
func (p *Plot) Cloud(role string, points ...Point) {
	p.Path("cloud "+role, func() {
		for _, point := range points {
			if x, y := p.Pixel(point); p.Shows(point) {
				p.Command('M', math.Round(x), math.Round(y))
				p.Command('h', 0)
			}
		}
	})
}

// Triangles marks points, as errors are marked.
func (p *Plot) Triangles(role string, points ...Point) {
	p.Over.Path("dot "+role, func() {
		for _, point := range points {
			x, y := p.Pixel(p.Nearest(point))
			p.Over.Triangle(x, y, 0, -1)
		}
	})
}

// Clipped points an arrowhead at each of the points that is outside the axes.
func (p *Plot) Clipped(role string, points ...Point) {
	for _, point := range points {
		if p.Shows(point) {
			continue
		}
		dx, dy := 0.0, -1.0
		switch {
		case point.X < p.X.Low:
			dx, dy = -1, 0
		case point.X > p.X.High:
			dx, dy = 1, 0
		case point.Y < p.Y.Low:
			dy = 1
		}
		x, y := p.Pixel(p.Nearest(point))
		p.Over.Path("dot "+role, func() { p.Over.Triangle(x, y, dx, dy) })
	}
}

// Nearest is the closest point within the axes.
func (p *Plot) Nearest(at Point) Point { return Point{p.X.Clamp(at.X), p.Y.Clamp(at.Y)} }

func (p *Plot) through(points []Point) {
	letter := byte('M')
	for _, point := range points {
		x, y := p.Pixel(point)
		p.Command(letter, x, y)
		letter = ' '
	}
}
