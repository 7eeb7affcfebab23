package session

import (
	"slices"
	"strings"
	"testing"

	"bayeslab/app/labs"
	"bayeslab/app/view"
)

func TestEveryOfferedControlCanBeAskedFor(t *testing.T) {
	for _, l := range labs.All {
		state := Open("draws=100", l)
		page := Build(state, desktop)
		offered := page.ControlList(state)
		if len(offered) == 0 {
			t.Errorf("%s offers no controls", l.Name)
		}
		for _, control := range offered {
			asking := Open("draws=100&controls="+control.Value, l)
			blocks := page.ControlsCalled(asking, []string{control.Value})[0]
			if asking.unknownControls() != nil || len(blocks) == 0 && control.Value != "examples" {
				t.Errorf("%s has no control called %s", l.Name, control.Value)
			}
		}
		for _, block := range page.allControls() {
			if name := rowName(block); name != "" && !slices.Contains(state.controlNames(), name) {
				t.Errorf("%s does not declare its row %s", l.Name, name)
			}
		}

		none := Open("controls=none", l)
		if len(none.Problems) > 0 || !none.HasNoControls() || page.ControlsCalled(none, []string{"none"})[0] != nil {
			t.Errorf("%s has controls, or %v, with controls=none", l.Name, none.Problems)
		}
		if wrong := Open("controls=nothing", l).Problems; len(wrong) != 1 || !strings.Contains(wrong[0].Message, "nothing") {
			t.Errorf("%s says %v of a control that it lacks", l.Name, wrong)
		}
	}
}

func TestControlsComeAloneAndInTheLinksOrder(t *testing.T) {
	names := []string{"tails", "heads", "next"}
	state := Open("controls=tails,heads,next", labs.Home)
	for i, blocks := range Build(state, desktop).ControlsCalled(state, names) {
		if len(blocks) != 1 || !slices.Equal(blocks[0].(view.Controls).Keys, names[i:i+1]) {
			t.Errorf("%s gave %v", names[i], blocks)
		}
	}
	if state.Offers("alpha") || !state.Offers("next") {
		t.Error("the state offers the wrong controls")
	}
}

func TestABadValueOpensItsFoldUntilItIsClosed(t *testing.T) {
	for _, c := range []struct{ link, fold string }{
		{"lab=grid&prior=1,x", "lists"},
		{"lab=grid&prior=1,2&likelihood=1,2,3", "lists"},
		{"lab=mcmc&chains=many", "chains"},
	} {
		var b Builder
		bad := Open(c.link, labs.Home)
		isOpenAt := func(state State) bool {
			b.Start(state, desktop)
			b.Cancel()
			return b.Page.IsOpen(c.fold)
		}
		good := Open("", bad.Lab)
		got := []bool{isOpenAt(good), isOpenAt(bad), isOpenAt(good), isOpenAt(bad.With(b.Page.Toggling(c.fold, false)))}
		if !slices.Equal(got, []bool{false, true, true, false}) {
			t.Errorf("%s: before, with the fault, once mended and once closed, the fold is open: %v", c.link, got)
		}
	}
}
