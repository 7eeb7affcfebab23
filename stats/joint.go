package stats

import (
	"math"

	"bayeslab/stats/quadrature"
)

// A Joint is a density of two parameters, up to a constant, and a rough guide to where it lies.
type Joint struct {
	LogDensity  func(x, y float64) float64
	X, Y        Normal // roughly
	Correlation float64
	// XPeaks and YPeaks are places near which there may be further peaks, however narrow.
	XPeaks, YPeaks []float64
	// IsRough settles for marginals that are right to about 1%, which is enough to draw by.
	IsRough bool
}

// Swapped exchanges the parameters.
func (j Joint) Swapped() Joint {
	return Joint{
		LogDensity: func(y, x float64) float64 { return j.LogDensity(x, y) },
		X:          j.Y, Y: j.X, Correlation: j.Correlation, XPeaks: j.YPeaks, YPeaks: j.XPeaks, IsRough: j.IsRough,
	}
}

// precision is how far the log density falls before the inner integral stops, and that integral's tolerance.
func (j Joint) precision() (sliceDepth, sliceTolerance float64) {
	if j.IsRough {
		return 6, 0.1
	}
	return 22, 1e-4
}

// Marginal is the distribution of x, by quadrature over y inside quadrature over x.
func (j Joint) Marginal(pause func()) *Tabulated {
	sliceDepth, sliceTolerance := j.precision()
	known := map[float64]float64{}
	logMarginal := func(x float64) float64 {
		value, isKnown := known[x]
		if !isKnown {
			pause()
			value = j.logIntegralOverY(x)
			known[x] = value
		}
		return value
	}
	breaks := quadrature.Outwards(logMarginal, j.X.Mu, j.X.Sigma, 2*sliceDepth)
	breaks, peak := quadrature.WithHiddenPeaks(logMarginal, breaks, j.XPeaks, j.X.Sigma, 2*sliceDepth)
	d := tabulate(logMarginal, peak, j.X.Mu, breaks, false, sliceTolerance/10)
	d.interpolate()
	return d
}

func (j Joint) logIntegralOverY(x float64) float64 {
	sliceDepth, sliceTolerance := j.precision()
	slice := func(y float64) float64 { return j.LogDensity(x, y) }
	centre := j.Y.Mu + j.Correlation*j.Y.Sigma*(x-j.X.Mu)/j.X.Sigma
	breaks := quadrature.Outwards(slice, centre, j.Y.Sigma*math.Sqrt(1-j.Correlation*j.Correlation), sliceDepth)
	peak := quadrature.HighestOf(slice, breaks)
	if peak > slice(centre)+2 { // the guide was wide of the mark, as on a curved ridge
		breaks = quadrature.WithPeaks(slice, breaks, j.Y.Sigma, sliceDepth)
		peak = quadrature.HighestOf(slice, breaks)
	}
	if j.YPeaks != nil {
		breaks, peak = quadrature.WithHiddenPeaks(slice, breaks, j.YPeaks, j.Y.Sigma, sliceDepth)
	}
	// The cap guards against a peak that lies far above every break.
	density := func(y float64) float64 { return math.Exp(min(slice(y)-peak, 600)) }
	return peak + math.Log(quadrature.Integrate(density, breaks, sliceTolerance))
}
