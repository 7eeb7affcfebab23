package diagnose

import (
	"math"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/panels/chains"
	"bayeslab/app/panels/coin"
	"bayeslab/app/setting"
	"bayeslab/app/table"
	"bayeslab/app/view"
	"bayeslab/mcmc/diag"
	"bayeslab/stats"
)

// A diagnosis is the diagnose lab with one set of draws.
type diagnosis struct {
	chains.Variable
	source *table.Draws
}

func (d diagnosis) overview() []view.Block {
	return []view.Block{
		view.Figure{Name: "posterior", Title: d.source.Source, Height: 250, Make: func() (chart.Chart, markup.HTML) {
			sentence := markup.F("{} of {}, after the burn-in. Their histograms should agree.",
				number.Counted(float64(len(d.All)), "chain"), number.Counted(float64(len(d.All[0])-d.Burnin), "draw"))
			exactLabel := ""
			if d.Exact != nil {
				exactLabel = "Exact " + coin.BetaName(coin.PriorOf(d.Values))
			} else if d.On("compare") {
				sentence += " To compare them with a Beta, enter its alpha and beta."
			}
			density := d.Histograms(exactLabel)
			density.Support = d.apparentSupport()
			return density, sentence
		}},
		d.Trace("trace", 180),
	}
}

// apparentSupport stops at 0 if no draw crosses it, and at 1 for a rate that comes near it.
func (d diagnosis) apparentSupport() stats.Interval {
	percentiles := d.Summary().Result.Percentiles
	lowest, highest := percentiles[0], percentiles[100]
	switch {
	case lowest >= 0 && highest <= 1 && highest > 0.9:
		return chart.Unit
	case lowest >= 0:
		return stats.Interval{High: math.Inf(1)}
	case highest <= 0 && d.Exact == nil:
		return stats.Interval{Low: math.Inf(-1)}
	}
	return stats.Interval{}
}

func (d diagnosis) evidence() diag.Evidence {
	e := d.Variable.Evidence(diag.RandomWalkRates)
	for _, at := range d.source.Divergent {
		if at >= d.Burnin {
			e.Divergences++
		}
	}
	return e
}

func (d diagnosis) verdict() []view.Block {
	return []view.Block{chains.VerdictOn(d.evidence(), adviceToAuthor, d.scope())}
}

// scope says what the verdict is about, where that is not all of the user's draws.
func (d diagnosis) scope() markup.HTML {
	switch {
	case d.source != d.Brought:
		return " These are example draws, not yours."
	case d.source.Unread > 0:
		return markup.F(" This covers only “{}”, of {}: choose each under Parameter.",
			d.Label, number.Counted(float64(d.source.Unread+1), "parameter"))
	}
	return ""
}

// remedy tries the one thing that can be done without new draws.
func (d diagnosis) remedy() []view.Block {
	before, half := d.evidence(), len(d.All[0])/2
	finding := before.Finding()
	mayBeTheStart := finding >= diag.Diverged && finding <= diag.MissedMean
	if !mayBeTheStart || d.Burnin >= half {
		return nil
	}
	return view.Remember(d.Input, "remedy", d.KeptFingerprint()+d.Fingerprint("compare", "alpha", "beta"), func() chains.Change {
		discard := chains.Change{Words: "discard the first half", Link: setting.Link{"burnin": number.Plain(float64(half))}}
		trial := diagnosis{ownDraws(discard.Trial(d.Input), d.source), d.source}
		if (chains.Outcome{trial.evidence()}).Mends(chains.Outcome{before}) {
			return discard
		}
		return chains.Change{}
	}).Offer()
}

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
