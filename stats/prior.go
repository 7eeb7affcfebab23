package stats

import (
	"math"
	"slices"

	"bayeslab/stats/quadrature"
)

// A Prior is any density for a coin's rate, up to a constant. It is a sum of
// pieces, in order of where they begin, each of which has a single peak when multiplied by a likelihood.
type Prior []piece

type piece struct {
	support    Interval
	logDensity func(Proportion) float64
}

var unit = Interval{0, 1}

// LogitNormal makes the logit of the rate normal.
func LogitNormal(mu, sd float64) Prior {
	logDensity := func(x Proportion) float64 { return Normal{mu, sd}.LogPDF(x.Logit) - x.LogP() - x.Mirror().LogP() }
	return Prior{{unit, logDensity}}
}

// TruncatedNormal is a normal density cut off at 0 and 1.
func TruncatedNormal(mu, sd float64) Prior {
	return Prior{{unit, func(x Proportion) float64 { return Normal{mu, sd}.LogPDF(x.P) }}}
}

// Mixture gives the first beta the weight, and the second the rest.
func Mixture(weight float64, first, second Beta) (p Prior) {
	if weight > 0 {
		p = append(p, weightedBeta(weight, first))
	}
	if weight < 1 {
		p = append(p, weightedBeta(1-weight, second))
	}
	return p
}

func weightedBeta(weight float64, d Beta) piece {
	logWeight := math.Log(weight)
	return piece{unit, func(x Proportion) float64 { return logWeight + d.LogPDFAt(x) }}
}

// Polyline joins heights at rising rates with straight lines. It is empty if it has no area.
func Polyline(rates, heights []float64) (p Prior) {
	for i := 1; i < len(rates); i++ {
		support, left, right := Interval{rates[i-1], rates[i]}, heights[i-1], heights[i]
		if support.Width() > 1e-12 && left+right > 0 {
			p = append(p, piece{support, func(x Proportion) float64 {
				return math.Log((left*max(x.Q-(1-support.High), 0) + right*max(x.P-support.Low, 0)) / support.Width())
			}})
		}
	}
	return p
}

// AllowedRate is one at which the prior is positive.
func (p Prior) AllowedRate() float64 { return (p[0].support.Low + p[0].support.High) / 2 }

// LogDensity is the log of the prior, up to its constant.
func (p Prior) LogDensity(x float64) float64 {
	if x <= 0 || x >= 1 {
		return math.Inf(-1)
	}
	return p.logDensity(proportionOf(x))
}

func (p Prior) logDensity(x Proportion) float64 {
	sum := math.Inf(-1)
	for i := range p {
		support := &p[i].support
		if x.P < support.Low {
			break
		}
		if x.P >= support.High && support.High < 1 {
			continue
		}
		sum = logAddExp(sum, p[i].logDensity(x))
	}
	return sum
}

// logAddExp is log(e^sum + e^term).
func logAddExp(sum, term float64) float64 {
	if math.IsInf(sum, -1) {
		return term
	}
	return max(sum, term) + math.Log1p(math.Exp(-math.Abs(sum-term)))
}

// timesLikelihood is the log of prior × likelihood, as a density of the logit.
func timesLikelihood(logPrior func(Proportion) float64, likelihood Beta) func(float64) float64 {
	return func(t float64) float64 {
		x := ProportionAtLogit(t)
		return logPrior(x) + likelihood.LogitLogPDF(x) // which includes dx/dt
	}
}

// A hump is one piece of the prior times the likelihood, on the logit scale.
type hump struct {
	support    Interval
	logDensity func(float64) float64
	mode, peak float64
}

func (p piece) hump(likelihood Beta) hump {
	const farthest, farthestMode = 5000, 100
	low, high := max(Logit(p.support.Low), -farthest), min(Logit(p.support.High), farthest)
	logDensity := timesLikelihood(p.logDensity, likelihood)
	mode := quadrature.HighestPoint(logDensity, max(low, -farthestMode), min(high, farthestMode), 1e-12)
	return hump{Interval{low, high}, logDensity, mode, logDensity(mode)}
}

// Posterior integrates prior × likelihood on the logit scale. With no flips it is the prior.
// The evidence is the ratio of the two totals.
func (p Prior) Posterior(f Flips) *Tabulated {
	const depth = 45
	likelihood := f.Likelihood()
	humps := make([]hump, len(p))
	var top hump
	for i, piece := range p {
		humps[i] = piece.hump(likelihood)
		if i == 0 || humps[i].peak > top.peak {
			top = humps[i]
		}
	}
	var breaks []float64
	for _, h := range humps {
		if h.peak > top.peak-depth {
			around := quadrature.OutwardsWithin(h.logDensity, h.mode, 1, depth, h.support.Low, h.support.High)
			breaks = append(breaks, around...)
		}
	}
	slices.Sort(breaks)
	d := tabulate(timesLikelihood(p.logDensity, likelihood), top.peak, top.mode, slices.Compact(breaks), true, 1e-7)
	d.LogTotal -= math.Log(f.Total() + 1)
	return d
}
