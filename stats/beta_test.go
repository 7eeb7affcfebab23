package stats

import (
	"fmt"
	"math"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"
	"pgregory.net/rapid"

	ref "bayeslab/stats/reftest"
)

func TestBetaMatchesMpmath(t *testing.T) {
	table := ref.Load[struct {
		Cases []struct {
			A, B, Mean, SD, Median float64
			Mode                   *float64
			At0                    *float64 `json:"pdf_at_0"`
			At1                    *float64 `json:"pdf_at_1"`
			Points                 []struct{ X, LogPDF, CDF, SF float64 }
			Intervals              []struct {
				Level   float64
				Central [2]float64 `json:"equal_tailed"`
				HDR     [][2]float64
			}
		}
	}](t, "beta.json")
	for _, c := range table.Cases {
		t.Run(fmt.Sprint(c.A, ",", c.B), func(t *testing.T) {
			d := NewBeta(c.A, c.B)
			quantile := func(what string, got, want float64) {
				t.Helper()
				ref.Near(t, what, got, want, 1e-9*c.SD+4.5e-16*want)
			}
			ref.Relative(t, "mean", d.Mean(), c.Mean, 1e-14)
			ref.Relative(t, "sd", d.SD(), c.SD, 1e-14)
			ref.Relative(t, "mode", d.Mode(), ref.OrNaN(c.Mode), 1e-14)
			quantile("median", d.Quantile(0.5), c.Median)
			for x, want := range []*float64{c.At0, c.At1} {
				got := d.PDF(float64(x))
				if want != nil {
					ref.Relative(t, "density at an end", got, *want, 1e-12)
				} else if !math.IsInf(got, 1) {
					t.Errorf("density at %d = %v, want +Inf", x, got)
				}
			}
			for _, p := range c.Points {
				ref.Log(t, "log density", d.LogPDF(p.X), p.LogPDF)
				ref.Relative(t, "CDF", d.CDF(p.X), p.CDF, 1e-9)
				ref.Relative(t, "survival", d.Survival(p.X), p.SF, 1e-9)
			}
			for _, want := range c.Intervals {
				central, hdi := Central(d, want.Level), d.HDI(want.Level)
				quantile("lower", central.Low, want.Central[0])
				quantile("upper", central.High, want.Central[1])
				if len(hdi) != len(want.HDR) {
					t.Fatalf("HDI = %v, want %v", hdi, want.HDR)
				}
				for i, piece := range hdi {
					quantile("HDI lower", piece.Low, want.HDR[i][0])
					quantile("HDI upper", piece.High, want.HDR[i][1])
				}
			}
		})
	}
}

func TestEvidenceMatchesMpmath(t *testing.T) {
	table := ref.Load[struct {
		Cases []struct {
			A, B, K, N, Theta0 float64
			M                  int
			LogEvidence        float64 `json:"log_evidence"`
			LogBF              float64 `json:"log_bf10"`
			Predictive         []float64
		}
	}](t, "evidence.json")
	for _, c := range table.Cases {
		prior, data := NewBeta(c.A, c.B), Flips{c.K, c.N - c.K}
		name := fmt.Sprint(c.A, c.B, data)
		ref.Log(t, name+" evidence", prior.LogEvidence(data), c.LogEvidence)
		ref.Log(t, name+" Bayes factor", prior.LogBayesFactor(data, c.Theta0), c.LogBF)
		for heads, got := range prior.Update(data).Predict(c.M) {
			ref.Relative(t, name+" prediction", got, c.Predictive[heads], 1e-9)
		}
	}
}

// logUniform draws from a range of magnitudes, with the ends favoured.
func logUniform(t *rapid.T, name string, low, high float64) float64 {
	return low * math.Pow(high/low, float64(rapid.IntRange(0, 1000).Draw(t, name))/1000)
}

func anyBeta(t *rapid.T) Beta {
	return NewBeta(logUniform(t, "a", 0.01, 2e9), logUniform(t, "b", 0.01, 2e9))
}

func TestQuantileInvertsCDF(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d, p := anyBeta(t), logUniform(t, "p", 1e-12, 0.999)
		below, _ := d.Tails(ProportionAtLogit(d.LogitQuantile(p)))
		ref.Relative(t, "CDF of the quantile", below, p, 1e-8)
	})
}

func TestBetaAgreesWithGonumInItsRange(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, b := logUniform(t, "a", 0.5, 1e4), logUniform(t, "b", 0.5, 1e4)
		p := rapid.Float64Range(0.01, 0.99).Draw(t, "p")
		ref.Near(t, "gonum's CDF", distuv.Beta{Alpha: a, Beta: b}.CDF(NewBeta(a, b).Quantile(p)), p, 1e-8)
	})
}

func TestBetaWithIntervalRecoversThePrior(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := NewBeta(logUniform(t, "a", 0.3, 1e7), logUniform(t, "b", 0.8, 1e7))
		got := BetaWithInterval(Central(want, 0.9), 0.9)
		ref.Relative(t, "a", got.a, want.a, 1e-6)
		ref.Relative(t, "b", got.b, want.b, 1e-6)
	})
}

func TestScreening(t *testing.T) {
	s := Screening{Prevalence: 0.01, Sensitivity: 0.9, Specificity: 0.95}
	ref.Relative(t, "given positive", s.GivenPositive(), 90.0/585, 1e-14)
	ref.Relative(t, "given negative", s.GivenNegative(), 10.0/9415, 1e-14)
	ref.Near(t, "nobody tests positive", Screening{0, 1, 1}.GivenPositive(), math.NaN(), 0)
}
