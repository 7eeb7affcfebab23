package session

import (
	"time"

	"bayeslab/app/fitting"
)

// Work is cut into slices, so that no task holds the page for long.
const (
	mainSlice  = 26 * time.Millisecond // a dropped frame is better than a main figure that never moves
	frameSlice = 9 * time.Millisecond
	dragSlice  = 3 * time.Millisecond // between the frames of a drag
	taskSlice  = 2 * frameSlice       // only a progress bar is moving

	dragPatience      = 250 * time.Millisecond // how long a drag lets one main figure take
	firstPagePatience = 250 * time.Millisecond // how long the prerendered page stands in for the first
	restingTime       = 40 * time.Millisecond  // after this long without a move, the hand is at rest
	redrawPeriod      = 100 * time.Millisecond // of a progress bar, which is also the wait before one appears
)

// A Display shows the page that a Scheduler is building.
type Display interface {
	// MarkBusy says at once that what is shown is out of date.
	MarkBusy()
	// Redraw asks for a render on the next frame.
	Redraw()
	// Paint shows a piece at once, which costs much less than a render.
	Paint(Piece)
	// AfterRender calls back once the render that was asked for is done.
	AfterRender(do func())
	// LastRender tells of the last one that was done.
	LastRender() Render
	// Settle is called when no work is left.
	Settle()
}

// A Pace is how changes are arriving.
type Pace int

// A click or a keystroke is a single change. A drag is a stream of them.
const (
	Single Pace = iota
	Stream
)

// A phase is where the newest state stands with the builder.
type phase int

const (
	underWay phase = iota // it is being built, or has been: the builder's stage says which
	outlined              // the builder has it, and has yet to have a first slice
	queued                // it waits for the main figure of an earlier state, or for its render
)

// A request is a page that is wanted.
type request struct {
	state       State
	screen      Screen
	pace        Pace
	isMainAlone bool // see pacing.go
}

// A Scheduler decides what is worked on, when, and for how long: the page for the newest state, and at most one task.
type Scheduler struct {
	clock   Clock
	display Display
	builder Builder
	task    *task

	newest    request
	phase     phase
	outOfView bool
	moving    Timer // it is set until the hand has come to rest
	noticing  Timer // it brings up the progress bar while the builder sleeps

	began       time.Duration // the present page, or task
	lastRedraw  time.Duration
	renderAsked time.Duration
}

// NewScheduler makes a scheduler with nothing to do.
func NewScheduler(clock Clock, display Display) *Scheduler {
	builder := Builder{Now: clock.Now, Stage: Built}
	return &Scheduler{
		clock: clock, display: display, builder: builder, moving: clock.NewTimer(), noticing: clock.NewTimer(),
	}
}

// UseWorkers lets labs hand work to a pool.
func (s *Scheduler) UseWorkers(host fitting.Host) {
	s.builder.pool = &fitting.Pool{Host: host, OnNews: s.rouse}
}

func (s *Scheduler) rouse() {
	s.builder.isAsleep = false
	if s.Page().IsPreview {
		s.clock.AtOnce(s.Work) // or it would miss a frame
	} else {
		s.wake()
	}
}

// Prebuilt holds one finished page, where there is no clock. It can be read, but given no work.
func Prebuilt(state State, screen Screen) *Scheduler {
	return &Scheduler{builder: Builder{Page: *Build(state, screen), Stage: Built}}
}

// Page is the page, as far as it has been built.
func (s *Scheduler) Page() *Page { return &s.builder.Page }

// IsBuilt reports whether work on the page has ended, if only by being cancelled.
func (s *Scheduler) IsBuilt() bool { return s.builder.Stage == Built }

// IsComplete reports whether the page has all its parts.
func (s *Scheduler) IsComplete() bool { return s.IsBuilt() && !s.Page().Stopped }

// HasVisibleParts reports whether all that is in view belongs to the newest state.
func (s *Scheduler) HasVisibleParts() bool { return s.builder.Stage >= BuildingFolded }

// IsIdle reports whether there is neither a page nor a task to work on.
func (s *Scheduler) IsIdle() bool { return s.IsBuilt() && s.task == nil }

// IsInView is false for a frame that has been scrolled off the screen.
func (s *Scheduler) IsInView() bool { return !s.outOfView }

// SetInView holds all work while nobody can see it, and takes it up again.
func (s *Scheduler) SetInView(inView bool) {
	s.outOfView = !inView
	s.wake()
}

// Outline lays out a page and asks for no further work. It serves input that came before there was a display.
func (s *Scheduler) Outline(state State, screen Screen) { s.builder.Start(state, screen) }

// BuildFirst builds what is in view of the first page, without a break unless it is slow. Work does the rest.
func (s *Scheduler) BuildFirst(state State, screen Screen) {
	s.builder.Start(state, screen)
	s.began = s.clock.Now()
	for !s.HasVisibleParts() && !s.builder.isAsleep && s.since(s.began) < firstPagePatience {
		s.builder.Work(firstPagePatience / 5)
	}
	if s.builder.isAsleep {
		s.sleep()
	}
}

// Show starts on the page for a state.
func (s *Scheduler) Show(state State, screen Screen, pace Pace) {
	s.display.MarkBusy()
	s.newest = request{state: state, screen: screen, pace: pace}
	if pace == Stream && s.isNearlyDrawn() {
		s.phase = queued
		s.moving.Set(restingTime, s.wake)
		s.present()
		return
	}
	if pace == Stream && s.awaitsSlowRender() {
		s.phase = queued
		s.moving.Set(restingTime, s.wake)
		return
	}
	isSliceOnItsWay := s.phase == outlined
	s.outlineNewest()
	switch {
	case isSliceOnItsWay:
	case pace == Stream:
		s.clock.AtOnce(s.Work) // so that it overlaps with the display's wait for its next frame
	default:
		s.wake()
	}
}

