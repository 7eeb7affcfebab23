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
	a.listenToReader() // first, so that a click in a step acts on that step's figure
	for event, handle := range map[string]func(app.Value){
		"input": a.hearInput, "change": a.onChange, "focusin": a.onFocus, "focusout": a.onBlur,
		"toggle": a.onToggle, "close": a.dialog.onClosed,
	} {
		listen(document(), event, func(e app.Value) { handle(e.Get("target")) })
	}
	listen(document(), "paste", func(e app.Value) { a.importer.onPaste(e) })
	listen(document(), "dragover", func(e app.Value) { a.importer.onDrag(e) })
	listen(document(), "drop", func(e app.Value) { a.importer.onDrag(e) })
	listen(document(), "click", a.onClick)
	listen(document(), "keydown", a.onKeyDown)
	listen(document(), "keyup", a.onKeyUp)
	listen(app.Window(), "hashchange", a.onAddress)
	listen(app.Window(), "popstate", a.onAddress)
	a.listenToPresenter()
	a.gesture.listen()
	a.source.listen()
	a.listenToQuestions()
}

func (a *App) replayEarlyInput() {
	each(loader().Get("early"), func(element app.Value) {
		a.work.Outline(a.visit.State, a.screen)
		switch element.Get("localName").String() {
		case "details":
			a.onToggle(element)
		case "button":
			a.press(element)
		case "a":
			a.enterStepOf(element)
			a.follow(destination(element))
		default:
			a.onInput(element)
		}
	})
}

// restoreFocus hands over the focus, and any half-typed text, from the prerendered page or the light build.
func (a *App) restoreFocus() {
	old := loader().Get("focused")
	if !old.Truthy() || !old.Get("id").Truthy() {
		a.typing.leave()
		return
	}
	current := document().Call("getElementById", old.Get("id"))
	if !current.Truthy() {
		return
	}
	current.Call("focus", map[string]any{"preventScroll": true})
	if !a.typing.isIn(current) && !a.source.isArea(current) {
		a.typing.leave()
		return
	}
	if !a.source.isArea(current) { // which has its text already
		current.Set("value", old.Get("value"))
	}
	current.Call("setSelectionRange", old.Get("selectionStart"), old.Get("selectionEnd"))
}

// hearInput is the one listener, since each that wakes Go adds to the cost of a slider's move.
func (a *App) hearInput(element app.Value) {
	switch {
	case a.onInput(element):
	case attribute(element, "id") == classPickerID:
		emptyPicker(element, a.takeHandIns)
	default:
		a.importer.onInput(element, a.keyboard.down)
	}
}

// onInput reports whether the element holds a setting, an answer or a student's name.
func (a *App) onInput(element app.Value) bool {
	key := attribute(element, "data-key")
	if key == "" {
		a.dialog.sharing.onInput(element)
		return a.onAnswerInput(element) || a.onNameInput(element)
	}
	if a.source.onInput(element) {
		return true
	}
	if declared, isSetting := a.visit.Setting(key); isSetting {
		a.onSettingInput(declared, element)
	} else {
		a.dialog.sharing.onInput(element)
	}
	return true
}

func (a *App) onSettingInput(declared setting.Setting, element app.Value) {
	key := declared.Key
	value, kind := element.Get("value").String(), element.Get("type").String()
	if kind == "text" {
		a.typing.edit(declared, attribute(element, "id"), value)
		return
	}
	a.typing.end()
	a.typing.key = key
	pace := session.Single
	switch kind {
	case "range":
		position, _ := strconv.Atoi(value)
		pace = session.Stream
		a.visit.Slide(key, position)
	case "checkbox":
		a.visit.Choose(key, strconv.FormatBool(element.Get("checked").Bool()))
	default:
		a.visit.Choose(key, value)
	}
	a.show(pace)
}

func (a *App) onChange(element app.Value) {
	switch {
	case a.typing.isIn(element):
		a.typing.commit()
	case attribute(element, "type") == "range" && !a.keyboard.down:
		a.finishStep()
	}
}

func (a *App) onFocus(element app.Value) {
	a.importer.onFocus(element)
	a.player.yieldTo(attribute(element, "data-key"))
}

func (a *App) onBlur(element app.Value) {
	if a.typing.isIn(element) {
		a.typing.leave()
	}
}

func (a *App) onToggle(element app.Value) {
	if element.Call("matches", ".more[open]").Bool() { // it opens at the foot of a box that scrolls
		bringIntoView(element)
	}
	key, open := attribute(element, "data-fold"), element.Get("open").Truthy()
	page := a.work.Page()
	if key == "" || open == page.IsOpen(key) {
		return
	}
	a.player.stop()
	a.visit.Adjust(page.Toggling(key, open))
	// Looking at more controls is no reason to run again.
	if page.Stopped && element.Call("matches", ".panel *").Bool() {
		page.Unfolded = setting.SplitNames(a.visit.Text("open"))
		a.restyle()
		return
	}
	a.show(session.Single)
}

func (a *App) onClick(event app.Value) {
	target := event.Get("target").Call("closest", "button, a[href]")
	if target.Truthy() && target.Call("matches", "#"+labMenu+" *").Bool() {
		setLabMenu(false)
	}
	switch {
	case !target.Truthy():
	case target.Get("localName").String() == "button":
		a.press(target)
	case opensElsewhere(event, target):
	case a.follow(destination(target)):
		event.Call("preventDefault")
	}
}

func opensElsewhere(click, anchor app.Value) bool {
	isModified := click.Get("ctrlKey").Bool() || click.Get("metaKey").Bool() || click.Get("shiftKey").Bool()
	return isModified || attribute(anchor, "target") != ""
}
