package walk

import (
	"math"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/panels"
	"bayeslab/app/panels/chains"
	"bayeslab/app/panels/coin"
	"bayeslab/app/plot"
	"bayeslab/app/view"
	"bayeslab/mcmc"
	"bayeslab/stats"
)

// steps replays one chain of the run, a proposal at a time.
func (w Walk) steps() []view.Block {
	d, step := w.draws(), w.Int("step")
	chain := d.ChosenChain()
	move, posterior := w.run().Result.Move(chain, step-1), w.Posterior()
	sd := min(posterior.SD(), w.Number("sigma"))
	logRatio := move.Candidate.LogDensity - move.From.LogDensity
	ratio, uniform := RatioAndUniform(logRatio, move.LogUniform)
	outcome := "Rejected"
	if move.Accepted {
		outcome = "Accepted"
	}
	return append(append(chains.StepControls(w.Input),
		view.Figure{Name: "step", Title: "One step of the walk", Height: 230, Make: func() (chart.Chart, markup.HTML) {
			return w.stepChart(move), markup.F("Step {} of chain {}. {}", step, chain+1, moveInWords(move, sd))
		}},
		view.Stats(
			view.Stat{Label: "Current", Value: panels.RateData("step-current", move.From.X, sd)},
			view.Stat{Label: "Its height", Value: w.heightData("step-current-height", move.From)},
			view.Stat{Label: "Candidate", Value: panels.RateData("step-candidate", move.Candidate.X, sd)},
			view.Stat{Label: "Its height", Value: w.heightData("step-candidate-height", move.Candidate)},
			view.Stat{Label: "Ratio", Value: markup.Data("step-ratio", math.Exp(logRatio), ratio)},
			view.Stat{Label: "Uniform", Value: markup.Data("step-uniform", math.Exp(move.LogUniform), uniform)},
			view.Stat{Label: outcome + ", so draw", Value: panels.RateData("step-draw", d.All[chain][step-1], sd)})),
		d.SoFar(chain, step)...)
}

// heightData shows the posterior's height at a point. Far out in a tail that is too small for a float64, so it is
// worked out in logs, from the target's height there and at a place where the posterior's is known.
func (w Walk) heightData(name string, at mcmc.Point) markup.HTML {
	const farOut = 1e-9
	posterior := w.Posterior()
	height := posterior.PDF(at.X)
	if height < farOut && !math.IsInf(at.LogDensity, -1) {
		for _, share := range []float64{0.5, 0.25, 0.75} {
			known := w.Target.At(posterior.Quantile(share))
			logHeight := math.Log(posterior.PDF(known.X)) + at.LogDensity - known.LogDensity
			if !math.IsNaN(logHeight) && !math.IsInf(logHeight, 0) {
				return markup.Data(name, height, number.Exp(logHeight))
			}
		}
	}
	return panels.ShortData(name, height, "infinite")
}

// RatioAndUniform shows the two numbers that decide a step, to enough digits to tell which is the larger.
func RatioAndUniform(logRatio, logUniform float64) (ratio, uniform string) {
	ratio, uniform = number.Exp(logRatio), number.Exp(logUniform)
	switch {
	case math.IsNaN(logRatio):
		return "undefined", uniform
	case ratio == uniform:
		return number.Apart(math.Exp(logRatio), math.Exp(logUniform))
	case ratio == "1" && logRatio < 0:
		return number.Rate(math.Exp(logRatio), 1), uniform
	}
	return ratio, uniform
}

func moveInWords(move mcmc.Move, sd float64) markup.HTML {
	logRatio := move.Candidate.LogDensity - move.From.LogDensity
	ratio, uniform := RatioAndUniform(logRatio, move.LogUniform)
	from, to := number.Rate(move.From.X, sd), number.Rate(move.Candidate.X, sd)
	stays := markup.F("The chain stays, and {} is recorded again.", from)
	switch {
	case move.Candidate.X <= 0 || move.Candidate.X >= 1:
		return markup.F("The candidate {} is outside 0 to 1, where no rate can be, so its height is 0 and it is rejected. {}", to, stays)
	case math.IsInf(move.Candidate.LogDensity, -1):
		return markup.F("The prior rules out the candidate {}, so its height is 0 and it is rejected. {}", to, stays)
	case logRatio >= 0:
		return markup.F("The curve is at least as high at the candidate {} as at {}, so the ratio is at least 1 and the chain moves, whatever the uniform draw.", to, from)
	case move.Accepted:
		return markup.F("The curve is lower at the candidate {}, but the uniform draw {} is below the ratio {}, so the chain moves there anyway.",
			to, uniform, ratio)
	}
	return markup.F("The curve is lower at the candidate {}, and the uniform draw {} is above the ratio {}. {}", to, uniform, ratio, stays)
}

func (w Walk) stepChart(move mcmc.Move) chart.Density {
	posterior, sigma := w.Posterior(), w.Number("sigma")
	density := coin.Chart(chart.CurveOf("posterior", "Posterior", posterior).Focused())
	density.Reach = stats.Empty.Including(move.From.X)
	density.Annotate = func(p *plot.Plot) {
		reach := stats.Interval{Low: move.From.X - 4*sigma, High: move.From.X + 4*sigma}.Within(p.X.Interval)
		proposal := chart.Points(reach.Evenly(81), func(x float64) float64 {
			z := (x - move.From.X) / sigma
			return 0.3 * p.Y.High * math.Exp(-z*z/2)
		})
		p.Area("muted", proposal)
		p.Line("thin muted", proposal...)

		mark := func(role, label string, x float64) {
			top := plot.Point{X: x, Y: min(posterior.PDF(x), p.Y.High)}
			p.Line("thin "+role, plot.Point{X: x}, top)
			p.Dots(role, 6, top)
			p.Clipped(role, top)
			p.Callout(role, label, top)
		}
		if move.Accepted {
			mark("data", "Current", move.From.X)
			mark("posterior", "Candidate: accepted", move.Candidate.X)
		} else {
			mark("data", "Current, repeated", move.From.X)
			mark("ring muted", "Candidate: rejected", move.Candidate.X)
		}
		p.Label("muted", "Proposal (rescaled)", proposal[55], proposal[25], proposal[68], proposal[12])
	}
	return density
}
