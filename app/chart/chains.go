package chart

import "bayeslab/app/plot"

// A Sample is a set of draws, shown as a histogram or a trace.
type Sample struct {
	Role, Label string
	Draws       []float64
}

// Chains names and colours the chains of a run.
func Chains(draws [][]float64) []Sample {
	samples := make([]Sample, len(draws))
	for i := range draws {
		samples[i] = Sample{SeriesRole(i), ChainName(i), draws[i]}
	}
	return samples
}

// nameChains numbers the chains above the plot, since their lines overlap.
func nameChains(p *plot.Plot, box plot.Box, yLabel string, chains []Sample) {
	const each = 31
	left := p.Inner.Right() - each*float64(len(chains))
	free := left - box.Left - plot.TextWidth(yLabel)
	y := box.Top + 8
	if free < 4 {
		y = p.Inner.Top + 8
	}
	if free > 50 {
		p.Over.Text("tick end", left, y, "Chain")
	}
	for i, chain := range chains {
		x := left + 7 + each*float64(i)
		p.Over.Path("line swatch "+chain.Role, func() {
			p.Over.Command('M', x, y)
			p.Over.Command('h', 12)
		})
		p.Over.Text("label", x+15, y, chain.Label[len(chain.Label)-1:])
	}
}
