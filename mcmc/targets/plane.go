package targets

import (
	"math"

	"bayeslab/mcmc"
	"bayeslab/stats"
)

// A Plane is a density of two parameters, x and y.
type Plane struct {
	Density mcmc.Density
	// A rough guide to where it lies, for starting chains and for quadrature. Kernels do not see it.
	X, Y        stats.Normal
	Correlation float64
	XPeaks      []float64 // where in x there may be peaks that the guide does not show
}

var standard = stats.Normal{Sigma: 1}

// Joint is the density as exact quadrature takes it.
func (p Plane) Joint() stats.Joint {
	position, gradient := make([]float64, 2), make([]float64, 2)
	logDensity := func(x, y float64) float64 {
		position[0], position[1] = x, y
		return p.Density(position, gradient)
	}
	return stats.Joint{X: p.X, Y: p.Y, Correlation: p.Correlation, XPeaks: p.XPeaks, LogDensity: logDensity}
}

// Start is a random position, spread a little wider than the guide.
func (p Plane) Start(random *mcmc.Random) []float64 {
	u, v := 4*random.Uniform()-2, 4*random.Uniform()-2
	correlated := p.Correlation*u + math.Sqrt(1-p.Correlation*p.Correlation)*v
	return []float64{p.X.Mu + p.X.Sigma*u, p.Y.Mu + p.Y.Sigma*correlated}
}
