// Package plot draws marks over shared scales, as SVG text. It emits role
// classes such as "prior", and leaves colours to the style sheet.
package plot

import "math"

// A Range is the stretch of values that an axis shows.
type Range struct{ Low, High float64 }

// Empty is the range that any other one absorbs in a Union.
var Empty = Range{math.Inf(1), math.Inf(-1)}

// Width is High − Low.
func (r Range) Width() float64 { return r.High - r.Low }

// Contains reports whether x is in the range.
func (r Range) Contains(x float64) bool { return r.Low <= x && x <= r.High }

// At is the value a share of the way along.
func (r Range) At(share float64) float64 { return r.Low*(1-share) + r.High*share }

// Clamp is the nearest value in the range.
func (r Range) Clamp(x float64) float64 { return min(max(x, r.Low), r.High) }

// Union covers both ranges.
func (r Range) Union(other Range) Range { return Range{min(r.Low, other.Low), max(r.High, other.High)} }

// Including stretches the range to reach each finite value.
func (r Range) Including(values ...float64) Range {
	for _, x := range values {
		if x-x == 0 {
			r = r.Union(Range{x, x})
		}
	}
	return r
}

// Within cuts the range to the limits.
func (r Range) Within(limits Range) Range { return Range{limits.Clamp(r.Low), limits.Clamp(r.High)} }

// Padded adds a share of the width at each end. A range too narrow to draw is widened first.
func (r Range) Padded(share float64) Range {
	if r.Low > r.High {
		return Range{0, 1}
	}
	size := max(math.Abs(r.Low), math.Abs(r.High))
	pad := max(r.Width()*share, size*1e-12, 1e-300)
	if r.Width() == 0 {
		if pad = size / 10; size < 1e-290 {
			pad = 1
		}
	}
	return Range{r.Low - pad, r.High + pad}
}

// Evenly returns count values from end to end.
func (r Range) Evenly(count int) []float64 {
	values := make([]float64, count)
	for i := range values {
		values[i] = r.At(float64(i) / float64(max(count-1, 1)))
	}
	return values
}

// A Scale maps values to pixels and back.
type Scale struct {
	Range
	From, To float64
	Log      bool
}

// Pixel is where a value is drawn.
func (s Scale) Pixel(x float64) float64 {
	share := (x - s.Low) / (s.High - s.Low)
	if s.Log {
		share = math.Log(x/s.Low) / math.Log(s.High/s.Low)
	}
	return s.From + share*(s.To-s.From)
}

// Value is the inverse of Pixel.
func (s Scale) Value(pixel float64) float64 {
	share := (pixel - s.From) / (s.To - s.From)
	if s.Log {
		return s.Low * math.Pow(s.High/s.Low, share)
	}
	return s.At(share)
}

// A Frame is the room for one figure.
type Frame struct {
	Width, Height float64
	Axes          *Axes  // nil if nothing is remembered between drawings
	Pause         func() // called between the steps of a long drawing
}

// Axes remembers a figure's ranges, so that they can hold still during a drag.
type Axes struct {
	ranges  []Range
	next    int
	holding bool
}

// Begin starts a drawing that either keeps the last one's ranges or fits new ones.
func (a *Axes) Begin(hold bool) { a.next, a.holding = 0, hold }

// Steady returns the fitted range, or during a drag the one from the same call last time.
func (f Frame) Steady(fitted Range) Range {
	a := f.Axes
	if a == nil {
		return fitted
	}
	if !a.holding || a.next == len(a.ranges) {
		a.ranges = append(a.ranges[:a.next], fitted)
	}
	a.next++
	return a.ranges[a.next-1]
}
