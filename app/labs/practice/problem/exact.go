package problem

import (
	"fmt"
	"math"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/stats"
)

// Problems about exact updating.

// A coin is a beta prior and some flips.
type coin struct{ a, b, heads, tails float64 }

func (d dice) coin() coin { return coin{d.whole(2, 6), d.whole(2, 6), d.whole(7, 19), d.whole(2, 6)} }

// classicCoin gives the first seed the worked example of the course.
func (d dice) classicCoin() coin {
	if d.seed == 1 {
		return coin{2, 2, 7, 3}
	}
	return d.coin()
}

func (c coin) prior() stats.Beta     { return stats.NewBeta(c.a, c.b) }
func (c coin) flips() stats.Flips    { return stats.Flips{Heads: c.heads, Tails: c.tails} }
func (c coin) posterior() stats.Beta { return c.prior().Update(c.flips()) }

func (c coin) story() markup.HTML {
	return markup.F("Your prior for a coin’s rate of heads is Beta({}, {}). You see {} heads in {} flips.", c.a, c.b, c.heads, c.heads+c.tails)
}

func (c coin) working() markup.HTML {
	return markup.F("There are {} heads and {} tails, so the posterior is Beta({} + {}, {} + {}) = Beta({}, {}).",
		c.heads, c.tails, c.a, c.heads, c.b, c.tails, c.a+c.heads, c.b+c.tails)
}

func (c coin) link(lab string) string {
	return fmt.Sprintf("%s.html#alpha=%v&beta=%v&heads=%v&tails=%v", lab, c.a, c.b, c.heads, c.tails)
}

func rateChart(curves ...chart.Curve) chart.Density {
	return chart.Density{XLabel: "Rate of heads θ", Support: chart.Unit, Reach: chart.Unit, Curves: curves}
}

func (c coin) chart(revealed bool) chart.Chart {
	density := rateChart(chart.CurveOf("prior", "Prior", c.prior()).Focused(), chart.CurveOf("likelihood", "Likelihood (rescaled)", c.flips().Likelihood()).Focused())
	if revealed {
		density.Curves = append(density.Curves, chart.CurveOf("posterior", "Posterior", c.posterior()).Focused())
	}
	return density
}

func four(x float64) string { return number.Fixed(x, 4) }

const (
	forgotPrior = "You forgot the prior: that comes from the flips alone."
	addedTrials = "You added all the flips to beta. Add only the tails."
)

func posteriorMean(d dice) Problem {
	c := d.classicCoin()
	a, b := c.posterior().Shapes()
	return Problem{
		Question: c.story() + " What is the posterior mean?", Chart: c.chart, Link: c.link("update"),
		Answer: c.posterior().Mean(), IsShare: true,
		Mistakes: []Mistake{
			{c.flips().MLE(), forgotPrior},
			{a / (a + b + c.heads), addedTrials},
			{c.posterior().Mode(), "That is the mode, or MAP. The mean has no −1 or −2 in it."},
			{c.prior().Mean(), "That is the prior’s mean: you left out the flips."},
		},
		Hint:     "Add the heads to alpha and the tails to beta. The mean of Beta(α, β) is α / (α + β).",
		Solution: c.working() + markup.F(" Its mean is {} / {} = {}.", a, a+b, four(c.posterior().Mean())),
	}
}

func posteriorMode(d dice) Problem {
	c := d.coin()
	a, b := c.posterior().Shapes()
	return Problem{
		Question: c.story() + " At what rate is the posterior highest (the MAP)?", Chart: c.chart, Link: c.link("update"),
		Answer: c.posterior().Mode(), IsShare: true,
		Mistakes: []Mistake{
			{c.posterior().Mean(), "That is the mean, not the mode. The peak is at (α − 1) / (α + β − 2)."},
			{c.flips().MLE(), forgotPrior},
			{(a - 1) / (a + b + c.heads - 2), addedTrials},
		},
		Hint:     "Find the posterior’s α and β first. When both are above 1, its peak is at (α − 1) / (α + β − 2).",
		Solution: c.working() + markup.F(" Its peak is at {} / {} = {}.", a-1, a+b-2, four(c.posterior().Mode())),
	}
}

