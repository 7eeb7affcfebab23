package lab

import (
	"math"
	"slices"

	"bayeslab/app/number"
	"bayeslab/app/setting"
	"bayeslab/app/view"
	"bayeslab/mcmc/diag"
	"bayeslab/stats"
)

func (w walk) advice(finding diag.Finding) string {
	_, humps := w.spanningSigma()
	switch {
	case finding == diag.TooShort || finding == diag.RoughSpread:
		return "Run for more draws."
	case finding == diag.Unsettled:
		return "Burn in for longer, or start inside the posterior."
	case humps:
		return "Use a sigma that can reach across the whole posterior, and run for more draws."
	case finding == diag.SmallSteps:
		return "Raise sigma, until a little under half of the steps move."
	case finding == diag.Stuck || finding == diag.LargeSteps:
		return "Lower sigma, until a little under half of the steps move."
	}
	return "Burn in and run for longer, with a sigma that can reach every part of the posterior."
}

func (w walk) remedy() []view.Block {
	before := w.evidence()
	if before.Finding() == diag.NoProblems {
		return nil
	}
	return view.Remember(w.Input, "remedy", w.draws().keptFingerprint(), func() change {
		return firstThatMends(w.Input, w.changesToTry(before), func(in view.Input) bool {
			trial := w
			trial.Input = in
			return outcome{trial.evidence()}.mends(outcome{before})
		})
	}).offer()
}

// changesToTry begins with what the finding suggests, and goes on from small changes to large.
func (w walk) changesToTry(e diag.Evidence) []change {
	const span = "span the whole posterior: set sigma to "
	spanning, humps := w.spanningSigma()
	// A hump may be too small to count in the sd, and still move the mean.
	widest := number.Round(max(stats.Central(w.posterior(), 0.9999).Width(), sigmaRange.Min), 1)
	tune := setSigma("tune sigma to ", w.tunedSigma())
	sigmas := []change{tune, setSigma(span, spanning), setSigma(span, widest), {}}
	if humps {
		sigmas[0], sigmas[1] = sigmas[1], sigmas[0]
	}
	longer := runLonger(w.Input, e.ESS(), maxDraws)
	start := number.Plain(insideUnit(number.Round(w.typicalStarts()[2], 12)))
	startInside := change{"start inside the posterior", setting.Link{"start": start}}

	var suggested []change
	switch finding := e.Finding(); {
	case finding == diag.TooShort || finding == diag.RoughSpread:
		suggested = []change{longer}
	case !humps && (finding == diag.Unsettled || finding == diag.Disagree):
		suggested = []change{w.longerBurnin(w.Number("sigma"))}
	}
	return slices.Concat(suggested,
		pairings(sigmas, change{}),
		[]change{tune.and(w.longerBurnin(w.tunedSigma()))},
		pairings(sigmas, runFor(20_000)),
		pairings([]change{startInside}, change{}, tune, tune.and(runFor(20_000))),
		pairings(sigmas, runFor(longestTrial(w.Input, maxDraws))))
}

func setSigma(words string, sigma float64) change {
	return change{words + number.Plain(sigma), setting.Link{"sigma": number.Plain(sigma)}}
}

// longerBurnin allows for the walk from the farthest start, at 0.4 sigma a step.
func (w walk) longerBurnin(sigma float64) change {
	mean, farthest := w.posterior().Mean(), 0.0
	for _, start := range w.run().result.Starts {
		farthest = max(farthest, math.Abs(start-mean))
	}
	burnin := number.Round(max(1.5*farthest/(0.4*sigma), 2*w.Number("burnin"), 500), 1)
	total := burnin + max(w.Number("draws")-w.Number("burnin"), 4500)
	return change{"burn in for " + number.Of(burnin, "draw"), setting.Link{"burnin": number.Plain(burnin), "draws": number.Plain(total)}}
}
