package stats

import (
	"fmt"
	"math"
	"testing"

	"pgregory.net/rapid"

	"bayeslab/stats/quadrature"
	ref "bayeslab/stats/reftest"
)

type summary struct {
	Mean     *float64
	SD       float64
	Interval [2]float64 `json:"interval_95"`
}

func (want summary) check(t *testing.T, what string, d interface {
	Mean() float64
	Quantile(float64) float64
},
) {
	t.Helper()
	got, scale := Central(d, 0.95), want.Interval[1]-want.Interval[0]
	ref.Near(t, what+" mean", d.Mean(), ref.OrNaN(want.Mean), 1e-9*scale+1e-15*math.Abs(d.Mean()))
	ref.Near(t, what+" lower", got.Low, want.Interval[0], 1e-9*scale+1e-15*math.Abs(got.Low))
	ref.Near(t, what+" upper", got.High, want.Interval[1], 1e-9*scale+1e-15*math.Abs(got.High))
}

type evidence struct {
	LogEvidence float64 `json:"log_evidence"`
}

type measurements struct{ N, Mean, SS float64 }

func logFactorial(n float64) float64 {
	value, _ := math.Lgamma(n + 1)
	return value
}

func TestConjugatePairsMatchMpmath(t *testing.T) {
	table := ref.Load[struct {
		Poisson []struct {
			evidence
			Prior             Gamma
			Counts, Exposures []float64
			Posterior         summary
		} `json:"gamma_poisson"`
		Exponential []struct {
			evidence
			Prior     Gamma
			N, Total  float64
			Posterior summary
		} `json:"gamma_exponential"`
		Normal []struct {
			evidence
			Prior     struct{ Mean, SD float64 }
			Sigma     float64
			Data      measurements
			Posterior summary
		} `json:"normal_known_sd"`
		Unknown []struct {
			evidence
			Prior    NormalInverseGamma
			Data     measurements
			Mean     summary `json:"mean_marginal"`
			Variance summary `json:"variance_marginal"`
		} `json:"normal_inverse_gamma"`
		Categorical []struct {
			evidence
			Prior     Dirichlet
			Counts    []float64
			Marginals []summary
		} `json:"dirichlet_multinomial"`
	}](t, "conjugate.json")

	for i, c := range table.Poisson {
		var all Events
		for j, count := range c.Counts {
			all = Events{all.Count + count, all.Exposure + c.Exposures[j]}
		}
		// The table's evidence also covers how the total splits, which is multinomial whatever the rate.
		split := logFactorial(all.Count)
		for j, count := range c.Counts {
			split += count*math.Log(c.Exposures[j]/all.Exposure) - logFactorial(count)
		}
		c.Posterior.check(t, fmt.Sprint("Poisson ", i), c.Prior.Update(all))
		ref.Log(t, fmt.Sprint("Poisson evidence ", i), c.Prior.LogEvidenceOfCount(all)+split, c.LogEvidence)
	}
	for i, c := range table.Exponential {
		c.Posterior.check(t, fmt.Sprint("exponential ", i), c.Prior.Update(Events{c.N, c.Total}))
		ref.Log(t, fmt.Sprint("exponential evidence ", i), c.Prior.LogEvidenceOfWaits(Events{c.N, c.Total}), c.LogEvidence)
	}
	for i, c := range table.Normal {
		prior, n, variance := Normal{c.Prior.Mean, c.Prior.SD}, c.Data.N, c.Sigma*c.Sigma
		c.Posterior.check(t, fmt.Sprint("normal ", i), prior.Update(Sample{N: n, Mean: c.Data.Mean}, c.Sigma))
		if n > 0 { // likewise, the spread about the sample mean says nothing about the true one
			spread := -(n-1)/2*math.Log(2*math.Pi*variance) - math.Log(n)/2 - c.Data.SS/(2*variance)
			ref.Log(t, fmt.Sprint("normal evidence ", i), prior.MeanOf(n, c.Sigma).LogPDF(c.Data.Mean)+spread, c.LogEvidence)
		}
	}
	for i, c := range table.Unknown {
		data := Sample{c.Data.N, c.Data.Mean, c.Data.SS}
		c.Mean.check(t, fmt.Sprint("mean ", i), c.Prior.Update(data).OfMean())
		c.Variance.check(t, fmt.Sprint("variance ", i), c.Prior.Update(data).OfVariance())
		ref.Log(t, fmt.Sprint("unknown-variance evidence ", i), c.Prior.LogEvidence(data), c.LogEvidence)
	}
	for i, c := range table.Categorical {
		for category, want := range c.Marginals {
			want.check(t, fmt.Sprint("category ", i), c.Prior.Update(c.Counts).Share(category))
		}
		ref.Log(t, fmt.Sprint("categorical evidence ", i), c.Prior.LogEvidence(c.Counts), c.LogEvidence)
	}
}

