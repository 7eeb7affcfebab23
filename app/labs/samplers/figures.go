package samplers

import (
	"math"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/panels"
	"bayeslab/app/panels/chains"
	"bayeslab/app/panels/walk"
	"bayeslab/app/plot"
	"bayeslab/app/view"
	"bayeslab/mcmc/diag"
	"bayeslab/mcmc/draws"
	"bayeslab/mcmc/plane"
)

const pathLength = 40

func points(places ...plane.Vec) []plot.Point {
	converted := make([]plot.Point, len(places))
	for i, place := range places {
		converted[i] = plot.Point(place)
	}
	return converted
}

// places are a chain's draws from first up to end.
func (s sampling) places(chain, first, end int) (places []plane.Vec) {
	run := s.run().Result
	for i := max(first, 0); i < min(end, len(run.X[chain])); i++ {
		places = append(places, plane.Vec{X: run.X[chain][i], Y: run.Y[chain][i]})
	}
	return places
}

// thinned is about count draws from after the burn-in, spread over the chains.
func (s sampling) thinned(count int) (places []plane.Vec) {
	run, burnin := s.run().Result, s.Int("burnin")
	stride := max((s.Int("draws")-burnin)*len(run.X)/count, 1)
	for chain, xs := range run.X {
		for i := burnin; i < len(xs); i += stride {
			places = append(places, plane.Vec{X: xs[i], Y: run.Y[chain][i]})
		}
	}
	return places
}

func (s sampling) contours(marks []chart.Series, annotate func(*plot.Plot)) chart.Plane {
	exact, logDensity := s.marginals(), s.target.Joint().LogDensity
	axis := func(i int, label string) plot.Axis {
		return plot.Axis{Label: label, Interval: chart.TamedCurveOf("", "", exact[i]).Bulk.Padded(0.08)}
	}
	return chart.Plane{
		X: axis(0, s.model.Of.xLabel), Y: axis(1, s.model.Of.yLabel), Annotate: annotate, Marks: marks,
		LogDensity: func(x, y float64) float64 { return logDensity(x, y) - exact[0].LogTotal },
	}
}

func (s sampling) overview() []view.Block {
	blocks := []view.Block{view.Figure{Name: "posterior", Title: s.sampler.Label + " over the exact contours", Height: 320, Make: func() (chart.Chart, markup.HTML) {
		chain, divergences := s.parameters()[0].ChosenChain(), s.run().Result.Divergences
		path := points(s.places(chain, s.Int("burnin"), s.Int("burnin")+pathLength)...)
		cloud, diverged := points(s.thinned(500)...), points(divergences[:min(len(divergences), 100)]...)
		marks := []chart.Series{
			{Label: "Path of " + chart.ChainName(chain), Points: path}, {Label: "Draw", Points: cloud}, {Label: "Divergence", Points: diverged},
		}
		return s.contours(marks, func(p *plot.Plot) {
				p.Cloud("muted", cloud...)
				p.Line("solid data", path...)
				p.Dots("data", 2.4, path...)
				p.Label("data", chart.ChainName(chain), path[len(path)-1], path[0])
				p.Triangles("error", diverged...)
				p.Label("error", "Divergence", diverged[:min(len(diverged), 5)]...)
			}), markup.F("Dots are draws; the line joins {} in a row. Contours hold 50, 80, 95 and 99% of the {}.",
				len(path), markup.Tint("posterior", "posterior"))
	}}}
	if s.model.Of.data != nil {
		blocks = append(blocks, s.model.Of.data(s)...)
	}
	return blocks
}

func (s sampling) steps() []view.Block {
	x, step := s.parameters()[0], s.Int("step")
	chain := x.ChosenChain()
	return append(chains.StepControls(s.Input), view.Figure{Name: "step", Title: "One step of the sampler", Height: 320, Make: func() (chart.Chart, markup.HTML) {
		report := s.plan().Watch(chain, step-1, s.Pause)
		path := s.places(chain, step-1-pathLength, step)
		sentence := markup.F("Step {} of chain {}. {}", step, chain+1, reportInWords(report))
		if step <= s.Int("burnin") && !s.Has("step-size") {
			sentence += " This is the burn-in, so the sampler is still tuning."
		}
		marks := append(reportMarks(report), chart.Series{Label: "Path so far", Points: points(path...)})
		return s.contours(marks, func(p *plot.Plot) {
			p.Line("thin muted", points(path...)...)
			drawReport(p, report)
		}), sentence
	}}, x.ChainPicker())
}

func reportMarks(report plane.Report) []chart.Series {
	candidates := chart.Series{Label: "Candidate"}
	for _, try := range report.Tries {
		candidates.Points = append(candidates.Points, plot.Point(try.Candidate))
	}
	return []chart.Series{
		{Label: "Current", Points: points(report.From)},
		{Label: "Leapfrog path", Points: points(report.Path...)},
		candidates,
		{Label: "Next draw", Points: points(report.To)},
	}
}

