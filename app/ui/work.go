package ui

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"bayeslab/app/session"
)

// Work is cut into slices, so that no task holds the page for long.
const (
	mainSlice    = 26 * time.Millisecond // a dropped frame is better than a main figure that never moves
	frameSlice   = 9 * time.Millisecond
	dragSlice    = 3 * time.Millisecond // between the frames of a drag
	dragPatience = 250 * time.Millisecond
	quietSpell   = 40 * time.Millisecond // folded parts wait this long for a slider to rest
	redrawPeriod = 100 * time.Millisecond
	speechDelay  = 700 * time.Millisecond
)

// ballast raises the heap size at which Go collects garbage, which otherwise
// happens every few frames of a drag. Its pages are never touched.
const ballastSize = 12 << 20

type work struct {
	ballast      []byte
	relay        func()
	restart      bool // the builder has a new state, and has not yet had its first slice
	queued       bool // a newer state waits for the main figure to be finished
	sliding      bool
	rendering    bool // a render is on its way
	awaitsRender bool
	renders      int
	quiet        alarm
	speech       alarm
	began        time.Duration
	lastRedraw   time.Duration

	task     *session.Task
	taskName string
	taskDone func(fault string)
}

// rebuild starts on the page for the current state.
func (a *App) rebuild() {
	if !a.live {
		return
	}
	a.markBusy()
	if a.work.queued = a.work.sliding && a.isNearlyDrawn(); a.work.queued {
		a.redraw()
		return
	}
	a.screen.Holding = a.gesture.active
	a.builder.Start(a.state, a.screen)
	if a.work.restart {
		return
	}
	a.work.restart = true
	if !a.work.sliding {
		a.work.relay()
		return
	}
	serially(a.continueWork) // at once, so that it overlaps with go-app's wait for its next frame
}

// isNearlyDrawn reports a main figure that a drag should let finish. If each move
// began it again, one that takes a few frames would never be drawn at all.
func (a *App) isNearlyDrawn() bool {
	return a.builder.Stage == session.BuildingMain && !a.work.restart && a.builder.Now()-a.work.began < dragPatience
}

// markBusy does not wait for a render, so that nobody reads old numbers as ready.
func (a *App) markBusy() { a.JSValue().Call("setAttribute", "data-state", "busy") }

func (a *App) buildFirstPage() {
	const patience = 250 * time.Millisecond
	a.builder.Start(a.state, a.screen)
	a.work.began = a.builder.Now()
	for a.builder.Stage < session.BuildingFolded && a.builder.Now()-a.work.began < patience {
		a.builder.Work(patience / 5)
	}
}

// continueWork runs one slice of whatever is waiting.
func (a *App) continueWork() {
	w, b := &a.work, &a.builder
	if a.embed.outOfView {
		return
	}
	start, before := b.Now(), b.Stage
	switch {
	case w.restart:
		a.startPage()
		before = -1
	case w.task != nil:
		a.continueTask()
	case b.Stage == session.Built, b.Stage == session.BuildingFolded && w.quiet.isSet():
		return
	case w.quiet.isSet() && b.Stage != session.BuildingMain:
		b.Work(dragSlice)
	default:
		b.Work(frameSlice)
	}
	if w.queued && !a.isNearlyDrawn() {
		a.builder.Start(a.state, a.screen)
		w.queued, w.restart = false, true
		a.redraw()
		w.awaitsRender = true
		return
	}
	for before <= session.BuildingMain && b.Stage == session.BuildingVisible && b.Now()-start < frameSlice {
		b.Work(frameSlice - (b.Now() - start))
	}

	if b.Stage != before || start-w.lastRedraw > redrawPeriod {
		w.lastRedraw = start
		a.redraw()
	}
	switch {
	case b.Stage == session.Built && w.task == nil:
		a.settle()
	case b.Stage != before && !w.quiet.isSet():
		// New parts are about to be rendered, which is enough work for one task.
		w.awaitsRender = true
	default:
		w.relay()
	}
}

func (a *App) startPage() {
	w := &a.work
	w.restart, w.began = false, a.builder.Now()
	w.speech.clear()
	if w.quiet.clear(); w.sliding {
		w.quiet.set(quietSpell, w.relay)
	}
	w.sliding = false
	a.builder.Work(mainSlice)
}

// settle runs once all that is shown belongs to the current settings.
func (a *App) settle() {
	if a.gesture.active || a.player.playing() {
		return
	}
	a.address.flush(a)
	if a.address.edited {
		a.work.speech.set(speechDelay, a.speak)
	}
}

// speak reads the main figure's sentence to screen readers.
func (a *App) speak() {
	figure, _ := a.builder.Page.Main()
	if stepping := a.builder.Page.Figure("step"); stepping != nil {
		figure = stepping
	}
	if figure == nil {
		return
	}
	a.spoken = figure.Sentence.Text()
	if verdict := find("#app [data-verdict]"); verdict.Truthy() && figure.Name != "step" {
		a.spoken = verdict.Get("textContent").String()
	}
	a.redraw()
}

// startTask runs slow work, such as reading a file, with a progress bar.
func (a *App) startTask(name string, work func(progress func(float64)), done func(fault string)) {
	if a.work.task != nil {
		a.work.task.Cancel()
	}
	a.work.task, a.work.taskName, a.work.taskDone = session.NewTask(a.builder.Now, work), name, done
	a.work.began = a.builder.Now()
	a.markBusy()
	a.work.relay()
}

func (a *App) continueTask() {
	if ended, fault := a.work.task.Work(2 * frameSlice); ended {
		done := a.work.taskDone
		a.work.task, a.work.taskDone = nil, nil
		done(fault)
		a.redraw()
	}
}

func (a *App) cancelWork() {
	if a.work.task != nil {
		a.work.task.Cancel()
		a.work.task, a.work.taskDone = nil, nil
	} else {
		a.player.stop()
		a.builder.Cancel()
	}
	a.redraw()
}

// progressBar appears only once the work has taken long enough to notice.
func (a *App) progressBar() app.UI {
	if app.IsServer || a.work.restart || a.builder.Now()-a.work.began < redrawPeriod ||
		a.work.task == nil && a.builder.Stage == session.Built {
		return el("div", "")
	}
	doing, done := a.builder.Page.Doing, a.builder.Page.Done
	if a.work.task != nil {
		doing, done = a.work.taskName, a.work.task.Done
	}
	return el("div", "working",
		el("label", "", app.Text(doing+"…"), el("progress", "").Attr("value", done)),
		button("cancel", "Cancel"))
}
