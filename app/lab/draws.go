package lab

import (
	"io"
	"strconv"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/view"
	"bayeslab/mcmc/diag"
	"bayeslab/stats"
)

type exact = stats.Distribution

// draws are the chains of one parameter, from any sampler, and the numbers about them.
type draws struct {
	view.Input
	name        string // in files
	label       string // on axes
	support     stats.Interval
	fingerprint string
	all         [][]float64
	burnin      int
	exact       exact                 // nil if the truth is unknown
	reach       func() stats.Interval // what a histogram must show besides the exact curve; may be nil
}

func (d draws) kept() [][]float64 { return after(d.burnin, d.all) }

func after(burnin int, chains [][]float64) [][]float64 {
	kept := make([][]float64, len(chains))
	for i, chain := range chains {
		kept[i] = chain[burnin:]
	}
	return kept
}

func (d draws) keptFingerprint() string { return d.fingerprint + strconv.Itoa(d.burnin) }

func (d draws) summary() timed[diag.Summary] {
	return view.Remember(d.Input, "summary of "+d.label, d.keptFingerprint()+d.Fingerprint("level"), func() timed[diag.Summary] {
		view.MakeRoom(len(d.all) * len(d.all[0]))
		d.Reserve(diag.BytesPerDraw * len(d.all) * (len(d.all[0]) - d.burnin))
		return timing(d.Input, func() diag.Summary {
			return diag.Summarise(d.kept(), d.Number("level"), d.Stage("Diagnosing", 0.2, 1))
		})
	})
}

func (d draws) evidence(healthyRates stats.Interval) diag.Evidence {
	return diag.Evidence{Summary: d.summary().result, HealthyRates: healthyRates, Exact: d.exact}
}

// show writes a value of the parameter to the digits that its spread supports.
func (d draws) show(x float64) string {
	sd := d.summary().result.SD
	if d.exact != nil {
		sd = d.exact.SD()
	}
	if d.support == chart.Unit {
		return number.Rate(x, sd)
	}
	return number.To(x, sd/100)
}

func (d draws) data(name string, x float64) markup.HTML {
	return markup.Data(name, x, d.show(x), "none")
}

// againstTruth sets the sampled figures beside the exact ones, where those are known.
func (d draws) againstTruth() []view.Block {
	s := d.summary().result
	rows := [][]any{{"Sampled", d.data("mean", s.Mean), shortData("sd", s.SD, "one draw"), d.data("lower", s.Interval.Low) + " to " + d.data("upper", s.Interval.High)}}
	if d.exact != nil {
		central := stats.Central(d.exact, d.Number("level"))
		rows = append(rows, []any{
			markup.Tint("posterior", "Exact"), d.data("exact-mean", d.exact.Mean()), shortData("exact-sd", d.exact.SD()),
			d.data("exact-lower", central.Low) + " to " + d.data("exact-upper", central.High),
		})
	}
	return []view.Block{
		view.Table("Estimates", []string{"Estimate", "Mean", "Sd", number.Level(d.Number("level")) + " interval"}, rows...),
		view.Stats(d.diagnosticStats()...),
	}
}

func (d draws) diagnosticStats() []view.Stat {
	s := d.summary().result
	whyNot := noDiagnostics(s)
	list := []view.Stat{
		{Label: markup.Term("r-hat", "R-hat"), Value: rhatData("rhat", s)},
		{Label: "Bulk " + markup.Term("ess", "ESS"), Value: essData("ess-bulk", s.BulkESS, s)},
		{Label: "Tail ESS", Value: essData("ess-tail", s.TailESS, s)},
		{Label: markup.Term("mcse", "MCSE"), Value: markup.Data("mcse", s.MCSE, number.Digits(s.MCSE, 2), whyNot)},
	}
	if d.exact != nil {
		off := d.evidence(stats.Interval{}).MeanError()
		list = append(list, view.Stat{Label: "Error of the mean", Value: markup.Data("mean-error", off, number.Signed(number.Fixed(off, 1))+" MCSEs", whyNot)})
	}
	return list
}

func noDiagnostics(s diag.Summary) string {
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

func rhatData(name string, s diag.Summary) markup.HTML {
	return markup.Data(name, s.Rhat, rhatText(s.Rhat), noDiagnostics(s))
}

func essData(name string, ess float64, s diag.Summary) markup.HTML {
	return markup.Data(name, ess, number.Fixed(ess, 0), noDiagnostics(s))
}

// drawsDownload writes the draws after burn-in in long form, a column for each parameter.
func drawsDownload(parameters ...draws) view.Download {
	return view.Download{Name: "draws", Label: "Download the draws after burn-in (CSV)", Write: func(w io.Writer, progress func(float64)) {
		first, line := parameters[0], []byte("chain,draw")
		for _, p := range parameters {
			line = append(line, ","+p.name...)
		}
		for chain, values := range first.all {
			for i := first.burnin; i < len(values); i++ {
				line = strconv.AppendInt(append(line, '\n'), int64(chain+1), 10)
				line = strconv.AppendInt(append(line, ','), int64(i+1), 10)
				for _, p := range parameters {
					line = strconv.AppendFloat(append(line, ','), p.all[chain][i], 'g', -1, 64)
				}
				if len(line) > 1<<16 {
					_, _ = w.Write(line)
					line = line[:0]
					progress(float64(chain*len(values)+i) / float64(len(first.all)*len(values)))
				}
			}
		}
		_, _ = w.Write(append(line, '\n'))
	}}
}
