package session

import (
	"math"
	"slices"

	"bayeslab/app/plot"
	"bayeslab/app/view"
)

// A Screen is the room that figures have.
type Screen struct {
	Width       float64
	MainHeight  float64 // the most that the main figure may take
	Fills       bool    // it takes all of that, as on a slide or in a lesson
	Series      *Series // nil outside a lesson
	Holding     bool    // a drag is under way, so axes keep still
	WatchesMain bool    // in that drag, the eye is on the main figure
	Concealed   bool    // a question is open, so the page states no result
}

// Half-width figures stand side by side from this width, with this gap. The style sheet agrees.
const (
	sideBySideWidth = 640
	figureGap       = 24
)

// A figure's own height is for this width. Beyond it the figure keeps its shape, as a prerendered one does.
const usualWidth = 824

func (s Screen) frame(f view.Figure, isMain bool) plot.Frame {
	height := math.Round(f.Height * max(s.Width/usualWidth, 1))
	switch {
	case isMain && s.Fills:
		return plot.Frame{Width: s.Width, Height: s.MainHeight, IsWhole: true}
	case isMain:
		return plot.Frame{Width: s.Width, Height: min(height, s.MainHeight)}
	case f.Half && s.Width >= sideBySideWidth:
		return plot.Frame{Width: float64(int(s.Width-figureGap) / 2), Height: height}
	}
	return plot.Frame{Width: s.Width, Height: height}
}

// A drawer draws the figures of one page.
type drawer struct {
	screen  Screen
	wanted  []string // the only figures to draw, if the link selects some
	axes    map[string]*plot.Axes
	pause   func()
	onMain  func(*Figure) // if set, it hears of the main figure before any other is drawn
	hasMain bool
}

func (d *drawer) draw(part *Part) {
	isSelection := len(d.wanted) > 0
	part.Figures = map[string]*Figure{}
	for _, block := range part.Blocks {
		f, isFigure := block.(view.Figure)
		if !isFigure || isSelection && !f.Leads && !slices.Contains(d.wanted, f.Name) {
			continue
		}
		d.pause()
		isMain := !d.hasMain && (part.Key == "" || isSelection || f.Leads)
		part.Figures[f.Name] = d.figure(f, isMain)
		d.hasMain = true
		if isMain && d.onMain != nil {
			d.onMain(part.Figures[f.Name])
		}
	}
	part.Hidden = isSelection && len(part.Figures) == 0
}

func (d *drawer) figure(f view.Figure, isMain bool) *Figure {
	if d.axes[f.Name] == nil {
		d.axes[f.Name] = &plot.Axes{}
	}
	frame := d.screen.frame(f, isMain)
	frame.Axes, frame.Pause = d.axes[f.Name], d.pause
	d.screen.Series.guide(f.Name, frame.Axes)
	frame.Axes.Begin(d.screen.Holding)

	picture, sentence := f.Make()
	drawing := picture.Draw(frame)
	f.Make = nil
	return &Figure{Figure: f, Drawing: drawing, SVG: drawing.Sheet.SVG(f.Title), Sentence: sentence, isMain: isMain}
}
