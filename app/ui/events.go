package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"bayeslab/app/session"
	"bayeslab/app/setting"
)

// Elements say what they do in data attributes, and the document listens for them
// all. That avoids go-app's stale closures, and lets input that was made on the
// prerendered page be replayed through the same code.

func (a *App) listen() {
	for event, handle := range map[string]func(app.Value){
		"input": a.onInput, "change": a.onChange, "focusin": a.onFocus, "focusout": a.onBlur,
		"toggle": a.onToggle, "close": a.onDialogClosed,
	} {
		listen(document(), event, func(e app.Value) { handle(e.Get("target")) })
	}
	a.listenForData()
	listen(document(), "click", a.onClick)
	listen(document(), "keydown", a.onKeyDown)
	listen(document(), "keyup", a.onKeyUp)
	listen(document(), "pointerdown", a.onPointerDown)
	listen(document(), "pointerup", a.onPointerUp)
	listen(document(), "pointercancel", a.onPointerUp)
	listen(app.Window(), "hashchange", a.onAddress)
	listen(app.Window(), "popstate", a.onAddress)
	a.gesture.onMove = callback(a.onPointerMove)
}

func (a *App) replayEarlyInput() {
	each(loader().Get("early"), func(element app.Value) {
		a.builder.Start(a.state, a.screen)
		switch element.Get("localName").String() {
		case "details":
			a.onToggle(element)
		case "button":
			a.press(element)
		default:
			a.onInput(element)
		}
	})
}

// restoreFocus hands over the focus, and any half-typed text, from the prerendered page.
func (a *App) restoreFocus() {
	old := loader().Get("focused")
	if !old.Truthy() || !old.Get("id").Truthy() {
		a.typing.leave(a)
		return
	}
	current := document().Call("getElementById", old.Get("id"))
	if !current.Truthy() {
		return
	}
	current.Call("focus", map[string]any{"preventScroll": true})
	if !a.typing.isIn(current) {
		a.typing.leave(a)
		return
	}
	current.Set("value", old.Get("value"))
	current.Call("setSelectionRange", old.Get("selectionStart"), old.Get("selectionEnd"))
}

func (a *App) onInput(element app.Value) {
	key := attribute(element, "data-key")
	declared, isSetting := a.state.Setting(key)
	if !isSetting {
		a.dialog.sharing.onInput(a, element)
		return
	}
	value, kind := element.Get("value").String(), element.Get("type").String()
	if kind == "text" {
		a.typing.edit(a, declared, value)
		return
	}
	a.typing.end()
	a.typing.key = key
	switch kind {
	case "range":
		position, _ := strconv.Atoi(value)
		a.work.sliding = true
		a.visit.Slide(key, position)
	case "checkbox":
		a.visit.Choose(key, strconv.FormatBool(element.Get("checked").Bool()))
	default:
		a.visit.Choose(key, value)
	}
	a.show()
}

func (a *App) onChange(element app.Value) {
	switch {
	case a.typing.isIn(element):
		a.typing.commit(a)
	case attribute(element, "type") == "range" && !a.keyboard.down:
		a.finishStep()
	}
}

func (a *App) onFocus(element app.Value) {
	if attribute(element, "name") == "data" {
		a.visit.Finish()
	}
	a.player.yieldTo(a, attribute(element, "data-key"))
}

func (a *App) onBlur(element app.Value) {
	if a.typing.isIn(element) {
		a.typing.leave(a)
	}
}

func (a *App) onToggle(element app.Value) {
	key, open := attribute(element, "data-fold"), element.Get("open").Truthy()
	page := &a.builder.Page
	if key == "" || open == page.IsOpen(key) {
		return
	}
	a.player.stop()
	a.visit.Adjust(page.Toggling(key, open))
	if page.Stopped && element.Call("matches", ".panel *").Bool() { // looking at more controls is no reason to run again
		page.Unfolded = setting.SplitNames(a.visit.Text("open"))
		a.restyle()
		return
	}
	a.show()
}

func (a *App) onClick(event app.Value) {
	target := event.Get("target").Call("closest", "button, a[href]")
	switch {
	case !target.Truthy():
	case target.Get("localName").String() == "button":
		a.press(target)
	case event.Get("ctrlKey").Bool() || event.Get("metaKey").Bool() || event.Get("shiftKey").Bool() || attribute(target, "target") != "":
	case a.follow(destination(target)):
		event.Call("preventDefault")
	}
}

func (a *App) press(button app.Value) {
	if attribute(button, "aria-disabled") == "true" {
		return
	}
	about := attribute(button, "data-about")
	a.feedback = feedback{}
	a.typing.leave(a) // on some devices a tap leaves the focus in the field
	a.focus.watch(button)
	switch attribute(button, "data-action") {
	case "change":
		a.change(setting.ParseLink(about))
		a.reveal = attribute(button, "data-reveal")
	case "replace":
		a.jump(a.state.Try(setting.ParseLink(about)))
	case "reset":
		a.jump(a.state.Reset())
	case "undo":
		a.retrace(a.visit.Undo)
	case "redo":
		a.retrace(a.visit.Redo)
	case "dismiss":
		a.visit.Notice = session.Notice{}
		a.adopt()
	case "theme":
		a.switchTheme()
	case "cancel":
		a.cancelWork()
	case "resume":
		a.rebuild()
	case "play":
		a.player.toggle(a)
	case "step":
		by, _ := strconv.Atoi(about)
		a.player.stop()
		a.player.advance(a, by)
	case "table":
		a.tables[about] = !a.tables[about]
	case "svg", "png", "csv":
		a.saveFigure(about, attribute(button, "data-action"))
	case "download":
		a.saveDownload(about)
	case "copy":
		a.copySnippet(about)
	case "share":
		a.showShare()
	case "activity":
		a.saveActivity()
	case "unsolve":
		a.progress.set(nil)
		a.change(setting.Link{"answer": ""})
	case "print":
		a.print()
	case "close":
		a.dialog.close()
	}
	a.redraw()
}

func (a *App) switchTheme() {
	theme, system := "dark", "light"
	if app.Window().Call("matchMedia", "(prefers-color-scheme: dark)").Get("matches").Bool() {
		theme, system = "light", "dark"
	}
	if a.state.Has("theme") && a.state.Text("theme") != system {
		theme = ""
	}
	a.visit.Adjust(setting.Link{"theme": theme})
	a.restyle()
}
