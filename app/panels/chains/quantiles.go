package chains

import (
	"bayeslab/app/number"
	"bayeslab/app/view"
	"bayeslab/mcmc/diag"
)

var quantilesOf = view.RememberedFor(func(in view.Input, source *Source) []diag.Quantile {
	kept, tail := source.kept(in), (1-in.Number("level"))/2
	view.MakeRoom(len(kept) * len(kept[0]))
	return diag.Quantiles(kept, []float64{tail, 0.5, 1 - tail}, in.Pause)
})

// Quantiles gives the interval's ends and the median, each with its Monte Carlo standard error.
func (v Variable) Quantiles() view.Prose {
	quantiles := quantilesOf(v.Input, v.source)
	lower, median, upper := quantiles[0], quantiles[1], quantiles[2]
	mcse := func(name string, q diag.Quantile) view.Number {
		return view.Named(name, q.MCSE, number.Digits(q.MCSE, 2)).Or("none")
	}
	return view.Table("Quantiles", []string{"Quantile", "Estimate", "MCSE"},
		[]any{"Lower end", v.Show(lower.Value), mcse("lower-mcse", lower)},
		[]any{"Median", v.Named("median", median.Value), mcse("median-mcse", median)},
		[]any{"Upper end", v.Show(upper.Value), mcse("upper-mcse", upper)})
}
