package stats

import "math"

// Flips is binomial data: whole counts of the two outcomes.
type Flips struct{ Heads, Tails float64 }

// Total is the number of flips.
func (f Flips) Total() float64 { return f.Heads + f.Tails }

// Plus pools two sets of flips.
func (f Flips) Plus(g Flips) Flips { return Flips{f.Heads + g.Heads, f.Tails + g.Tails} }

// MLE is the share of heads, or NaN with no flips.
func (f Flips) MLE() float64 { return f.Heads / f.Total() }

// Likelihood is the likelihood of the rate, rescaled to have area 1.
func (f Flips) Likelihood() Beta { return NewBeta(f.Heads+1, f.Tails+1) }

// LogLikelihood is the log binomial probability of the counts at a rate.
func (f Flips) LogLikelihood(rate float64) float64 { return f.logLikelihood(proportionOf(rate)) }

func (f Flips) logLikelihood(x Proportion) float64 {
	if f.Total() == 0 {
		return 0
	}
	return f.Likelihood().LogPDFAt(x) - math.Log(f.Total()+1)
}

// Update is the conjugate rule: Beta(a, b) becomes Beta(a + heads, b + tails).
func (d Beta) Update(f Flips) Beta { return NewBeta(d.a+f.Heads, d.b+f.Tails) }

// LogEvidence is log P(data) under the prior d, with the binomial coefficient.
//
// Bayes' rule gives evidence = likelihood × prior / posterior at any rate.
// At the posterior mean, no large terms cancel.
func (d Beta) LogEvidence(f Flips) float64 {
	posterior := d.Update(f)
	mode, _ := posterior.logitPeak()
	x := ProportionAtLogit(mode)
	return f.logLikelihood(x) + (d.LogitLogPDF(x) - posterior.LogitLogPDF(x))
}

// LogBayesFactor compares the prior d with the claim that the rate is exactly
// null. Positive values count against that claim.
func (d Beta) LogBayesFactor(f Flips, null float64) float64 {
	return d.LogEvidence(f) - f.LogLikelihood(null)
}

// Predict gives the chance of 0, 1, … flips heads in that many further flips.
func (d Beta) Predict(flips int) []float64 {
	chances := make([]float64, flips+1)
	for heads := range chances {
		chances[heads] = math.Exp(d.LogEvidence(Flips{float64(heads), float64(flips - heads)}))
	}
	return chances
}
