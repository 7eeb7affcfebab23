package plot

import (
	"math"
	"slices"
	"strings"

	"bayeslab/stats"
)

// A label names a mark, beside the first of its anchors that has room.
type label struct {
	role, text string
	anchors    []Point
	isCallout  bool
}

const (
	labelHeight = 16
	swatchWidth = 16
	astrayCost  = 2000 // more than covering any line
	boldness    = 1.08 // how much wider labels are than other text
)

// Label queues text to be placed, clear of other labels and as far as possible of lines.
func (p *Plot) Label(role, text string, anchors ...Point) {
	if text != "" && len(anchors) > 0 {
		p.labels = append(p.labels, label{role: role, text: text, anchors: anchors})
	}
}

// Callout labels a single point. Where the text must stand away from it, or near another, a line joins the two.
func (p *Plot) Callout(role, text string, at Point) {
	p.labels = append(p.labels, label{role: role, text: text, anchors: []Point{at}, isCallout: true})
}

// Series colours are too faint for text, so their labels carry a swatch instead.
func hasSwatch(role string) bool { return strings.Contains(role, "series-") }

func (p *Plot) placeLabels() {
	var placed []Box
	names := make([]string, len(p.labels))
	for i, l := range p.labels {
		names[i] = l.text
	}
	for _, l := range p.labels {
		indent, room := 0.0, p.Inner.Width-4
		if hasSwatch(l.role) { // there may be many, with names that users chose
			indent, room = swatchWidth, max(0.35*room, 150)
		}
		text := FitAmong(l.text, names, room/boldness)
		box, found := p.bestPlace(l, boldness*TextWidth(text)+indent, placed)
		if !found {
			continue // the sentence and the table still name it
		}
		placed = append(placed, box)
		if l.isCallout {
			p.drawLeader(l, box)
		}
		middle := box.Top + labelHeight/2
		if indent > 0 {
			p.Over.Path("line swatch "+l.role, func() {
				p.Over.Command('M', box.Left, middle)
				p.Over.Command('h', swatchWidth-4)
			})
			p.Over.Text("label", box.Left+indent, middle, text)
		} else {
			p.Over.Text("label middle "+l.role, box.Left+box.Width/2, middle, text)
		}
	}
}

// bestPlace scores spots in widening rings round each anchor.
func (p *Plot) bestPlace(l label, width float64, placed []Box) (best Box, found bool) {
	const gap, overhang = 5, 12 // a label may reach into the right margin
	lefts := stats.Interval{Low: p.Inner.Left + 2, High: p.Inner.Right() + overhang - width}
	tops := stats.Interval{Low: p.Inner.Top - 4, High: p.Inner.Bottom() - labelHeight - 2}
	lowest := math.Inf(1)
	for ring := 0.0; ring < 12 && 14*ring < lowest; ring++ {
		rise := ring * labelHeight / 2
		for rank, anchor := range l.anchors {
			x, y := p.Pixel(p.Nearest(anchor))
			above, below, right, left := y-labelHeight-gap+2-rise, y+gap-2+rise, x+gap, x-gap-width
			for order, spot := range [...]Point{
				{x - width/2, above}, {right, above + gap}, {left, above + gap},
				{right + rise, y - labelHeight/2}, {left - rise, y - labelHeight/2},
				{right, below}, {left, below}, {x - width/2, below},
			} {
				box := Box{lefts.Clamp(spot.X), tops.Clamp(spot.Y), width, labelHeight}
				cost := 14*ring + 4*float64(rank) + float64(order)
				if cost >= lowest || overlapsAny(box, placed) {
					continue
				}
				cost += 25 * p.ink.under(p.Inner, box)
				if l.isCallout && p.isAstray(l, box) {
					cost += astrayCost
				}
				if cost < lowest {
					best, lowest, found = box, cost, true
				}
			}
		}
	}
	return best, found
}

// reach is the shortest step, in pixels, from a point to a box.
func (p *Plot) reach(from Point, box Box) (dx, dy float64) {
	x, y := p.Pixel(p.Nearest(from))
	return box.across().Clamp(x) - x, box.down().Clamp(y) - y
}

// isAstray reports a place that is nearer to another callout's point than to this one's.
func (p *Plot) isAstray(l label, box Box) bool {
	own := math.Hypot(p.reach(l.anchors[0], box))
	return slices.ContainsFunc(p.labels, func(other label) bool {
		return other.isCallout && math.Hypot(p.reach(other.anchors[0], box)) < own
	})
}

func (p *Plot) drawLeader(l label, box Box) {
	const adjacent = 10
	dx, dy := p.reach(l.anchors[0], box)
	if math.Hypot(dx, dy) > adjacent || p.isAstray(l, box) {
		x, y := p.Pixel(p.Nearest(l.anchors[0]))
		p.Over.Path("leader "+l.role, func() {
			p.Over.Command('M', x, y)
			p.Over.Command('l', dx, dy)
		})
	}
}

func overlapsAny(a Box, others []Box) bool {
	for _, b := range others {
		if a.Left < b.Right()+6 && b.Left < a.Right()+6 && a.Top < b.Bottom() && b.Top < a.Bottom() {
			return true
		}
	}
	return false
}
