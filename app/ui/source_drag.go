package ui

import (
	"math"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"bayeslab/app/view"
)

// A press in the text is left to the browser, which places the caret. Only a move sideways makes it a drag.

func (e *sourceEditor) listenForDrags() {
	e.dials.onMove = callback(e.onPointerMove)
	listen(document(), "pointerdown", e.onPointerDown)
	listen(document(), "pointerup", e.onPointerUp)
	listen(document(), "pointercancel", e.onPointerUp)
}

// dialAt looks through the text area, at the copy.
func (e *sourceEditor) dialAt(event app.Value) (view.Dial, bool) {
	at := onScreen(event)
	under := document().Call("elementsFromPoint", at.X, at.Y).Index(1)
	if !under.Truthy() || !under.Call("matches", ".dial").Bool() {
		return view.Dial{}, false
	}
	// The bytes before it are those of the earlier lines, and of the earlier parts of its own.
	offset := 0
	for part := under.Get("previousSibling"); part.Truthy(); part = part.Get("previousSibling") {
		offset += len(part.Get("textContent").String())
	}
	for line := under.Get("parentNode").Get("previousSibling"); line.Truthy(); line = line.Get("previousSibling") {
		offset += len(line.Get("textContent").String()) + 1
	}
	for _, dial := range e.reading.dials {
		if dial.From <= offset && offset < dial.To {
			return dial, true
		}
	}
	return view.Dial{}, false
}

func (e *sourceEditor) onPointerDown(event app.Value) {
	isPlain := event.Get("button").Int() == 0 && !event.Get("shiftKey").Bool() && event.Get("isPrimary").Bool()
	if !e.isArea(event.Get("target")) || !isPlain {
		return
	}
	if dial, isOnDial := e.dialAt(event); isOnDial {
		e.dials.pressed, e.dials.from = true, onScreen(event)
		e.hold(dial)
	}
}

func (e *sourceEditor) onPointerMove(event app.Value) {
	const (
		slop        = 4   // pixels that a click may stray
		leastStep   = 2   // pixels from stop to stop
		leastLength = 600 // of a whole track
	)
	d := &e.dials
	if !d.pressed {
		_, isOnDial := e.dialAt(event)
		e.area.Call("toggleAttribute", "data-on-dial", isOnDial && event.Get("buttons").Int() == 0)
		return
	}
	at := onScreen(event)
	across, down := at.X-d.from.X, math.Abs(at.Y-d.from.Y)
	if !e.gesture.active {
		if max(math.Abs(across), down) <= slop {
			return
		}
		if down > math.Abs(across) { // it selects lines, or scrolls
			d.pressed = false
			return
		}
		e.beginDrag(event)
	}
	track := d.grip.track
	step := max(leastStep, leastLength/float64(len(track)))
	e.turnTo(slices.Index(track, d.grip.Value) + int(across/step))
	e.sync()
}

func (e *sourceEditor) beginDrag(event app.Value) {
	e.typing.end()
	e.gesture.begin(e.area, "")
	e.area.Call("setPointerCapture", event.Get("pointerId"))
	e.area.Call("setAttribute", "data-dragging", "yes")
}

// onPointerUp drops the selection that the browser has made out of sight. The gesture ends the step.
func (e *sourceEditor) onPointerUp(app.Value) {
	if !e.dials.pressed {
		return
	}
	e.dials.pressed = false
	if attribute(e.area, "data-dragging") != "" && e.hasFocus() {
		g := e.dials.grip
		end := g.To + len(g.after) - len(g.before)
		e.selectSpan(view.Span{From: end, To: end})
	}
	e.area.Call("removeAttribute", "data-dragging")
}
