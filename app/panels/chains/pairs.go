package chains

import (
	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/plot"
	"bayeslab/app/setting"
	"bayeslab/app/view"
	"bayeslab/mcmc/draws"
	"bayeslab/stats"
)

// Pairs plots one variable's draws against another's, and marks the steps that diverged.
func Pairs(kept draws.Array, x, y int) view.Figure {
	plotted := func() (chart.Chart, markup.HTML) { return pairs(kept, x, y) }
	return view.Figure{Name: "pairs", Title: "Pairs", Height: 300, Make: plotted}
}

func pairs(kept draws.Array, x, y int) (chart.Chart, markup.HTML) {
	const mostMarks = 2000
	var cloud, divergences []plot.Point
	total := kept.Chains() * kept.Len()
	stride := (total + mostMarks - 1) / mostMarks
	xRange, yRange := stats.Empty, stats.Empty
	for chain := range kept.Chains() {
		xs, ys := kept.Chain(x, chain), kept.Chain(y, chain)
		for draw := range xs {
			point := plot.Point{X: xs[draw], Y: ys[draw]}
			switch {
			case kept.Diverged != nil && kept.Diverged[chain][draw]:
				divergences = append(divergences, point)
			case draw%stride == 0:
				cloud = append(cloud, point)
			default:
				continue
			}
			xRange, yRange = xRange.Including(point.X), yRange.Including(point.Y)
		}
	}
	marked := divergences[:min(len(divergences), mostMarks)]
	picture := chart.Plane{
		X:     plot.Axis{Label: setting.Shorten(kept.Names[x]), Interval: xRange.Padded(0.05)},
		Y:     plot.Axis{Label: setting.Shorten(kept.Names[y]), Interval: yRange.Padded(0.05)},
		Marks: []chart.Series{{Label: "Draw", Points: cloud}, {Label: "Divergence", Points: divergences}},
		Annotate: func(p *plot.Plot) {
			p.Cloud("muted", cloud...)
			p.Triangles("error", marked...)
			p.Label("error", "Divergence", marked[:min(len(marked), 5)]...)
		},
	}
	sentence := markup.F("Dots are {} of {}. A thin ridge or a funnel is hard to sample.",
		len(cloud), number.Counted(float64(total), "draw"))
	if len(marked) > 0 {
		sentence += " Triangles are divergences: where they gather, the sampler is in trouble."
	}
	return picture, sentence
}
