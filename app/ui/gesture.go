package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"bayeslab/app/number"
	"bayeslab/app/plot"
	"bayeslab/app/view"
)

// A gesture is a pointer held down on a slider or on a figure. Axes keep still until it ends.
type gesture struct {
	active bool
	figure string
	last   plot.Point
	onMove app.Func
}

func (a *App) onPointerDown(event app.Value) {
	target := event.Get("target").Call("closest", "#app input[type=range], #app [data-draggable]")
	if !target.Truthy() || event.Get("button").Int() != 0 {
		return
	}
	g := &a.gesture
	g.active, g.figure = true, attribute(target, "data-draggable")
	// A caption that gained a line would push the slider from under the finger.
	main := find("#app .main-figure")
	main.Get("style").Set("height", number.Plain(main.Call("getBoundingClientRect").Get("height").Float())+"px")

	if at, ok := a.pointerAt(event); ok {
		event.Call("preventDefault")
		target.Call("setPointerCapture", event.Get("pointerId"))
		document().Call("addEventListener", "pointermove", g.onMove)
		g.last = at
		a.onPointerMove(event)
	}
}

func (a *App) onPointerMove(event app.Value) {
	if at, ok := a.pointerAt(event); ok {
		a.work.sliding = true
		figure := a.builder.Page.Figure(a.gesture.figure)
		a.typing.end()
		a.visit.Draw(figure.Drag(a.state.Values, view.Stroke{From: a.gesture.last, To: at, Y: figure.Plot.Y.Range}))
		a.show()
		a.gesture.last = at
	}
}

// pointerAt is where the pointer is on the figure being dragged, in the units of its data.
func (a *App) pointerAt(event app.Value) (plot.Point, bool) {
	figure := a.builder.Page.Figure(a.gesture.figure)
	if figure == nil || figure.Drag == nil {
		return plot.Point{}, false
	}
	box := find(`[data-figure="` + figure.Name + `"] svg`).Call("getBoundingClientRect")
	return figure.Plot.Nearest(plot.Point{
		X: figure.Plot.X.Value(event.Get("clientX").Float() - box.Get("left").Float()),
		Y: figure.Plot.Y.Value(event.Get("clientY").Float() - box.Get("top").Float()),
	}), true
}

func (a *App) onPointerUp(app.Value) {
	if !a.gesture.active {
		return
	}
	a.gesture.active, a.gesture.figure = false, ""
	document().Call("removeEventListener", "pointermove", a.gesture.onMove)
	find("#app .main-figure").Get("style").Set("height", "")
	a.work.sliding = false
	a.finishStep()
	a.rebuild()
}
