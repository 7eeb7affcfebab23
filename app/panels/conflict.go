package panels

import (
	"slices"

	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/view"
	"bayeslab/stats"
)

// Conflict is the slot below a main figure that points out a prior at odds with the data.
// It is empty otherwise, so that the blocks after it keep their places.
func Conflict(found bool) view.Block {
	if !found {
		return view.Prose{}
	}
	return view.Prose{Class: "verdict warning", HTML: markup.F(
		`<p data-conflict=""><strong>The prior and the data {}.</strong> `+
			`This prior expects data as surprising as these less than {} of the time. `+
			`Check both before you trust the posterior.</p>`,
		markup.Term("prior-data-conflict", "conflict"), number.Level(stats.ConflictLevel))}
}

// WithConflict puts the slot after the main figure, which begins the first part.
func WithConflict(parts []view.Part, found func() bool) []view.Part {
	build := parts[0].Build
	parts[0].Build = func() []view.Block { return slices.Insert(build(), 1, Conflict(found())) }
	return parts
}
