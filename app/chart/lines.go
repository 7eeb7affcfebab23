package chart

import (
	"math"
	"slices"

	"bayeslab/app/plot"
	"bayeslab/stats"
)

// A Style is how a series is drawn.
type Style int

// The styles of a series.
const (
	Line Style = iota
	DottedLine
	Dots
	Bars
	Band // filled between Points and Upper
)

// A Series is values of y in order of x.
type Series struct {
	Role, Label string
	Style       Style
	Points      []plot.Point
	Upper       []plot.Point
	// At and UpperAt, if set, give y at each whole x, where only some are drawn. They are called in order, for a file.
	At, UpperAt func(x float64) float64
}

// Lines shows series on shared axes. An axis with a zero range is fitted to them.
type Lines struct {
	X, Y           plot.Axis
	Series         []Series
	RulesX, RulesY []Rule
	Key            bool // the series are chains that overlap, so they are numbered above the plot
	// Annotate adds a lab's own marks.
	Annotate func(*plot.Plot)
}

// Draw implements Chart.
func (l Lines) Draw(frame plot.Frame) Drawing { return drawAlone(l, frame) }

func (l Lines) drawIn(sheet *plot.Sheet, box plot.Box, frame plot.Frame) (*plot.Plot, Table) {
	x, y := l.extent()
	if l.X.Interval == (stats.Interval{}) {
		l.X.Interval = x
	}
	if l.Y.Interval == (stats.Interval{}) {
		l.Y.Interval = frame.Steady(y)
	}
	p := sheet.Plot(box, l.X, l.Y)
	for _, s := range l.Series {
		s.draw(p)
	}
	for _, rule := range l.RulesX {
		p.RuleX(rule.Role, rule.Label, rule.At)
	}
	for _, rule := range l.RulesY {
		p.RuleY(rule.Role, rule.Label, rule.At)
	}
	if l.Annotate != nil {
		l.Annotate(p)
	}
	if l.Key {
		chains := make([]Sample, len(l.Series))
		for i, s := range l.Series {
			chains[i] = Sample{Role: s.Role, Label: s.Label}
		}
		nameChains(p, box, l.Y.Label, chains)
	} else if len(l.Series) > 1 {
		for _, s := range l.Series {
			s.label(p)
		}
	}
	return p, sideBySide(l.X, l.columns())
}

func (l Lines) extent() (x, y stats.Interval) {
	x, y = stats.Empty, stats.Empty
	bars := false
	for _, s := range l.Series {
		for _, point := range slices.Concat(s.Points, s.Upper) {
			x, y = x.Including(point.X), y.Including(point.Y)
		}
		bars = bars || s.Style == Bars
	}
	for _, rule := range l.RulesY {
		y = y.Including(rule.At)
	}
	if bars {
		half := x.Width() / float64(max(len(l.Series[0].Points)-1, 1)) * 0.6
		margin := max(half, 0.6)
		x = stats.Interval{Low: x.Low - margin, High: x.High + margin}
		return x, stats.Interval{High: 1.12 * max(y.High, 1e-300)}
	}
	if !l.X.Log {
		x = x.Padded(0)
	}
	return x, y.Padded(0.1)
}

func (s Series) draw(p *plot.Plot) {
	switch s.Style {
	case Bars:
		p.Bars(s.Role, s.Points, max(min(0.8*p.Inner.Width/float64(len(s.Points)+1), 48), 1))
	case Band:
		upper := slices.Clone(s.Upper)
		slices.Reverse(upper)
		p.Polygon(s.Role, slices.Concat(s.Points, upper)...)
	case Dots:
		p.Dots(s.Role, 4.5, s.Points...)
	case DottedLine:
		p.Line(s.Role, s.Points...)
		p.Dots(s.Role, 3, s.Points...)
	case Line:
		p.Line(s.Role, s.Points...)
	}
	if len(s.Points) > 0 && s.Style != Band {
		byHeight := func(a, b plot.Point) int { return int(math.Copysign(1, a.Y-b.Y)) }
		p.Clipped(s.Role, slices.MinFunc(s.Points, byHeight), slices.MaxFunc(s.Points, byHeight))
	}
}

func (s Series) label(p *plot.Plot) {
	points := s.Points
	if s.Style == Band {
		points = s.Upper
	}
	var anchors []plot.Point
	for _, share := range []float64{0.85, 0.65, 0.55, 0.45, 0.3, 0.15, 0.05} {
		if len(points) > 0 {
			anchors = append(anchors, points[int(share*float64(len(points)))])
		}
	}
	p.Label(s.Role, s.Label, anchors...)
}

// Points evaluates f at each x.
func Points(xs []float64, f func(float64) float64) []plot.Point {
	points := make([]plot.Point, len(xs))
	for i, x := range xs {
		points[i] = plot.Point{X: x, Y: f(x)}
	}
	return points
}

// Indexed puts the values at x = first, first + 1 and so on.
func Indexed(first float64, values []float64) []plot.Point {
	points := make([]plot.Point, len(values))
	for i, y := range values {
		points[i] = plot.Point{X: first + float64(i), Y: y}
	}
	return points
}

// Geometric returns count values from low to high, in equal ratios.
func Geometric(low, high float64, count int) []float64 {
	values := Unit.Evenly(count)
	for i, share := range values {
		values[i] = low * math.Pow(high/low, share)
	}
	return values
}
