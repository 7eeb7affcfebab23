package sheaf

import (
	"slices"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/plot"
	"bayeslab/mcmc/model/expr"
	"bayeslab/stats"
)

// A bundle is the fit of one group along x, in some draws and on average over more.
type bundle struct {
	role, name string
	draws      [][]plot.Point
	mean       []plot.Point
}

// A curvePlot is the fit against a number.
type curvePlot struct {
	*Figure
	extent  stats.Interval // of x
	bundles []bundle
	faint   []chart.Series // the mean line of each of many groups
	dots    []chart.Series
	shares  []chart.Series // of a yes or no outcome
	others  others
	band    band // before the data
}

func (f *Figure) curves() (chart.Chart, markup.HTML) {
	c := &curvePlot{Figure: f, extent: stats.Empty.Including(f.x.node.Values...)}
	c.placeDots()
	switch {
	case f.by == nil:
		c.addBundle(f.source(), "", c.extent, -1)
	case !f.hasManyLines():
		for level, extent := range c.extents() {
			c.addBundle(chart.SeriesRole(level), f.levelName(level), extent, level)
		}
	case f.group >= 0:
		c.addBundle(f.source(), f.by.name+" "+f.by.labels[f.group], c.extent, f.group)
	default:
		c.addBundle(f.source(), "", c.extent, -1)
	}
	if f.hasManyLines() && !f.IsPrior {
		c.addFaintLines()
	}
	if f.isYesOrNo() && !f.hasManyLines() {
		c.addShares()
	}
	if f.IsPrior && !f.isYesOrNo() {
		c.band = c.newBand()
	}
	return c.chart(), c.sentence()
}

// extents are the stretch of x in which each group has data, or all of it for a group with only one value.
func (c *curvePlot) extents() []stats.Interval {
	extents := slices.Repeat([]stats.Interval{stats.Empty}, c.levels())
	for row, x := range c.x.node.Values {
		level := c.levelOf(row)
		extents[level] = extents[level].Union(stats.Interval{Low: x, High: x})
	}
	for level, extent := range extents {
		if !(extent.Width() > 0) {
			extents[level] = c.extent
		}
	}
	return extents
}

// grid is coarse where a median must be searched for at each place.
func (c *curvePlot) grid(extent stats.Interval, count int) []float64 {
	if c.mean.Op == expr.OpCall {
		count = min(count, 17)
	}
	return extent.Evenly(count)
}

func (c *curvePlot) addBundle(role, name string, extent stats.Interval, level int) {
	const places, budget = 61, 40_000
	xs := c.grid(extent, places)
	given := []assignment{{c.x, xs, true}}
	if level >= 0 {
		given = append(given, assignment{predictor: c.by, to: slices.Repeat([]float64{float64(level)}, len(xs))})
	}
	fit := c.at(c.mean, given...)
	b := bundle{role: role, name: name}
	size := sheafSize
	if c.IsPreview { // the browser styles each line again as it moves
		size /= 2
	}
	var results [][]float64
	if c.IsPrior { // a wide prior's mean is mostly noise, or does not exist
		results = fit.InDraws(budget, size, size)
	} else {
		results = fit.InDraws(budget, 3*size, 10*size)
		b.mean = pointsOf(xs, meanOf(results))
	}
	if !c.hasManyLines() {
		size = max(size/c.levels(), size/2)
	}
	for _, ys := range spreadOut(results, size) {
		b.draws = append(b.draws, pointsOf(xs, ys))
	}
	c.bundles, c.others = append(c.bundles, b), fit.others
}

const mostFaintLines = 120

func (c *curvePlot) addFaintLines() {
	const places, budget, mostDraws = 17, 600_000, 400
	c.faint = make([]chart.Series, min(c.levels(), mostFaintLines))
	grid := c.grid(c.extent, places)
	var xs, levels []float64
	for i := range c.faint {
		level := i * c.levels() / len(c.faint)
		c.faint[i].Label = c.ofLevel("Fit", level)
		xs, levels = append(xs, grid...), append(levels, slices.Repeat([]float64{float64(level)}, len(grid))...)
	}
	fit := c.at(c.mean, assignment{c.x, xs, true}, assignment{predictor: c.by, to: levels})
	means := meanOf(fit.InDraws(budget, sheafSize, mostDraws))
	for i := range c.faint {
		c.faint[i].Points = pointsOf(grid, means[i*len(grid):])
	}
}

// placeDots has a series for each colour. Among many groups, those are the rest and the one that is singled out.
func (c *curvePlot) placeDots() {
	rows := c.someRows()
	if !c.hasManyLines() {
		for level := range c.levels() {
			c.dots = append(c.dots, chart.Series{Role: c.role(level, "data"), Label: c.ofLevel("Data", level)})
		}
		for _, row := range rows {
			c.addDot(c.levelOf(row), row)
		}
		return
	}
	c.dots = []chart.Series{{Role: "data", Label: "Data"}}
	for _, row := range rows {
		if c.levelOf(row) != c.group {
			c.addDot(0, row)
		}
	}
	if c.group < 0 {
		return
	}
	c.dots[0].Role = "faint data"
	c.dots = append(c.dots, chart.Series{Role: "sparse posterior", Label: c.ofLevel("Data", c.group)})
	if c.IsPrior { // blue is the posterior's
		c.dots[1].Role = "sparse data"
	}
	for row := range c.ys {
		if c.levelOf(row) == c.group && len(c.dots[1].Points) < mostDots {
			c.addDot(1, row)
		}
	}
}

func (c *curvePlot) addDot(series, row int) {
	if isPlottable(c.ys[row]) {
		c.dots[series].Points = append(c.dots[series].Points, plot.Point{X: c.x.node.Values[row], Y: c.ys[row]})
	}
}

// addShares cuts each group's rows into bands of x with about equal numbers, and takes the share of yeses in each.
func (c *curvePlot) addShares() {
	const fewestInABand, mostBands = 25, 10
	for level, dots := range c.dots {
		bands := min(len(dots.Points)/fewestInABand, mostBands)
		if bands < 2 {
			continue
		}
		xs, cuts := make([]float64, len(dots.Points)), make([]float64, bands-1)
		for i, dot := range dots.Points {
			xs[i] = dot.X
		}
		slices.Sort(xs)
		for i := range cuts {
			cuts[i] = xs[(i+1)*len(xs)/bands]
		}
		c.Pause()
		c.shares = append(c.shares, c.sharesBetween(cuts, level))
	}
}

func (c *curvePlot) sharesBetween(cuts []float64, level int) chart.Series {
	shares, sums := make([]tally, len(cuts)+1), make([]float64, len(cuts)+1)
	for row, x := range c.x.node.Values {
		if c.levelOf(row) == level {
			band, _ := slices.BinarySearch(cuts, x)
			shares[band].add(c.outcome, row)
			sums[band] += x
		}
	}
	series := chart.Series{Role: c.role(level, "data"), Label: c.ofLevel("Share", level)}
	for band, share := range shares {
		if share.weight > 0 {
			series.Points = append(series.Points, plot.Point{X: sums[band] / share.weight, Y: share.mean()})
		}
	}
	return series
}
