package stats

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"
)

// Normal has mean Mu and standard deviation Sigma.
type Normal struct{ Mu, Sigma float64 }

func (d Normal) gonum() distuv.Normal { return distuv.Normal{Mu: d.Mu, Sigma: d.Sigma} }

// LogPDF is the log density.
func (d Normal) LogPDF(x float64) float64 { return d.gonum().LogProb(x) }

// PDF is the density.
func (d Normal) PDF(x float64) float64 { return d.gonum().Prob(x) }

// CDF is P(X ≤ x).
func (d Normal) CDF(x float64) float64 { return d.gonum().CDF(x) }

// Quantile is the x with CDF(x) = p.
func (d Normal) Quantile(p float64) float64 { return d.gonum().Quantile(p) }

// Mean is Mu.
func (d Normal) Mean() float64 { return d.Mu }

// SD is Sigma.
func (d Normal) SD() float64 { return d.Sigma }

// A Sample is measurements in summary. Squares is the sum of squared deviations from their mean.
type Sample struct{ N, Mean, Squares float64 }

// Plus adds one measurement (Welford 1962).
func (s Sample) Plus(x float64) Sample {
	mean := s.Mean + (x-s.Mean)/(s.N+1)
	return Sample{s.N + 1, mean, s.Squares + (x-s.Mean)*(x-mean)}
}

// Update is the conjugate rule for a mean, where the data's sd is known: precisions add.
func (d Normal) Update(s Sample, sd float64) Normal {
	prior, data := 1/(d.Sigma*d.Sigma), s.N/(sd*sd)
	return Normal{(prior*d.Mu + data*s.Mean) / (prior + data), 1 / math.Sqrt(prior+data)}
}

// MeanOf is the predictive distribution of the mean of n further measurements.
func (d Normal) MeanOf(n, sd float64) Normal {
	return Normal{d.Mu, math.Hypot(d.Sigma, sd/math.Sqrt(n))}
}

// NormalInverseGamma is a prior for a mean m and a variance v:
// v is InverseGamma(Alpha, scale Beta), and given v, m is normal with mean Mu and variance v/Kappa.
type NormalInverseGamma struct{ Mu, Kappa, Alpha, Beta float64 }

// Update is the conjugate rule.
func (d NormalInverseGamma) Update(s Sample) NormalInverseGamma {
	kappa, gap := d.Kappa+s.N, s.Mean-d.Mu
	return NormalInverseGamma{
		Mu:    (d.Kappa*d.Mu + s.N*s.Mean) / kappa,
		Kappa: kappa,
		Alpha: d.Alpha + s.N/2,
		Beta:  d.Beta + s.Squares/2 + d.Kappa*s.N/kappa*gap*gap/2,
	}
}

// OfMean is the marginal distribution of m.
func (d NormalInverseGamma) OfMean() StudentT {
	return StudentT{2 * d.Alpha, d.Mu, math.Sqrt(d.Beta / (d.Alpha * d.Kappa))}
}

// OfVariance is the marginal distribution of v.
func (d NormalInverseGamma) OfVariance() InverseGamma { return InverseGamma{d.Alpha, d.Beta} }

// OfNext is the predictive distribution of one more measurement.
func (d NormalInverseGamma) OfNext() StudentT {
	return StudentT{2 * d.Alpha, d.Mu, math.Sqrt(d.Beta / d.Alpha * (1 + 1/d.Kappa))}
}

// LogEvidence is the log joint density of the measurements. With the mean integrated
// out, the precision meets them as a gamma prior meets waiting times.
func (d NormalInverseGamma) LogEvidence(s Sample) float64 {
	gap := s.Mean - d.Mu
	spread := Events{s.N / 2, s.Squares/2 + d.Kappa*s.N/(d.Kappa+s.N)*gap*gap/2}
	return Gamma{d.Alpha, d.Beta}.LogEvidenceOfWaits(spread) - math.Log1p(s.N/d.Kappa)/2 - s.N/2*math.Log(2*math.Pi)
}
