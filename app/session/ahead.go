package session

// Where a drag is too much for the machine, the main figure goes ahead of the rest of its part.

func (b *Builder) onMainDrawn(main *Figure) {
	if b.Now != nil {
		b.mainFreshUntil = b.Now() + dragPatience
	}
	if b.isMainAlone {
		b.sendAhead(main)
	}
}

// sendAhead puts the main figure in the place of the last one, whose part is still marked as not current.
// If it is just the same, the move must be about something else.
func (b *Builder) sendAhead(main *Figure) {
	early := *main
	b.finished(Part{Figures: map[string]*Figure{main.Name: &early}})
	for _, part := range b.Page.Parts {
		old := part.mainFigure()
		if old == nil || old.Name != main.Name || part.isHeld {
			continue
		}
		if old.SVG == early.SVG && old.Sentence == early.Sentence {
			break
		}
		part.Figures[main.Name] = &early
		b.reach(BuildingVisible)
		return
	}
	b.isMainAlone = false
}

// noteCost is for a main part that has been built in one go.
func (b *Builder) noteCost() {
	b.lastMainCost = b.job.clock()
	if !b.Page.IsPreview {
		b.mainCost = b.lastMainCost
	}
}
