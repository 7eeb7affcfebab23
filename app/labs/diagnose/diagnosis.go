package diagnose

import (
	"cmp"
	"math"
	"slices"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/panels/chains"
	"bayeslab/app/panels/coin"
	"bayeslab/app/view"
	"bayeslab/mcmc/draws"
	"bayeslab/stats"
)

func showsOwnDraws(in view.Input) bool { return in.OwnDraws != nil && !in.Given("example") }

// shownFile is the user's draws, or else an example.
func shownFile(in view.Input) *draws.File {
	if showsOwnDraws(in) {
		return in.OwnDraws
	}
	return exampleFile(in)
}

var shownVariable = &chains.Source{
	Draws: func(in view.Input) draws.Array { return shownFile(in).Array },
	Label: func(in view.Input) string { return cmp.Or(shownFile(in).Names[0], "Value") },
	Exact: func(in view.Input) stats.Distribution {
		if in.On("compare") && in.Has("alpha") && in.Has("beta") {
			return coin.PriorOf(in.Values)
		}
		return nil
	},
}

// A diagnosis is the lab with one set of draws.
type diagnosis struct {
	chains.Variable
	file *draws.File
}

func diagnosisAt(in view.Input) diagnosis { return diagnosis{shownVariable.At(in), shownFile(in)} }

func (d diagnosis) parts() []view.Part {
	return slices.Concat(
		[]view.Part{{Build: d.overview}},
		chains.JudgedParts(d.Input, d.verdict, d.remedy, d.Estimates),
		[]view.Part{{Key: "diagnostics", Title: "Diagnostics", Build: d.Diagnostics}})
}

func (d diagnosis) overview() []view.Block {
	return []view.Block{
		view.Figure{Name: "posterior", Title: d.file.Source, Height: 250, Make: d.histograms},
		d.Trace("trace", 180),
	}
}

func (d diagnosis) histograms() (chart.Chart, markup.HTML) {
	sentence := markup.F("{} of {}, after the burn-in. Their histograms should agree.",
		number.Counted(float64(d.file.Chains()), "chain"), number.Counted(float64(d.file.Len()-d.Burnin), "draw"))
	exactLabel := ""
	if d.Exact != nil {
		exactLabel = "Exact " + coin.BetaName(coin.PriorOf(d.Values))
	} else if d.On("compare") {
		sentence += " To compare them with a Beta, enter its alpha and beta."
	}
	density := d.Histograms(exactLabel)
	density.Reach, density.Support = d.reach(), d.apparentSupport()
	return density, sentence
}

// reach is what the histograms must show. Going by percentiles keeps a few wild draws from setting the scale.
func (d diagnosis) reach() stats.Interval {
	percentiles := d.Summary().Percentiles
	bulk := stats.Interval{Low: percentiles[1], High: percentiles[99]}
	all := stats.Interval{Low: percentiles[0], High: percentiles[100]}
	return bulk.Padded(0.4).Within(all.Padded(0))
}

// apparentSupport stops at 0 if no draw crosses it, and at 1 for a rate that comes near it.
func (d diagnosis) apparentSupport() stats.Interval {
	percentiles := d.Summary().Percentiles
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
