package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"bayeslab/app/session"
	"bayeslab/app/setting"
)

// To present is to lay out the same page as a slide, which the style sheet scales up to fill the screen.

func (a *App) isPresenting() bool { return a.visit.On("present") }

func rootClasses() app.Value { return document().Get("documentElement").Get("classList") }

func isFullScreen() bool { return document().Get("fullscreenElement").Truthy() }

func (a *App) listenToPresenter() {
	listen(document(), "keydown", a.onPresenterKey)
	listen(document(), "pointerdown", func(app.Value) { rootClasses().Call("remove", "blank") })
	// In full screen the browser keeps Escape for itself.
	listen(document(), "fullscreenchange", func(app.Value) {
		if !isFullScreen() {
			a.stopPresenting()
		}
	})
}

// present uses the full screen where that is allowed, and otherwise the window or frame.
func (a *App) present() {
	if document().Get("fullscreenEnabled").Truthy() && !isFullScreen() {
		await(document().Get("documentElement").Call("requestFullscreen"), func(app.Value, bool) {})
	}
	a.setPresenting("1", "#app main")
}

func (a *App) stopPresenting() {
	if a.isPresenting() {
		a.setPresenting("", `.pane-foot [data-action="present"], #app:not(:has(.pane-foot)) #present`)
	}
}

// setPresenting also moves the focus, since the button that has it is about to be hidden.
func (a *App) setPresenting(value, focus string) {
	a.visit.Adjust(setting.Link{"present": value})
	a.syncPresenting()
	if target := find(focus); target.Truthy() {
		if !target.Call("checkVisibility").Bool() {
			target = find("#to-labs") // on a phone, Present is in its menu
		}
		if target.Get("tabIndex").Int() < 0 {
			target.Set("tabIndex", -1) // which lets it take the focus
		}
		target.Call("focus", map[string]any{"preventScroll": true})
	}
	a.restyle()
}

// syncPresenting tells the style sheet. An embed that presents has the whole of its frame, like any page.
func (a *App) syncPresenting() {
	classes := rootClasses()
	if classes.Call("contains", "present").Bool() && !a.isPresenting() {
		classes.Call("remove", "blank")
		if isFullScreen() {
			await(document().Call("exitFullscreen"), func(app.Value, bool) {})
		}
	}
	classes.Call("toggle", "present", a.isPresenting())
	classes.Call("toggle", "embed", a.visit.On("embed") && !a.isPresenting())
}

// turn goes some steps on or back, and shows the new step from its top.
func (a *App) turn(by int) {
	if a.study == nil {
		return
	}
	from := a.study.Current
	a.goToStep(from + by)
	if a.study.Current == from {
		return
	}
	words := find(slideText)
	words.Set("scrollTop", 0)
	// The focus would be lost with the step or the slider that has it.
	if !document().Get("activeElement").Call("closest", ".present-bar").Truthy() {
		words.Set("tabIndex", -1)
		words.Call("focus", map[string]any{"preventScroll": true})
	}
}

const slideText = "#app .study-text"

// presentBar is all that is left of the page round a slide.
func (a *App) presentBar() app.UI {
	if !a.isPresenting() {
		return el("div", "")
	}
	steps := el("div", "")
	if s := a.study; s != nil {
		turner := func(by, arrow, label string) app.HTMLElem {
			return button("turn", arrow).Attr("data-about", by).Attr("aria-label", label)
		}
		steps = el("div", "buttons",
			disabledIf(s.Current == s.First(), turner("-1", "←", "Previous step")),
			text("span", "", placeIn(s)).Attr("role", "status"),
			disabledIf(s.Current == s.Last(), turner("1", "→", "Next step")))
	}
	canEnlarge := !app.IsServer && document().Get("fullscreenEnabled").Truthy()
	return el("nav", "present-bar", steps,
		flag(a.historyButtons(), "hidden", a.visit.HasNoControls()),
		flag(button("present", "Full screen").Class("quiet"), "hidden", !canEnlarge),
		button("stop-presenting", "Leave").Class("quiet").Attr("aria-keyshortcuts", "Escape"),
	).Attr("aria-label", "Presenting")
}

// series lets the axes hold still from step to step.
func (a *App) series() *session.Series {
	if a.study == nil {
		return nil
	}
	return a.study.Series()
}
