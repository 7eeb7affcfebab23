package problem

import (
	"fmt"
	"math"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/plot"
	"bayeslab/mcmc"
)

// Problems about Metropolis. Each run is the one that its link opens.

func proposalWidth(d dice) Problem {
	c, size := d.classicCoin(), d.Between(0, 2)
	if d.seed == 1 {
		size = 0
	}
	sigmas := []float64{0.01, 0.25, pick(d, 1.5, 3.0)} // in the order of the choices
	r := run{coin: c, sigma: sigmas[size], start: 0.5, chains: 1, draws: 5000, burnin: 500, seed: d.seed}
	w := r.walk()
	acceptance, ess := number.Percent(w.Run().Acceptance()), number.Fixed(w.Theta().Summary().BulkESS, 0)
	return Problem{
		Question: c.story() + markup.F(" The posterior’s sd is {}. You run Metropolis for 5,000 draws with sigma {}. "+
			"What happens?", number.Short(c.posterior().SD()), r.sigma),
		Link: r.link(),
		Choices: oneOf(size, "Compare sigma with the posterior’s sd. The best step is two or three sds.",
			"Nearly every step is accepted, but the chain creeps",
			"About half are accepted, and it explores well",
			"Most steps are rejected, and it sits still for long spells"),
		Chart: func(revealed bool) chart.Chart {
			if revealed {
				return traceOf(w)
			}
			return rateChart(posteriorCurve(c.posterior()).Focused())
		},
		Hint: "Picture one step of that size, taken from the peak. How much lower is the curve where it lands?",
		Solution: markup.F("Sigma is {} posterior sds. "+
			"In this run {} of steps were accepted, and 4,500 kept draws were worth about {} independent ones.",
			number.Digits(r.sigma/c.posterior().SD(), 2), acceptance, ess),
	}
}

func acceptOrReject(d dice) Problem {
	c := d.coin()
	r := run{coin: c, sigma: 0.15, start: 0.7, chains: 1, draws: 200, burnin: 20, seed: d.seed}
	posterior := c.posterior()
	step, move := clearDownhillStep(r.walk().Run(), d.Between(1, 50))
	from := plot.Point{X: move.From.X, Y: posterior.PDF(move.From.X)}
	to := plot.Point{X: move.Candidate.X, Y: posterior.PDF(move.Candidate.X)}
	choices := []Choice{
		{
			Text: "Accept, and record the candidate",
			Why:  "A lower candidate is accepted only if the uniform draw is below the ratio of the heights.",
		},
		{
			Text: "Reject, and record the current value again",
			Why:  "A lower candidate is still accepted if the uniform draw is below the ratio of the heights.",
		},
		{
			Text: "Reject, and record nothing",
			Why:  "Every step records a draw. After a rejection it is the current value again.",
		},
	}
	right, side := 1, "above"
	if move.Accepted {
		right, side = 0, "below"
	}
	choices[right].Why = ""
	return Problem{
		Question: markup.F("A Metropolis chain stands where the posterior’s height is {}. "+
			"The candidate’s height is {}, and the uniform draw is {}. What does the chain do?",
			twoPlaces(from.Y), twoPlaces(to.Y), twoPlaces(math.Exp(move.LogUniform))),
		Link: r.link() + fmt.Sprint("&step=", step, "&figure=step"), Choices: choices,
		Chart: func(bool) chart.Chart {
			density := rateChart(posteriorCurve(posterior).Focused())
			density.Annotate = func(p *plot.Plot) {
				p.Dots("data", 6, from)
				p.Dots("ring data", 6, to)
				p.Label("data", "Current", from)
				p.Label("data", "Candidate", to)
			}
			return density
		},
		Hint: "Divide the candidate’s height by the current one, and compare the uniform draw with that.",
		Solution: markup.F("The ratio is {} / {}, or about {}, and the uniform draw is {} it.",
			twoPlaces(to.Y), twoPlaces(from.Y), twoPlaces(ratioOf(move)), side),
	}
}

func ratioOf(move mcmc.Move) float64 {
	return math.Exp(move.Candidate.LogDensity - move.From.LogDensity)
}

// clearDownhillStep finds the first downhill step, from a given one on, whose outcome survives rounding.
func clearDownhillStep(run mcmc.WalkRun, first int) (step int, move mcmc.Move) {
	for step = first; step < run.Draws.Len(); step++ {
		move = run.Move(0, step-1)
		ratio := ratioOf(move)
		isDownhill := ratio > 0.2 && ratio < 0.85
		isClear := math.Abs(ratio-math.Exp(move.LogUniform)) > 0.06
		if isDownhill && isClear {
			break
		}
	}
	return step, move
}

func diagnoseTrace(d dice) Problem {
	c, fault := coinCase{1, 1, 20 * d.whole(12, 16), 20 * d.whole(24, 30)}, d.Between(0, 3)
	near := number.Round(c.posterior().Mean(), 2)
	cases := []struct{ sigma, start float64 }{{0.04, near}, {0.001, near}, {1.5, near}, {0.02, 0.95}} // as the choices
	r := run{coin: c, sigma: cases[fault].sigma, start: cases[fault].start, chains: 2, draws: 1000, seed: d.seed}
	w := r.walk()
	mean, sd := number.Short(c.posterior().Mean()), number.Short(c.posterior().SD())
	return Problem{
		Question: "These are two Metropolis chains, with no burn-in. What is the main trouble?", Link: r.link(),
		Chart: func(bool) chart.Chart { return traceOf(w) },
		Choices: oneOf(fault,
			"Look again. Do the chains wander slowly, sit flat, begin with a long slide, or form one fuzzy band?",
			"Nothing: the chains mix well", "The steps are too small",
			"The steps are too large", "The start is far off, and needs a burn-in"),
		Hint: "Flat stretches are rejections. A slow, smooth wander means that nearly every step is accepted.",
		Solution: markup.F("The chains began at {}, with sigma {} for a posterior of mean {} and sd {}. "+
			"They accepted {} of their steps.",
			r.start, r.sigma, mean, sd, number.Percent(w.Run().Acceptance())),
	}
}

func monteCarloError(d dice) Problem {
	c, sigma := d.coin(), pick(d, 0.05, 0.1, 0.25)
	r := run{coin: c, sigma: sigma, start: 0.5, chains: 4, draws: 2500, burnin: 500, seed: d.seed}
	w := r.walk()
	s := w.Theta().Summary()
	sd, ess, draws := number.Round(s.SD, 2), number.Round(s.BulkESS, 2), float64(s.Chains*s.Draws)
	return Problem{
		Question: markup.F("A run keeps {} draws, with an sd of {} and an ESS of {}. "+
			"What is the Monte Carlo standard error of their mean?", draws, sd, ess),
		Link:   r.link(),
		Chart:  func(bool) chart.Chart { return traceOf(w) },
		Answer: sd / math.Sqrt(ess),
		Mistakes: []Mistake{
			{sd / math.Sqrt(draws), "You used the number of draws. They are correlated, so use the ESS."},
			{sd / ess, "Divide by the square root of the ESS."},
			{sd, "That is the posterior’s own spread, which more draws do not shrink."},
		},
		Hint:     "The standard error of a mean is sd / √n. Which n counts, when draws are not independent?",
		Solution: markup.F("The MCSE is {} / √{} = {}.", sd, ess, number.Digits(sd/math.Sqrt(ess), 3)),
	}
}
