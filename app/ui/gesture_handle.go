package ui

import (
	"maps"
	"math"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"bayeslab/app/plot"
	"bayeslab/app/session"
	"bayeslab/app/setting"
)

// A hold is a handle and its figure as they were when it was taken hold of. Every move is measured from there,
// so nothing jumps to the pointer, and rounding does not add up.
type hold struct {
	plot.Handle
	on       *plot.Plot
	toFigure func(plot.Point) plot.Point
	made     setting.Link // by the last move
}

func (g *gesture) takeHandle(mark, event app.Value, isTouch bool) {
	canvas := mark.Call("closest", ".canvas")
	name := attribute(canvas, "data-handles")
	index, _ := strconv.Atoi(attribute(mark, "data-handle"))
	figure := g.work.Page().CurrentFigure(name)
	if figure == nil || index >= len(figure.Handles()) {
		return
	}
	g.begin(canvas, name)
	g.hold = &hold{Handle: figure.Handles()[index], on: figure.Plot, toFigure: screenToFigure(name)}
	// A finger on the knob means to drag. Elsewhere on the curve, it may mean to scroll.
	g.follow(canvas, event, isTouch && event.Get("target").Call("matches", ".along").Bool())
}

func (g *gesture) moveHandle(event app.Value) {
	held := g.hold
	from, to := held.toFigure(g.start), held.toFigure(onScreen(event))
	pixels := plot.Point{X: steadied(to.X - from.X), Y: steadied(to.Y - from.Y)}
	if pixels == (plot.Point{}) && held.made == nil {
		return
	}
	changes := setting.Link(held.Move(held.on.Dragged(held.At, pixels), held.on.X.Interval))
	if maps.Equal(changes, held.made) {
		return
	}
	held.made = changes
	g.host.endTyping()
	g.visit.Draw(changes)
	g.host.show(session.Stream)
}

// steadied ignores the tremor of a hand that means to move only along the other axis.
func steadied(pixels float64) float64 {
	const tremor = 3
	if math.Abs(pixels) <= tremor {
		return 0
	}
	return pixels
}
