package diag

import "gonum.org/v1/gonum/floats"

// lagsAtOnce lags are summed in one pass over the draws.
const lagsAtOnce = 8

// An FFT is cheaper than summing more than directLags lags, as will be needed if
// the first few leave the correlation above slowDecay.
const (
	directLags = 96
	slowDecay  = 0.8
)

// autocovariances returns the mean autocovariance of the centred series as a
// function of the lag. Healthy chains need few lags, so they are found on demand.
func (h *halves) autocovariances() func(lag int) float64 {
	var sums []float64
	return func(lag int) float64 {
		if lag >= len(sums) && needsManyLags(sums, lag) {
			if h.spectrum == nil || h.spectrum.lags() <= lag {
				h.spectrum = newSpectrum(h.length, max(2*lag, h.length/4), h.pause)
			}
			sums = h.spectrum.laggedProducts(h.series)
		}
		for lag >= len(sums) {
			var next [lagsAtOnce]float64
			for _, series := range h.series {
				h.pause()
				addLaggedProducts(&next, series, len(sums))
			}
			sums = append(sums, next[:]...)
		}
		return sums[lag] / float64(h.size())
	}
}

// needsManyLags judges by the sums that are known so far.
func needsManyLags(sums []float64, lag int) bool {
	if len(sums) == 0 {
		return false
	}
	decaysSlowly := sums[len(sums)-1] > slowDecay*sums[0]
	return lag >= directLags || decaysSlowly
}

// addLaggedProducts adds Σ x[i] x[i−lag] to sums, for eight lags from first.
func addLaggedProducts(sums *[lagsAtOnce]float64, x []float64, first int) {
	var s0, s1, s2, s3, s4, s5, s6, s7 float64
	var x1, x2, x3, x4, x5, x6, x7 float64
	ahead := x[min(first, len(x)):]
	for i, x0 := range x[:len(ahead)] {
		y := ahead[i]
		s0, s1, s2, s3 = s0+y*x0, s1+y*x1, s2+y*x2, s3+y*x3
		s4, s5, s6, s7 = s4+y*x4, s5+y*x5, s6+y*x6, s7+y*x7
		x1, x2, x3, x4, x5, x6, x7 = x0, x1, x2, x3, x4, x5, x6
	}
	floats.Add(sums[:], []float64{s0, s1, s2, s3, s4, s5, s6, s7})
}

// Autocorrelation gives one chain's autocorrelation at lags from 0 to at most
// maxLag. It is nil for a chain that never moved.
func Autocorrelation(chain []float64, maxLag int, pause func()) []float64 {
	centred := make([]float64, len(chain))
	for i, x := range chain {
		centred[i] = x - chain[0]
	}
	pause()
	floats.AddConst(-floats.Sum(centred)/float64(len(chain)), centred)
	var sums []float64
	for len(sums) <= maxLag {
		pause()
		var next [lagsAtOnce]float64
		addLaggedProducts(&next, centred, len(sums))
		sums = append(sums, next[:]...)
	}
	if sums[0] == 0 {
		return nil
	}
	floats.Scale(1/sums[0], sums)
	return sums[:min(maxLag+1, len(chain))]
}
