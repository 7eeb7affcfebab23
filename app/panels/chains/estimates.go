package chains

import (
	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/view"
	"bayeslab/mcmc/diag"
	"bayeslab/stats"
)

// Show writes a value of the variable to the digits that its spread supports.
func (v Variable) Show(x float64) string {
	sd := v.Summary().SD
	if v.Exact != nil {
		sd = v.Exact.SD()
	}
	if v.Support == chart.Unit {
		return number.Rate(x, sd)
	}
	return number.To(x, sd/100)
}

// Named is a value of the variable, as a named number.
func (v Variable) Named(name string, x float64) view.Number {
	return view.Named(name, x, v.Show(x)).Or("none")
}

// Estimates are the figures for the variable, and how far they can be trusted.
func (v Variable) Estimates() []view.Block {
	return []view.Block{v.EstimatesTable(), view.Stats(v.diagnosticStats()...)}
}

// EstimatesTable sets the sampled figures beside the exact ones, where those are known.
func (v Variable) EstimatesTable() view.Prose {
	s, level := v.Summary(), v.Number("level")
	rows := [][]any{{
		"Sampled", v.Named("mean", s.Mean), view.Short("sd", s.SD).Or("one draw"),
		view.Between(v.Named("lower", s.Interval.Low), v.Named("upper", s.Interval.High)),
	}}
	if v.Exact != nil {
		central := stats.Central(v.Exact, level)
		rows = append(rows, []any{
			markup.Tint("posterior", "Exact"), v.Named("exact-mean", v.Exact.Mean()), view.Short("exact-sd", v.Exact.SD()),
			view.Between(v.Named("exact-lower", central.Low), v.Named("exact-upper", central.High)),
		})
	}
	head := []string{"Estimate", "Mean", "Sd", number.Level(level) + " interval"}
	return view.Table("Estimates", head, rows...)
}

func (v Variable) diagnosticStats() []view.Stat {
	s := v.Summary()
	list := []view.Stat{
		{Label: markup.Term("r-hat", "R-hat"), Value: Rhat("rhat", s)},
		{Label: "Bulk " + markup.Term("ess", "ESS"), Value: ESS("ess-bulk", s.BulkESS, s)},
		{Label: "Tail ESS", Value: ESS("ess-tail", s.TailESS, s)},
		{Label: markup.Term("mcse", "MCSE"), Value: MCSE("mcse", s)},
	}
	if v.Exact == nil {
		return list
	}
	mcses := diag.Evidence{Summary: s, Exact: v.Exact}.MeanError()
	meanError := view.Named("mean-error", mcses, number.Signed(number.Fixed(mcses, 1))+" MCSEs")
	return append(list, view.Stat{Label: "Error of the mean", Value: meanError.Or(whyNoDiagnostics(s))})
}

// Rhat is a summary's R-hat, as a named number.
func Rhat(name string, s diag.Summary) view.Number {
	return view.Named(name, s.Rhat, rhatText(s.Rhat)).Or(whyNoDiagnostics(s))
}

// ESS is one of a summary's effective sample sizes, as a named number.
func ESS(name string, ess float64, s diag.Summary) view.Number {
	return view.Named(name, ess, number.Fixed(ess, 0)).Or(whyNoDiagnostics(s))
}

// MCSE is the standard error of a summary's mean, as a named number.
func MCSE(name string, s diag.Summary) view.Number {
	return view.Named(name, s.MCSE, number.Digits(s.MCSE, 2)).Or(whyNoDiagnostics(s))
}

func whyNoDiagnostics(s diag.Summary) string {
	if s.Draws < 4 {
		return "too few draws"
	}
	return "draws never moved"
}

func rhatText(rhat float64) string {
	if rhat > 10 {
		return number.Short(rhat)
	}
	return number.Beside(rhat, diag.MaxRhat, 3)
}
