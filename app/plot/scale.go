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
