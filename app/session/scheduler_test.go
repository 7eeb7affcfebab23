package session

import (
	"slices"
	"strconv"
	"testing"
	"time"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/plot"
	"bayeslab/app/setting"
	"bayeslab/app/view"
)

const ms = time.Millisecond

// A rig is a scheduler on a set clock, with a lab whose parts take known times. It is also their display.
type rig struct {
	setClock
	*Scheduler
	lab         *view.Lab
	watchesMain bool
	spent       map[string]time.Duration // by part, or by task

	rendering   bool
	renderCost  time.Duration
	renders     int
	last        Render
	painted     map[string][]markup.HTML // the captions of each figure
	afterRender func()
	drawn       []string // each main figure that was rendered, by its value of x
	busy        bool
	settled     int

	isRenderedIdle bool // the last render would have said "ready", and nothing has taken that back
}

func newRig(main, visible, folded time.Duration) *rig {
	r := &rig{spent: map[string]time.Duration{}, painted: map[string][]markup.HTML{}}
	x := setting.Plain("", "x", "X", setting.Number{Max: 1000}, "0")
	r.lab = &view.Lab{Name: "rig", Settings: []setting.Setting{x}, View: func(in view.Input) view.View {
		return view.View{Parts: []view.Part{
			{Build: r.part(in, "main", main)},
			{Key: "visible", Build: r.part(in, "visible", visible)},
			{Key: "folded", Title: "Folded", Build: r.part(in, "folded", folded)},
		}}
	}}
	r.Scheduler = NewScheduler(&r.setClock, r)
	return r
}

type blankChart struct{}

func (blankChart) Draw(plot.Frame) chart.Drawing {
	return chart.Drawing{Sheet: &plot.Sheet{}}
}

func (r *rig) part(in view.Input, name string, cost time.Duration) func() []view.Block {
	return func() []view.Block {
		r.spend(name, cost, in.Stage(name, 0, 1))
		draw := func() (chart.Chart, markup.HTML) { return blankChart{}, markup.Escape(in.Text("x")) }
		return []view.Block{view.Figure{Name: name, Title: in.Text("x"), Make: draw}}
	}
}

func (r *rig) spend(name string, cost time.Duration, progress func(float64)) {
	for done := ms; done <= cost; done += ms {
		r.now += ms
		r.spent[name] += ms
		progress(float64(done) / float64(cost))
	}
}

func (r *rig) MarkBusy()             { r.busy, r.isRenderedIdle = true, false }
func (r *rig) Redraw()               { r.rendering = true }
func (r *rig) LastRender() Render    { return r.last }
func (r *rig) AfterRender(do func()) { r.afterRender = do }
func (r *rig) Settle()               { r.busy, r.settled = false, r.settled+1 }

func (r *rig) Paint(piece Piece) {
	r.noteMain()
	if name := piece.Place.Name; piece.Place.Kind == "caption" && !slices.Contains(r.painted[name], piece.Content) {
		r.painted[name] = append(r.painted[name], piece.Content)
	}
}

func (r *rig) noteMain() {
	if main, _ := r.Page().Main(); main != nil && !slices.Contains(r.drawn, main.Title) {
		r.drawn = append(r.drawn, main.Title)
	}
}

func (r *rig) render() {
	r.now += r.renderCost
	r.rendering, r.renders, r.last = false, r.renders+1, Render{r.now, r.renderCost}
	r.isRenderedIdle = r.IsIdle()
	r.noteMain()
	if then := r.afterRender; then != nil {
		r.afterRender = nil
		then()
	}
}

// run is the browser's loop. It stops once the time is up, and returns the longest that any turn took.
func (r *rig) run(span time.Duration) (longest time.Duration) {
	for end := r.now + span; r.now < end; {
		start := r.now
		hadWork := r.turn()
		longest = max(longest, r.now-start)
		if r.rendering {
			r.render()
		} else if !hadWork {
			r.now += ms
		}
	}
	return longest
}

func (r *rig) show(x int, pace Pace) {
	r.Show(Open("x="+strconv.Itoa(x), r.lab), Screen{Width: 800, WatchesMain: r.watchesMain}, pace)
}

