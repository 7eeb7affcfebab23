package stats

import (
	"math"

	"gonum.org/v1/gonum/floats"
)

// Prior predictive checks (Box 1980): would this prior have expected data like these?

// ConflictLevel is the prior predictive chance, over both tails, below which a prior conflicts with the data.
const ConflictLevel = 0.01

// tailLevel shares ConflictLevel between the two tails of several checks (Bonferroni).
func tailLevel(checks int) float64 { return ConflictLevel / float64(2*checks) }

// A ratePrior is any prior for a coin's rate.
type ratePrior interface {
	CDF(x float64) float64
	Quantile(p float64) float64
	Mean() float64
	SD() float64
}

var flatRate = NewBeta(1, 1)

// Conflicts checks the flips, as one of so many sets that share the prior.
func (d Beta) Conflicts(f Flips, sets int) bool { return inFarTail(d, flatRate, f, tailLevel(sets)) }

// Conflicts checks each category against the rest.
func (d Dirichlet) Conflicts(counts []float64) bool {
	total, flat := floats.Sum(counts), NewBeta(1, float64(len(d)-1))
	for i, count := range counts {
		if inFarTail(d.Share(i), flat, Flips{count, total - count}, tailLevel(len(d))) {
			return true
		}
	}
	return false
}

// Conflicts checks the flips under a prior for a rate, given their log evidence.
//
// Data in a valley between two humps are in neither tail. But the n + 1 possible counts that are
// no likelier than this one have at most n + 1 times its chance between them (Evans and Moshonov 2006).
func (d *Tabulated) Conflicts(f Flips, logEvidence float64) bool {
	inValley := (f.Total()+1)*math.Exp(logEvidence) < ConflictLevel
	return inValley || inFarTail(d, flatRate, f, tailLevel(1))
}

// inFarTail reports whether the prior puts the count of heads in a tail with less than that chance.
// Even a flat prior finds 0 of 1,000 extreme, so the tail must also be far thinner than a flat prior's.
func inFarTail(prior ratePrior, flat Beta, f Flips, level float64) bool {
	const thinner = 5
	if f.Total() == 0 {
		return false
	}
	isLow := f.MLE() < prior.Mean()
	chance := tailOfHeads(prior, f, isLow)
	return chance < level && thinner*chance < tailOfHeads(flat, f, isLow)
}

// tailOfHeads is the prior predictive chance of this many heads or fewer, or else of this many or more.
// At most k of n flips are heads when the rate is below the (k + 1)th smallest of n uniform numbers,
// which is a beta.
func tailOfHeads(prior ratePrior, f Flips, orFewer bool) float64 {
	switch {
	case orFewer && f.Tails > 0:
		return chanceBelow(prior, NewBeta(f.Heads+1, f.Tails))
	case !orFewer && f.Heads > 0:
		return chanceBelow(NewBeta(f.Heads, f.Tails+1), prior)
	}
	return 1
}

// chanceBelow is P(X < Y), roughly and quickly: it averages the wider one's CDF over the narrower
// one's quantiles, by the trapezoid rule on their normal scores.
func chanceBelow(x, y ratePrior) (chance float64) {
	const step, farthest = 0.5, 4
	score, xIsWider := Normal{0, 1}, x.SD() > y.SD()
	for z := -float64(farthest); z <= farthest; z += step {
		weight, p := step*score.PDF(z), score.CDF(z)
		if xIsWider {
			chance += weight * x.CDF(y.Quantile(p))
		} else {
			chance += weight * (1 - y.CDF(x.Quantile(p)))
		}
	}
	return chance
}

// Conflicts checks the count of events, which is negative binomial. With a shape of 1 or less the
// prior is highest at a rate of zero, as flat and Jeffreys priors are, so no count is too low for it.
func (d Gamma) Conflicts(e Events) bool {
	if e.Exposure == 0 {
		return false
	}
	share := ProportionAtLogit(math.Log(d.Rate / e.Exposure))
	orFewer, _ := NewBeta(d.Shape, e.Count+1).Tails(share)
	orMore := 1.0
	if e.Count > 0 {
		_, orMore = NewBeta(d.Shape, e.Count).Tails(share)
	}
	tooMany, tooFew := orMore < tailLevel(1), d.Shape > 1 && orFewer < tailLevel(1)
	return tooMany || tooFew
}

// Conflicts checks the sample's mean, where the data's sd is known.
func (d Normal) Conflicts(s Sample, sd float64) bool {
	return s.N > 0 && inEitherTail(d.MeanOf(s.N, sd).CDF(s.Mean), tailLevel(1))
}

// Conflicts checks the sample's mean, which is Student's t, and its sum of squares S,
// for which S / (S + 2β) is Beta((n − 1)/2, α).
func (d NormalInverseGamma) Conflicts(s Sample) bool {
	if s.N == 0 {
		return false
	}
	mean := StudentT{2 * d.Alpha, d.Mu, math.Sqrt(d.Beta / d.Alpha * (1/d.Kappa + 1/s.N))}
	if inEitherTail(mean.CDF(s.Mean), tailLevel(2)) {
		return true
	}
	if s.N < 2 {
		return false
	}
	below, _ := NewBeta((s.N-1)/2, d.Alpha).Tails(ProportionAtLogit(math.Log(s.Squares / (2 * d.Beta))))
	return inEitherTail(below, tailLevel(2))
}

func inEitherTail(cdf, level float64) bool { return min(cdf, 1-cdf) < level }
