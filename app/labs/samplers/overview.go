package samplers

import (
	"strings"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/plot"
	"bayeslab/app/view"
	"bayeslab/stats"
)

// trailLength is how many draws in a row are joined by a line.
const trailLength = 40

func (s sampling) overview() []view.Block {
	title := s.sampler.Label + " over the exact contours"
	blocks := []view.Block{view.Figure{Name: "posterior", Title: title, Height: 320, Make: s.drawsOverContours}}
	if s.model.Of.showFit != nil {
		blocks = append(blocks, s.model.Of.showFit(fit{s.Input, s.thinned, marginalsOf})...)
	}
	return blocks
}

func (s sampling) drawsOverContours() (chart.Chart, markup.HTML) {
	chain, burnin := sourceX.At(s.Input).ChosenChain(), s.Int("burnin")
	trail, cloud := s.trail(chain, burnin, burnin+trailLength), s.thinned(500)
	divergences := firstFew(runOf(s.Input).divergences, 100)
	marks := []chart.Series{
		{Label: "Path of " + chart.ChainName(chain), Points: trail},
		{Label: "Draw", Points: cloud},
		{Label: "Divergence", Points: divergences},
	}
	picture := s.contours(marks, func(p *plot.Plot) {
		p.Cloud("muted", cloud...)
		p.Line("solid data", trail...)
		p.Dots("data", 2.4, trail...)
		p.Triangles("error", divergences...)
		p.Label("error", "Divergence", firstFew(divergences, 5)...)
	})
	return picture, markup.F(
		"Dots are draws; the line joins {} in a row from {}. Contours hold 50, 80, 95 and 99% of the {}.",
		len(trail), strings.ToLower(chart.ChainName(chain)), markup.Tint("posterior", "posterior"))
}

func firstFew(points []plot.Point, most int) []plot.Point { return points[:min(len(points), most)] }

// trail is a chain's draws from first up to end.
func (s sampling) trail(chain, first, end int) (points []plot.Point) {
	array := drawsOf(s.Input)
	for draw := max(first, 0); draw < min(end, array.Len()); draw++ {
		points = append(points, pointAt(array, chain, draw))
	}
	return points
}

// thinned is about count draws from after the burn-in, spread over the chains.
func (s sampling) thinned(count int) (points []plot.Point) {
	kept := drawsOf(s.Input).After(s.Int("burnin"))
	stride := max(kept.Len()*kept.Chains()/count, 1)
	for chain := range kept.Chains() {
		xs, ys := kept.Chain(0, chain), kept.Chain(1, chain)
		for draw := 0; draw < len(xs); draw += stride {
			points = append(points, plot.Point{X: xs[draw], Y: ys[draw]})
		}
	}
	return points
}

func (s sampling) contours(marks []chart.Series, annotate func(*plot.Plot)) chart.Plane {
	plane := exactPlane(s.Input)
	plane.Marks, plane.Annotate = marks, annotate
	return plane
}

var exactPlane = view.Remembered(func(in view.Input) chart.Plane {
	exact, logDensity, model := marginalsOf(in), targetOf(in).Joint().LogDensity, modelOf(in).Of
	normalised := func(x, y float64) float64 { return logDensity(x, y) - exact[0].LogTotal }
	return chart.Plane{
		X: axisOver(exact[0], model.xLabel), Y: axisOver(exact[1], model.yLabel),
		Contours: &chart.Contours{LogDensity: normalised},
	}
})

func axisOver(marginal stats.Distribution, label string) plot.Axis {
	return plot.Axis{Label: label, Interval: chart.TamedCurveOf("", "", marginal).Bulk.Padded(0.08)}
}
