package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"bayeslab/app/session"
	"bayeslab/app/setting"
	"bayeslab/app/study"
	"bayeslab/app/view"
)

// App is the whole live page. It passes events to
// the visit or to a component, and each new state to the scheduler.
type App struct {
	app.Compo

	visit  session.Visit
	work   *session.Scheduler
	clock  *browserClock
	screen session.Screen
	study  *study.Study  // nil unless a lesson or an activity is open
	survey *study.Survey // see surveyor

	dialog   *dialog
	reader   reader
	desk     desk
	importer importer
	markdown activityWorker
	source   sourceEditor
	player   player
	exporter exporter
	progress progress
	speech   speech
	quiz     quiz

	handingIn handingIn
	collector collector

	address  address
	typing   typing
	keyboard keyboard
	gesture  gesture
	embed    embedding
	focus    focusKeeper
	handover handover

	live      bool
	frame     frame
	painter   painter
	revealing string // a selector to bring into view once the page is drawn
	title     string // of the document
	standIns  standIns
	heap      heap
	tosses    int // of the front page's coin

	wasMenuOpen bool // on the page that this one took over from
}

// A host is all that a component may ask of the app.
type host interface {
	session.Display
	show(session.Pace)
	reveal(selector string)
	endTyping()
}

// An editHost is the host of an edit that takes time, and is one step of the history.
type editHost interface {
	host
	finishStep()
	rebuild(session.Pace)
}

// surroundings are what each component is given.
type surroundings struct {
	visit *session.Visit
	work  *session.Scheduler
	host  host
}

// Prerendered is a lab's page at its defaults, before anything runs in a browser.
func Prerendered(l *view.Lab, screen session.Screen) *App {
	a := &App{}
	a.visit.State = session.Open("", l)
	a.assemble(session.Prebuilt(a.visit.State, screen))
	return a
}

// assemble makes the components. Those that come and go keep their state here, since go-app would drop it.
func (a *App) assemble(work *session.Scheduler) {
	a.work = work
	around := surroundings{visit: &a.visit, work: work, host: a}
	a.address = address{visit: &a.visit, ofStudy: a.addressOfPage}
	a.address.studyMemory = a.studyMemory
	a.typing = typing{visit: &a.visit, host: a}
	a.gesture = gesture{visit: &a.visit, work: work, host: a}
	a.source = sourceEditor{surroundings: around, typing: &a.typing, gesture: &a.gesture}
	a.player = player{surroundings: around}
	a.speech = speech{surroundings: around}
	a.exporter = exporter{surroundings: around, tables: map[string]bool{}}
	a.dialog = newDialog(around, &a.exporter)
	a.importer = importer{surroundings: around}
	a.desk.drafts.Storage = draftStorage{siteStorage}
}

// OnInit builds the first page while the prerendered one is still showing, so that the swap is seamless.
func (a *App) OnInit() {
	if app.IsServer {
		return
	}
	a.heap.ballast = make([]byte, ballastSize)
	a.clock = newClock()
	a.assemble(session.NewScheduler(a.clock, a))
	a.work.UseWorkers(fitHost{a.clock})
	a.measure()
	a.wasMenuOpen = isLabMenuOpen()
	if luggage := loader().Get("luggage"); luggage.Truthy() {
		a.takeOver(luggage)
		a.work.BuildFirst(a.visit.State, a.screen)
		return
	}
	a.visit.State = a.address.read(recalled())
	if !a.openAddressedActivity() {
		a.openAddressedLesson()
	}
	a.progress.load()
	a.replayEarlyInput()
	a.work.BuildFirst(a.visit.State, a.screen)
	if !a.work.HasVisibleParts() {
		a.standIns = prerenderedResults(a.visit.State)
	}
	a.noteProgress()
}

// OnMount makes the page live.
func (a *App) OnMount(ctx app.Context) {
	engine = ctx
	serially(a.goLive)
}

func (a *App) goLive() {
	a.live = true
	a.painter.afterRender(false)
	// go-app would take over link clicks and history; the hash is ours to read.
	for _, handler := range []string{"onclick", "onpopstate", "onresize"} {
		app.Window().Set(handler, nil)
	}
	a.listenAtDesk()
	a.listen()
	a.watchFrame()
	each(loader().Get("early"), func(element app.Value) { a.importer.onInput(element, false) })
	a.sync()
	setLabMenu(a.wasMenuOpen)
	a.restoreFocus()
	a.dialog.openLinkedPage()
	loader().Call("started")
	a.work.Work()
}

// show builds the page for the visit's state, and puts that in the address bar.
func (a *App) show(pace session.Pace) {
	a.handover.trouble = ""
	if a.gesture.active {
		a.address.fallBehind()
	} else {
		a.address.changed(pace == session.Stream || a.keyboard.repeating)
	}
	a.rebuild(pace)
}

// rebuild starts on the page for the visit's state.
func (a *App) rebuild(pace session.Pace) {
	a.screen.Series = a.series() // for the first page too
	a.conceal()
	if !a.live {
		return
	}
	a.standIns.keepOnlyFor(a.visit.State)
	a.speech.hush()
	a.screen.Holding, a.screen.WatchesMain = a.gesture.active, a.gesture.active && a.gesture.watchesMain
	a.work.Show(a.visit.State, a.screen, pace)
}

// restyle is show, for a change on which no result depends.
func (a *App) restyle() {
	a.address.changed(a.keyboard.repeating)
	a.Redraw()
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
	a.show(session.Single)
}

func (a *App) reveal(selector string) { a.revealing = selector }

func (a *App) endTyping() { a.typing.end() }
