package session

import (
	"testing"

	"bayeslab/app/labs"
	"bayeslab/app/view"
)

func TestAPlayerHasItsFigure(t *testing.T) {
	screen, players := Screen{Width: 800, MainHeight: 400}, 0
	for _, l := range labs.All {
		page := Build(Open("open=steps", l), screen)
		if len(BlocksOf[view.Player](page)) == 0 {
			continue
		}
		players++
		if played := page.PlayedFigure(); played == nil || played.Name != "step" {
			t.Errorf("%s does not play its step", l.Name)
		}
		if Build(Open("", l), screen).PlayedFigure() != nil {
			t.Errorf("%s plays a figure that is folded away", l.Name)
		}
	}
	if players == 0 {
		t.Error("no lab has a player")
	}
}
