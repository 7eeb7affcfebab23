package stats

import (
	"math"
	"slices"
)

// A Prior is any density for a coin's rate, up to a constant. It is a sum of
// pieces, in order of where they begin, each of which has a single peak when multiplied by a likelihood.
type Prior []piece

type piece struct {
	span       Interval
	logDensity func(rate) float64
}

var unit = Interval{0, 1}

// LogitNormal makes the logit of the rate normal.
func LogitNormal(mu, sd float64) Prior {
	return Prior{{unit, func(x rate) float64 { return Normal{mu, sd}.LogPDF(x.logit) - x.logP() - x.mirror().logP() }}}
}

// TruncatedNormal is a normal density cut off at 0 and 1.
func TruncatedNormal(mu, sd float64) Prior {
	return Prior{{unit, func(x rate) float64 { return Normal{mu, sd}.LogPDF(x.p) }}}
}

// Mixture gives the first beta the weight, and the second the rest.
func Mixture(weight float64, first, second Beta) (p Prior) {
	for i, d := range []Beta{first, second} {
		if logWeight := math.Log([]float64{weight, 1 - weight}[i]); !math.IsInf(logWeight, -1) {
			p = append(p, piece{unit, func(x rate) float64 { return logWeight + d.logPDF(x) }})
		}
	}
	return p
}

// Polyline joins heights at rising rates with straight lines. It is empty if it has no area.
func Polyline(rates, heights []float64) (p Prior) {
	for i := 1; i < len(rates); i++ {
		span, left, right := Interval{rates[i-1], rates[i]}, heights[i-1], heights[i]
		if span.Width() > 1e-12 && left+right > 0 {
			p = append(p, piece{span, func(x rate) float64 {
				return math.Log((left*max(x.q-(1-span.High), 0) + right*max(x.p-span.Low, 0)) / span.Width())
			}})
		}
	}
	return p
}

// AllowedRate is one at which the prior is positive.
func (p Prior) AllowedRate() float64 { return (p[0].span.Low + p[0].span.High) / 2 }

// LogDensity is the log of the prior, up to its constant.
func (p Prior) LogDensity(x float64) float64 {
	if x <= 0 || x >= 1 {
		return math.Inf(-1)
	}
	return p.logDensity(rateOf(x))
}

func (p Prior) logDensity(x rate) float64 {
	sum := math.Inf(-1)
	for i := range p {
		if span := &p[i].span; x.p < span.Low {
			break
		} else if x.p >= span.High && span.High < 1 {
			continue
		}
		if term := p[i].logDensity(x); math.IsInf(sum, -1) {
			sum = term
		} else {
			sum = max(sum, term) + math.Log1p(math.Exp(-math.Abs(sum-term)))
		}
	}
	return sum
}

// Posterior integrates prior × likelihood on the logit scale. With no flips it is the prior.
// The evidence is the ratio of the two totals.
func (p Prior) Posterior(f Flips) *Tabulated {
	const depth, farthest = 45, 5000
	likelihood := f.Likelihood()
	weighted := func(logPrior func(rate) float64) func(float64) float64 {
		return func(t float64) float64 {
			x := rateAtLogit(t)
			return logPrior(x) + likelihood.logKernel(x) // the kernel includes dx/dt
		}
	}

	type hump struct {
		span       Interval
		logDensity func(float64) float64
		mode, peak float64
	}
	humps, top := make([]hump, len(p)), 0
	for i, piece := range p {
		h := &humps[i]
		h.span = Interval{max(Logit(piece.span.Low), -farthest), min(Logit(piece.span.High), farthest)}
		h.logDensity = weighted(piece.logDensity)
		h.mode = highestPoint(h.logDensity, max(h.span.Low, -100), min(h.span.High, 100), 1e-12)
		if h.peak = h.logDensity(h.mode); h.peak > humps[top].peak {
			top = i
		}
	}
	var breaks []float64
	for _, h := range humps {
		if h.peak > humps[top].peak-depth {
			breaks = append(breaks, outwards(h.logDensity, h.mode, 1, depth, h.span)...)
		}
	}
	slices.Sort(breaks)
	d := tabulate(weighted(p.logDensity), humps[top].peak, humps[top].mode, slices.Compact(breaks), true, 1e-7)
	d.LogTotal -= math.Log(f.Total() + 1)
	return d
}
