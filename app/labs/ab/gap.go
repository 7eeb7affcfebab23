package ab

import (
	"math"
	"slices"
	"strings"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/panels"
	"bayeslab/app/panels/coin"
	"bayeslab/app/view"
	"bayeslab/stats"
	"bayeslab/stats/arms"
)

// A gap compares one arm with the baseline.
type gap struct {
	arm
	difference, lift stats.Interval
	worthwhile       float64 // the chance of improving on the baseline by more than the threshold
}

func (t trial) pair(a arm) arms.Pair {
	return arms.Pair{A: t.arms[0].posterior, B: a.posterior, Pause: t.Pause}
}

func (t trial) againstBaseline() (gaps []gap) {
	for _, a := range t.arms[1:] {
		lift := arms.Lift(t.pair(a))
		g := view.Remember(t.Input, "gap of "+a.key, t.Fingerprint("a", a.key, "alpha", "beta", "level"), func() gap {
			return gap{difference: stats.Central(arms.Difference(t.pair(a)), t.level), lift: stats.Central(lift, t.level)}
		})
		g.arm, g.worthwhile = a, lift.Survival(t.Number("threshold"))
		if t.lowerWins {
			g.worthwhile = 1 - lift.Survival(-t.Number("threshold"))
		}
		gaps = append(gaps, g)
	}
	return gaps
}

// percentage shows an end of an interval in hundredths, to the digits that the width supports.
func percentage(x float64, interval stats.Interval, unit string) string {
	if math.IsInf(x, 1) {
		return "no limit"
	}
	return number.Signed(number.To(100*x, min(interval.Width(), max(math.Abs(x), 0.1)))) + unit
}

func percentageEnds(name, key string, interval stats.Interval, unit string) markup.HTML {
	return markup.Data(name+"-lower-"+key, interval.Low, percentage(interval.Low, interval, unit)) + " to " +
		markup.Data(name+"-upper-"+key, interval.High, percentage(interval.High, interval, unit))
}

func (t trial) gaps() []view.Block {
	gaps, baseline, chance := t.againstBaseline(), t.arms[0], number.Level(t.level)
	var rows [][]any
	for _, g := range gaps {
		rows = append(rows, []any{
			g.name, percentageEnds("diff", g.key, g.difference, ""), percentageEnds("lift", g.key, g.lift, "%"), panels.ChanceData("worthwhile-"+g.key, g.worthwhile),
		})
	}
	threshold := t.Number("threshold")
	if t.lowerWins {
		threshold = -threshold
	}
	return []view.Block{
		view.Group("", "threshold"),
		view.Figure{Name: "difference", Title: "Difference from " + baseline.name, Height: 230, Half: true, Make: func() (chart.Chart, markup.HTML) {
			label := "Difference from " + baseline.name + ", in percentage points"
			density := t.gapChart(label, gaps, func(g gap) (chart.Distribution, stats.Interval) {
				return arms.Difference(t.pair(g.arm)), g.difference
			})
			return density, markup.F("An arm’s rate minus {}’s, with the {} interval shaded.", baseline.name, chance)
		}},
		view.Figure{Name: "lift", Title: "Lift over " + baseline.name, Height: 230, Half: true, Make: func() (chart.Chart, markup.HTML) {
			density := t.gapChart("Lift over "+baseline.name, gaps, func(g gap) (chart.Distribution, stats.Interval) {
				return arms.Lift(t.pair(g.arm)), g.lift
			})
			density.Support = stats.Interval{Low: -1, High: math.Inf(1)}
			density.Rules = append(density.Rules, chart.Rule{Role: "data", Label: "Worth having", At: threshold})
			sentence := markup.F("The same difference, as a share of {}’s rate.", baseline.name)
			if slices.ContainsFunc(gaps, func(g gap) bool { return g.lift.High > mostLift }) {
				sentence += " An interval runs on too far to draw."
			}
			return density, sentence
		}},
		view.Table("Against the baseline", []string{
			"Against " + baseline.name, "Difference in points, " + chance, "Lift, " + chance, "Chance of a gain over " + number.Level(t.Number("threshold")),
		}, rows...),
		view.Text("{}", t.whyZeroIsIncluded(gaps)),
	}
}

