package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"bayeslab/app/setting"
)

// Elements say what they do in data attributes, and the document listens for them
// all. That avoids go-app's stale closures, and lets input that was made on the
// prerendered page be replayed through the same code.

func (a *App) listen() {
	for event, handle := range map[string]func(app.Value){
		"input": a.onInput, "change": a.onCommit, "focusout": a.onCommit, "toggle": a.onToggle, "close": a.onDialogClosed,
	} {
		listen(document(), event, func(e app.Value) { handle(e.Get("target")) })
	}
	a.listenForData()
	listen(document(), "click", a.onClick)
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
		a.typing.commit(a)
		return
	}
	current := document().Call("getElementById", old.Get("id"))
	if !current.Truthy() {
		return
	}
	current.Call("focus", map[string]any{"preventScroll": true})
	if !a.typing.isIn(current) {
		a.typing.commit(a)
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
	value := element.Get("value").String()
	switch element.Get("type").String() {
	case "text":
		a.typing.edit(a, declared, value)
		return
	case "range":
		position, _ := strconv.Atoi(value)
		value, a.work.sliding = declared.TextAt(a.state.Values, position), true
	case "checkbox":
		value = strconv.FormatBool(element.Get("checked").Bool())
	}
	a.typing.end()
	next, refusal := a.state.Edit(key, value)
	a.typing.key, a.typing.refusal = key, refusal
	if refusal != nil {
		refusal.Text = a.state.Text(key)
	}
	a.update(next)
}

func (a *App) onCommit(element app.Value) {
	if a.typing.isIn(element) {
		a.typing.commit(a)
	}
}

func (a *App) onToggle(element app.Value) {
	key, open := attribute(element, "data-fold"), element.Get("open").Truthy()
	if page := &a.builder.Page; key != "" && open != page.IsOpen(key) {
		a.player.stop()
		a.update(a.state.With(page.Toggling(key, open)))
	}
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
	switch attribute(button, "data-action") {
	case "change":
		a.typing.commit(a) // on some devices a tap leaves the focus in the field
		a.change(setting.ParseLink(about))
		a.reveal = attribute(button, "data-reveal")
	case "replace":
		a.player.stop()
		a.change(a.state.Replacing(setting.ParseLink(about)))
	case "reset":
		a.reset()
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

// reset goes back to the defaults or, where an instructor has set things up, to that.
func (a *App) reset() {
	a.player.stop()
	if a.state.On("embed") || a.state.Has("lock") {
		a.change(a.state.Replacing(a.opening))
	} else {
		a.change(a.state.Replacing(nil))
	}
}

func (a *App) switchTheme() {
	theme, system := "dark", "light"
	if app.Window().Call("matchMedia", "(prefers-color-scheme: dark)").Get("matches").Bool() {
		theme, system = "light", "dark"
	}
	if a.state.Has("theme") && a.state.Text("theme") != system {
		theme = ""
	}
	a.change(setting.Link{"theme": theme})
}
