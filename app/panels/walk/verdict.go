package walk

import (
	"bayeslab/app/number"
	"bayeslab/app/panels/chains"
	"bayeslab/app/view"
	"bayeslab/mcmc/diag"
	"bayeslab/stats"
)

func (w Walk) verdict() []view.Block {
	return []view.Block{chains.VerdictOn(w.evidence(), w.advice, "")}
}

func (w Walk) evidence() diag.Evidence { return w.Theta().Evidence(w.healthyRates()) }

// healthyRates allows the low acceptance that crossing between humps needs.
func (w Walk) healthyRates() stats.Interval {
	rates := diag.RandomWalkRates
	if w.hasHumps() {
		rates.Low *= max(w.tunedSigma()/w.spanningSigma(), 0.1)
	}
	return rates
}

// spanningSigma is the best step for a normal posterior of the same sd.
func (w Walk) spanningSigma() float64 {
	return number.Round(max(2.4*w.posterior().SD(), sigmaRange.Min), 2)
}

// hasHumps reports whether the posterior has humps that only the spanning step can cross.
// The tuned step then suits one hump, and is far smaller.
func (w Walk) hasHumps() bool { return w.tunedSigma() < w.spanningSigma()/2 }

func (w Walk) advice(finding diag.Finding) string {
	switch {
	case finding == diag.TooShort || finding == diag.RoughSpread:
		return "Run for more draws."
	case finding == diag.Unsettled:
		return "Burn in for longer, or start inside the posterior."
	case w.hasHumps():
		return "Use a sigma that can reach across the whole posterior, and run for more draws."
	case finding == diag.SmallSteps:
		return "Raise sigma, until a little under half of the steps move."
	case finding == diag.Stuck || finding == diag.LargeSteps:
		return "Lower sigma, until a little under half of the steps move."
	}
	return "Burn in and run for longer, with a sigma that can reach every part of the posterior."
}
