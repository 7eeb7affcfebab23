package chart

import (
	"math"
	"testing"

	"bayeslab/app/plot"
)

// For a normal in two dimensions, the mass within Mahalanobis distance r is 1 − exp(−r²/2).
func TestContoursHoldTheirMasses(t *testing.T) {
	for _, rho := range []float64{0, 0.7} {
		squaredDistance := func(x, y float64) float64 {
			u, v := x-1, (y+3)/2
			return (u*u - 2*rho*u*v + v*v) / (1 - rho*rho)
		}
		p := draw(t, Plane{
			X: plot.Axis{Interval: between(-3, 5.5)},
			Y: plot.Axis{Interval: between(-11, 6)},
			Contours: &Contours{LogDensity: func(x, y float64) float64 {
				return -squaredDistance(x, y)/2 - math.Log(2*math.Pi*2*math.Sqrt(1-rho*rho))
			}},
			Annotate: func(*plot.Plot) {},
		})
		contours := p.withClass("line thin posterior")
		if len(contours) != 4 {
			t.Fatalf("there are %d contours", len(contours))
		}
		for i, mass := range []float64{0.5, 0.8, 0.95, 0.99} {
			enclosed := 0.0
			for _, piece := range contours[i].strokes() {
				ends := p.values(piece)
				outside := math.Exp(-squaredDistance(ends[0].X, ends[0].Y) / 2)
				expectNear(t, "mass outside", outside, 1-mass, 0.05*(1-mass))
				enclosed += area(append(ends, plot.Point{X: 1, Y: -3}))
			}
			ellipse := -2 * math.Log(1-mass) * math.Pi * 2 * math.Sqrt(1-rho*rho)
			expectNear(t, "area enclosed", enclosed, ellipse, 0.05*ellipse)
		}
	}
}
