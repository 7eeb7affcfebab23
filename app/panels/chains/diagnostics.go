package chains

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/plot"
	"bayeslab/app/view"
	"bayeslab/mcmc/diag"
	"bayeslab/stats"
)

// Diagnostics are the figures that show how well the chains mix.
func (v Variable) Diagnostics() []view.Block {
	return []view.Block{
		v.ChainPicker(),
		view.Figure{Name: "autocorrelation", Title: "Autocorrelation", Height: 220, Half: true, Make: v.autocorrelation},
		view.Figure{Name: "running-mean", Title: "Running mean", Height: 220, Half: true, Make: v.runningMean},
		view.Figure{Name: "ranks", Title: "Ranks of each chain’s draws among all", Height: 140, Make: v.ranks},
		view.Note("The numbers above use every chain, and took {}.", summaryOf(v.Input, v.source).Time("diagnose-ms")),
	}
}

const maxLag = 47

var autocorrelationsOf = view.RememberedFor(func(in view.Input, source *Source) (series []chart.Series) {
	for _, chain := range chart.Chains(source.kept(in)) {
		view.MakeRoom(len(chain.Draws))
		points := chart.Indexed(0, diag.Autocorrelation(chain.Draws, maxLag, in.Pause))
		series = append(series, chart.Series{Role: "thin " + chain.Role, Label: chain.Label, Points: points})
	}
	return series
})

func (v Variable) autocorrelation() (chart.Chart, markup.HTML) {
	lines := chart.Lines{
		X:      plot.Axis{Label: "Lag", Whole: true, Interval: stats.Interval{High: maxLag}},
		Y:      plot.Axis{Label: "Correlation", Interval: stats.Interval{Low: -0.25, High: 1}},
		Series: shown(v, autocorrelationsOf(v.Input, v.source)), RulesY: []chart.Rule{{Role: "muted"}}, Key: true,
	}
	sentence := markup.HTML("How alike draws are, so many steps apart. " +
		"The sooner this falls to 0, the more each draw is worth.")
	if v.Summary().Frozen > 0 {
		sentence += " A chain that never moved has no line."
	}
	return lines, sentence
}

func (v Variable) runningMean() (chart.Chart, markup.HTML) {
	const mostPoints = 150
	kept := v.kept()
	length := len(kept[0])
	counts := stats.Interval{High: float64(length)}.Evenly(min(length, mostPoints) + 1)[1:]

	lines := chart.Lines{X: plot.Axis{Label: "Draws after burn-in", Whole: true}, Key: true}
	lines.X.Interval = stats.Interval{Low: 1, High: float64(max(length, 2))}
	lines.Y.Label = "Mean so far"
	for _, chain := range shown(v, chart.Chains(kept)) {
		v.Pause()
		series := chart.Series{Role: "thin " + chain.Role, Label: chain.Label, At: meanUpTo(chain.Draws)}
		for _, count := range counts {
			count = math.Round(count)
			series.Points = append(series.Points, plot.Point{X: count, Y: series.At(count)})
		}
		lines.Series = append(lines.Series, series)
	}
	if v.Exact == nil {
		return lines, "Each chain’s mean should settle on the same value."
	}
	lines.RulesY = []chart.Rule{{Role: "posterior", Label: "Exact mean", At: v.Exact.Mean()}}
	return lines, markup.F("Each chain’s mean should close in on the exact {}.", v.Show(v.Exact.Mean()))
}

// meanUpTo gives the mean of the first so many values. It carries its sum on from one call to the next.
func meanUpTo(values []float64) func(count float64) float64 {
	sum, done := 0.0, 0
	return func(count float64) float64 {
		if int(count) < done {
			sum, done = 0, 0
		}
		sum += floats.Sum(values[done:int(count)])
		done = int(count)
		return sum / count
	}
}

// evenShare is a healthy chain's share of draws in each band of ranks.
const evenShare = 1.0 / diag.RankBins

func (v Variable) ranks() (chart.Chart, markup.HTML) {
	s := v.Summary()
	histograms := s.Ranks
	sentence := markup.HTML("Chains that explore the same distribution " +
		"each get an even share of low, middle and high ranks.")
	if histograms == nil {
		histograms = make([][diag.RankBins]float64, len(v.All))
		sentence = markup.F("There are no ranks to show: {}.", whyNoDiagnostics(s))
	}
	top := 2 * evenShare
	for _, shares := range histograms {
		top = max(top, floats.Max(shares[:]))
	}
	panels := chart.Panels{MinWidth: 160}
	for i, chain := range shown(v, chart.Chains(v.All)) {
		panels.Panels = append(panels.Panels, rankHistogram(chain, shown(v, histograms)[i], top))
	}
	return panels, sentence
}

func rankHistogram(chain chart.Sample, shares [diag.RankBins]float64, top float64) chart.Lines {
	centres := stats.Interval{Low: evenShare / 2, High: 1 - evenShare/2}.Evenly(diag.RankBins)
	bars := chart.Series{Role: chain.Role, Style: chart.Bars}
	for bin, share := range shares {
		bars.Points = append(bars.Points, plot.Point{X: centres[bin], Y: share})
	}
	ends := []plot.Tick{{At: 0, Label: "low"}, {At: 1, Label: "high"}}
	return chart.Lines{
		X:      plot.Axis{Label: "Rank, as a share", Interval: chart.Unit, Ticks: ends},
		Y:      plot.Axis{Label: chain.Label + ": share", Interval: stats.Interval{High: top}, Percent: true},
		Series: []chart.Series{bars}, RulesY: []chart.Rule{{Role: "data", At: evenShare}},
	}
}
