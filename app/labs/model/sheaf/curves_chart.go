package sheaf

import (
	"slices"
	"strings"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/plot"
	"bayeslab/stats"
)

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
