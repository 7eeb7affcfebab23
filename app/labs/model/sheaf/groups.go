package sheaf

import (
	"math"
	"slices"
	"sort"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/plot"
	"bayeslab/mcmc/diag"
	"bayeslab/mcmc/model/expr"
	"bayeslab/stats"
)

// A groupPlot is the fit against levels. Its cells are the levels of x, for each level of by in turn.
type groupPlot struct {
	*Figure
	observed  []tally               // by cell
	estimates []chart.GroupEstimate // for the cells that have data
	places    []float64             // by level of x
}

// mostInOrder is the most groups that keep their own order. More are easier to read in that of their estimates.
const mostInOrder = 12

func (f *Figure) groups() (chart.Chart, markup.HTML) {
	g := &groupPlot{Figure: f, observed: make([]tally, len(f.x.labels)*f.levels())}
	for row := range f.ys {
		g.observed[f.levelOf(row)*len(f.x.labels)+int(f.x.values[row])].add(f.outcome, row)
	}
	var xs, bys []float64
	for cell, observed := range g.observed {
		if observed.weight > 0 || f.by == nil {
			xs, bys = append(xs, float64(cell%len(f.x.labels))), append(bys, float64(cell/len(f.x.labels)))
		}
	}
	given := []assignment{{predictor: f.x, to: xs}}
	if f.by != nil {
		given = append(given, assignment{predictor: f.by, to: bys})
	}
	const budget, fewestDraws, mostDraws = 400_000, 400, 8000
	fit := f.at(f.mean, given...)
	results := fit.InDraws(budget, fewestDraws, mostDraws)
	means := meanOf(results)
	g.arrange(xs, means)
	for i, mean := range means {
		f.Pause()
		if f.IsPrior { // a wide prior may have no mean, so its median stands in
			values := slices.DeleteFunc(valuesAt(results, i), math.IsNaN)
			interval := Middle(values, f.Level)
			g.addEstimate(int(xs[i]), int(bys[i]), Middle(values, 0).Low, interval)
			continue
		}
		g.addEstimate(int(xs[i]), int(bys[i]), mean, diag.Interval([][]float64{valuesAt(results, i)}, f.Level, func() {}))
	}
	return g.chart(), g.sentence(fit.others)
}

func valuesAt(results [][]float64, place int) []float64 {
	values := make([]float64, len(results))
	for i, result := range results {
		values[i] = result[place]
	}
	return values
}

// isSorted leaves alone the groups that the model also takes as numbers, such as years with a trend.
func (g *groupPlot) isSorted() bool {
	return !g.IsPrior && len(g.x.labels) > mostInOrder && !slices.Contains(expr.Walk(g.mean), g.x.node)
}

func (g *groupPlot) arrange(xs, means []float64) {
	order, heights := make([]int, len(g.x.labels)), make([]float64, len(g.x.labels))
	for level := range order {
		order[level] = level
	}
	for i, level := range xs {
		heights[int(level)] = means[i]
	}
	if g.isSorted() {
		sort.SliceStable(order, func(i, j int) bool { return heights[order[i]] < heights[order[j]] })
	}
	g.places = make([]float64, len(order))
	for place, level := range order {
		g.places[level] = float64(place)
	}
}

// width is what each colour has of a group's place.
func (g *groupPlot) width() float64 { return 0.8 / float64(g.levels()) }

func (g *groupPlot) middle(level, by int) float64 {
	return g.places[level] + g.width()*(float64(by)-float64(g.levels()-1)/2)
}

// aside is how far the data stand to the left of a cell's middle, and the estimate to its right.
func (g *groupPlot) aside() float64 {
	if g.isYesOrNo() || g.Rows.Len() <= len(g.observed) { // one dot, which must be plainly its bar's
		return g.width() / 10
	}
	return g.width() / 6
}

func (g *groupPlot) addEstimate(level, by int, mean float64, interval stats.Interval) {
	if !isPlottable(mean) {
		mean, interval = math.NaN(), stats.Interval{Low: math.NaN(), High: math.NaN()}
	}
	estimate := chart.Estimate{
		Role: g.role(by, g.source()), Label: g.ofLevel(g.x.labels[level], by), Interval: interval, Point: mean,
	}
	g.estimates = append(g.estimates, chart.GroupEstimate{
		Estimate: estimate, X: g.middle(level, by) + g.aside(), Observed: g.observed[by*len(g.x.labels)+level].mean(),
	})
}

// dots are the rows, by colour. For a yes or no outcome they are each cell's share.
func (g *groupPlot) dots() (dots [][]plot.Point, count int) {
	dots = make([][]plot.Point, g.levels())
	add := func(level, by int, offset, y float64) {
		if isPlottable(y) {
			dots[by] = append(dots[by], plot.Point{X: g.middle(level, by) + g.aside()*(offset-1), Y: y})
			count++
		}
	}
	if g.isYesOrNo() {
		for cell, observed := range g.observed {
			add(cell%len(g.x.labels), cell/len(g.x.labels), 0, observed.mean())
		}
		return dots, count
	}
	spread := 0.9
	if g.Rows.Len() == len(g.estimates) {
		spread = 0
	}
	for _, row := range g.someRows() {
		add(int(g.x.values[row]), g.levelOf(row), spread*jitter(row, acrossStep), g.ys[row])
	}
	return dots, count
}

func (g *groupPlot) chart() chart.Groups {
	picture := chart.Groups{XLabel: g.x.name, Names: make([]string, len(g.places)), Estimates: g.estimates}
	for level, place := range g.places {
		picture.Names[int(place)] = g.x.labels[level]
	}
	if g.isSorted() {
		picture.XLabel += ", in order of the fit"
	}
	dots, count := g.dots()
	fit := stats.Empty
	for _, e := range g.estimates {
		fit = fit.Including(e.Low, e.High)
	}
	var forecasts []plot.Point
	if g.IsPrior && !g.isYesOrNo() {
		forecasts = g.forecasts()
	}
	picture.Y = g.yAxis(heights(slices.Concat(dots...)), fit.Union(heights(forecasts)))
	if g.by != nil { // the colours are named along the top, clear of the bars
		const headroom = 0.1
		picture.Y.High += headroom * picture.Y.Width()
	}
	picture.Annotate = func(p *plot.Plot) {
		g.drawForecasts(p, forecasts)
		g.mark(p, func(row int) plot.Point {
			return plot.Point{X: g.middle(int(g.x.values[row]), g.levelOf(row)) - g.aside(), Y: g.ys[row]}
		})
		for by := range dots {
			p.Cloud(DotStyle(count)+g.role(by, "data"), dots[by]...)
			if g.by != nil {
				across := (float64(by) + 0.5) / float64(len(dots))
				p.Label(chart.SeriesRole(by), g.levelName(by), plot.Point{X: p.X.At(across), Y: p.Y.High})
			}
		}
	}
	return picture
}

func (g *groupPlot) sentence(rest others) markup.HTML {
	dots, thinning := "the data", g.thinning()
	if g.isYesOrNo() {
		dots, thinning = "the shares in the data", ""
	}
	sentence := markup.F("Each bar is the {} interval for the {}{}, around its estimate.",
		number.Level(g.Level), g.meaning, rest.whose())
	if g.IsPrior {
		sentence = g.claim(g.overall()) +
			markup.F("Each bar is the prior’s {} interval for the {}.", number.Level(g.Level), g.meaning)
	}
	return sentence + markup.F(" The dots beside it are {}.", dots) + rest.inWords() + thinning
}
