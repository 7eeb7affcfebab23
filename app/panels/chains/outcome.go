package chains

import (
	"cmp"
	"math"
	"slices"

	"bayeslab/mcmc/diag"
)

// An Outcome is the evidence about each variable of a run.
type Outcome []diag.Evidence

// Worst is the evidence with the gravest finding, or among equals the lowest ESS.
func (o Outcome) Worst() diag.Evidence {
	return slices.MinFunc(o, func(a, b diag.Evidence) int {
		return cmp.Or(cmp.Compare(a.Finding(), b.Finding()), cmp.Compare(a.ESS(), b.ESS()))
	})
}

// errors are those of each mean and sd whose truth is known, in exact sds.
func (o Outcome) errors() (means, sds []float64) {
	for _, e := range o {
		if e.Exact != nil {
			means = append(means, math.Abs(e.Mean-e.Exact.Mean())/e.Exact.SD())
			sds = append(sds, math.Abs(e.SD/e.Exact.SD()-1))
		}
	}
	return means, sds
}

// Mends reports whether the run has no problems, and is no further from the truth than
// before: no mean is further out, and no sd is out by more than the largest error was.
func (o Outcome) Mends(before Outcome) bool {
	const negligible = 0.05 // what a healthy run is out by anyway
	means, sds := o.errors()
	meansBefore, sdsBefore := before.errors()
	for i := range means {
		largestBefore := max(slices.Max(meansBefore), slices.Max(sdsBefore))
		if means[i] > max(meansBefore[i], negligible) || sds[i] > max(largestBefore, negligible) {
			return false
		}
	}
	return o.Worst().Finding() == diag.NoProblems
}
