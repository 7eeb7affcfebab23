package session

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"bayeslab/app/chart"
	"bayeslab/app/fitting"
	"bayeslab/app/markup"
	"bayeslab/app/view"
)

// newWaitingRig has a lab whose result comes from elsewhere after a set time, or a tenth of it for a preview.
// At x = 0 it has none, and at x = 13 it gives up.
func newWaitingRig(wait time.Duration) (r *rig, wakings *int) {
	r, wakings = newRig(0, 0, 0), new(0)
	r.UseWorkers(struct{ fitting.Host }{})
	result := view.Remembered(func(in view.Input) string {
		name, delay, hasCome := in.Text("x"), wait, false
		if in.Workers.TakePreview() {
			name, delay = name+" roughly", wait/10
		}
		timer := r.NewTimer()
		defer timer.Clear()
		timer.Set(delay, func() {
			hasCome = true
			in.Workers.Pool().OnNews()
		})
		for !hasCome {
			in.Workers.Sleep("Waiting", 0)
			*wakings++
		}
		if in.Int("x") == 13 {
			in.Workers.GiveUp("No luck.")
		}
		return name
	})
	derived := view.Remembered(func(in view.Input) string { return result(in) })
	r.lab.View = func(in view.Input) view.View {
		part := func(name string) func() []view.Block {
			return func() []view.Block {
				draw := func() (chart.Chart, markup.HTML) { return blankChart{}, view.Exact("said", 1).HTML() }
				return []view.Block{
					view.Figure{Name: name, Title: derived(in), Make: draw},
					view.Text("{}", view.Exact(name, in.Number("x"))), view.Download{Name: name},
				}
			}
		}
		if in.Int("x") == 0 {
			return view.View{Held: "Broken."}
		}
		return view.View{Parts: []view.Part{
			{Build: part("main")}, {Key: "visible", Build: part("visible")}, {Key: "folded", Title: "F", Build: part("folded")},
		}}
	}
	return r, wakings
}

func expectNoClaims(t *testing.T, page *Page) {
	t.Helper()
	main, _ := page.Main()
	claims := string(main.Sentence)
	for _, prose := range BlocksOf[view.Prose](page) {
		claims += string(prose.HTML)
	}
	if strings.Contains(claims, " data-stat=") || len(page.Numbers()) > 0 {
		t.Errorf("numbers are on offer: %s", claims)
	}
	expectEqual(t, "the count of downloads", len(BlocksOf[view.Download](page)), 0)
	expectEqual(t, "the figure to export", page.CurrentFigure("main"), nil)
}

func TestAWaitDoesNotSpin(t *testing.T) {
	r, wakings := newWaitingRig(time.Second)
	r.show(1, Single)
	r.run(900 * ms)
	progress, isNoticeable := r.Progress()
	expectEqual(t, "showing the wait", isNoticeable && progress.Doing == "Waiting", true)
	expectEqual(t, "having a call due", r.soon != nil || len(r.atOnce) > 0, false)
	r.expectFinished(t, 1)
	expectEqual(t, "the count of wakings", *wakings, 1)
}

func TestTheFirstPageDoesNotWaitForWorkers(t *testing.T) {
	r, _ := newWaitingRig(time.Second)
	r.BuildFirst(Open("x=1", r.lab), Screen{Width: 800})
	expectEqual(t, "the wait", r.now, 0)
	r.expectFinished(t, 1)
}

func TestADragShowsPreviewsAndThenTheExactResult(t *testing.T) {
	r, _ := newWaitingRig(250 * ms)
	for x := 20; x < 50; x++ {
		r.show(x, Stream)
		r.run(16 * ms)
		expectEqual(t, "being idle", r.IsIdle(), false)
	}
	isExact := func(title string) bool { return !strings.HasSuffix(title, "roughly") }
	if len(r.drawn) < 18 || slices.ContainsFunc(r.drawn, isExact) { // 480 ms has room for 19 previews
		t.Errorf("the drag drew %q", r.drawn)
	}
	expectNoClaims(t, r.Page())
	r.expectFinished(t, 49)
	expectEqual(t, "the exact number", r.Page().Numbers()["main"].Value, 49)
}

