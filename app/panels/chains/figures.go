package chains

import (
	"math"
	"strconv"

	"gonum.org/v1/gonum/floats"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/plot"
	"bayeslab/app/view"
	"bayeslab/mcmc/diag"
	"bayeslab/stats"
)

// ChosenChain is the index of the chain that is singled out, or of the first.
func (d Variable) ChosenChain() int {
	if !d.Has("chain") {
		return 0
	}
	return min(d.Int("chain"), len(d.All)) - 1
}

// shown picks the chains that the figures show.
func shown[T any](d Variable, chains []T) []T {
	if d.Has("chain") {
		return chains[d.ChosenChain():][:1]
	}
	return chains
}

func (d Variable) ChainPicker() view.Buttons {
	picker := view.Row("Chain", d.Button("All", "chain="))
	for chain := range d.All {
		name := strconv.Itoa(chain + 1)
		picker.Buttons = append(picker.Buttons, d.Button(name, "chain="+name))
	}
	return picker
}

// Histograms shows the kept draws, over the exact curve if there is one.
func (d Variable) Histograms(exactLabel string) chart.Density {
	density := chart.Density{XLabel: d.Label, Support: d.Support, Samples: shown(d, chart.Chains(d.kept()))}
	if d.Exact != nil {
		density.Curves = []chart.Curve{chart.CurveOf("posterior", exactLabel, d.Exact).Focused()}
	}
	if d.Reach != nil {
		density.Reach = d.Reach()
	}
	return density
}

func (d Variable) Trace(name string, height float64) view.Figure {
	return view.Figure{Name: name, Title: "Trace", Height: height, Make: func() (chart.Chart, markup.HTML) {
		trace := chart.Trace{YLabel: d.Label, Support: d.Support, Chains: shown(d, chart.Chains(d.All)), Burnin: d.Burnin}
		sentence := markup.HTML("Healthy chains overlap in one level, fuzzy band.")
		if d.Burnin > 0 {
			sentence += markup.F(" The first {} of each, the {}, are left out.", d.Burnin, markup.Term("burn-in", "burn-in"))
		}
		return trace, sentence
	}}
}

// SoFar shows one chain's trace and histogram up to a step.
func (d Variable) SoFar(chain, step int) []view.Block {
	sample := []chart.Sample{{Role: chart.SeriesRole(chain), Label: chart.ChainName(chain), Draws: d.All[chain][:step]}}
	return []view.Block{
		view.Figure{Name: "step-trace", Title: "The trace so far", Height: 180, Half: true, Make: func() (chart.Chart, markup.HTML) {
			room := min(int(plot.NiceStep(max(float64(step), 20))), len(d.All[chain]))
			return chart.Trace{
				YLabel: d.Label, Support: d.Support, Bulk: chart.CurveOf("", "", d.Exact).Bulk, Chains: sample, Length: room,
			}, "A flat stretch is a draw repeated after a rejection."
		}},
		view.Figure{Name: "step-histogram", Title: "The histogram so far", Height: 180, Half: true, Make: func() (chart.Chart, markup.HTML) {
			density := d.Histograms("Exact")
			density.Samples = sample
			return density, markup.F("{} so far, repeats and burn-in included.", number.Counted(float64(step), "draw"))
		}},
		d.ChainPicker(),
	}
}

func (d Variable) Diagnostics() []view.Block {
	return []view.Block{
		d.ChainPicker(),
		view.Figure{Name: "autocorrelation", Title: "Autocorrelation", Height: 220, Half: true, Make: d.autocorrelation},
		view.Figure{Name: "running-mean", Title: "Running mean", Height: 220, Half: true, Make: d.runningMean},
		view.Figure{Name: "ranks", Title: "Ranks of each chain’s draws among all", Height: 140, Make: d.ranks},
		view.Note("The numbers above use every chain, and took {}.", d.Summary().Data("diagnose-ms")),
	}
}

