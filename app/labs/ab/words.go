package ab

import (
	"math"
	"strings"

	"bayeslab/app/number"
	"bayeslab/app/panels/coin"
	"bayeslab/app/view"
	"bayeslab/stats"
)

// claim is "B beats A", or with more arms "B is best".
func (t trial) claim(index int) string {
	if len(t.arms) == 2 {
		return t.arms[index].name + " beats " + t.arms[1-index].name
	}
	return t.arms[index].name + " is best"
}

// caveat warns where an arm's standing comes from the prior alone.
func (t trial) caveat() string {
	for _, a := range t.arms {
		if a.data.Total() == 0 {
			return " " + a.name + " has no data, so its part in that comes from the prior alone."
		}
	}
	return ""
}

func perThousand(rate float64) string {
	if rate < 1e-12 {
		return "< 10⁻⁹"
	}
	return number.Short(1000 * rate)
}

func (t trial) lossInWords(index int) string {
	cost := " fewer successes"
	if t.lowerWins {
		cost = " more events"
	}
	return "Choose " + t.arms[index].name + ", and expect " + perThousand(t.standings()[index].Loss) + cost +
		" per 1,000 visitors than with the truly best arm."
}

func (t trial) summary() []view.Block {
	var lines []string
	for _, a := range t.arms {
		lines = append(lines, t.armInWords(a))
	}
	lines = append(lines, "", t.finding())
	for _, g := range t.againstBaseline() {
		lines = append(lines, t.gapInWords(g))
	}
	method := "Method: an independent " + coin.BetaName(t.prior) + " prior for each arm, computed exactly. " +
		"It assumes random assignment, independent visitors and steady rates. " +
		"Leaders tend to look better in a test than they prove afterwards, " +
		"more so if the test was stopped because one led."
	lines = append(lines, t.lossInWords(t.leader()), "", method)
	return []view.Block{view.Snippet{Name: "summary", Title: "Summary", Text: strings.Join(lines, "\n")}}
}

func (t trial) armInWords(a arm) string {
	sd := a.posterior.SD()
	counts := number.Exact(a.data.Heads) + " of " + number.Exact(a.data.Total())
	interval := number.Level(t.level) + " credible interval " + coin.RateRange(stats.Central(a.posterior, t.level), sd)
	return a.name + ": " + counts + "; estimated rate " + number.Rate(a.posterior.Mean(), sd) + " (" + interval + ")."
}

func (t trial) finding() string {
	leader, level := t.leader(), number.Level(t.level)
	best := t.standings()[leader].Best
	chance := number.ChanceBeside(best, t.level)
	if math.Abs(best-t.level) < roundingError { // as for equal arms, at a level of 50%
		chance = level
	}
	finding := "The chance that " + t.claim(leader) + " is " + chance +
		", taking a " + t.Text("better") + " rate as better." + t.caveat()
	if best < t.level-roundingError {
		finding += " That is short of " + level + ", so the data do not yet pick a winner."
	}
	return finding
}

func (t trial) gapInWords(g gap) string {
	words := g.name + " against " + t.arms[0].name + ": a difference of " + g.differenceEnds().HTML.Text() +
		" percentage points, and a lift of " + g.liftEnds().HTML.Text() +
		" (" + number.Level(t.level) + " credible intervals)."
	if g.difference.Contains(0) {
		words += " A difference in either direction remains plausible."
	}
	return words
}
