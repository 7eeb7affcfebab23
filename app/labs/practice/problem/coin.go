package problem

import (
	"fmt"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/stats"
)

// A coinCase is a beta prior and some flips.
type coinCase struct{ alpha, beta, heads, tails float64 }

func (d dice) coin() coinCase {
	return coinCase{d.whole(2, 6), d.whole(2, 6), d.whole(7, 19), d.whole(2, 6)}
}

// classicCoin gives the first seed the worked example of the course.
func (d dice) classicCoin() coinCase {
	if d.seed == 1 {
		return coinCase{2, 2, 7, 3}
	}
	return d.coin()
}

func (c coinCase) prior() stats.Beta     { return stats.NewBeta(c.alpha, c.beta) }
func (c coinCase) flips() stats.Flips    { return stats.Flips{Heads: c.heads, Tails: c.tails} }
func (c coinCase) posterior() stats.Beta { return c.prior().Update(c.flips()) }

func (c coinCase) story() markup.HTML {
	return markup.F("Your prior for a coin’s rate of heads is Beta({}, {}). You see {} heads in {} flips.",
		c.alpha, c.beta, c.heads, c.flips().Total())
}

func (c coinCase) working() markup.HTML {
	return markup.F("There are {} heads and {} tails, so the posterior is Beta({} + {}, {} + {}) = Beta({}, {}).",
		c.heads, c.tails, c.alpha, c.heads, c.beta, c.tails, c.alpha+c.heads, c.beta+c.tails)
}

func (c coinCase) link(lab string) string {
	return fmt.Sprintf("%s.html#alpha=%v&beta=%v&heads=%v&tails=%v", lab, c.alpha, c.beta, c.heads, c.tails)
}

func (c coinCase) chart(revealed bool) chart.Chart {
	density := rateChart(priorCurve(c.prior()).Focused(), likelihoodCurve(c.flips().Likelihood()).Focused())
	if revealed {
		density.Curves = append(density.Curves, posteriorCurve(c.posterior()).Focused())
	}
	return density
}
