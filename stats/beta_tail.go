package stats

import (
	"math"

	"gonum.org/v1/gonum/mathext"
)

// tails returns P(X ≤ x) and P(X > x). The one on x's side of the mean is
// computed directly, so it is accurate even when tiny.
func (d Beta) tails(x rate) (below, above float64) {
	if d.pastMean(x) {
		above = math.Exp(d.logKernel(x)) * d.Mirror().tailRatio(x.mirror())
		return 1 - above, above
	}
	below = math.Exp(d.logKernel(x)) * d.tailRatio(x)
	return below, 1 - below
}

// logCDF does not underflow, however far out x is.
func (d Beta) logCDF(x rate) float64 {
	if d.pastMean(x) {
		_, above := d.tails(x)
		return math.Log1p(-above)
	}
	return d.logKernel(x) + math.Log(d.tailRatio(x))
}

// pastMean reports whether the upper tail's fraction converges faster than the lower's.
func (d Beta) pastMean(x rate) bool { return x.p*(d.b+1) > x.q*(d.a+1) }

// tailRatio is the CDF divided by the kernel, for x up to the mean.
//
// Near the mean the continued fraction needs more terms as the shapes grow.
// A series carries the integral out to three sds instead, so that a billion
// observations cost about what a thousand do.
func (d Beta) tailRatio(x rate) float64 {
	if min(d.a, d.b) > 1000 {
		toMean := (d.a*x.q - d.b*x.p) / (d.a + d.b)
		if reach := 3*d.SD() - toMean; reach > 0 {
			height, area := d.seriesBelow(x, reach)
			far := rate{p: x.p - reach, q: x.q + reach}
			return (area + height*far.p*far.q/d.continuedFraction(far)) / (x.p * x.q)
		}
	}
	return 1 / d.continuedFraction(x)
}

// continuedFraction is the kernel divided by the CDF (DiDonato and Morris 1992,
// equation 40), evaluated by Lentz's method until it converges.
func (d Beta) continuedFraction(x rate) float64 {
	a, b := d.a, d.b
	lead := a*x.q - b*x.p + 1
	value := a * lead / (a + 1)
	c, inverse := value, 0.0
	for m := 1.0; ; m++ {
		shared := m * (b - m) * x.p / (a + 2*m - 1)
		numerator := shared * (a + m - 1) * (a + b + m - 1) * x.p / (a + 2*m - 1)
		denominator := m + shared + (a+m)*(lead+m*(1+x.q))/(a+2*m+1)
		c = denominator + numerator/c
		inverse = 1 / (denominator + numerator*inverse)
		value *= c * inverse
		if !(math.Abs(c*inverse-1) > 1e-15) {
			return value
		}
	}
}

// seriesBelow returns the density at x − reach and its integral from there to x,
// both relative to the density at x. The Taylor terms follow from
// x(1−x) f′ = ((a−1)(1−x) − (b−1)x) f.
func (d Beta) seriesBelow(x rate, reach float64) (height, area float64) {
	h := -reach / (x.p * x.q)
	slope, skew := h*((d.a-1)*x.q-(d.b-1)*x.p), h*(x.q-x.p)
	curve := h * reach
	previous, term := 0.0, 1.0
	for k := 0.0; math.Abs(term)+math.Abs(previous) > 1e-15; k++ {
		share := 1 / (k + 1)
		height += term
		area += term * share
		previous, term = term, ((slope-skew*k)*term+curve*(d.a+d.b-1-k)*previous)*share
	}
	return height, area * reach
}

// logitQuantile uses Newton's method. The log CDF of the logit is concave,
// so the method converges from any start.
func (d Beta) logitQuantile(p float64) float64 {
	if p > 0.5 {
		return -d.Mirror().logitQuantile(1 - p)
	}
	if p <= 0 {
		return math.Inf(-1)
	}
	mode, width := d.logitPeak()
	t, logP := mode+width*mathext.NormalQuantile(p), math.Log(p)
	for range 100 {
		x := rateAtLogit(t)
		logCDF := d.logCDF(x)
		t -= (logCDF - logP) * math.Exp(logCDF-d.logKernel(x))
		if math.Abs(logCDF-logP) < 1e-8 {
			break // the error is now the square of that
		}
	}
	return t
}
