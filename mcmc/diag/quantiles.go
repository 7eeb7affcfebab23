package diag

import (
	"math"

	"bayeslab/stats"
)

// Interval is the central interval of some draws.
func Interval(chains [][]float64, level float64, pause func()) stats.Interval {
	return stats.Central(sortDraws(newHalves(chains, pause)), level)
}

// A Quantile is an estimate, and its Monte Carlo standard error. That is NaN where a Summary's would be.
type Quantile struct{ Value, MCSE float64 }

// Quantiles estimates the value that each share of the distribution lies below. The share that truly lies below an
// estimate has a beta distribution, and the MCSE is half the distance between the draws at one sd either side.
func Quantiles(chains [][]float64, shares []float64, pause func()) []Quantile {
	const oneSDBelow, oneSDAbove = 0.1586553, 0.8413447
	h := newHalves(chains, pause)
	sorted := sortDraws(h)
	count, moves := float64(sorted.count), 0
	for _, chain := range chains {
		pause()
		moves += countMoves(chain)
	}
	quantiles := make([]Quantile, len(shares))
	for i, share := range shares {
		quantiles[i] = Quantile{sorted.Quantile(share), math.NaN()}
		if h.length < 2 || moves == 0 {
			continue
		}
		ess := h.tailESS(quantiles[i].Value)
		trueShare, ranks := stats.NewBeta(ess*share+1, ess*(1-share)+1), cursor{sorted: sorted}
		low := ranks.at(int(max(trueShare.Quantile(oneSDBelow)*count-1, 0)))
		high := ranks.at(int(math.Ceil(trueShare.Quantile(oneSDAbove)*count - 1)))
		quantiles[i].MCSE = (high - low) / 2
	}
	return quantiles
}
