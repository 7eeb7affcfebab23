package diagnose

import (
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/panels/chains"
	"bayeslab/app/setting"
	"bayeslab/app/view"
	"bayeslab/mcmc/diag"
	"bayeslab/mcmc/draws"
)

func (d diagnosis) verdict() []view.Block {
	return []view.Block{chains.VerdictOn(d.evidence(), adviceToAuthor, d.scope())}
}

// scope says what the verdict is about, where that is not all of the user's draws.
func (d diagnosis) scope() markup.HTML {
	switch {
	case !showsOwnDraws(d.Input):
		return " These are example draws, not yours."
	case d.file.Unread > 0:
		return markup.F(" This covers only “{}”, of {}: choose each under Parameter.",
			d.Label, number.Counted(float64(d.file.Unread+1), "parameter"))
	}
	return ""
}

func (d diagnosis) evidence() diag.Evidence {
	e := d.Evidence(diag.RandomWalkRates)
	e.Divergences = draws.Count(d.file.After(d.Burnin).Diverged)
	return e
}

func (d diagnosis) remedy() []view.Block { return remedyOf(d.Input).Offer() }

// remedyOf tries the one thing that can be done without new draws.
var remedyOf = view.Remembered(func(in view.Input) chains.Change {
	d := diagnosisAt(in)
	before, half := d.evidence(), d.file.Len()/2
	finding := before.Finding()
	mayBeTheStart := finding >= diag.Diverged && finding <= diag.MissedMean
	if !mayBeTheStart || d.Burnin >= half {
		return chains.Change{}
	}
	discard := chains.Change{Words: "discard the first half", Link: setting.Link{"burnin": number.Plain(float64(half))}}
	after := chains.Outcome{diagnosisAt(discard.Trial(in)).evidence()}
	if after.Mends(chains.Outcome{before}) {
		return discard
	}
	return chains.Change{}
})

func adviceToAuthor(finding diag.Finding) string {
	switch finding {
	case diag.Stuck:
		return "Check that your sampler starts where the density is positive and works in logs. Then shrink its steps."
	case diag.Identical:
		return "Give each chain its own seed, and check that none was saved twice."
	case diag.Diverged:
		return "Lower the step size (raise adapt_delta in Stan), or write the model in a non-centred form."
	case diag.SmallSteps:
		return "Make your proposal wider, until a little under half of its steps are accepted."
	case diag.LargeSteps:
		return "Make your proposal narrower, until a little under half of its steps are accepted."
	case diag.Unsettled, diag.Disagree:
		return "If a longer burn-in does not help, run for longer, or look for a second hump."
	case diag.MissedMass, diag.MissedSpread, diag.MissedMean:
		return "Check your log density, and that a rejected step records the old value again."
	default:
		return "Run your sampler for longer."
	}
}
