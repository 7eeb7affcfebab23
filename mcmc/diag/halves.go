package diag

import (
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"bayeslab/mcmc/fast"
)

// halves splits each chain in two, dropping the middle draw of an odd length,
// so that a drifting chain disagrees with itself. Each diagnostic writes its own
// transformation of the draws into the one set of series.
type halves struct {
	chains        [][]float64
	draws, series [][]float64
	length        int
	pause         func()
	spectrum      *spectrum
	streaks       []streak
	sorter        sorter
	scores        []float64 // by twice the rank; nil unless the halves are used again
}

func newHalves(chains [][]float64, pause func()) *halves {
	h := &halves{length: len(chains[0]) / 2, pause: pause, sorter: sorter{pause: pause}}
	for range chains {
		pause()
		h.series = append(h.series, make([]float64, h.length), make([]float64, h.length))
	}
	h.split(chains)
	return h
}

// split turns to other chains of the same shape, and keeps the working space.
func (h *halves) split(chains [][]float64) {
	h.chains, h.draws = chains, h.draws[:0]
	for _, chain := range chains {
		h.draws = append(h.draws, chain[:h.length], chain[len(chain)-h.length:])
	}
}

func (h *halves) size() int { return len(h.series) * h.length }

func (h *halves) fillFrom(transform func(draws, into []float64)) {
	for i, draws := range h.draws {
		h.pause()
		transform(draws, h.series[i])
	}
}

// variances are the two estimates that R-hat and ESS compare.
type variances struct {
	within float64 // the mean of the series' own variances
	pooled float64 // the same, widened by the spread of their means
}

// centre subtracts each series' mean.
func (h *halves) centre() variances {
	n := float64(h.length)
	means, within := make([]float64, len(h.series)), 0.0
	for i, series := range h.series {
		h.pause()
		means[i] = floats.Sum(series) / n
		squares := 0.0
		for j := range series {
			series[j] -= means[i]
			squares += series[j] * series[j]
		}
		within += squares / (n - 1) / float64(len(h.series))
	}
	return variances{within, within*(n-1)/n + stat.Variance(means, nil)}
}

func (v variances) rhat() float64 { return math.Sqrt(v.pooled / v.within) }

// ess divides the number of draws by the sum of their autocorrelations, taken in
// pairs for as long as those stay positive and keep falling (Geyer 1992).
func (h *halves) ess(v variances) float64 {
	if v.pooled == 0 {
		return math.NaN()
	}
	autocovariance := h.autocovariances()
	rho := func(lag int) float64 { return 1 - (v.within-autocovariance(lag))/v.pooled }

	sum, ceiling := 0.0, math.Inf(1)
	even, pair := 1.0, 1+rho(1)
	for lag := 2; lag < h.length-2 && pair > 0; lag += 2 {
		ceiling = min(ceiling, pair)
		sum += ceiling
		even = rho(lag)
		pair = even + rho(lag+1)
	}
	if pair < 0 {
		even = max(even, 0)
	}
	size := float64(h.size())
	return size / max(2*sum-1+even, 1/math.Log10(size))
}

// tailESS is the ESS of whether each draw is at most the cut.
func (h *halves) tailESS(cut float64) float64 {
	h.fillFrom(func(draws, into []float64) {
		for i, x := range draws {
			into[i] = float64(fast.OneIf(x <= cut))
		}
	})
	v := h.centre()
	if v.pooled == 0 { // so many draws tie for highest that none is above the cut
		return float64(h.size())
	}
	return h.ess(v)
}

func (h *halves) lagOne(v variances) float64 {
	sum := 0.0
	for _, series := range h.series {
		h.pause()
		sum += floats.Dot(series[1:], series[:h.length-1])
	}
	return sum / float64(h.size()) / v.within
}
