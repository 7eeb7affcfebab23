package chains

import (
	"io"
	"strconv"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/panels"
	"bayeslab/app/view"
	"bayeslab/mcmc/diag"
	"bayeslab/stats"
)

type Exact = stats.Distribution

// Variable are the chains of one parameter, from any sampler, and the numbers about them.
type Variable struct {
	view.Input
	Name    string // in files
	Label   string // on axes
	Support stats.Interval
	Source  string
	All     [][]float64
	Burnin  int
	Exact   Exact                 // nil if the truth is unknown
	Reach   func() stats.Interval // what a histogram must show besides the exact curve; may be nil
}

func (d Variable) kept() [][]float64 { return After(d.Burnin, d.All) }

func After(burnin int, chains [][]float64) [][]float64 {
	kept := make([][]float64, len(chains))
	for i, chain := range chains {
		kept[i] = chain[burnin:]
	}
	return kept
}

func (d Variable) KeptFingerprint() string { return d.Source + strconv.Itoa(d.Burnin) }

func (d Variable) Summary() Timed[diag.Summary] {
	return view.Remember(d.Input, "summary of "+d.Label, d.KeptFingerprint()+d.Fingerprint("level"), func() Timed[diag.Summary] {
		view.MakeRoom(len(d.All) * len(d.All[0]))
		d.Reserve(diag.BytesPerDraw * len(d.All) * (len(d.All[0]) - d.Burnin))
		return Timing(d.Input, func() diag.Summary {
			return diag.Summarise(d.kept(), d.Number("level"), d.Stage("Diagnosing", 0.2, 1))
		})
	})
}

func (d Variable) Evidence(healthyRates stats.Interval) diag.Evidence {
	return diag.Evidence{Summary: d.Summary().Result, HealthyRates: healthyRates, Exact: d.Exact}
}

// Show writes a value of the parameter to the digits that its spread supports.
func (d Variable) Show(x float64) string {
	sd := d.Summary().Result.SD
	if d.Exact != nil {
		sd = d.Exact.SD()
	}
	if d.Support == chart.Unit {
		return number.Rate(x, sd)
	}
	return number.To(x, sd/100)
}

func (d Variable) Data(name string, x float64) markup.HTML {
	return markup.Data(name, x, d.Show(x), "none")
}

// AgainstTruth sets the sampled figures beside the exact ones, where those are known.
func (d Variable) AgainstTruth() []view.Block {
	s := d.Summary().Result
	rows := [][]any{{"Sampled", d.Data("mean", s.Mean), panels.ShortData("sd", s.SD, "one draw"), d.Data("lower", s.Interval.Low) + " to " + d.Data("upper", s.Interval.High)}}
	if d.Exact != nil {
		central := stats.Central(d.Exact, d.Number("level"))
		rows = append(rows, []any{
			markup.Tint("posterior", "Exact"), d.Data("exact-mean", d.Exact.Mean()), panels.ShortData("exact-sd", d.Exact.SD()),
			d.Data("exact-lower", central.Low) + " to " + d.Data("exact-upper", central.High),
		})
	}
	return []view.Block{
		view.Table("Estimates", []string{"Estimate", "Mean", "Sd", number.Level(d.Number("level")) + " interval"}, rows...),
		view.Stats(d.diagnosticStats()...),
	}
}

func (d Variable) diagnosticStats() []view.Stat {
	s := d.Summary().Result
	whyNot := NoDiagnostics(s)
	list := []view.Stat{
		{Label: markup.Term("r-hat", "R-hat"), Value: RhatData("rhat", s)},
		{Label: "Bulk " + markup.Term("ess", "ESS"), Value: EssData("ess-bulk", s.BulkESS, s)},
		{Label: "Tail ESS", Value: EssData("ess-tail", s.TailESS, s)},
		{Label: markup.Term("mcse", "MCSE"), Value: markup.Data("mcse", s.MCSE, number.Digits(s.MCSE, 2), whyNot)},
	}
	if d.Exact != nil {
		off := d.Evidence(stats.Interval{}).MeanError()
		list = append(list, view.Stat{Label: "Error of the mean", Value: markup.Data("mean-error", off, number.Signed(number.Fixed(off, 1))+" MCSEs", whyNot)})
	}
	return list
}

func NoDiagnostics(s diag.Summary) string {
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

func RhatData(name string, s diag.Summary) markup.HTML {
	return markup.Data(name, s.Rhat, rhatText(s.Rhat), NoDiagnostics(s))
}

func EssData(name string, ess float64, s diag.Summary) markup.HTML {
	return markup.Data(name, ess, number.Fixed(ess, 0), NoDiagnostics(s))
}

// Download writes the draws after burn-in in long form, a column for each parameter.
func Download(parameters ...Variable) view.Download {
	return view.Download{Name: "draws", Label: "Download the draws after burn-in (CSV)", Write: func(w io.Writer, progress func(float64)) {
		first, line := parameters[0], []byte("chain,draw")
		for _, p := range parameters {
			line = append(line, ","+p.Name...)
		}
		for chain, values := range first.All {
			for i := first.Burnin; i < len(values); i++ {
				line = strconv.AppendInt(append(line, '\n'), int64(chain+1), 10)
				line = strconv.AppendInt(append(line, ','), int64(i+1), 10)
				for _, p := range parameters {
					line = strconv.AppendFloat(append(line, ','), p.All[chain][i], 'g', -1, 64)
				}
				if len(line) > 1<<16 {
					_, _ = w.Write(line)
					line = line[:0]
					progress(float64(chain*len(values)+i) / float64(len(first.All)*len(values)))
				}
			}
		}
		_, _ = w.Write(append(line, '\n'))
	}}
}
