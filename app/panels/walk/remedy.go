package walk

import (
	"math"
	"slices"

	"bayeslab/app/number"
	"bayeslab/app/panels/chains"
	"bayeslab/app/setting"
	"bayeslab/app/view"
	"bayeslab/mcmc/diag"
	"bayeslab/stats"
)

func (w Walk) advice(finding diag.Finding) string {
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

func (w Walk) remedy() []view.Block {
	before := w.evidence()
	if before.Finding() == diag.NoProblems {
		return nil
	}
	return view.Remember(w.Input, "remedy", w.draws().KeptFingerprint(), func() chains.Change {
		return chains.FirstThatMends(w.Input, w.changesToTry(before), func(in view.Input) bool {
			trial := w
			trial.Input = in
			return chains.Outcome{trial.evidence()}.Mends(chains.Outcome{before})
		})
	}).Offer()
}

// changesToTry begins with what the finding suggests, and goes on from small changes to large.
func (w Walk) changesToTry(e diag.Evidence) []chains.Change {
	const span = "span the whole posterior: set sigma to "
	spanning, humps := w.spanningSigma()
	// A hump may be too small to count in the sd, and still move the mean.
	widest := number.Round(max(stats.Central(w.Posterior(), 0.9999).Width(), sigmaRange.Min), 1)
	tune := setSigma("tune sigma to ", w.tunedSigma())
	sigmas := []chains.Change{tune, setSigma(span, spanning), setSigma(span, widest), {}}
	if humps {
		sigmas[0], sigmas[1] = sigmas[1], sigmas[0]
	}
	longer := chains.RunLonger(w.Input, e.ESS(), chains.MaxDraws)
	start := number.Plain(InsideUnit(number.Round(w.typicalStarts()[2], 12)))
	startInside := chains.Change{Words: "start inside the posterior", Link: setting.Link{"start": start}}

	var suggested []chains.Change
	switch finding := e.Finding(); {
	case finding == diag.TooShort || finding == diag.RoughSpread:
		suggested = []chains.Change{longer}
	case !humps && (finding == diag.Unsettled || finding == diag.Disagree):
		suggested = []chains.Change{w.longerBurnin(w.Number("sigma"))}
	}
	return slices.Concat(suggested,
		chains.Pairings(sigmas, chains.Change{}),
		[]chains.Change{tune.And(w.longerBurnin(w.tunedSigma()))},
		chains.Pairings(sigmas, chains.RunFor(20_000)),
		chains.Pairings([]chains.Change{startInside}, chains.Change{}, tune, tune.And(chains.RunFor(20_000))),
		chains.Pairings(sigmas, chains.RunFor(chains.LongestTrial(w.Input, chains.MaxDraws))))
}

func setSigma(words string, sigma float64) chains.Change {
	return chains.Change{Words: words + number.Plain(sigma), Link: setting.Link{"sigma": number.Plain(sigma)}}
}

// longerBurnin allows for the walk from the farthest start, at 0.4 sigma a step.
func (w Walk) longerBurnin(sigma float64) chains.Change {
	mean, farthest := w.Posterior().Mean(), 0.0
	for _, start := range w.run().Result.Starts {
		farthest = max(farthest, math.Abs(start-mean))
	}
	burnin := number.Round(max(1.5*farthest/(0.4*sigma), 2*w.Number("burnin"), 500), 1)
	total := burnin + max(w.Number("draws")-w.Number("burnin"), 4500)
	return chains.Change{Words: "burn in for " + number.Counted(burnin, "draw"), Link: setting.Link{"burnin": number.Plain(burnin), "draws": number.Plain(total)}}
}
