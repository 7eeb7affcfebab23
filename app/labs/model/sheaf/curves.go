package sheaf

import (
	"slices"
	"strings"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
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
	given := []setting{{c.x, xs, true}}
	if level >= 0 {
		given = append(given, setting{predictor: c.by, to: slices.Repeat([]float64{float64(level)}, len(xs))})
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
	fit := c.at(c.mean, setting{c.x, xs, true}, setting{predictor: c.by, to: levels})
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

// How far dots are spread, where many would lie on one another: as shares of the range.
const spreadUp, spreadAcross = 0.025, 0.05

func (c *curvePlot) chart() chart.Plane {
	marks := slices.Concat(c.dots, c.shares, c.faint)
	data, fit := stats.Empty, stats.Empty
	for _, dots := range c.dots {
		data = data.Union(heights(dots.Points))
	}
	for _, b := range c.bundles {
		if c.IsPrior {
			for i, line := range b.draws {
				label := "Prior draw " + number.Exact(float64(i+1)) + prefixed(": ", b.name)
				marks = append(marks, chart.Series{Label: label, Points: line})
			}
			continue
		}
		fit = fit.Union(heights(b.mean))
		marks = append(marks, chart.Series{Label: "Mean fit" + prefixed(": ", b.name), Points: b.mean})
	}
	if c.band.lows != nil {
		fit = heights(slices.Concat(c.band.lows, c.band.highs))
		marks = append(marks, chart.Series{Label: c.bandName() + ", from", Points: c.band.lows},
			chart.Series{Label: c.bandName() + ", to", Points: c.band.highs})
	}
	x := plot.Axis{Label: c.x.name, Interval: c.extent.Padded(0.03), Years: c.extent.Low >= 1000 && c.extent.High < 1e4}
	for level, label := range c.x.labels {
		x.Interval = c.extent.Padded(2 * spreadAcross)
		x.Ticks = append(x.Ticks, plot.Tick{At: c.x.numbers[level], Label: label})
	}
	return chart.Plane{X: x, Y: c.yAxis(data, fit), Marks: marks, Annotate: c.draw}
}

func prefixed(prefix, text string) string {
	if text == "" {
		return ""
	}
	return prefix + text
}

// yAxis holds the data, and the fit unless that is very far from them.
func (o *outcome) yAxis(data, fit stats.Interval) plot.Axis {
	const far = 3
	if o.IsPrior {
		if o.isYesOrNo() {
			fit = chart.Unit
		}
		return plot.Axis{Label: o.label + ", under the prior", Interval: reach(data, fit).Padded(0.06)}
	}
	if fit.Low <= fit.High && data.Width() > 0 {
		fit = fit.Within(data.Padded(far))
	}
	return plot.Axis{Label: o.label, Interval: data.Union(fit).Padded(0.06)}
}

func (c *curvePlot) draw(p *plot.Plot) {
	c.band.draw(p, c.bandName(), c.extent)
	for _, dots := range c.dots {
		role := dots.Role
		if !strings.HasPrefix(role, "sparse") {
			role = DotStyle(c.Rows.Len()) + role
		}
		p.Cloud(role, c.spread(dots.Points)...)
	}
	c.drawFaintLines(p)
	c.mark(p, func(row int) plot.Point { return plot.Point{X: c.x.node.Values[row], Y: c.ys[row]} })
	style := "sheaf "
	if c.IsPrior { // dashed, in any colour
		style = "sheaf prior "
	}
	for _, b := range c.bundles {
		for _, line := range b.draws {
			drawCurve(p, style+b.role, line)
		}
	}
	for i, b := range c.bundles {
		if c.IsPrior {
			at := plot.Point{X: p.X.At((float64(i) + 0.5) / float64(len(c.bundles))), Y: p.Y.Low}
			p.Label(b.role, b.name, at) // the lines mingle, so their colours are named along the foot
			continue
		}
		drawCurve(p, "mean "+b.role, b.mean)
		p.Label(b.role, b.name, along(b.mean)...)
		if anchors := along(b.mean); anchors != nil {
			p.Clipped(b.role, anchors[0], anchors[len(anchors)-1])
		}
	}
	for _, shares := range c.shares {
		p.Dots("ring "+shares.Role, 4, shares.Points...)
	}
}

// drawFaintLines names them if they are few, and each was estimated on its own.
func (c *curvePlot) drawFaintLines(p *plot.Plot) {
	for level, line := range c.faint {
		if len(c.faint) > mostInOrder {
			drawCurve(p, "sheaf muted", line.Points)
			continue
		}
		drawCurve(p, "thin muted age-2", line.Points)
		if anchors := along(line.Points); anchors != nil && !c.by.isPooled && level != c.group {
			p.Callout("muted", c.by.labels[level], anchors[0])
		}
	}
}

func (c *curvePlot) spread(dots []plot.Point) []plot.Point {
	dots = slices.Clone(dots)
	for i := range dots {
		if c.isYesOrNo() {
			dots[i].Y += spreadUp * jitter(i, upStep)
		}
		if c.x.labels != nil {
			dots[i].X += spreadAcross * c.extent.Width() * jitter(i, acrossStep)
		}
	}
	return dots
}

func (c *curvePlot) sentence() markup.HTML {
	lines, whose := "thin line", c.others.whose()
	if c.faint != nil {
		lines = "thin blue line"
	}
	if c.group >= 0 {
		whose = markup.F(" for {}", c.bundles[0].name)
	}
	sentence := markup.F("Each {} is the {}{} in one draw from the posterior. The thick one is the average.",
		lines, c.meaning, whose)
	if c.IsPrior {
		sentence = c.claim(c.overall()) + markup.F("Each line is the {}{} in one draw from the prior.", c.meaning, whose)
	}
	switch {
	case c.faint == nil:
	case len(c.faint) < c.levels():
		sentence += markup.F(" Grey lines are for {} of the {} values of {}.", len(c.faint), c.levels(), c.by.name)
	default:
		sentence += markup.F(" There is a grey line for each {}.", c.by.name)
	}
	sentence += c.others.inWords()
	switch {
	case c.shares != nil && c.others.held != nil:
		sentence += " Rings are the shares among nearby rows, in which nothing is held."
	case c.shares != nil:
		sentence += " Rings are the shares among nearby rows."
	}
	if c.isYesOrNo() || c.x.labels != nil {
		sentence += " Dots are spread a little."
	}
	return sentence + c.thinning()
}
