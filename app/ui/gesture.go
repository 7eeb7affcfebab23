package ui

import (
	"math"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"bayeslab/app/plot"
	"bayeslab/app/session"
	"bayeslab/app/view"
)

// A gesture is a pointer held down on a slider or on a figure. Axes keep still until it ends.
type gesture struct {
	visit *session.Visit
	work  *session.Scheduler
	host  editHost

	active      bool
	watchesMain bool // the main figure is on the screen, and the hand is not among the results
	figure      string
	cell        int        // of the figure
	undecided   bool       // a finger on a figure may yet mean to scroll or to zoom
	start       plot.Point // on the screen
	last        plot.Point // in the figure's units
	hold        *hold      // nil unless it holds a handle
	onMove      app.Func
}

// touchSlop is how far, in pixels, a finger may stray in a tap.
const touchSlop = 10

func (g *gesture) listen() {
	listen(document(), "pointerdown", g.onPointerDown)
	listen(document(), "pointerup", g.onPointerUp)
	listen(document(), "pointercancel", g.onPointerUp)
	g.onMove = callback(g.onPointerMove)
}

func (g *gesture) onPointerDown(event app.Value) {
	isTouch := event.Get("pointerType").String() == "touch"
	if isTouch && !event.Get("isPrimary").Bool() { // a second finger makes it a pinch
		g.cancel()
		return
	}
	target := event.Get("target").Call("closest", "#app :is(input[type=range], [data-draggable], [data-handle])")
	if !target.Truthy() || event.Get("button").Int() != 0 {
		return
	}
	if attribute(target, "data-handle") != "" {
		g.takeHandle(target, event, isTouch)
		return
	}
	name := attribute(target, "data-draggable")
	if figure := g.work.Page().Figure(name); figure != nil {
		cell, found := figure.CellAt(onFigure(name, event))
		if !found {
			return
		}
		g.cell = cell
	}
	g.begin(target, name)
	if at, ok := g.pointerAt(event); ok {
		g.follow(target, event, isTouch)
		g.last = at
		g.onPointerMove(event)
	}
}

// follow sends all the pointer's moves to an element that outlasts the drawing.
func (g *gesture) follow(canvas, event app.Value, isUndecided bool) {
	event.Call("preventDefault")
	canvas.Call("setPointerCapture", event.Get("pointerId"))
	document().Call("addEventListener", "pointermove", g.onMove)
	g.undecided, g.start = isUndecided, onScreen(event)
}

// begin starts a gesture on a figure or, with "", on a control.
func (g *gesture) begin(held app.Value, figure string) {
	g.visit.Finish() // so that cancelling takes back this gesture alone, and no typing before it
	g.active, g.figure = true, figure
	find("#app").Call("toggleAttribute", "data-dragging", true)
	// A caption that gained a line would push the slider from under the finger.
	main := find("#app .main-figure")
	main.Get("style").Set("height", app.Window().Call("getComputedStyle", main).Get("height"))
	isOnScreen := main.Call("getBoundingClientRect").Get("top").Float() >= 0
	g.watchesMain = isOnScreen && !held.Call("closest", ".results").Truthy()
}

func (g *gesture) onPointerMove(event app.Value) {
	if g.undecided {
		across, down := g.travel(event)
		if across <= touchSlop || across <= down {
			return
		}
		g.undecided = false
	}
	g.drawTo(event)
}

func (g *gesture) drawTo(event app.Value) {
	if g.hold != nil {
		g.moveHandle(event)
		return
	}
	if at, ok := g.pointerAt(event); ok {
		figure := g.work.Page().Figure(g.figure)
		g.host.endTyping()
		stroke := view.Stroke{From: g.last, To: at, Y: figure.PlotOf(g.cell).Y.Interval, Cell: g.cell}
		g.visit.Draw(figure.Drag(g.visit.Values, stroke))
		g.host.show(session.Stream)
		g.last = at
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
func (g *gesture) pointerAt(event app.Value) (plot.Point, bool) {
	figure := g.work.Page().Figure(g.figure)
	if figure == nil || figure.Drag == nil || figure.PlotOf(g.cell) == nil {
		return plot.Point{}, false
	}
	p, pixel := figure.PlotOf(g.cell), onFigure(figure.Name, event)
	return p.Nearest(plot.Point{X: p.X.Value(pixel.X), Y: p.Y.Value(pixel.Y)}), true
}

// onFigure is where the pointer is, in a figure's pixels.
func onFigure(name string, event app.Value) plot.Point {
	return screenToFigure(name)(onScreen(event))
}

// screenToFigure undoes the transform that a figure has now, which may scale it.
func screenToFigure(name string) func(plot.Point) plot.Point {
	svg := find(`[data-figure="` + name + `"] svg`)
	box := svg.Call("getBoundingClientRect") // in some browsers, getScreenCTM leaves out the scale of a slide
	left, top := box.Get("left").Float(), box.Get("top").Float()
	scale := box.Get("width").Float() / svg.Get("viewBox").Get("baseVal").Get("width").Float()
	return func(at plot.Point) plot.Point { return plot.Point{X: (at.X - left) / scale, Y: (at.Y - top) / scale} }
}

// onPointerUp also hears of a touch that the browser has taken over, to scroll or to zoom.
func (g *gesture) onPointerUp(event app.Value) {
	if event.Get("type").String() == "pointercancel" {
		g.cancel()
		return
	}
	if !g.active {
		return
	}
	across, down := g.travel(event)
	if g.undecided && max(across, down) <= touchSlop {
		g.drawTo(event) // a tap
	}
	g.end()
}

// cancel leaves the settings as they were before it.
func (g *gesture) cancel() {
	if g.active {
		g.visit.Abandon()
		g.host.show(session.Single)
		g.end()
	}
}

func (g *gesture) end() {
	g.active, g.undecided, g.figure, g.hold = false, false, "", nil
	document().Call("removeEventListener", "pointermove", g.onMove)
	find("#app").Call("toggleAttribute", "data-dragging", false)
	find("#app .main-figure").Get("style").Set("height", "")
	g.host.finishStep()
	g.host.rebuild(session.Single)
}
