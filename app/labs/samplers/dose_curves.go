package samplers

import (
	"slices"

	"gonum.org/v1/gonum/stat"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/plot"
	"bayeslab/app/view"
	"bayeslab/stats"
)

func doseCurves(f fit) []view.Block {
	ld50, level := ld50Of(f.thinned(4000)), f.Number("level")
	figure := view.Figure{Name: "curves", Title: "Curves from the posterior, over the data", Height: 190}
	figure.Make = func() (chart.Chart, markup.HTML) {
		return curvesOverData(f, ld50.quantile(0.5)),
			"Each draw is a whole curve. The LD50, the dose that kills half, is −x/y for each."
	}
	tail := (1 - level) / 2
	interval := view.Between(ld50.named("ld50-lower", tail), ld50.named("ld50-upper", 1-tail))
	return []view.Block{figure, view.Stats(
		view.Stat{Label: "LD50, as a log dose: median", Value: ld50.named("ld50", 0.5)},
		view.Stat{Label: number.Level(level) + " interval", Value: interval})}
}

// ld50s are, in rising order, the doses at which each draw's logit is 0.
type ld50s []float64

func ld50Of(draws []plot.Point) (doses ld50s) {
	for _, draw := range draws {
		if draw.Y != 0 {
			doses = append(doses, -draw.X/draw.Y)
		}
	}
	slices.Sort(doses)
	return doses
}

func (d ld50s) quantile(p float64) float64 { return stat.Quantile(p, stat.LinInterp, d, nil) }

func (d ld50s) named(name string, p float64) view.Number {
	resolution := (d.quantile(0.75) - d.quantile(0.25)) / 50
	return view.Named(name, d.quantile(p), number.To(d.quantile(p), resolution))
}

func curvesOverData(f fit, ld50 float64) chart.Lines {
	groups, _ := doseGroups(f.Values)
	observed := chart.Series{Role: "data", Label: "Share that died", Style: chart.Dots}
	for _, g := range byDose(groups) {
		if g.Animals > 0 {
			observed.Points = append(observed.Points, plot.Point{X: g.Dose, Y: g.Deaths / g.Animals})
		}
	}
	doses, curves := stats.Empty.Including(f.List("doses")...).Padded(0.1), f.thinned(20)
	return chart.Lines{
		X:      plot.Axis{Label: "Log dose", Interval: doses},
		Y:      plot.Axis{Label: "Chance of death", Interval: chart.Unit, Percent: true},
		Series: []chart.Series{observed},
		Annotate: func(p *plot.Plot) {
			for _, draw := range curves {
				p.Line("thin posterior age-3", responseCurve(draw, doses)...)
			}
			p.RuleX("data", "LD50", ld50)
		},
	}
}

func responseCurve(draw plot.Point, doses stats.Interval) []plot.Point {
	return chart.Points(doses.Evenly(45), func(dose float64) float64 { return stats.Logistic(draw.X + draw.Y*dose) })
}
