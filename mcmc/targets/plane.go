package targets

import (
	"math"

	"bayeslab/mcmc"
	"bayeslab/stats"
)

// A Plane is a density of two parameters, x and y.
type Plane struct {
	Density mcmc.Density
	// A rough guide to where it lies, for starting chains and for quadrature.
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

// Units are the powers of 100 nearest to the guide's sds, so they are 1 for any sd from 0.1 to 10.
// Tuning can start from there, but cannot bridge scales that are thousands of times apart.
func (p Plane) Units() []float64 { return []float64{unitFor(p.X.Sigma), unitFor(p.Y.Sigma)} }

func unitFor(sd float64) float64 { return math.Pow10(2 * int(math.Round(math.Log10(sd)/2))) }

// Start is a random position, spread a little wider than the guide.
func (p Plane) Start(random *mcmc.Random) []float64 {
	u, v := 4*random.Uniform()-2, 4*random.Uniform()-2
	correlated := p.Correlation*u + math.Sqrt(1-p.Correlation*p.Correlation)*v
	return []float64{p.X.Mu + p.X.Sigma*u, p.Y.Mu + p.Y.Sigma*correlated}
}
