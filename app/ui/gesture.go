package ui

import (
	"math"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"bayeslab/app/number"
	"bayeslab/app/plot"
	"bayeslab/app/session"
	"bayeslab/app/view"
)

// A gesture is a pointer held down on a slider or on a figure. Axes keep still until it ends.
type gesture struct {
	active    bool
	figure    string
	undecided bool       // a finger on a figure may yet mean to scroll or to zoom
	start     plot.Point // on the screen
	last      plot.Point // in the figure's units
	onMove    app.Func
}

// touchSlop is how far, in pixels, a finger may stray in a tap.
const touchSlop = 10

func (a *App) onPointerDown(event app.Value) {
	isTouch := event.Get("pointerType").String() == "touch"
	if isTouch && !event.Get("isPrimary").Bool() { // a second finger makes it a pinch
		a.cancelGesture()
		return
	}
	target := event.Get("target").Call("closest", "#app input[type=range], #app [data-draggable]")
	if !target.Truthy() || event.Get("button").Int() != 0 {
		return
	}
	a.finishStep() // so that cancelling takes back this gesture alone, and no typing before it
	g := &a.gesture
	g.active, g.figure = true, attribute(target, "data-draggable")
	// A caption that gained a line would push the slider from under the finger.
	main := find("#app .main-figure")
	main.Get("style").Set("height", number.Plain(main.Call("getBoundingClientRect").Get("height").Float())+"px")

	if at, ok := a.pointerAt(event); ok {
		event.Call("preventDefault")
		target.Call("setPointerCapture", event.Get("pointerId"))
		document().Call("addEventListener", "pointermove", g.onMove)
		g.undecided, g.start, g.last = isTouch, onScreen(event), at
		a.onPointerMove(event)
	}
}

func (a *App) onPointerMove(event app.Value) {
	if g := &a.gesture; g.undecided {
		across, down := g.travel(event)
		if across <= touchSlop || across <= down {
			return
		}
		g.undecided = false
	}
	a.drawTo(event)
}

func (a *App) drawTo(event app.Value) {
	if at, ok := a.pointerAt(event); ok {
		figure := a.work.Page().Figure(a.gesture.figure)
		a.typing.end()
		stroke := view.Stroke{From: a.gesture.last, To: at, Y: figure.Plot.Y.Interval}
		a.visit.Draw(figure.Drag(a.visit.Values, stroke))
		a.show(session.Stream)
		a.gesture.last = at
	}
}

func onScreen(event app.Value) plot.Point {
	return plot.Point{X: event.Get("clientX").Float(), Y: event.Get("clientY").Float()}
}

// travel is how far the pointer has come, in pixels.
func (g *gesture) travel(event app.Value) (across, down float64) {
	at := onScreen(event)
	return math.Abs(at.X - g.start.X), math.Abs(at.Y - g.start.Y)
}

// pointerAt is where the pointer is on the figure being dragged, in the units of its data.
func (a *App) pointerAt(event app.Value) (plot.Point, bool) {
	figure := a.work.Page().Figure(a.gesture.figure)
	if figure == nil || figure.Drag == nil {
		return plot.Point{}, false
	}
	box := find(`[data-figure="` + figure.Name + `"] svg`).Call("getBoundingClientRect")
	return figure.Plot.Nearest(plot.Point{
		X: figure.Plot.X.Value(event.Get("clientX").Float() - box.Get("left").Float()),
		Y: figure.Plot.Y.Value(event.Get("clientY").Float() - box.Get("top").Float()),
	}), true
}

// onPointerUp also hears of a touch that the browser has taken over, to scroll or to zoom.
func (a *App) onPointerUp(event app.Value) {
	if event.Get("type").String() == "pointercancel" {
		a.cancelGesture()
		return
	}
	if !a.gesture.active {
		return
	}
	across, down := a.gesture.travel(event)
	if a.gesture.undecided && max(across, down) <= touchSlop {
		a.drawTo(event) // a tap
	}
	a.endGesture()
}

// cancelGesture leaves the settings as they were before it.
func (a *App) cancelGesture() {
	if a.gesture.active {
		a.abandonStep()
		a.endGesture()
	}
}

func (a *App) endGesture() {
	a.gesture.active, a.gesture.undecided, a.gesture.figure = false, false, ""
	document().Call("removeEventListener", "pointermove", a.gesture.onMove)
	find("#app .main-figure").Get("style").Set("height", "")
	a.finishStep()
	a.rebuild(session.Single)
}
