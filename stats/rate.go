package stats

import "math"

// tiny is the point below which a float64 starts to lose digits.
const tiny = 1e-300

// A rate is a number p in [0, 1], carried with q = 1 − p so that both keep
// their digits near either end. The logit stands in where one of them underflows.
type rate struct{ p, q, logit float64 }

func rateOf(p float64) rate {
	p = min(max(p, 0), 1)
	return rate{p, 1 - p, math.Log(p / (1 - p))}
}

func rateAtLogit(t float64) rate {
	odds := math.Exp(-math.Abs(t))
	larger := 1 / (1 + odds)
	if t < 0 {
		return rate{odds * larger, larger, t}
	}
	return rate{larger, odds * larger, t}
}

// mirror is 1 − r.
func (r rate) mirror() rate { return rate{r.q, r.p, -r.logit} }

func (r rate) logP() float64 {
	if r.p < tiny {
		return r.logit
	}
	return math.Log(r.p)
}

// Logit is log(p / (1 − p)).
func Logit(p float64) float64 { return rateOf(p).logit }

// Logistic is the inverse of Logit.
func Logistic(t float64) float64 { return rateAtLogit(t).p }
