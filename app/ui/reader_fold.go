package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"bayeslab/app/session"
	"bayeslab/app/view"
)

// paneFold holds what the step's lab has to say beyond its headlines.
func (a *App) paneFold() app.UI {
	extras, isEmpty := el("div", ""), true
	if a.hasEditor() {
		extras = el("div", "source", el("div", "dials", a.source.unnamedSliders()), a.source.readBack(false))
		isEmpty = false
	}
	var bodies []app.UI
	for i := range a.work.Page().Parts {
		part := &a.work.Page().Parts[i]
		_, folded := a.headlines(part)
		isEmpty = isEmpty && folded == nil && a.standIns.parts[part.Key+foldedSuffix] == ""
		bodies = append(bodies,
			&partBody{app: a, Lab: a.visit.Lab.Name, Key: part.Key, Index: i, Frame: a.frame.number, IsFolded: true})
	}
	fold := el("details", "more", text("summary", "", "More detail"), extras, el("div", "", bodies...))
	return flag(fold, "hidden", isEmpty)
}

// foldedSuffix tells the stand-in for a part's folded blocks from that for the others.
const foldedSuffix = "/folded"

// headlines folds nothing in a lab's own page, nor in a part that has a fold of its own or is out of sight.
func (a *App) headlines(part *session.Part) (kept, folded []view.Block) {
	blocks := a.blocksInPlace(part)
	if a.study == nil || part.Hidden || part.Title != "" && !a.visit.Has("show") {
		return blocks, nil
	}
	const linesOfRoom, linesInARow = 4, 2
	lines := max(linesOfRoom-linesInARow*a.visit.ControlRows(), 0)
	if a.hasEditor() {
		lines = 0
	}
	return session.Headlines(blocks, lines)
}