func posteriorShape(d dice) Problem {
	c := d.coin()
	a, b := c.posterior().Shapes()
	return Problem{
		Question: c.story() + " The posterior is Beta(α, β). What is β?", Chart: c.chart, Link: c.link("update"),
		Answer:   b,
		Mistakes: []Mistake{{b + c.heads, addedTrials}, {c.tails, forgotPrior}, {a, "That is α, which counts heads."}},
		Hint:     "Alpha counts heads, and beta counts tails. How many tails were there?",
		Solution: c.working(),
	}
}

func guessPosterior(d dice) Problem {
	c := coin{d.whole(3, 8), d.whole(10, 18), d.whole(12, 24), d.whole(3, 8)}
	return Problem{
		Question: c.story() + " Sketch the posterior.",
		Link:     c.link("update"), Sketch: &Sketch{c.prior(), c.flips().Likelihood(), c.posterior()},
		Chart: func(revealed bool) chart.Chart {
			density := c.chart(revealed).(chart.Density)
			density.Top = 1.5 * c.posterior().PDF(c.posterior().Mode()) // room for a sketch that is taller than both curves
			return density
		},
		Hint:     "The posterior is the product of the two curves, so it is high only where neither is near zero.",
		Solution: c.working() + markup.F(" Its mean is {} and its sd {}.", four(c.posterior().Mean()), four(c.posterior().SD())),
	}
}

func baseRate(d dice) Problem {
	s := stats.Screening{Prevalence: pick(d, 0.002, 0.005, 0.01, 0.02, 0.04), Sensitivity: pick(d, 0.8, 0.85, 0.9, 0.95), Specificity: pick(d, 0.9, 0.92, 0.96, 0.98)}
	const people = 100_000
	o := s.Outcomes()
	ill, well := people*s.Prevalence, people*(1-s.Prevalence)
	return Problem{
		Question: markup.F("{} of people have a disease. A test is positive for {} of those who have it, and negative for {} of those who do not. You test positive. What is the chance that you have it?",
			number.Level(s.Prevalence), number.Level(s.Sensitivity), number.Level(s.Specificity)),
		Link:   fmt.Sprintf("bayes.html#prevalence=%v&sensitivity=%v&specificity=%v&open=frequencies", s.Prevalence, s.Sensitivity, s.Specificity),
		Answer: s.GivenPositive(), IsShare: true,
		Mistakes: []Mistake{
			{s.Sensitivity, "You ignored the base rate: that is the chance of a positive test if you are ill, not the other way round."},
			{s.Sensitivity / (s.Sensitivity + 1 - s.Specificity), "You ignored the base rate: that would be right only if half of all people were ill."},
			{s.Specificity, "You ignored the base rate: that is the chance of a negative test if you are well."},
			{o.TruePositive, "That is the chance of being both ill and positive. Divide it by the chance of being positive."},
			{o.TruePositive / o.FalsePositive, "That is the odds. Divide by all the positives, true and false."},
			{s.Prevalence, "That is the chance before the test."},
		},
		Chart: func(revealed bool) chart.Chart {
			leaf := func(role, label string, share float64) chart.Group {
				if !revealed {
					share = math.NaN()
				}
				return chart.Group{Role: role, Label: label, Count: people * share}
			}
			return chart.Tree{
				Root:     chart.Group{Role: "data", Label: "people", Count: people},
				Branches: [2]chart.Group{{Role: "data", Label: "ill", Count: ill}, {Role: "data", Label: "well", Count: well}},
				Leaves: [4]chart.Group{
					leaf("posterior", "positive", o.TruePositive), leaf("muted", "negative", o.FalseNegative),
					leaf("likelihood", "positive", o.FalsePositive), leaf("muted", "negative", o.TrueNegative),
				},
			}
		},
		Hint: "Fill in the tree. Of all the people who test positive, what share are ill?",
		Solution: markup.F("Of {} ill people, {} test positive. Of {} well people, {} do. So the chance is {} / {} = {}.", ill, number.Short(people*o.TruePositive),
			well, number.Short(people*o.FalsePositive), number.Short(people*o.TruePositive), number.Short(people*(o.TruePositive+o.FalsePositive)), four(s.GivenPositive())),
	}
}

