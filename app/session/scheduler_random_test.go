package session

import (
	"strconv"
	"testing"
	"time"

	"pgregory.net/rapid"
)

func drawSpan(t *rapid.T, name string) time.Duration {
	return rapid.SampledFrom([]time.Duration{0, 1, 2, 5, 16, 30, 45, 120, 300}).Draw(t, name) * ms
}

// drawRig picks a kind of lab, and a machine.
func drawRig(t *rapid.T) (r *rig) {
	switch cost := drawSpan(t, "main"); rapid.SampledFrom([]string{"plain", "waiting", "cuttable"}).Draw(t, "lab") {
	case "waiting":
		r, _ = newWaitingRig(cost)
	case "cuttable":
		r, _ = newCuttableRig(cost)
	default:
		r = newRig(cost, drawSpan(t, "visible"), drawSpan(t, "folded"))
	}
	r.renderCost, r.watchesMain = drawSpan(t, "render"), rapid.Bool().Draw(t, "watching")
	return r
}

// expectOnly holds of a page that claims to be current: each figure that it offers is of x.
func expectOnly(t *rapid.T, r *rig, x int) {
	for _, figure := range r.Page().FigureList() {
		if r.IsIdle() && !r.Page().IsHolding() && figure.Label != strconv.Itoa(x) {
			t.Fatalf("idle at %d, with %q in the %s part", x, figure.Label, figure.Value)
		}
	}
}

func TestWhateverAHandDoesThePageEndsCurrentAndRendered(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, x, isCancelled := drawRig(t), 1, false
		r.show(x, Single)
		show := func(pace Pace) func(*rapid.T) {
			return func(t *rapid.T) {
				x, isCancelled = rapid.SampledFrom([]int{1, 2, 3, 4, 0, 13}).Draw(t, "x"), false
				r.show(x, pace)
			}
		}
		t.Repeat(map[string]func(*rapid.T){
			"move": show(Stream), "click": show(Single),
			"drag": func(t *rapid.T) {
				show(Stream)(t)
				r.run(drawSpan(t, "gap"))
			},
			"rest": func(t *rapid.T) { r.run(drawSpan(t, "rest")) },
			"turn": func(*rapid.T) { r.turn() },
			"task": func(t *rapid.T) { r.startTask("task", drawSpan(t, "task"), new([]string)) },
			"cancel": func(*rapid.T) {
				isCancelled = true
				r.Cancel()
			},
			"scroll away": func(t *rapid.T) {
				r.SetInView(false)
				r.run(drawSpan(t, "away"))
				r.SetInView(true)
			},
			"": func(t *rapid.T) { expectOnly(t, r, x) },
		})
		for end := r.now + time.Minute; (r.hasCalls() || r.rendering) && r.now < end; {
			r.run(10 * ms)
		}
		expectOnly(t, r, x)
		switch {
		case !r.IsIdle() || r.hasCalls():
			t.Fatalf("the work did not end: stage %d, phase %d", r.builder.Stage, r.phase)
		case !r.isRenderedIdle:
			t.Fatal("the finished page was never rendered")
		case !isCancelled && r.busy:
			t.Fatal("the display was never told to settle")
		case !isCancelled && r.Page().Stopped && r.Page().Problem == "":
			t.Fatal("the page has stopped for no reason")
		}
	})
}