// drag moves through x = 1 to last, a frame apart.
func (r *rig) drag(last int) {
	for x := 1; x <= last; x++ {
		r.show(x, Stream)
		r.run(16 * ms)
	}
}

func (r *rig) startTask(name string, cost time.Duration, ended *[]string) {
	work := func(progress func(float64)) { r.spend(name, cost, progress) }
	r.StartTask(name, work, func(fault string) { *ended = append(*ended, name+fault) })
}

func (r *rig) expectFinished(t *testing.T, x int) {
	t.Helper()
	r.run(5 * time.Second)
	if !r.IsComplete() || !r.IsIdle() || r.busy {
		t.Fatalf("the work did not end: stage %d, busy %v", r.builder.Stage, r.busy)
	}
	for _, figure := range r.Page().FigureList() {
		expectEqual(t, "x in the "+figure.Value+" part", figure.Label, strconv.Itoa(x))
	}
	expectEqual(t, "the count of parts", len(r.Page().FigureList()), 3)
	expectEqual(t, "the last figure rendered", r.drawn[len(r.drawn)-1], strconv.Itoa(x))
}

func expectEqual[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func TestADragLetsANearlyDrawnFigureFinish(t *testing.T) {
	r := newRig(60*ms, 0, 0)
	r.drag(30)
	if wholeFigures := int(r.spent["main"] / (60 * ms)); len(r.drawn) < 5 || len(r.drawn) != wholeFigures {
		t.Errorf("%v of work drew only %v", r.spent["main"], r.drawn)
	}
	r.expectFinished(t, 30)
}

func TestADragDoesNotWaitForASlowFigure(t *testing.T) {
	r := newRig(1000*ms, 0, 0)
	r.drag(2)
	r.expectFinished(t, 2)
	expectEqual(t, "the count of figures drawn", len(r.drawn), 1)
	if wasted := r.spent["main"] - 1000*ms; wasted < 250*ms || wasted > 260*ms {
		t.Errorf("the first figure had %v", wasted)
	}
}

func TestADragStartsWorkBeforeTheBrowserHasATurn(t *testing.T) {
	r := newRig(5*ms, 0, 0)
	r.show(1, Stream)
	r.show(2, Stream)
	expectEqual(t, "the count of slices that are due at once", len(r.atOnce), 1)
	r.expectFinished(t, 2)
	expectEqual(t, "the work on two moves in one turn", r.spent["main"], 5*ms)
}

func TestFoldedPartsWaitForTheHandToRest(t *testing.T) {
	r := newRig(2*ms, 2*ms, 20*ms)
	r.drag(20)
	expectEqual(t, "the count of figures drawn", len(r.drawn), 20)
	r.run(20 * ms)
	expectEqual(t, "the work on the folded part", r.spent["folded"], 0)
	r.run(30 * ms)
	expectEqual(t, "the work on it after a rest", r.spent["folded"], 20*ms)

	r.show(21, Single)
	r.run(25 * ms)
	expectEqual(t, "the work on it after a click too", r.spent["folded"], 40*ms)
}

func TestSlicesAreShort(t *testing.T) {
	r := newRig(100*ms, 100*ms, 100*ms)
	r.show(1, Single)
	expectEqual(t, "the first slice", r.run(ms), 26*ms)
	expectEqual(t, "the longest after it", r.run(time.Second), 9*ms)

	r = newRig(10*ms, 100*ms, 0)
	r.show(1, Stream)
	r.run(ms)
	expectEqual(t, "a slice between the frames of a drag", r.run(20*ms), 3*ms)
}

func TestQuickPartsShareOneRender(t *testing.T) {
	r := newRig(3*ms, 3*ms, 3*ms)
	r.show(1, Single)
	r.turn()
	expectEqual(t, "having the visible parts", r.HasVisibleParts(), true)
	expectEqual(t, "working on before the render", r.turn(), false)
}

func TestANewStateTakesOverAtOnce(t *testing.T) {
	r := newRig(100*ms, 0, 0)
	r.show(1, Single)
	r.run(ms)
	r.show(2, Single)
	r.expectFinished(t, 2)
	expectEqual(t, "the work on both", r.spent["main"], (26+100)*ms)
	expectEqual(t, "the count of settlings", r.settled, 1)
}

func TestCancelAndResume(t *testing.T) {
	r := newRig(10*ms, 500*ms, 10*ms)
	r.show(1, Single)
	r.expectFinished(t, 1)
	r.show(2, Single)
	r.run(50 * ms)
	_, isNoticeable := r.Progress()
	expectEqual(t, "showing progress early", isNoticeable, false)
	r.run(100 * ms)
	progress, _ := r.Progress()
	expectEqual(t, "progress", progress, Progress{"visible", float64(r.spent["visible"]-500*ms) / float64(500*ms)})

	r.Cancel()
	spent := r.spent["visible"]
	r.run(time.Second)
	expectEqual(t, "the work after cancelling", r.spent["visible"], spent)
	expectEqual(t, "being stopped", r.IsIdle() && !r.IsComplete(), true)
	if kept := r.Page().FigureList(); !slices.Equal(kept, []setting.Option{{Value: "main", Label: "2"}}) {
		t.Errorf("a cancelled page keeps %v", kept)
	}
	r.show(2, Single)
	r.expectFinished(t, 2)
}

func TestCancellingADragDropsItsWaitingState(t *testing.T) {
	r := newRig(200*ms, 0, 0)
	r.drag(2)
	r.Cancel()
	r.run(time.Second)
	var ended []string
	r.startTask("reading", ms, &ended)
	r.run(time.Second)
	expectEqual(t, "being stopped", r.IsIdle() && r.Page().Stopped, true)
	expectEqual(t, "the count of figures drawn", len(r.drawn), 0)
}

func TestATaskRunsBesideAPage(t *testing.T) {
	r := newRig(10*ms, 100*ms, 0)
	var ended []string
	r.startTask("replaced", 300*ms, &ended)
	r.run(20 * ms)
	r.startTask("reading", 300*ms, &ended)
	r.run(20 * ms)
	r.show(1, Single)
	r.run(150 * ms)
	expectEqual(t, "the count of figures drawn meanwhile", len(r.drawn), 1)
	expectEqual(t, "the work on the rest of the page", r.spent["visible"], 0)
	progress, _ := r.Progress()
	expectEqual(t, "what is being done", progress.Doing, "reading")
	r.expectFinished(t, 1)

	r.startTask("cancelled", 300*ms, &ended)
	r.show(2, Single)
	r.run(50 * ms)
	r.Cancel()
	r.expectFinished(t, 2)

	r.StartTask("", func(func(float64)) { panic("fault") }, func(fault string) { ended = append(ended, fault) })
	r.expectFinished(t, 2)
	if !slices.Equal(ended, []string{"reading", "fault"}) {
		t.Errorf("the tasks that ended are %q", ended)
	}
}

func TestOutOfViewDoesNoWork(t *testing.T) {
	r := newRig(10*ms, 10*ms, 10*ms)
	r.SetInView(false)
	r.show(1, Stream)
	r.startTask("reading", 10*ms, new([]string))
	r.run(time.Second)
	expectEqual(t, "the count of things worked on", len(r.spent), 0)
	expectEqual(t, "waiting for a call", r.hasCalls(), false)
	r.SetInView(true)
	r.expectFinished(t, 1)
}

func TestNothingRunsWhenIdle(t *testing.T) {
	r := newRig(30*ms, 30*ms, 30*ms)
	r.drag(5)
	r.expectFinished(t, 5)
	expectEqual(t, "waiting for a call", r.hasCalls() || r.afterRender != nil, false)
	r.Work()
	expectEqual(t, "asking for more", r.hasCalls() || r.rendering, false)
}

func TestTheFirstPageWaitsOnlySoLong(t *testing.T) {
	quick := newRig(50*ms, 50*ms, 50*ms)
	quick.BuildFirst(Open("x=1", quick.lab), Screen{Width: 800})
	expectEqual(t, "the wait for a quick page", quick.now, 100*ms)

	slow := newRig(50*ms, time.Second, 0)
	slow.BuildFirst(Open("x=1", slow.lab), Screen{Width: 800})
	expectEqual(t, "the wait for a slow page", slow.now, 250*ms)
	slow.Work()
	slow.expectFinished(t, 1)
}
