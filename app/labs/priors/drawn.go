package priors

import (
	"math"
	"slices"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/panels"
	"bayeslab/app/panels/code"
	"bayeslab/app/plot"
	"bayeslab/app/setting"
	"bayeslab/app/view"
	"bayeslab/stats"
)

// fullHeight is the height of a drawing that reaches the top of the chart.
const fullHeight = 100

var drawn = setting.Variant[priorKind]{
	Name: "drawn", Label: "Drawn by hand",
	Settings: []setting.Setting{drawnHeights, pen, penHeight},
	Of: priorKind{
		density: drawnDensity,
		logPrior: code.Program{
			Python: "np.log(np.interp(x, np.linspace(0, 1, {#heights}), [{heights}]))",
			R:      "log(approx(seq(0, 1, length.out = {#heights}), c({heights}), x)$y)",
		},
		sketch: sketchOn,
	},
}

var drawnHeights = setting.Setting{
	Key: "heights", Label: "Heights", Default: "2,3,5,8,14,24,42,62,70,60,42,30,28,34,46,54,48,32,16,6,2",
	Kind: setting.List{Of: setting.Number{Max: 1e9}, Fewest: 2, Most: 201},
	Help: "The prior at evenly spaced rates from 0 to 1, joined by straight lines",
}

// pen and penHeight let a keyboard draw.
var pen = setting.Setting{
	Key: "pen", Label: "Pen at rate", Role: "prior", Default: "0.25",
	Kind: setting.Number{Max: 1, Track: setting.Linear(0, 1, 0.05)},
	Help: "The rate whose height the keyboard edits",
}

var penHeight = setting.Setting{
	Key: "pen-height", Label: "Height there", Role: "prior", Derived: true,
	Kind:    setting.Number{Max: fullHeight, Track: setting.Counts(0, fullHeight)},
	Follows: func(v setting.Values) string { return number.Plain(sketchOf(v)[nearestPoint(v, v.Number("pen"))]) },
	Writes: func(v setting.Values, height setting.Value) (setting.Link, error) {
		heights := sketchOf(v)
		heights[nearestPoint(v, v.Number("pen"))] = height.Numbers[0]
		return setting.Link{"heights": setting.Join(heights)}, nil
	},
}

func drawnDensity(v setting.Values) (stats.Prior, string) {
	heights := v.List("heights")
	if slices.Max(heights) < 1e-100 {
		return nil, "This prior (heights) is zero everywhere, so it rules out every rate. " +
			"Draw it above zero somewhere."
	}
	return stats.Polyline(chart.Unit.Evenly(len(heights)), heights), ""
}

// sketchOf is a copy of the heights, scaled down if they would not fit the chart.
func sketchOf(v setting.Values) []float64 {
	heights := slices.Clone(v.List("heights"))
	top := slices.Max(heights)
	if top > fullHeight {
		for i := range heights {
			heights[i] = number.Round(heights[i]*fullHeight/top, 6)
		}
	}
	return heights
}

func nearestPoint(v setting.Values, rate float64) int {
	return int(math.Round(rate * float64(len(v.List("heights"))-1)))
}

// sketchOn shows the prior as it was drawn, not as a density, so that it stays under the hand.
func sketchOn(v setting.Values, figure view.Figure) view.Figure {
	makeChart := figure.Make
	figure.Make = func() (chart.Chart, markup.HTML) {
		picture, sentence := makeChart()
		density := picture.(chart.Density)
		density.Reach = chart.Unit
		density.Annotate = func(p *plot.Plot) { plotSketch(p, v) }
		return density, sentence
	}
	return panels.Draggable(v, figure, "heights", "Drag on the chart to draw your prior.", drawStroke)
}

func plotSketch(p *plot.Plot, v setting.Values) {
	heights := sketchOf(v)
	count := len(heights)
	points := make([]plot.Point, count)
	for i, rate := range chart.Unit.Evenly(count) {
		points[i] = plot.Point{X: rate, Y: p.Y.At(heights[i] / fullHeight)}
	}
	p.Line("prior", points...)
	p.Dots("ring prior", 3, points...)
	p.Dots("prior", 5.5, points[nearestPoint(v, v.Number("pen"))])
	p.Label("prior", "Your prior (rescaled)", points[count*3/4], points[count/4], points[count/2])
}

func drawStroke(v setting.Values, stroke view.Stroke) setting.Link {
	heights, from, to := sketchOf(v), nearestPoint(v, stroke.From.X), nearestPoint(v, stroke.To.X)
	for i := min(from, to); i <= max(from, to); i++ {
		y := stroke.To.Y
		if from != to {
			y = stats.Interval{Low: stroke.From.Y, High: stroke.To.Y}.At(float64(i-from) / float64(to-from))
		}
		heights[i] = math.Round(fullHeight * y / stroke.Y.High)
	}
	return setting.Link{"heights": setting.Join(heights)}
}
