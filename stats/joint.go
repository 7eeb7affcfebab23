package stats

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// A Joint is a density of two parameters, up to a constant, and a rough guide to where it lies.
type Joint struct {
	LogDensity  func(x, y float64) float64
	X, Y        Normal // roughly
	Correlation float64
	// XPeaks and YPeaks are places near which there may be further peaks, however narrow.
	XPeaks, YPeaks []float64
}

// Swapped exchanges the parameters.
func (j Joint) Swapped() Joint {
	return Joint{func(y, x float64) float64 { return j.LogDensity(x, y) }, j.Y, j.X, j.Correlation, j.YPeaks, j.XPeaks}
}

// Marginal is the distribution of x, by quadrature over y inside quadrature over x.
func (j Joint) Marginal(pause func()) *Tabulated {
	const depth, tolerance = 22, 1e-4
	known := map[float64]float64{}
	logMarginal := func(x float64) float64 {
		if value, isKnown := known[x]; isKnown {
			return value
		}
		pause()
		slice := func(y float64) float64 { return j.LogDensity(x, y) }
		centre := j.Y.Mu + j.Correlation*j.Y.Sigma*(x-j.X.Mu)/j.X.Sigma
		breaks := outwards(slice, centre, j.Y.Sigma*math.Sqrt(1-j.Correlation*j.Correlation), depth, anywhere)
		peak := highestOf(slice, breaks)
		if peak > slice(centre)+2 { // the guide was wide of the mark, as on a curved ridge
			breaks = withPeaks(slice, breaks, j.Y.Sigma, depth)
			peak = highestOf(slice, breaks)
		}
		if j.YPeaks != nil {
			breaks, peak = withHiddenPeaks(slice, breaks, j.YPeaks, j.Y.Sigma, depth)
		}
		// The cap guards against a peak that lies far above every break.
		known[x] = peak + math.Log(integrate(func(y float64) float64 { return math.Exp(min(slice(y)-peak, 600)) }, breaks, tolerance))
		return known[x]
	}
	breaks := outwards(logMarginal, j.X.Mu, j.X.Sigma, 2*depth, anywhere)
	breaks, peak := withHiddenPeaks(logMarginal, breaks, j.XPeaks, j.X.Sigma, 2*depth)
	d := tabulate(logMarginal, peak, j.X.Mu, breaks, false, tolerance/10)
	d.interpolate()
	return d
}

var anywhere = Interval{math.Inf(-1), math.Inf(1)}

// withPeaks adds breaks round each peak that the first ones only straddle.
func withPeaks(logDensity func(float64) float64, breaks []float64, width, depth float64) []float64 {
	more := slices.Clone(breaks)
	for i := 1; i < len(breaks)-1; i++ {
		if logDensity(breaks[i]) > max(logDensity(breaks[i-1]), logDensity(breaks[i+1])) {
			mode := highestPoint(logDensity, breaks[i-1], breaks[i+1], 1e-4*(breaks[i+1]-breaks[i-1]))
			more = append(more, outwards(logDensity, mode, width, depth, anywhere)...)
		}
	}
	slices.Sort(more)
	return more
}

// withHiddenPeaks adds breaks round each of the places that stands well above
// the breaks on both sides of it. It also returns the greatest height at any break.
func withHiddenPeaks(logDensity func(float64) float64, breaks, places []float64, width, depth float64) ([]float64, float64) {
	heights := heightsAt(logDensity, breaks)
	for _, place := range places {
		height := logDensity(place)
		next, _ := slices.BinarySearch(breaks, place)
		beside := floats.Max(heights[max(next-1, 0):min(next+1, len(heights))])
		isOutside := next == 0 || next == len(breaks)
		if height > floats.Max(heights)-depth && (isOutside || height > beside+1) {
			breaks = slices.Concat(breaks, outwards(logDensity, place, width, depth, anywhere))
			slices.Sort(breaks)
			heights = heightsAt(logDensity, breaks)
		}
	}
	return breaks, floats.Max(heights)
}

func heightsAt(f func(float64) float64, places []float64) []float64 {
	heights := make([]float64, len(places))
	for i, at := range places {
		heights[i] = f(at)
	}
	return heights
}

func highestOf(f func(float64) float64, places []float64) float64 {
	return floats.Max(heightsAt(f, places))
}