// isNearlyDrawn reports a main figure that a drag should let finish. If each move
// began it again, one that takes a few frames would never be drawn at all.
// Of the figures that wait for workers, or that have a preview, only the preview is quick.
func (s *Scheduler) isNearlyDrawn() bool {
	isQuick := s.Page().IsPreview || !s.builder.isAsleep && !s.builder.hasShortcut
	return s.builder.Stage == BuildingMain && isQuick && s.phase != outlined && s.since(s.began) < dragPatience
}

func (s *Scheduler) outlineNewest() {
	s.newest.isMainAlone = s.wantsMainAlone()
	s.builder.start(s.newest)
	s.phase = outlined
}

func (s *Scheduler) wake() { s.clock.Soon(s.Work) }

func (s *Scheduler) since(then time.Duration) time.Duration { return s.clock.Now() - then }

// Work runs one slice of whatever is waiting, and arranges for the next.
func (s *Scheduler) Work() {
	if !s.hasWorkNow() {
		return
	}
	start, stageBefore, isNewPage := s.clock.Now(), s.builder.Stage, s.phase == outlined
	if !s.isQueuedNext() {
		s.runSlice()
	}
	if s.isQueuedNext() {
		s.takeUpQueued()
		return
	}
	if stageBefore == BuildingMain && !s.isMainAlone() {
		s.fillFrame(start)
	}

	hasNewParts := isNewPage || s.builder.Stage != stageBefore
	if hasNewParts || start-s.lastRedraw > redrawPeriod {
		s.lastRedraw = start
		s.present()
	}
	switch {
	case s.IsIdle():
		s.display.Settle()
	case s.builder.isAsleep && s.task == nil:
		s.sleep()
	case hasNewParts && !s.moving.IsSet():
		s.display.AfterRender(s.wake) // rendering them is enough work for one turn
	case s.hasWorkNow():
		s.wake()
	}
}

func (s *Scheduler) isQueuedNext() bool { return s.phase == queued && !s.isNearlyDrawn() }

func (s *Scheduler) takeUpQueued() {
	usesWorkers := s.Page().IsPreview
	s.outlineNewest()
	s.present() // the figure that the drag waited for
	if usesWorkers {
		s.clock.AtOnce(s.Work) // they can work while it is shown
	} else {
		s.wake()
	}
}

// sleep asks for no more work. The pool's next news will.
func (s *Scheduler) sleep() {
	if wait := redrawPeriod - s.since(s.began); wait > 0 && !s.Page().IsPreview {
		s.noticing.Set(wait+time.Millisecond, s.display.Redraw)
	}
}

func (s *Scheduler) hasWorkNow() bool {
	switch {
	case s.outOfView:
		return false
	case s.phase == outlined, s.task != nil, s.isQueuedNext():
		return true
	case s.builder.isAsleep:
		return false
	case s.builder.Stage == BuildingVisible:
		return !s.isMainAlone()
	case s.builder.Stage == BuildingFolded:
		return !s.moving.IsSet() // the next move would throw the work away
	}
	return !s.IsBuilt()
}

func (s *Scheduler) runSlice() {
	switch {
	case s.phase == outlined:
		s.beginPage()
	case s.task != nil:
		s.continueTask()
	case s.Page().IsPreview && s.builder.Stage != BuildingMain && !s.moving.IsSet():
		s.newest.pace = Single // the hand is at rest, so the exact page takes over
		s.outlineNewest()
		s.beginPage()
	case s.moving.IsSet() && s.builder.Stage != BuildingMain:
		s.builder.Work(dragSlice)
	default:
		s.builder.Work(frameSlice)
	}
}

func (s *Scheduler) beginPage() {
	s.phase, s.began = underWay, s.clock.Now()
	s.builder.Work(mainSlice)
	if s.newest.pace == Stream {
		s.moving.Set(restingTime, s.wake)
	} else {
		s.moving.Clear()
	}
}

// fillFrame gives the other visible parts what a quick main figure has left of a frame, so one render shows them all.
func (s *Scheduler) fillFrame(start time.Duration) {
	for s.builder.Stage == BuildingVisible && !s.builder.isAsleep && s.since(start) < frameSlice {
		s.builder.Work(frameSlice - s.since(start))
	}
}

// Cancel abandons the task if there is one, and otherwise the page. Showing the state again resumes the page.
func (s *Scheduler) Cancel() {
	if s.task != nil {
		s.dropTask()
	} else {
		s.cancelPage()
	}
	s.display.Redraw()
}

func (s *Scheduler) cancelPage() {
	if s.phase == queued {
		s.outlineNewest() // so that nothing of the earlier state is left standing
	}
	s.phase = underWay
	s.builder.Cancel()
}

// Progress is what is being done, and the share of it that is finished.
type Progress struct {
	Doing string
	Done  float64
}

// Progress reports on work only once it has taken long enough to notice.
func (s *Scheduler) Progress() (progress Progress, isNoticeable bool) {
	switch {
	case s.IsIdle(), s.phase == outlined, s.since(s.began) < redrawPeriod:
		return Progress{}, false
	case s.task != nil:
		return s.task.Progress, true
	}
	return s.builder.Progress, true
}