func eventRate(d dice) Problem {
	prior, data := stats.Gamma{Shape: d.whole(2, 6), Rate: d.whole(2, 3)}, stats.Events{Count: d.whole(21, 45), Exposure: d.whole(4, 7)}
	posterior := prior.Update(data)
	return Problem{
		Question: markup.F("Your prior for the calls that come in a day is Gamma(shape {}, rate {}). You count {} calls in {} days. What is the posterior mean?",
			prior.Shape, prior.Rate, data.Count, data.Exposure),
		Link:   fmt.Sprintf("families.html#family=poisson&shape=%v&rate=%v&count=%v&exposure=%v", prior.Shape, prior.Rate, data.Count, data.Exposure),
		Answer: posterior.Mean(),
		Mistakes: []Mistake{
			{data.Count / data.Exposure, "You forgot the prior: that comes from the counts alone."},
			{posterior.Shape * posterior.Rate, "You took the rate for a scale. The mean is shape / rate."},
			{(posterior.Shape - 1) / posterior.Rate, "That is the mode. The mean is shape / rate."},
			{posterior.Shape / (prior.Rate + 1), "Add all the days to the rate, not 1."},
		},
		Chart: func(revealed bool) chart.Chart {
			curves := []chart.Curve{chart.CurveOf("prior", "Prior", prior).Focused(), chart.CurveOf("likelihood", "Likelihood (rescaled)", data.Likelihood()).Focused()}
			if revealed {
				curves = append(curves, chart.CurveOf("posterior", "Posterior", posterior).Focused())
			}
			return chart.Density{XLabel: "Calls a day", Support: stats.Interval{High: 1000}, Curves: curves}
		},
		Hint: "Add the count to the shape, and the days to the rate.",
		Solution: markup.F("The posterior is Gamma(shape {}, rate {}), whose mean is {} / {} = {}.",
			posterior.Shape, posterior.Rate, posterior.Shape, posterior.Rate, number.Fixed(posterior.Mean(), 3)),
	}
}

func zeroPrior(d dice) Problem {
	high, data := pick(d, 0.4, 0.5, 0.6), stats.Flips{Heads: 10 * d.whole(75, 90), Tails: 10 * d.whole(10, 20)}
	prior := stats.Polyline([]float64{0, high / 2, high}, []float64{0, 1, 0})
	return Problem{
		Question: markup.F("Your prior is this triangle, which is zero above {}. You see {} heads and {} tails. Where is the posterior?", high, data.Heads, data.Tails),
		Link:     fmt.Sprintf("priors.html#prior=triangular&low=0&peak=%v&high=%v&heads=%v&tails=%v&sigma=0.003", high/2, high, data.Heads, data.Tails),
		Choices: d.shuffled(
			Choice{Text: "Just under " + number.Exact(high)},
			Choice{"Near " + number.Fixed(data.MLE(), 2) + ", since so much data swamps any prior", "Data can swamp a small prior, but not a zero: zero times anything is zero."},
			Choice{"Near " + number.Exact(high/2) + ", the prior’s peak", "Among the rates that the prior allows, the data favour the highest by far."},
			Choice{"About halfway between the prior’s peak and the data", "A weighted average holds for a beta prior. This one is zero there."}),
		Chart: func(revealed bool) chart.Chart {
			curves := []chart.Curve{chart.CurveOf("prior", "Prior", prior.Posterior(stats.Flips{})).Focused()}
			if revealed {
				curves = append(curves, chart.CurveOf("likelihood", "Likelihood (rescaled)", data.Likelihood()), chart.CurveOf("posterior", "Posterior", prior.Posterior(data)))
			}
			return rateChart(curves...)
		},
		Hint:     "The posterior is prior × likelihood. What is that product where the prior is zero?",
		Solution: markup.F("The posterior is zero wherever the prior is, so it piles up against the edge, with mean {}.", four(prior.Posterior(data).Mean())),
	}
}
