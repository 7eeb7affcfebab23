// Package plot draws marks over shared scales, as SVG text. It emits role
// classes such as "prior", and leaves colours to the style sheet.
package plot

import (
	"math"

	"bayeslab/stats"
)

// A Scale maps values to pixels and back.
type Scale struct {
	stats.Interval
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
	ranges  []stats.Interval
	next    int
	holding bool
}

// Begin starts a drawing that either keeps the last one's ranges or fits new ones.
func (a *Axes) Begin(hold bool) { a.next, a.holding = 0, hold }

// Steady returns the fitted range, or during a drag the one from the same call last time.
func (f Frame) Steady(fitted stats.Interval) stats.Interval {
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
