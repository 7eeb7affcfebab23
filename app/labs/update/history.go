package update

import (
	"math"
	"slices"
	"strconv"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/panels/coin"
	"bayeslab/app/plot"
	"bayeslab/app/view"
	"bayeslab/stats"
)

// The posterior at earlier points in the sequence.

func (u updating) posteriorAfter(flips int) stats.Beta { return u.prior.Update(u.order.after(flips)) }

// trueRate is marked only where every flip was made at it.
func (u updating) trueRate() []chart.Rule {
	hasOneRate := u.Has("flips") && u.Has("flipped-at") && u.order.earlier.Total() == 0
	if !hasOneRate {
		return nil
	}
	return []chart.Rule{{Role: "data", Label: "True rate", At: u.Number("flipped-at")}}
}

// earlierPosteriors fade with age.
func (u updating) earlierPosteriors() (curves []chart.Curve) {
	const shown = 6
	now := u.Int("upto")
	stride := max(now/(shown+1), 1)
	for age := shown; age >= 1; age-- {
		flips := now - age*stride
		if flips >= 0 && u.order.after(flips).Total() > 0 {
			role := "thin posterior age-" + strconv.Itoa(age)
			curves = append(curves, chart.CurveOf(role, "", u.posteriorAfter(flips)))
		}
	}
	return curves
}

func (u updating) checkpoints() []int {
	count := len(u.order.flips)
	points := []int{0, count / 10, count * 2 / 5, count}
	if u.Has("checkpoints") {
		points = nil
		for _, at := range u.List("checkpoints") {
			points = append(points, min(int(at), count))
		}
	}
	slices.Sort(points)
	return slices.Compact(points)
}

func (u updating) checkpointName(flips int) string {
	earlier := u.order.earlier.Total()
	if earlier > 0 {
		return number.Exact(earlier) + " earlier + " + number.Counted(float64(flips), "flip")
	}
	return number.Counted(float64(flips), "flip")
}

func (u updating) oneAtATime() []view.Block {
	buttons := u.flipButtons()
	buttons.Buttons = append(buttons.Buttons, view.Button{Label: "Start from no flips", Changes: sequence{}.link()})
	if !u.Has("flips") {
		return []view.Block{buttons, view.Text("Counts do not say in what order the flips came. " +
			"Add some flips to watch the posterior change with each one.")}
	}
	earlier := view.Prose{}
	if u.order.earlier.Total() > 0 {
		earlier = view.Text("These flips come after an earlier {}, in no known order. "+
			"Every posterior here includes those.", coin.FlipsName(u.order.earlier))
	}
	const title = "The posterior at each checkpoint"
	return []view.Block{
		buttons, earlier, view.Group("", "checkpoints"),
		view.Figure{Name: "checkpoints", Title: title, Height: 260, Make: u.checkpointsChart},
		u.checkpointsTable(),
		view.Figure{Name: "narrowing", Title: "The interval as flips come in", Height: 240, Make: u.narrowing},
	}
}

func (u updating) checkpointsChart() (chart.Chart, markup.HTML) {
	density := coin.Chart()
	density.Rules = u.trueRate()
	for i, flips := range u.checkpoints() {
		curve := chart.CurveOf(chart.SeriesRole(i), u.checkpointName(flips), u.posteriorAfter(flips))
		density.Curves = append(density.Curves, curve.Focused())
	}
	return density, "Each posterior is the prior for the flips that follow. " +
		"The order changes the path, but not where it ends."
}

func (u updating) checkpointsTable() view.Prose {
	level := u.Number("level")
	var rows [][]any
	for _, flips := range u.checkpoints() {
		d := u.posteriorAfter(flips)
		mean, interval := number.Rate(d.Mean(), d.SD()), coin.RateRange(stats.Central(d, level), d.SD())
		rows = append(rows, []any{u.checkpointName(flips), coin.BetaName(d), mean, interval})
	}
	head := []string{"After", "Posterior", "Mean", number.Level(level) + " central interval"}
	return view.Table("Checkpoints", head, rows...)
}

func (u updating) narrowing() (chart.Chart, markup.HTML) {
	count, level := len(u.order.flips), u.Number("level")
	intervalAfter := func(flips float64) stats.Interval { return stats.Central(u.posteriorAfter(int(flips)), level) }
	band := chart.Series{Role: "posterior", Label: number.Level(level) + " interval", Style: chart.Band}
	band.At = func(flips float64) float64 { return intervalAfter(flips).Low }
	band.UpperAt = func(flips float64) float64 { return intervalAfter(flips).High }
	mean := chart.Series{Role: "posterior", Label: "Mean"}
	mean.At = func(flips float64) float64 { return u.posteriorAfter(int(flips)).Mean() }
	for _, at := range (stats.Interval{High: float64(count)}).Evenly(min(count+1, 120)) {
		flips := math.Round(at)
		interval := intervalAfter(flips)
		band.Points = append(band.Points, plot.Point{X: flips, Y: interval.Low})
		band.Upper = append(band.Upper, plot.Point{X: flips, Y: interval.High})
		mean.Points = append(mean.Points, plot.Point{X: flips, Y: mean.At(flips)})
	}
	lines := chart.Lines{
		X: plot.Axis{Label: "Flips", Whole: true}, Y: plot.Axis{Label: coin.Axis},
		Series: []chart.Series{band, mean}, RulesY: u.trueRate(),
	}
	firstWidth, lastWidth := intervalAfter(0).Width(), intervalAfter(float64(count)).Width()
	if firstWidth > 0.3 {
		lines.Y.Interval = chart.Unit
	}
	if u.Int("upto") < count {
		lines.RulesX = []chart.Rule{{Role: "muted", Label: "Shown above", At: u.Number("upto")}}
	}
	return lines, markup.F("The interval’s width goes from {} to {}. "+
		"In the long run, four times the flips make it half as wide.",
		number.Short(firstWidth), number.Short(lastWidth))
}
