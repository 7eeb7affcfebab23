package samplers

import (
	"math"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/panels/chains"
	"bayeslab/app/view"
	"bayeslab/mcmc/diag"
)

// An entrant is one sampler's result in the race.
type entrant struct {
	evidence                  diag.Evidence
	ess, evaluations, seconds float64
	worstError                float64 // of the two means, in exact sds
}

var entrantsOf = view.Remembered(func(in view.Input) (entrants []entrant) {
	for i, k := range samplerList {
		done := float64(i) / float64(len(samplerList))
		entrants = append(entrants, enter(in, k.Of, func(float64) { in.Report("Racing", done) }))
	}
	return entrants
})

// enter runs a sampler with the settings that all four share.
func enter(in view.Input, k sampler, progress func(float64)) entrant {
	plan := selfTuningPlan(in, k.kernel)
	plan.Chains, plan.Draws, plan.Burnin = 4, 3000, 1000
	run := sample(in, plan, progress)
	outcome := run.judge(plan.Burnin, k, marginalsOf(in), progress)
	e := entrant{
		evidence: outcome.Worst(), ess: math.Inf(1),
		evaluations: float64(run.evaluations), seconds: max(run.Milliseconds, 0.1) / 1000,
	}
	for _, parameter := range outcome {
		e.ess = min(e.ess, parameter.BulkESS)
		e.worstError = max(e.worstError, math.Abs(parameter.Mean-parameter.Exact.Mean())/parameter.Exact.SD())
	}
	if math.IsNaN(e.ess) {
		e.ess = 0
	}
	return e
}

// efficiency is the ESS for each 1,000 evaluations.
func (e entrant) efficiency() float64 { return 1000 * e.ess / e.evaluations }

func (e entrant) essPerSecond() string {
	if math.IsNaN(e.seconds) {
		return "not timed"
	}
	return number.Exact(number.Round(e.ess/e.seconds, 2))
}

func (s sampling) race() []view.Block {
	picture := chart.Scores{Of: "Sampler", XLabel: "ESS per 1,000 evaluations"}
	var rows [][]any
	for i, e := range entrantsOf(s.Input) {
		k := samplerList[i]
		headline, _ := chains.FindingInWords(e.evidence.Finding(), e.evidence)
		picture.Names, picture.Values = append(picture.Names, k.Of.short), append(picture.Values, e.efficiency())
		rows = append(rows, []any{
			k.Label, headline, number.Fixed(e.ess, 0), view.Short("efficiency-"+k.Name, e.efficiency()),
			e.essPerSecond(), number.Digits(e.worstError, 2),
		})
	}
	// The verdict comes first and may wrap, so that a phone shows it.
	head := []string{"Sampler", "Verdict", "Bulk ESS", "Per 1,000 evaluations", "Per second", "Error of the mean, in sds"}
	results := view.Table("The race", head, rows...)
	results.Class += " wordy"

	figure := view.Figure{Name: "race", Title: "What each sampler gets for its effort", Height: 200}
	figure.Make = func() (chart.Chart, markup.HTML) {
		return picture, "Each tunes itself, on 4 chains of 3,000 draws with 1,000 of burn-in. " +
			"An evaluation is of the density, or of its gradient. The ESS is the lower of the two parameters’."
	}
	return []view.Block{figure, results}
}
