package chart

import (
	"math"
	"slices"

	"bayeslab/app/plot"
	"bayeslab/stats"
)

// bins cut a range into equal parts.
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
	first := slices.IndexFunc(heights, func(h float64) bool { return h > 0 })
	if first < 0 {
		p.Clipped(s.Role, plot.Point{X: s.Draws[0]})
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
		p.Area(s.Role, outline)
	}
	p.Line("thin "+s.Role, outline...)
	p.Clipped(s.Role, b.top(heights, slices.Index(heights, slices.Max(heights))))
}
