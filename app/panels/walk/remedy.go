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

func (w Walk) remedy() []view.Block { return remedyOf(w.Input, w.model).Offer() }

var remedyOf = view.RememberedFor(func(in view.Input, model *Model) chains.Change {
	before := model.At(in).evidence()
	if before.Finding() == diag.NoProblems {
		return chains.Change{}
	}
	return chains.FirstThatMends(in, model.At(in).changesToTry(before), func(trial view.Input) bool {
		return chains.Outcome{model.At(trial).evidence()}.Mends(chains.Outcome{before})
	})
})

// changesToTry begins with what the finding suggests, and goes on from small changes to large.
func (w Walk) changesToTry(e diag.Evidence) []chains.Change {
	tune := setSigma("tune sigma to ", w.tunedSigma())
	sigmas := w.sigmasToTry(tune)
	long, longest := chains.RunFor(20_000), chains.RunFor(chains.LongestTrial(w.Input, setting.MaxDraws))
	start := number.Plain(InsideUnit(number.Round(w.typicalStarts()[2], 12)))
	startInside := chains.Change{Words: "start inside the posterior", Link: setting.Link{"start": start}}
	return slices.Concat(
		w.suggestedBy(e),
		sigmas,
		[]chains.Change{tune.And(w.longerBurnin(w.tunedSigma()))},
		chains.Pairings(sigmas, long),
		[]chains.Change{startInside, startInside.And(tune), startInside.And(tune.And(long))},
		chains.Pairings(sigmas, longest))
}

func (w Walk) suggestedBy(e diag.Evidence) []chains.Change {
	finding := e.Finding()
	mayBeTheStart := finding == diag.Unsettled || finding == diag.Disagree
	switch {
	case finding == diag.TooShort || finding == diag.RoughSpread:
		return []chains.Change{chains.RunLonger(w.Input, e.ESS(), setting.MaxDraws)}
	case mayBeTheStart && !w.hasHumps():
		return []chains.Change{w.longerBurnin(w.Number("sigma"))}
	}
	return nil
}

// sigmasToTry ends with leaving sigma as it is.
func (w Walk) sigmasToTry(tune chains.Change) []chains.Change {
	const words = "span the whole posterior: set sigma to "
	span := setSigma(words, w.spanningSigma())
	// A hump may be too small to count in the sd, and still move the mean.
	spanTails := setSigma(words, number.Round(max(stats.Central(w.posterior(), 0.9999).Width(), sigmaRange.Min), 1))
	if w.hasHumps() {
		return []chains.Change{span, tune, spanTails, {}}
	}
	return []chains.Change{tune, span, spanTails, {}}
}

func setSigma(words string, sigma float64) chains.Change {
	return chains.Change{Words: words + number.Plain(sigma), Link: setting.Link{"sigma": number.Plain(sigma)}}
}

// longerBurnin allows for the walk from the farthest start, at 0.4 sigma a step.
func (w Walk) longerBurnin(sigma float64) chains.Change {
	mean, farthest := w.posterior().Mean(), 0.0
	for _, start := range w.Run().Starts {
		farthest = max(farthest, math.Abs(start-mean))
	}
	burnin := number.Round(max(1.5*farthest/(0.4*sigma), 2*w.Number("burnin"), 500), 1)
	total := burnin + max(w.Number("draws")-w.Number("burnin"), 4500)
	link := setting.Link{"burnin": number.Plain(burnin), "draws": number.Plain(total)}
	return chains.Change{Words: "burn in for " + number.Counted(burnin, "draw"), Link: link}
}