func TestAMoveDoesNotWaitForAnExactResult(t *testing.T) {
	r, _ := newWaitingRig(200 * ms)
	for x := 1; x <= 3; x++ {
		r.show(x, Stream)
		r.run(25 * ms)
		expectEqual(t, "the figure", r.drawn[len(r.drawn)-1], strconv.Itoa(x)+" roughly")
		r.run(50 * ms)
	}
}

func TestACancelledPreviewIsNotLeftAsTheResult(t *testing.T) {
	r, _ := newWaitingRig(100 * ms)
	r.show(1, Stream)
	r.run(20 * ms)
	r.Cancel()
	expectEqual(t, "the count of parts", len(r.Page().Parts), 0)
	r.show(1, Single)
	r.expectFinished(t, 1)
}

func TestGivingUpLeavesAMessage(t *testing.T) {
	r, _ := newWaitingRig(100 * ms)
	r.show(1, Single)
	r.expectFinished(t, 1)
	r.show(13, Single)
	r.run(time.Second)
	expectEqual(t, "the problem", r.Page().Problem, "No luck.")
	expectEqual(t, "being stopped, with no parts", r.IsIdle() && r.Page().Stopped && len(r.Page().Parts) == 0, true)
}

func TestTheLastGoodResultIsHeld(t *testing.T) {
	r, _ := newWaitingRig(100 * ms)
	r.show(1, Single)
	r.run(10 * ms)
	r.show(0, Single)
	r.run(time.Second)
	expectEqual(t, "holding what was never built", r.Page().IsHolding() || len(r.Page().Parts) > 0, false)

	r.show(1, Single)
	r.expectFinished(t, 1)
	for range 2 {
		r.show(0, Single)
		r.run(time.Second)
		main, isCurrent := r.Page().Main()
		expectEqual(t, "holding the last figure", r.Page().IsHolding() && main.Title == "1" && !isCurrent, true)
		expectNoClaims(t, r.Page())
	}
	r.show(2, Single)
	r.expectFinished(t, 2)
	expectEqual(t, "still holding", r.Page().IsHolding(), false)
}

// newCuttableRig has a main part that does as much of its work as can be afforded, and says how much that was.
func newCuttableRig(cost time.Duration) (r *rig, shares *[]float64) {
	r, shares = newRig(0, 0, 0), new([]float64)
	r.UseWorkers(struct{ fitting.Host }{})
	r.lab.View = func(in view.Input) view.View {
		share := in.Workers.AffordableShare()
		*shares = append(*shares, share)
		return view.View{Parts: []view.Part{
			{Build: r.part(in, "main", time.Duration(share*float64(cost)))},
			{Key: "visible", Build: r.part(in, "visible", 0)},
			{Key: "folded", Title: "Folded", Build: r.part(in, "folded", 0)},
		}}
	}
	return r, shares
}

func TestADragCutsDownOnlyWhatCannotKeepUp(t *testing.T) {
	for _, cost := range []time.Duration{3 * ms, 8 * ms, 20 * ms, 200 * ms, 2000 * ms} {
		r, shares := newCuttableRig(cost)
		r.show(0, Single)
		r.expectFinished(t, 0)
		r.drag(30)
		expectEqual(t, "the count of figures drawn", len(r.drawn), 31)
		expectEqual(t, "a preview in the drag", r.Page().IsPreview, cost > slowMain)
		r.expectFinished(t, 30)
		expectEqual(t, "a preview at rest", r.Page().IsPreview, false)
		expectEqual(t, "the share of the last page", (*shares)[len(*shares)-1], 1)
	}
}