func drawReport(p *plot.Plot, report plane.Report) {
	leaps := points(report.Path...)
	for i, leap := range leaps { // a path that has flown off is cut at the edge
		if leaps[i] = p.Nearest(leap); math.IsNaN(leap.X + leap.Y) {
			leaps[i] = plot.Point(report.From)
		}
	}
	p.Line("likelihood", leaps...)
	p.Dots("likelihood", 2.6, leaps...)
	for _, try := range report.Tries {
		ends := points(try.From, try.Candidate)
		if leaps == nil {
			p.Line("solid data", ends...)
		}
		if !try.Accepted {
			p.Dots("ring muted", 5.5, ends[1])
			p.Clipped("muted", ends[1])
			p.Callout("muted", "Rejected", ends[1])
		}
	}
	from, to := plot.Point(report.From), plot.Point(report.To)
	p.Dots("data", 5.5, from)
	p.Clipped("data", from)
	if from == to {
		p.Callout("data", "Current, repeated", from)
	} else {
		p.Dots("posterior", 5.5, to)
		p.Callout("data", "Current", from)
		p.Callout("posterior", "Next draw", to)
	}
	if report.Diverged {
		p.Triangles("error", leaps[0], leaps[len(leaps)-1])
		p.Label("error", "Divergence", leaps[len(leaps)-1], leaps[0])
	}
	if len(leaps) > 2 {
		p.Label("likelihood", "Leapfrog path", leaps[len(leaps)/2], leaps[len(leaps)/4])
	}
}

func reportInWords(report plane.Report) (words string) {
	if report.Path != nil {
		words = "After a random kick, the point took " + number.Counted(float64(len(report.Path)-1), "leapfrog") + ". "
	}
	switch {
	case report.Diverged:
		words += "The energy, which should stay level, shot up: the path diverged. "
	case report.Tries == nil:
		words += "The path stopped growing, and the draw was picked from along it, by height. "
	}
	for i, try := range report.Tries {
		if len(report.Tries) == 2 {
			words += []string{"In x: ", "In y: "}[i]
		}
		outcome := "rejected. "
		if try.Accepted {
			outcome = "accepted. "
		}
		ratio, uniform := walk.RatioAndUniform(try.LogRatio, try.LogUniform)
		words += "The ratio is " + ratio + " and the uniform draw " + uniform + ", so the candidate is " + outcome
	}
	return words
}

// An entrant is one sampler's result in the race.
type entrant struct {
	evidence                  diag.Evidence
	ess, evaluations, seconds float64
	worstError                float64 // of the two means, in exact sds
}

// enter runs a sampler with the settings that all four share.
func (s sampling) enter(k sampler, done float64) entrant {
	const length, burnin = 3000, 1000
	progress := func(float64) { s.Report("Racing", done) }
	plan := plane.Plan{Target: s.target, Kernel: k.kernel, Chains: 4, Draws: length, Burnin: burnin, Seed: s.Int("seed")}
	run := chains.Timing(s.Input, func() plane.Run { return plan.Run(progress) })
	e := entrant{ess: math.Inf(1), evaluations: float64(run.Result.Evaluations), seconds: max(run.Milliseconds, 0.1) / 1000}
	var evidence [2]diag.Evidence
	for i, all := range [][][]float64{run.Result.X, run.Result.Y} {
		exact := s.marginals()[i]
		evidence[i] = diag.Evidence{Summary: diag.Summarise(draws.Of("", all).After(burnin).Variable(0), 0.95, progress), Exact: exact}
		e.ess, e.worstError = min(e.ess, evidence[i].BulkESS), max(e.worstError, math.Abs(evidence[i].Mean-exact.Mean())/exact.SD())
	}
	if e.evidence = k.judge(evidence, len(run.Result.Divergences)); math.IsNaN(e.ess) {
		e.ess = 0
	}
	return e
}

func (s sampling) race() []view.Block {
	entrants := view.Remember(s.Input, "race", s.modelFingerprint()+s.Fingerprint("seed"), func() (entrants []entrant) {
		for i, k := range samplerList {
			entrants = append(entrants, s.enter(k.Of, float64(i)/float64(len(samplerList))))
		}
		return entrants
	})
	picture := chart.Scores{Of: "Sampler", XLabel: "ESS per 1,000 evaluations"}
	var rows [][]any
	for i, e := range entrants {
		k, efficiency, perSecond := samplerList[i], 1000*e.ess/e.evaluations, "not timed"
		if !math.IsNaN(e.seconds) {
			perSecond = number.Exact(number.Round(e.ess/e.seconds, 2))
		}
		headline, _ := chains.FindingInWords(e.evidence.Finding(), e.evidence)
		picture.Names, picture.Values = append(picture.Names, k.Of.short), append(picture.Values, efficiency)
		rows = append(rows, []any{
			k.Label, headline, number.Fixed(e.ess, 0), panels.ShortData("efficiency-"+k.Name, efficiency), perSecond, number.Digits(e.worstError, 2),
		})
	}
	// The verdict comes first and may wrap, so that a phone shows it.
	head := []string{"Sampler", "Verdict", "Bulk ESS", "Per 1,000 evaluations", "Per second", "Error of the mean, in sds"}
	results := view.Table("The race", head, rows...)
	results.Class += " wordy"
	return []view.Block{
		view.Figure{Name: "race", Title: "What each sampler gets for its effort", Height: 200, Make: func() (chart.Chart, markup.HTML) {
			return picture, "Each tunes itself, on 4 chains of 3,000 draws with 1,000 of burn-in. An evaluation is of the density, or of its gradient. The ESS is the lower of the two parameters’."
		}},
		results,
	}
}
