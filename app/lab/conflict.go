package lab

import (
	"slices"

	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/view"
	"bayeslab/stats"
)

// conflict is the slot below a main figure that points out a prior at odds with the data.
// It is empty otherwise, so that the blocks after it keep their places.
func conflict(found bool) view.Block {
	if !found {
		return view.Prose{}
	}
	return view.Prose{Class: "verdict warning", HTML: markup.F(
		`<p data-conflict=""><strong>The prior and the data {}.</strong> This prior expects data as surprising as these `+
			`less than {} of the time. Check both before you trust the posterior.</p>`,
		markup.Term("prior-data-conflict", "conflict"), number.Level(stats.ConflictLevel))}
}

func coinConflict(prior stats.Beta, data stats.Flips) view.Block {
	return conflict(prior.Conflicts(data, 1))
}

// withConflict puts the slot after the main figure, which begins the first part.
func withConflict(parts []view.Part, found func() bool) []view.Part {
	build := parts[0].Build
	parts[0].Build = func() []view.Block { return slices.Insert(build(), 1, conflict(found())) }
	return parts
}
