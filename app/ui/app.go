package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"bayeslab/app/session"
	"bayeslab/app/setting"
	"bayeslab/app/view"
)

// App is the whole live page, apart from the lesson below it.
type App struct {
	app.Compo

	visit   session.Visit
	state   session.State // the visit's, as it is shown
	builder session.Builder
	screen  session.Screen

	live     bool
	work     work
	address  address
	typing   typing
	keyboard keyboard
	gesture  gesture
	player   player
	embed    embedding
	dialog   dialog
	progress progress
	imports  map[*view.Lab]*importing

	tables   map[string]bool // the figures whose table is open
	feedback feedback
	reveal   string // a selector to bring into view once the page is drawn
	focus    focusKeeper
	lesson   *view.Lab
	spoken   string
}

// feedback is a short message beside the button that caused it.
type feedback struct{ about, text string }

// Prerendered is a lab's page at its defaults, before anything runs in a browser.
func Prerendered(l *view.Lab, screen session.Screen) *App {
	a := &App{state: session.Open("", l)}
	a.visit.State = a.state
	a.builder.Page, a.builder.Stage = *session.Build(a.state, screen), session.Built
	return a
}

// OnInit builds the first page while the prerendered one is still showing, so that the swap is seamless.
func (a *App) OnInit() {
	if app.IsServer {
		return
	}
	a.builder.Now = newClock()
	a.tables, a.imports = map[string]bool{}, map[*view.Lab]*importing{}
	a.work.relay, a.work.ballast = newRelay(a.continueWork), make([]byte, ballastSize)
	a.visit.State = a.address.read(recalled())
	a.state = a.visit.State
	a.measure()
	a.progress.load()
	a.replayEarlyInput()
	a.buildFirstPage()
}

// OnMount makes the page live.
func (a *App) OnMount(ctx app.Context) {
	engine, a.live = ctx, true
	// go-app would take over link clicks and history; the hash is ours to read.
	for _, handler := range []string{"onclick", "onpopstate", "onresize"} {
		app.Window().Set(handler, nil)
	}
	a.listen()
	a.watchFrame()
	a.replayEarlyData()
	a.sync()
	a.restoreFocus()
	a.openLinkedPage()
	loader().Call("started")
	a.continueWork()
}

// adopt takes up the visit's state.
func (a *App) adopt() {
	if a.visit.Brought != a.state.Brought {
		a.builder.Bring(a.visit.Brought)
	}
	a.state = a.visit.State
}

// show builds the page for the visit's state, and puts that in the address bar.
func (a *App) show() {
	a.adopt()
	a.address.changed(a)
	a.rebuild()
}

// restyle is show, for a change on which no result depends.
func (a *App) restyle() {
	a.adopt()
	a.address.changed(a)
	a.redraw()
}

// interrupt ends what the user was in the middle of, before the settings are replaced.
func (a *App) interrupt() {
	a.player.stop()
	a.typing.end()
}

// change applies a button's changes, unless they would alter a locked setting.
func (a *App) change(changes setting.Link) {
	a.typing.end()
	a.visit.Press(changes)
	a.show()
}

// redraw asks go-app for a render on its next frame.
func (a *App) redraw() {
	if !a.live || a.work.rendering {
		return
	}
	a.work.rendering = true
	engine.Dispatch(func(ctx app.Context) {
		ctx.Defer(func(app.Context) {
			a.work.rendering = false
			if a.sync(); a.work.awaitsRender {
				a.work.awaitsRender = false
				a.work.relay()
			}
		})
	})
}

func (a *App) status() string {
	switch {
	case app.IsServer:
		return "loading"
	case a.builder.Stage != session.Built || a.work.task != nil || a.typing.waiting.isSet() || a.importing().isWaiting():
		return "busy"
	}
	return "ready"
}

// sync writes what go-app cannot be trusted with. It compares with its last render,
// not with the DOM, and it may set a slider's value before its max.
func (a *App) sync() {
	each(document().Call("querySelectorAll", "#app [data-value]"), func(control app.Value) {
		want := unmarkValue(attribute(control, "data-value"))
		if control.Get("value").String() != want && !a.typing.isIn(control) {
			control.Set("value", want)
		}
	})
	each(document().Call("querySelectorAll", "#app [data-checked]"), func(control app.Value) {
		control.Set("checked", attribute(control, "data-checked") == "yes")
	})
	a.importing().sync()
	a.JSValue().Call("setAttribute", "data-state", a.status())
	a.syncDocument()
	addressLinks()
	a.dialog.sync(a)
	a.focus.restore(a.builder.Stage == session.Built)
	if a.reveal != "" && a.builder.Stage >= session.BuildingFolded {
		bringIntoView(find(a.reveal))
		a.reveal = ""
	}
}

// syncDocument keeps what lies outside the app's root in step with it.
func (a *App) syncDocument() {
	root := document().Get("documentElement")
	root.Get("classList").Call("toggle", "embed", a.state.On("embed"))
	if attribute(root, "data-theme") != a.state.Text("theme") {
		root.Call("setAttribute", "data-theme", a.state.Text("theme"))
	}
	if a.lesson == a.state.Lab {
		return
	}
	a.lesson = a.state.Lab
	document().Set("title", a.lesson.Title+" · Bayes Lab")
	if lesson := find("#lesson"); attribute(lesson, "data-for") != a.lesson.Name {
		lesson.Call("setAttribute", "data-for", a.lesson.Name)
		lesson.Set("innerHTML", doc(a.lesson.Name))
	}
	nav, current := find("#app nav"), find("#app nav [aria-current]")
	nav.Set("scrollLeft", current.Get("offsetLeft").Float()-nav.Get("clientWidth").Float()/2)
}

// doc is the HTML of a lesson or of a page such as the glossary.
func doc(name string) app.Value { return loader().Get("parts").Get("docs").Get(name) }