// mostLift is where a chart of the lift stops.
const mostLift = 1e12

func (t trial) gapChart(label string, gaps []gap, pick func(gap) (chart.Distribution, stats.Interval)) chart.Density {
	density := chart.Density{XLabel: label, Percent: true, Support: stats.Interval{Low: -1, High: 1}, Rules: []chart.Rule{{Role: "muted", At: 0}}}
	for _, g := range gaps {
		d, interval := pick(g)
		shown := interval.Within(stats.Interval{Low: -1, High: mostLift})
		// A lift can have a very long tail, so the stretch up to +1,000% gets points of its own.
		body := stats.Interval{Low: shown.Low, High: min(shown.High, max(10, 4*shown.Low))}
		curve := chart.Curve{Role: g.role, Label: g.name, PDF: d.PDF, Bulk: body.Padded(0.35 / max(stats.ZScore(t.level)-1, 0.2)), Costly: true}
		if body != shown {
			curve.Knots = curve.Bulk.Evenly(64)
		}
		density.Curves = append(density.Curves, curve.Focused(shown))
	}
	return density
}

// whyZeroIsIncluded explains a leader that passes the level while its interval spans 0.
func (t trial) whyZeroIsIncluded(gaps []gap) string {
	leader := t.leader()
	best := t.standings()[leader].Best
	if len(gaps) > 1 || best < t.level || !gaps[0].difference.Contains(0) {
		return "An interval that includes 0 means that a difference either way is still plausible. It does not mean that the arms are equal."
	}
	cut, needed := (1-t.level)/2, (1+t.level)/2
	return "The chance that " + t.claim(leader) + " is " + number.ChanceBeside(best, needed) + ", and yet the " + number.Level(t.level) +
		" interval of the difference includes 0. Both are right. The chance looks at one tail, and leaves " + number.ChanceBeside(1-best, cut) +
		" beyond 0. The interval cuts off only " + number.Level(number.Round(cut, 10)) +
		" at each end, so it would leave out 0 only if the chance passed " + number.Level(needed) + "."
}

func (t trial) summary() []view.Block {
	leader, gaps, chance := t.leader(), t.againstBaseline(), number.Level(t.level)
	best := t.standings()[leader].Best
	var lines []string
	for _, a := range t.arms {
		lines = append(lines, a.name+": "+number.Exact(a.data.Heads)+" of "+number.Exact(a.data.Total())+"; estimated rate "+
			number.Rate(a.posterior.Mean(), a.posterior.SD())+" ("+chance+" credible interval "+coin.RateRange(stats.Central(a.posterior, t.level), a.posterior.SD())+").")
	}
	const roundingError = 1e-9
	shown := number.ChanceBeside(best, t.level)
	if math.Abs(best-t.level) < roundingError { // as for equal arms, at a level of 50%
		shown = chance
	}
	finding := "The chance that " + t.claim(leader) + " is " + shown + ", taking a " + t.Text("better") + " rate as better." + t.caveat()
	if best < t.level-roundingError {
		finding += " That is short of " + chance + ", so the data do not yet pick a winner."
	}
	lines = append(lines, "", finding)
	for _, g := range gaps {
		line := g.name + " against " + t.arms[0].name + ": a difference of " + percentageEnds("", "", g.difference, "").Text() + " percentage points, and a lift of " +
			percentageEnds("", "", g.lift, "%").Text() + " (" + chance + " credible intervals)."
		if g.difference.Contains(0) {
			line += " A difference in either direction remains plausible."
		}
		lines = append(lines, line)
	}
	lines = append(lines, t.lossInWords(leader), "",
		"Method: an independent "+coin.BetaName(coin.PriorOf(t.Values))+" prior for each arm, computed exactly. It assumes random assignment, independent visitors "+
			"and steady rates. Leaders tend to look better in a test than they prove afterwards, more so if the test was stopped because one led.")
	return []view.Block{view.Snippet{Name: "summary", Title: "Summary", Text: strings.Join(lines, "\n")}}
}