func TestDensitiesIntegrateToTheirQuantiles(t *testing.T) {
	for _, d := range []interface {
		PDF(float64) float64
		Quantile(float64) float64
	}{Gamma{0.4, 3}, Gamma{1e9, 7}, InverseGamma{2.5, 4}, StudentT{0.7, 3, 2}, StudentT{1e9, 0, 1}, NextWait{1.5, 20}} {
		area := quadrature.Integrate(d.PDF, []float64{d.Quantile(0.2), d.Quantile(0.9)}, 1e-9)
		ref.Near(t, fmt.Sprintf("%#v", d), area, 0.7, 1e-8)
	}
}

func TestNonConjugatePriorsMatchMpmath(t *testing.T) {
	table := ref.Load[struct {
		Cases []struct {
			summary
			evidence
			K, N  float64
			Prior struct {
				Family                             string
				Mu, Sigma, Low, Peak, High, Weight float64
				First, Second                      [2]float64
			}
		}
	}](t, "nonconjugate.json")
	for _, c := range table.Cases {
		p := c.Prior
		prior := map[string]Prior{
			"logit_normal":     LogitNormal(p.Mu, p.Sigma),
			"truncated_normal": TruncatedNormal(p.Mu, p.Sigma),
			"triangular":       Polyline([]float64{p.Low, p.Peak, p.High}, []float64{0, 1, 0}),
			"beta_mixture":     Mixture(p.Weight, NewBeta(p.First[0], p.First[1]), NewBeta(p.Second[0], p.Second[1])),
		}[p.Family]
		d, name := prior.Posterior(Flips{c.K, c.N - c.K}), fmt.Sprint(p, c.K, c.N)
		for what, pair := range map[string][2]float64{
			"mean": {d.Mean(), *c.Mean}, "sd": {d.SD(), c.SD},
			"lower": {d.Quantile(0.025), c.Interval[0]}, "upper": {d.Quantile(0.975), c.Interval[1]},
		} {
			ref.Near(t, name+" "+what, pair[0], pair[1], 1e-8*c.SD)
		}
		ref.Log(t, name+" evidence", d.LogTotal-prior.Posterior(Flips{}).LogTotal, c.LogEvidence)
	}
}

func TestQuadratureAgreesWithConjugacy(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		beta := anyBeta(t)
		data := Flips{math.Floor(logUniform(t, "heads", 0.5, 1e9)), math.Floor(logUniform(t, "tails", 0.5, 1e9))}
		got, want := Mixture(0.3, beta, beta).Posterior(data), beta.Update(data)
		ref.Near(t, "mean", got.Mean(), want.Mean(), 1e-6*want.SD()+1e-15)
		ref.Near(t, "quantile", got.Quantile(0.9), want.Quantile(0.9), 1e-6*want.SD()+1e-15)
		ref.Near(t, "evidence", got.LogTotal, beta.LogEvidence(data), 1e-7*max(1, math.Abs(got.LogTotal)))
	})
}
