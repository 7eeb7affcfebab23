package ui

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"bayeslab/app/session"
)

func (a *App) historyButtons() app.UI {
	quiet := func(action, label string) app.HTMLElem {
		return button(action, label).Class("quiet").Attr("name", action)
	}
	return el("div", "buttons end",
		disabledIf(!a.visit.CanUndo(), quiet("undo", "Undo").Attr("aria-keyshortcuts", "Control+Z Meta+Z")),
		disabledIf(!a.visit.CanRedo(), quiet("redo", "Redo").Attr("aria-keyshortcuts", "Control+Shift+Z Meta+Shift+Z")),
		quiet("reset", "Reset"))
}

// jump moves to a state in one step.
func (a *App) jump(state session.State) {
	a.interrupt()
	a.visit.Do(state)
	a.show()
}

// retrace undoes or redoes a step.
func (a *App) retrace(move func()) {
	a.interrupt()
	move()
	a.show()
}

// finishStep ends a drag or an edit. The address must be right from here on, as a reload may follow at once.
func (a *App) finishStep() {
	a.visit.Finish()
	a.address.flush(a)
	a.redraw()
}

// abandonStep takes back a drag that turned out to be something else, such as a scroll.
func (a *App) abandonStep() {
	a.visit.Abandon()
	a.show()
}

// keyboard is what is known of the keys that are down.
type keyboard struct {
	down      bool // a key, with neither Ctrl nor ⌘
	repeating bool
}

const textEntry = "textarea, input[type=text], input[type=url]"

func (a *App) onKeyDown(event app.Value) {
	isCommand := event.Get("ctrlKey").Truthy() || event.Get("metaKey").Truthy()
	a.keyboard = keyboard{down: !isCommand, repeating: event.Get("repeat").Truthy()}
	if event.Get("key").String() == "Enter" {
		a.submitBlank(event.Get("target"))
	}
	isElsewhere := event.Get("target").Call("closest", "dialog, "+textEntry).Truthy()
	if !isCommand || isElsewhere || event.Get("altKey").Truthy() || a.gesture.active {
		return
	}
	switch key, isShifted := strings.ToLower(event.Get("key").String()), event.Get("shiftKey").Truthy(); {
	case key == "z" && !isShifted:
		a.retrace(a.visit.Undo)
	case key == "z", key == "y" && event.Get("ctrlKey").Truthy():
		a.retrace(a.visit.Redo)
	default:
		return
	}
	event.Call("preventDefault")
}

// onKeyUp makes one step of an arrow key, however long it was held on a slider.
func (a *App) onKeyUp(event app.Value) {
	a.keyboard = keyboard{}
	a.address.flush(a)
	if attribute(event.Get("target"), "type") == "range" {
		a.finishStep()
	}
}
