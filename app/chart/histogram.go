package chart

import (
	"math"
	"slices"

	"bayeslab/app/plot"
	"bayeslab/stats"
)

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

type bins struct {
	stats.Interval
	count int
}

// binsFor puts more bins across the bulk as the draws grow, but none under 5 px wide.
func binsFor(x, bulk stats.Interval, pixels float64, samples []Sample) bins {
	if len(samples) == 0 {
		return bins{}
	}
	acrossBulk := min(max(1.6*math.Cbrt(float64(len(samples[0].Draws))), 12), 60)
	share := 1.0
	if bulk.Low <= bulk.High {
		share = bulk.Within(x).Width() / x.Width()
	}
	return bins{x, int(min(acrossBulk/share, pixels/5))}
}

func (b bins) index(x float64) int {
	return min(max(int((x-b.Low)/b.Width()*float64(b.count)), 0), b.count-1)
}

// densities are on the scale of a density curve: draws out of view still count in the total.
func (b bins) densities(draws []float64) []float64 {
	heights := make([]float64, b.count+1)
	perUnit := float64(b.count) / b.Width()
	for _, x := range draws {
		if x >= b.Low && x <= b.High {
			heights[int((x-b.Low)*perUnit)]++
		}
	}
	heights[b.count-1] += heights[b.count]
	for i := range heights {
		heights[i] *= perUnit / float64(max(len(draws), 1))
	}
	return heights[:b.count]
}

func (b bins) top(heights []float64, i int) plot.Point {
	return plot.Point{X: b.At((float64(i) + 0.5) / float64(b.count)), Y: heights[i]}
}

func (b bins) draw(p *plot.Plot, s Sample, heights []float64, filled bool) {
	role := s.Role
	first := slices.IndexFunc(heights, func(h float64) bool { return h > 0 })
	if first < 0 {
		p.Clipped(role, plot.Point{X: s.Draws[0]})
		return
	}
	end := len(heights)
	for heights[end-1] == 0 {
		end--
	}
	edges := b.Evenly(b.count + 1)
	outline := []plot.Point{{X: edges[first]}}
	for i := first; i < end; i++ {
		outline = append(outline, plot.Point{X: edges[i], Y: heights[i]}, plot.Point{X: edges[i+1], Y: heights[i]})
	}
	outline = append(outline, plot.Point{X: edges[end]})
	if filled {
		p.Area(role, outline)
	}
	p.Line("thin "+role, outline...)
	p.Clipped(role, b.top(heights, slices.Index(heights, slices.Max(heights))))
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
