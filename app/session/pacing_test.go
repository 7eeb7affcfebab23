package session

import (
	"testing"
	"time"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/view"
)

// newSlowRig is a machine on which a render takes longer than a frame.
func newSlowRig(watchesMain bool) *rig {
	r := newRig(2*ms, 2*ms, 2*ms)
	r.renderCost, r.watchesMain = 20*ms, watchesMain
	return r
}

func TestAQuickMachineRendersEveryMove(t *testing.T) {
	r := newSlowRig(true)
	r.renderCost = 4 * ms
	r.drag(40)
	expectEqual(t, "the count of renders", r.renders, 40)
	expectEqual(t, "the moves that the second figure followed", len(r.painted["visible"]), 40)
}

func TestASlowMachineFollowsWithTheMainFigureAlone(t *testing.T) {
	r := newSlowRig(true)
	r.drag(60)
	expectEqual(t, "the moves that the main figure followed", len(r.painted["main"]), 60)
	expectEqual(t, "the count of renders in a second", r.renders, 3)
	expectEqual(t, "the work on the second part", r.spent["visible"], 3*2*ms)
	r.expectFinished(t, 60)
}

func TestEveryFigureFollowsWhereTheEyeMayBeOnAny(t *testing.T) {
	r := newSlowRig(false)
	r.drag(60)
	expectEqual(t, "the moves that the second figure followed", len(r.painted["visible"]), 60)
	expectEqual(t, "the count of renders in a second", r.renders, 3)
	r.expectFinished(t, 60)
}

func TestAMoveThatLeavesTheMainFigureShowsInTheOthers(t *testing.T) {
	r := newSlowRig(true)
	usual := r.lab.View
	r.lab.View = func(in view.Input) view.View {
		v := usual(in)
		v.Parts[0].Build = func() []view.Block {
			same := func() (chart.Chart, markup.HTML) { return blankChart{}, "" }
			return []view.Block{view.Figure{Name: "main", Make: same}}
		}
		return v
	}
	r.drag(60)
	expectEqual(t, "the moves that the second figure followed", len(r.painted["visible"]), 60)
}

func TestAMainFigureThatWentAheadIsNotYetCurrent(t *testing.T) {
	r := newSlowRig(true)
	r.drag(5)
	main, isCurrent := r.Page().Main()
	expectEqual(t, "the main figure", main.Title, "5")
	expectEqual(t, "its being current", isCurrent, false)
	expectEqual(t, "the figure to export", r.Page().CurrentFigure("main"), nil)
	r.run(time.Second)
	expectEqual(t, "the figure to export after a rest", r.Page().CurrentFigure("main").Title, "5")
}

func TestAMessageThatEndsAPreviewIsRenderedUnderAStillHand(t *testing.T) {
	r, _ := newWaitingRig(10 * ms)
	r.renderCost = 20 * ms
	r.drag(13)
	r.run(time.Second)
	expectEqual(t, "the problem", r.Page().Problem, "No luck.")
	expectEqual(t, "its being rendered", r.isRenderedIdle, true)
}

func TestOnlyAFigureThatFollowsTheHandIsKeepingUp(t *testing.T) {
	for cost, follows := range map[time.Duration]bool{2 * ms: true, 60 * ms: true, time.Second: false} {
		r := newRig(cost, 0, 0)
		r.drag(30)
		r.show(31, Stream)
		expectEqual(t, "keeping up with a main figure of "+cost.String(), r.IsKeepingUp(), follows)
		r.show(32, Single)
		expectEqual(t, "keeping up after a click", r.IsKeepingUp(), false)
	}
	r, _ := newWaitingRig(10 * ms)
	r.drag(5)
	r.show(0, Stream)
	expectEqual(t, "keeping up with a figure that is only held", r.IsKeepingUp(), false)
}