func (d Variable) autocorrelation() (chart.Chart, markup.HTML) {
	const maxLag = 47
	series := view.Remember(d.Input, "autocorrelation of "+d.Label, d.KeptFingerprint(), func() (series []chart.Series) {
		for _, chain := range chart.Chains(d.kept()) {
			view.MakeRoom(len(chain.Draws))
			points := chart.Indexed(0, diag.Autocorrelation(chain.Draws, maxLag, d.Pause))
			series = append(series, chart.Series{Role: "thin " + chain.Role, Label: chain.Label, Points: points})
		}
		return series
	})
	lines := chart.Lines{
		X:      plot.Axis{Label: "Lag", Whole: true, Interval: stats.Interval{High: maxLag}},
		Y:      plot.Axis{Label: "Correlation", Interval: stats.Interval{Low: -0.25, High: 1}},
		Series: shown(d, series), RulesY: []chart.Rule{{Role: "muted"}}, Key: true,
	}
	sentence := markup.HTML("How alike draws are, so many steps apart. The sooner this falls to 0, the more each draw is worth.")
	if d.Summary().Result.Frozen > 0 {
		sentence += " A chain that never moved has no line."
	}
	return lines, sentence
}

func (d Variable) runningMean() (chart.Chart, markup.HTML) {
	lines := chart.Lines{X: plot.Axis{Label: "Draws after burn-in", Whole: true}, Y: plot.Axis{Label: "Mean so far"}, Key: true}
	for _, chain := range shown(d, chart.Chains(d.kept())) {
		d.Pause()
		count := len(chain.Draws)
		series := chart.Series{Role: "thin " + chain.Role, Label: chain.Label, At: meanUpTo(chain.Draws)}
		for _, upto := range (stats.Interval{High: float64(count)}).Evenly(min(count, 150) + 1)[1:] {
			upto = math.Round(upto)
			series.Points = append(series.Points, plot.Point{X: upto, Y: series.At(upto)})
		}
		lines.Series = append(lines.Series, series)
	}
	lines.X.Interval = stats.Interval{Low: 1, High: float64(max(len(d.kept()[0]), 2))}
	if d.Exact == nil {
		return lines, "Each chain’s mean should settle on the same value."
	}
	lines.RulesY = []chart.Rule{{Role: "posterior", Label: "Exact mean", At: d.Exact.Mean()}}
	return lines, markup.F("Each chain’s mean should close in on the exact {}.", d.Show(d.Exact.Mean()))
}

// meanUpTo gives the mean of the first so many values. It carries its sum on from one call to the next.
func meanUpTo(values []float64) func(count float64) float64 {
	sum, done := 0.0, 0
	return func(count float64) float64 {
		if int(count) < done {
			sum, done = 0, 0
		}
		sum, done = sum+floats.Sum(values[done:int(count)]), int(count)
		return sum / count
	}
}

func (d Variable) ranks() (chart.Chart, markup.HTML) {
	const even = 1.0 / diag.RankBins
	s := d.Summary().Result
	histograms, sentence := s.Ranks, markup.HTML("Chains that explore the same distribution each get an even share of low, middle and high ranks.")
	if histograms == nil {
		histograms, sentence = make([][diag.RankBins]float64, len(d.All)), markup.F("There are no ranks to show: {}.", NoDiagnostics(s))
	}
	panels := chart.Panels{MinWidth: 160}
	centres, top := stats.Interval{Low: even / 2, High: 1 - even/2}.Evenly(diag.RankBins), 2*even
	for _, shares := range histograms {
		top = max(top, floats.Max(shares[:]))
	}
	for i, chain := range shown(d, chart.Chains(d.All)) {
		bars := chart.Series{Role: chain.Role, Style: chart.Bars}
		for bin, share := range shown(d, histograms)[i] {
			bars.Points = append(bars.Points, plot.Point{X: centres[bin], Y: share})
		}
		panels.Panels = append(panels.Panels, chart.Lines{
			X:      plot.Axis{Label: "Rank, as a share", Interval: chart.Unit, Ticks: []plot.Tick{{At: 0, Label: "low"}, {At: 1, Label: "high"}}},
			Y:      plot.Axis{Label: chain.Label + ": share", Interval: stats.Interval{High: top}, Percent: true},
			Series: []chart.Series{bars}, RulesY: []chart.Rule{{Role: "data", At: even}},
		})
	}
	return panels, sentence
}
