package ab

import (
	"math"
	"slices"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/panels/coin"
	"bayeslab/app/view"
	"bayeslab/stats"
	"bayeslab/stats/arms"
)

// A gap compares one arm with the baseline.
type gap struct {
	arm
	gapIntervals
	pair arms.Pair
}

type gapIntervals struct{ difference, lift stats.Interval }

// pairOf is the posteriors of the baseline and of another arm.
func pairOf(in view.Input, key string) arms.Pair {
	prior, baseline, other := coin.PriorOf(in.Values), dataOf(in.Values, armKeys[0]), dataOf(in.Values, key)
	return arms.Pair{A: prior.Update(baseline), B: prior.Update(other), Pause: in.Pause}
}

var gapIntervalsOf = view.RememberedFor(func(in view.Input, key string) gapIntervals {
	pair, level := pairOf(in, key), in.Number("level")
	return gapIntervals{stats.Central(arms.Difference(pair), level), stats.Central(arms.Lift(pair), level)}
})

func (t trial) againstBaseline() (gaps []gap) {
	for _, a := range t.arms[1:] {
		gaps = append(gaps, gap{a, gapIntervalsOf(t.Input, a.key), pairOf(t.Input, a.key)})
	}
	return gaps
}

// worthwhileLift is the threshold as a lift, which is negative if a lower rate is better.
func (t trial) worthwhileLift() float64 {
	if t.lowerWins {
		return -t.Number("threshold")
	}
	return t.Number("threshold")
}

// chanceWorthwhile is that of improving on the baseline by more than the threshold.
func (t trial) chanceWorthwhile(g gap) float64 {
	above := arms.Lift(g.pair).Survival(t.worthwhileLift())
	if t.lowerWins {
		return 1 - above
	}
	return above
}

// percentage shows an end of an interval in hundredths, to the digits that the width supports.
func percentage(x float64, interval stats.Interval, unit string) string {
	if math.IsInf(x, 1) {
		return "no limit"
	}
	return number.Signed(number.To(100*x, min(interval.Width(), max(math.Abs(x), 0.1)))) + unit
}

func percentageEnds(name, key string, interval stats.Interval, unit string) view.Phrase {
	return view.Between(
		view.Named(name+"-lower-"+key, interval.Low, percentage(interval.Low, interval, unit)),
		view.Named(name+"-upper-"+key, interval.High, percentage(interval.High, interval, unit)))
}

func (g gap) differenceEnds() view.Phrase { return percentageEnds("diff", g.key, g.difference, "") }

func (g gap) liftEnds() view.Phrase { return percentageEnds("lift", g.key, g.lift, "%") }

func (t trial) gaps() []view.Block {
	gaps, baseline, level := t.againstBaseline(), t.arms[0].name, number.Level(t.level)
	head := []string{
		"Against " + baseline, "Difference in points, " + level, "Lift, " + level,
		"Chance of a gain over " + number.Level(t.Number("threshold")),
	}
	var rows [][]any
	for _, g := range gaps {
		worthwhile := view.Chance("worthwhile-"+g.key, t.chanceWorthwhile(g))
		rows = append(rows, []any{g.name, g.differenceEnds(), g.liftEnds(), worthwhile})
	}
	return []view.Block{
		view.Group("", "threshold"),
		view.Figure{
			Name: "difference", Title: "Difference from " + baseline, Height: 230, Half: true, Make: t.differenceChart,
		},
		view.Figure{Name: "lift", Title: "Lift over " + baseline, Height: 230, Half: true, Make: t.liftChart},
		view.Table("Against the baseline", head, rows...),
		view.Text("{}", t.whyZeroIsIncluded(gaps)),
	}
}

func (t trial) differenceChart() (chart.Chart, markup.HTML) {
	baseline := t.arms[0].name
	density := chart.Density{
		XLabel: "Difference from " + baseline + ", in percentage points", Percent: true,
		Support: stats.Interval{Low: -1, High: 1},
		Rules:   []chart.Rule{{Role: "muted", At: 0}},
	}
	for _, g := range t.againstBaseline() {
		density.Curves = append(density.Curves, t.gapCurve(g, arms.Difference(g.pair).PDF, g.difference))
	}
	level := number.Level(t.level)
	return density, markup.F("An arm’s rate minus {}’s, with the {} interval shaded.", baseline, level)
}

// mostLift is where a chart of the lift stops.
const mostLift = 1e12

func (t trial) liftChart() (chart.Chart, markup.HTML) {
	gaps, baseline := t.againstBaseline(), t.arms[0].name
	density := chart.Density{
		XLabel: "Lift over " + baseline, Percent: true,
		Support: stats.Interval{Low: -1, High: math.Inf(1)},
		Rules:   []chart.Rule{{Role: "muted", At: 0}, {Role: "data", Label: "Worth having", At: t.worthwhileLift()}},
	}
	for _, g := range gaps {
		density.Curves = append(density.Curves, t.gapCurve(g, arms.Lift(g.pair).PDF, g.lift))
	}
	sentence := markup.F("The same difference, as a share of {}’s rate.", baseline)
	if slices.ContainsFunc(gaps, func(g gap) bool { return g.lift.High > mostLift }) {
		sentence += " An interval runs on too far to draw."
	}
	return density, sentence
}

func (t trial) gapCurve(g gap, pdf func(float64) float64, interval stats.Interval) chart.Curve {
	shown := interval.Within(stats.Interval{Low: -1, High: mostLift})
	// A lift can have a very long tail, so the stretch up to +1,000% gets points of its own.
	body := stats.Interval{Low: shown.Low, High: min(shown.High, max(10, 4*shown.Low))}
	padding := 0.35 / max(stats.ZScore(t.level)-1, 0.2) // a lower level leaves more of the curve outside
	curve := chart.Curve{Role: g.role, Label: g.name, PDF: pdf, Bulk: body.Padded(padding), Costly: true}
	if body != shown {
		curve.Knots = curve.Bulk.Evenly(64)
	}
	return curve.Focused(shown)
}

// whyZeroIsIncluded explains a leader that passes the level while its interval spans 0.
func (t trial) whyZeroIsIncluded(gaps []gap) string {
	leader := t.leader()
	best := t.standings()[leader].Best
	seemsAtOdds := len(gaps) == 1 && best >= t.level && gaps[0].difference.Contains(0)
	if !seemsAtOdds {
		return "An interval that includes 0 means that a difference either way is still plausible. " +
			"It does not mean that the arms are equal."
	}
	cut, needed := (1-t.level)/2, (1+t.level)/2
	return "The chance that " + t.claim(leader) + " is " + number.ChanceBeside(best, needed) +
		", and yet the " + number.Level(t.level) + " interval of the difference includes 0. Both are right. " +
		"The chance looks at one tail, and leaves " + number.ChanceBeside(1-best, cut) + " beyond 0. " +
		"The interval cuts off only " + number.Level(number.Round(cut, 10)) +
		" at each end, so it would leave out 0 only if the chance passed " + number.Level(needed) + "."
}
