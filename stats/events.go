package stats

import "math"

// Events is a count of events over some exposure, such as time. It is the data
// of a Poisson count, and equally of Count exponential waits that add up to Exposure.
type Events struct{ Count, Exposure float64 }

// Update is the conjugate rule for both: add the count to the shape, and the exposure to the rate.
func (d Gamma) Update(e Events) Gamma { return Gamma{d.Shape + e.Count, d.Rate + e.Exposure} }

// Likelihood is the likelihood of the rate, rescaled to have area 1.
func (e Events) Likelihood() Gamma { return Gamma{e.Count + 1, e.Exposure} }

// LogEvidenceOfCount is the log chance of the count: a negative binomial.
func (d Gamma) LogEvidenceOfCount(e Events) float64 {
	if e.Exposure == 0 {
		return 0
	}
	logLikelihood := func(rate float64) float64 { return e.Likelihood().LogPDF(rate) - math.Log(e.Exposure) }
	return d.logEvidence(e, logLikelihood)
}

// LogEvidenceOfWaits is the log joint density of the separate waits.
func (d Gamma) LogEvidenceOfWaits(e Events) float64 {
	return d.logEvidence(e, func(rate float64) float64 { return e.Count*math.Log(rate) - rate*e.Exposure })
}

// logEvidence is likelihood × prior / posterior at the posterior mean, as for the beta.
func (d Gamma) logEvidence(e Events, logLikelihood func(rate float64) float64) float64 {
	posterior := d.Update(e)
	rate := posterior.Mean()
	return logLikelihood(rate) + (d.LogPDF(rate) - posterior.LogPDF(rate))
}

// NextWait is the predictive distribution of a wait whose rate is Gamma: a Lomax distribution.
type NextWait Gamma

// PDF is the density.
func (d NextWait) PDF(x float64) float64 {
	if x < 0 {
		return 0
	}
	return d.Shape / d.Rate * math.Exp(-(d.Shape+1)*math.Log1p(x/d.Rate))
}

// Quantile is the x with P(wait ≤ x) = p.
func (d NextWait) Quantile(p float64) float64 { return d.Rate * math.Expm1(-math.Log1p(-p)/d.Shape) }

// Mean exists for a shape above 1.
func (d NextWait) Mean() float64 { return existing(d.Shape > 1, d.Rate/(d.Shape-1)) }
