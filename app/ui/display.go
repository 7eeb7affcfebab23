package ui

import (
	"cmp"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"bayeslab/app/session"
	"bayeslab/app/view"
)

// frame is the state of rendering.
type frame struct {
	number    int // components that read more than their own fields render again when it changes
	requested bool
	then      func()
	status    string // in data-state

	began time.Duration
	last  session.Render
}

// Redraw asks go-app for a render on its next frame.
func (a *App) Redraw() {
	if !a.live {
		return
	}
	a.noteProgress()
	if !a.frame.requested {
		a.frame.requested = true
		engine.Dispatch(nil)
	}
}

// Paint writes a piece at once, if its place is on the page.
func (a *App) Paint(piece session.Piece) { a.painter.follow(piece) }

// AfterRender calls back once the render that was asked for is done.
func (a *App) AfterRender(do func()) { a.frame.then = do }

// LastRender is what a drag paces its renders by.
func (a *App) LastRender() session.Render { return a.frame.last }

func (a *App) beginRender() {
	if !a.live {
		return
	}
	takeTurnToRender(a.onRendered)
	a.frame.number++
	a.frame.began = a.clock.Now()
}

func (a *App) onRendered() {
	a.frame.requested = false
	a.painter.afterRender(a.gesture.active)
	a.sync()
	now := a.clock.Now()
	a.frame.last = session.Render{Ended: now, Cost: now - a.frame.began}
	a.heap.tidy(a.work.IsIdle())
	if then := a.frame.then; then != nil {
		a.frame.then = nil
		then()
	}
}

// MarkBusy does not wait for a render, so that nobody reads old numbers as ready.
func (a *App) MarkBusy() {
	if a.frame.status != "busy" {
		a.showStatus("busy")
	}
}

func (a *App) showStatus(status string) {
	a.frame.status = status
	a.JSValue().Call("setAttribute", "data-state", status)
}

// Settle runs once all that is shown belongs to the current settings.
func (a *App) Settle() {
	if a.gesture.active || a.player.playing() {
		a.address.catchUp()
		return
	}
	a.address.flush()
	if a.address.edited {
		a.speech.speakSoon()
	}
}

// noteProgress keeps the student's record up with a page that is about to be shown.
func (a *App) noteProgress() {
	if !a.work.HasVisibleParts() {
		return
	}
	for _, block := range session.BlocksOf[view.Progress](a.work.Page()) {
		a.progress.record(block)
		a.revealing = cmp.Or(a.revealing, a.progress.takeCue(block.Cues))
	}
}

func (a *App) status() string {
	switch {
	case app.IsServer:
		return "loading"
	case !a.work.IsIdle(), a.typing.waiting.IsSet(), a.importer.isBusy(), a.handover.wanted != nil,
		a.desk.isBusy(), a.quiz.isMarking(), a.handingIn.draft != nil, a.collector.isBusy(a.study):
		return "busy"
	case a.work.Page().IsHolding():
		return "held"
	}
	return "ready"
}

// sync writes what go-app cannot be trusted with. It compares with its last render,
// not with the DOM, and it may set a slider's value before its max.
func (a *App) sync() {
	a.solveMarked()
	a.markClass()
	each(document().Call("querySelectorAll", "#app [data-value]"), func(control app.Value) {
		want := unmarkValue(attribute(control, "data-value"))
		if control.Get("value").String() != want && !a.typing.isIn(control) {
			overwrite(control, "value", want)
		}
	})
	each(document().Call("querySelectorAll", "#app [data-checked]"), func(control app.Value) {
		overwrite(control, "checked", attribute(control, "data-checked") == "yes")
	})
	a.importer.sync()
	a.source.sync()
	a.desk.sync()
	a.showStatus(a.status())
	a.syncDocument()
	a.embed.watchGauge()
	a.syncPlace()
	addressLinks()
	a.dialog.sync()
	a.focus.restore(a.work.IsBuilt())
	if a.revealing != "" && a.work.HasVisibleParts() {
		bringIntoView(find(a.revealing))
		a.revealing = ""
	}
}

// syncDocument keeps what lies outside the app's root in step with it.
func (a *App) syncDocument() {
	root := document().Get("documentElement")
	a.syncPresenting()
	root.Get("classList").Call("toggle", "front", a.isFront())
	if attribute(root, "data-theme") != a.visit.Text("theme") {
		root.Call("setAttribute", "data-theme", a.visit.Text("theme"))
	}
	if title := a.pageTitle() + " · Bayes Lab"; title != a.title {
		a.title = title
		document().Set("title", title)
	}
}

func (a *App) pageTitle() string {
	if a.desk.mode == writing {
		return EditorTitle
	}
	if a.isAtDesk() {
		return "Activity"
	}
	if a.study != nil {
		return cmp.Or(a.study.Activity.Title.Plain, untitled)
	}
	if a.isFront() {
		return FrontTitle
	}
	return a.visit.Lab.Title
}

// doc is the HTML of a page such as the glossary.
func doc(name string) app.Value { return loader().Get("parts").Get("docs").Get(name) }
