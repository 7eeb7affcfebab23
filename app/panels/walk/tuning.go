package walk

import (
	"math"
	"slices"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/plot"
	"bayeslab/app/setting"
	"bayeslab/app/view"
	"bayeslab/mcmc"
	"bayeslab/mcmc/diag"
	"bayeslab/stats"
)

// A pilot is a short run at one step size, started inside the posterior.
type pilot struct {
	sigma, acceptance float64
	essPer1000        float64
	opening           []float64
}

func (w Walk) pilot(sigma float64) pilot {
	const draws = 2500
	pause := func(float64) { w.Pause() }
	run := mcmc.Walk{Target: w.Target, Sigma: sigma}.Run(w.typicalStarts(), draws, 0, pause)
	ess := diag.Summarise(run.Draws.Variable(0), 0.95, pause).BulkESS
	if math.IsNaN(ess) {
		ess = 0
	}
	return pilot{sigma, run.Acceptance(), 1000 * ess / float64(draws*run.Draws.Chains()), slices.Clone(run.Draws.Chain(0, 1)[:400])}
}

func (w Walk) pilots(name string, sigmas ...float64) []pilot {
	return view.Remember(w.Input, name, w.Model, func() (pilots []pilot) {
		for _, sigma := range sigmas {
			pilots = append(pilots, w.pilot(sigma))
		}
		return pilots
	})
}

func (w Walk) tuning() []view.Block {
	tuned := w.tunedSigma()
	button := w.Button("Tune sigma to about 44% acceptance: "+number.Plain(tuned), setting.Link{"sigma": number.Plain(tuned)}.String())
	return []view.Block{
		view.Row("", button),
		view.Figure{Name: "widths", Title: "Three step sizes, on shared scales", Height: 190, Make: func() (chart.Chart, markup.HTML) {
			return w.widths(w.pilots("widths", number.Round(tuned/20, 1), tuned, number.Round(tuned*20, 1))),
				"Small steps are nearly all accepted but go nowhere. Large ones are nearly all rejected. In between, the chain explores."
		}},
		view.Figure{Name: "tuning", Title: "Efficiency against step size", Height: 220, Make: func() (chart.Chart, markup.HTML) {
			return w.efficiency(w.pilots("efficiency", chart.Geometric(tuned/100, tuned*100, 17)...)),
				markup.F("In pilot runs, acceptance falls as sigma grows, and passes 44% near {}. For a posterior with one hump, the {} peaks there too. Your sigma is {}.",
					tuned, markup.Term("ess", "ESS"), w.Number("sigma"))
		}},
	}
}

func (w Walk) widths(pilots []pilot) chart.Panels {
	bulk := chart.CurveOf("", "", w.Posterior()).Bulk
	for _, p := range pilots {
		bulk = bulk.Including(p.opening...)
	}
	panels := chart.Panels{MinWidth: 220}
	for _, p := range pilots {
		panels.Panels = append(panels.Panels, chart.Lines{
			X:      plot.Axis{Label: "Draw", Whole: true},
			Y:      plot.Axis{Interval: bulk.Padded(0.05).Within(chart.Unit), Label: "θ at sigma " + number.Short(p.sigma) + ": " + number.Fixed(100*p.acceptance, 0) + "% move"},
			Series: []chart.Series{{Role: "thin series-1", Points: chart.Indexed(1, p.opening)}},
		})
	}
	return panels
}

func (w Walk) efficiency(pilots []pilot) chart.Panels {
	panel := func(y plot.Axis, value func(pilot) float64, rules ...chart.Rule) chart.Panel {
		series := chart.Series{Role: "posterior", Style: chart.DottedLine}
		for _, p := range pilots {
			series.Points = append(series.Points, plot.Point{X: p.sigma, Y: value(p)})
		}
		return chart.Lines{
			X: plot.Axis{Label: "Sigma", Log: true}, Y: y, Series: []chart.Series{series},
			RulesX: []chart.Rule{{Role: "data", Label: "You", At: w.Number("sigma")}}, RulesY: rules,
		}
	}
	return chart.Panels{MinWidth: 280, Panels: []chart.Panel{
		panel(plot.Axis{Label: "ESS per 1,000 draws", Interval: stats.Interval{High: 350}}, func(p pilot) float64 { return p.essPer1000 }),
		panel(plot.Axis{Label: "Acceptance rate", Interval: chart.Unit, Percent: true}, func(p pilot) float64 { return p.acceptance },
			chart.Rule{Role: "muted", Label: "44%", At: mcmc.BestAcceptance}),
	}}
}
