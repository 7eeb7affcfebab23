package problem

import (
	"fmt"
	"math"
	"slices"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/plot"
	"bayeslab/mcmc"
	"bayeslab/mcmc/diag"
	"bayeslab/mcmc/targets"
)

// Problems about Metropolis. Each run is the one that its link opens.

// A walk is a run on a coin, with every chain from one start.
type walk struct {
	coin
	sigma, start                float64
	chains, draws, burnin, seed int
}

func (w walk) run() mcmc.WalkRun {
	kernel := mcmc.Walk{Target: targets.Coin(w.posterior().Shapes()), Sigma: w.sigma}
	return kernel.Run(slices.Repeat([]float64{w.start}, w.chains), w.draws, w.seed, func(float64) {})
}

func (w walk) summary() diag.Summary {
	chains := w.run().Draws.Variable(0)
	for i := range chains {
		chains[i] = chains[i][w.burnin:]
	}
	return diag.Summarise(chains, 0.95, func(float64) {})
}

func (w walk) link() string {
	return w.coin.link("mcmc") + fmt.Sprintf("&sigma=%v&start=%v&chains=%v&draws=%v&burnin=%v&seed=%v", w.sigma, w.start, w.chains, w.draws, w.burnin, w.seed)
}

func (w walk) trace(bool) chart.Chart {
	return chart.Trace{YLabel: "Rate of heads θ", Support: chart.Unit, Chains: chart.Chains(w.run().Draws.Variable(0)), Burnin: w.burnin}
}

func proposalWidth(d dice) Problem {
	c, size := d.classicCoin(), d.Between(0, 2)
	if d.seed == 1 {
		size = 0
	}
	w := walk{c, []float64{0.01, 0.25, pick(d, 1.5, 3.0)}[size], 0.5, 1, 5000, 500, d.seed}
	return Problem{
		Question: c.story() + markup.F(" The posterior’s sd is {}. You run Metropolis for 5,000 draws with sigma {}. What happens?", number.Short(c.posterior().SD()), w.sigma),
		Link:     w.link(),
		Choices: oneOf(size, "Compare sigma with the posterior’s sd. The best step is two or three sds.",
			"Nearly every step is accepted, but the chain creeps", "About half are accepted, and it explores well", "Most steps are rejected, and it sits still for long spells"),
		Chart: func(revealed bool) chart.Chart {
			if revealed {
				return w.trace(true)
			}
			return rateChart(chart.CurveOf("posterior", "Posterior", c.posterior()).Focused())
		},
		Hint: "Picture one step of that size, taken from the peak. How much lower is the curve where it lands?",
		Solution: markup.F("Sigma is {} posterior sds. In this run {} of steps were accepted, and 4,500 kept draws were worth about {} independent ones.",
			number.Digits(w.sigma/c.posterior().SD(), 2), number.Percent(w.run().Acceptance()), number.Fixed(w.summary().BulkESS, 0)),
	}
}

func acceptOrReject(d dice) Problem {
	c := d.coin()
	w := walk{c, 0.15, 0.7, 1, 200, 20, d.seed}
	run, posterior := w.run(), c.posterior()
	// Take a downhill step whose outcome survives rounding.
	step, move, ratio := d.Between(1, 50), mcmc.Move{}, 0.0
	for ; step < w.draws; step++ {
		move = run.Move(0, step-1)
		if ratio = math.Exp(move.Candidate.LogDensity - move.From.LogDensity); ratio > 0.2 && ratio < 0.85 && math.Abs(ratio-math.Exp(move.LogUniform)) > 0.06 {
			break
		}
	}
	from, to := plot.Point{X: move.From.X, Y: posterior.PDF(move.From.X)}, plot.Point{X: move.Candidate.X, Y: posterior.PDF(move.Candidate.X)}
	two := func(x float64) string { return number.Fixed(x, 2) }
	choices := []Choice{
		{"Accept, and record the candidate", "A lower candidate is accepted only if the uniform draw is below the ratio of the heights."},
		{"Reject, and record the current value again", "A lower candidate is still accepted if the uniform draw is below the ratio of the heights."},
		{"Reject, and record nothing", "Every step records a draw. After a rejection it is the current value again."},
	}
	right, side := 1, "above"
	if move.Accepted {
		right, side = 0, "below"
	}
	choices[right].Why = ""
	return Problem{
		Question: markup.F("A Metropolis chain stands where the posterior’s height is {}. The candidate’s height is {}, and the uniform draw is {}. What does the chain do?",
			two(from.Y), two(to.Y), two(math.Exp(move.LogUniform))),
		Link: w.link() + fmt.Sprint("&step=", step, "&figure=step"), Choices: choices,
		Chart: func(bool) chart.Chart {
			density := rateChart(chart.CurveOf("posterior", "Posterior", posterior).Focused())
			density.Annotate = func(p *plot.Plot) {
				p.Dots("data", 6, from)
				p.Dots("ring data", 6, to)
				p.Label("data", "Current", from)
				p.Label("data", "Candidate", to)
			}
			return density
		},
		Hint:     "Divide the candidate’s height by the current one, and compare the uniform draw with that.",
		Solution: markup.F("The ratio is {} / {}, or about {}, and the uniform draw is {} it.", two(to.Y), two(from.Y), two(ratio), side),
	}
}

func diagnoseTrace(d dice) Problem {
	c, fault := coin{1, 1, 20 * d.whole(12, 16), 20 * d.whole(24, 30)}, d.Between(0, 3)
	near := number.Round(c.posterior().Mean(), 2)
	w := walk{c, []float64{0.04, 0.001, 1.5, 0.02}[fault], []float64{near, near, near, 0.95}[fault], 2, 1000, 0, d.seed}
	return Problem{
		Question: "These are two Metropolis chains, with no burn-in. What is the main trouble?", Link: w.link(), Chart: w.trace,
		Choices: oneOf(fault, "Look again. Do the chains wander slowly, sit flat, begin with a long slide, or form one fuzzy band?",
			"Nothing: the chains mix well", "The steps are too small", "The steps are too large", "The start is far off, and needs a burn-in"),
		Hint: "Flat stretches are rejections. A slow, smooth wander means that nearly every step is accepted.",
		Solution: markup.F("The chains began at {}, with sigma {} for a posterior of mean {} and sd {}. They accepted {} of their steps.",
			w.start, w.sigma, number.Short(c.posterior().Mean()), number.Short(c.posterior().SD()), number.Percent(w.run().Acceptance())),
	}
}

func monteCarloError(d dice) Problem {
	w := walk{d.coin(), pick(d, 0.05, 0.1, 0.25), 0.5, 4, 2500, 500, d.seed}
	s := w.summary()
	sd, ess, draws := number.Round(s.SD, 2), number.Round(s.BulkESS, 2), float64(s.Chains*s.Draws)
	return Problem{
		Question: markup.F("A run keeps {} draws, with an sd of {} and an ESS of {}. What is the Monte Carlo standard error of their mean?", draws, sd, ess),
		Link:     w.link(), Chart: w.trace, Answer: sd / math.Sqrt(ess),
		Mistakes: []Mistake{
			{sd / math.Sqrt(draws), "You used the number of draws. They are correlated, so use the ESS."},
			{sd / ess, "Divide by the square root of the ESS."},
			{sd, "That is the posterior’s own spread, which more draws do not shrink."},
		},
		Hint:     "The standard error of a mean is sd / √n. Which n counts, when draws are not independent?",
		Solution: markup.F("The MCSE is {} / √{} = {}.", sd, ess, number.Digits(sd/math.Sqrt(ess), 3)),
	}
}
