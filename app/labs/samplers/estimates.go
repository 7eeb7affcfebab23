package samplers

import (
	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/panels/chains"
	"bayeslab/app/view"
)

func (s sampling) verdict() []view.Block {
	return []view.Block{chains.VerdictOn(outcomeOf(s.Input).Worst(), adviceOn, "")}
}

func (s sampling) estimates() (blocks []view.Block) {
	run, parameters := runOf(s.Input), parametersOf(s.Input)
	var rows [][]any
	for _, parameter := range parameters {
		trace := parameter.Trace("trace-"+parameter.Name, 170)
		trace.Half, trace.Title = true, "Trace of "+parameter.Name
		blocks = append(blocks, marginalFigure(parameter), trace)
		rows = append(rows, estimatesRow(parameter))
	}
	head := []string{"Parameter", "Mean", "Exact mean", "MCSE", "Sd", "Exact sd", "R-hat", "Bulk ESS"}
	divergences := view.Exact("divergences", float64(len(run.divergences)))
	return append(blocks,
		view.Table("Estimates", head, rows...),
		view.Stats(
			view.Stat{Label: markup.Term("divergence", "Divergences"), Value: divergences},
			view.Stat{Label: "Evaluations", Value: view.Short("evaluations", float64(run.evaluations))},
			view.Stat{Label: "Sampling time", Value: run.Time("sample-ms")}),
		chains.Download(parameters...))
}

func estimatesRow(v chains.Variable) []any {
	summary := v.Summary()
	return []any{
		v.Label,
		v.Named("mean-"+v.Name, summary.Mean),
		v.Named("exact-mean-"+v.Name, v.Exact.Mean()),
		chains.MCSE("mcse-"+v.Name, summary),
		view.Short("sd-"+v.Name, summary.SD).Or("one draw"),
		view.Short("exact-sd-"+v.Name, v.Exact.SD()),
		chains.Rhat("rhat-"+v.Name, summary),
		chains.ESS("ess-bulk-"+v.Name, summary.BulkESS, summary),
	}
}

func marginalFigure(v chains.Variable) view.Figure {
	figure := view.Figure{Name: "marginal-" + v.Name, Title: "Marginal of " + v.Name, Height: 170, Half: true}
	figure.Make = func() (chart.Chart, markup.HTML) {
		density, interval := v.Histograms("Exact"), v.Summary().Interval
		density.Curves[0].Bulk = chart.TamedCurveOf("", "", v.Exact).Bulk
		return density, markup.F("The {} interval of the draws is {} to {}.",
			number.Level(v.Number("level")), v.Show(interval.Low), v.Show(interval.High))
	}
	return figure
}
