// Package plane samples densities of two parameters.
package plane

import (
	"math"

	"bayeslab/mcmc"
	"bayeslab/stats"
)

// A Vec is a place, or a direction.
type Vec struct{ X, Y float64 }

// Plus is v + scale × w.
func (v Vec) Plus(scale float64, w Vec) Vec { return Vec{v.X + scale*w.X, v.Y + scale*w.Y} }

// Dot is the inner product.
func (v Vec) Dot(w Vec) float64 { return v.X*w.X + v.Y*w.Y }

// A State is a place, with the log density and its gradient there.
type State struct {
	At         Vec
	LogDensity float64
	Gradient   Vec
}

// A Target is a density, up to a constant.
type Target struct {
	Evaluate func(at Vec) (logDensity float64, gradient Vec)
	// A rough guide to where it lies, for starting chains and for quadrature. Samplers do not see it.
	X, Y        stats.Normal
	Correlation float64
	XPeaks      []float64 // where in x there may be peaks that the guide does not show
}

// Joint is the target as exact quadrature takes it.
func (t Target) Joint() stats.Joint {
	return stats.Joint{X: t.X, Y: t.Y, Correlation: t.Correlation, XPeaks: t.XPeaks, LogDensity: func(x, y float64) float64 {
		logDensity, _ := t.Evaluate(Vec{x, y})
		return logDensity
	}}
}

// start is a random place, spread a little wider than the target's guide.
func (t Target) start(random *mcmc.Random) Vec {
	guide := shapeOf(t.X.Sigma*t.X.Sigma, t.Correlation*t.X.Sigma*t.Y.Sigma, t.Y.Sigma*t.Y.Sigma)
	return Vec{t.X.Mu, t.Y.Mu}.Plus(4, guide.stretch(Vec{random.Uniform() - 0.5, random.Uniform() - 0.5}))
}

// A shape is the Cholesky factor of a covariance: it stretches a circle to fit the target.
type shape struct{ xx, yx, yy float64 }

var round = shape{1, 0, 1}

func shapeOf(varianceX, covariance, varianceY float64) shape {
	xx := math.Sqrt(varianceX)
	return shape{xx, covariance / xx, math.Sqrt(varianceY - covariance*covariance/varianceX)}
}

func (s shape) stretch(v Vec) Vec { return Vec{s.xx * v.X, s.yx*v.X + s.yy*v.Y} }

// pull takes a gradient into the coordinates in which the shape is a circle.
func (s shape) pull(v Vec) Vec { return Vec{s.xx*v.X + s.yx*v.Y, s.yy * v.Y} }

// A Kernel is one kind of sampler.
type Kernel struct {
	// step moves the chain once. It returns the chance of accepting, which tuning steers to Rate.
	step func(c *Chain) (chance float64)
	Rate float64
}

// A Report is what a watcher wants to know about one step.
type Report struct {
	From, To Vec
	Tries    []Try
	Path     []Vec // the leapfrog steps, in order along the path
	StepSize float64
	Diverged bool
}

// A Try is one use of the Metropolis rule.
type Try struct {
	From, Candidate      Vec
	LogRatio, LogUniform float64
	Accepted             bool
}
