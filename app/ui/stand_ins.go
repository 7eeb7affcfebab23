package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"bayeslab/app/session"
)

// standIns are the prerendered results. They stay until the first page replaces them, which takes a while if it
// waits for workers, or until the settings change.
type standIns struct {
	state session.State
	main  string            // the main figure, as HTML
	parts map[string]string // by key
}

// prerenderedResults gives nothing if the loader has found that they belong to other settings.
func prerenderedResults(state session.State) standIns {
	const root = ":root:not(.stale) #app "
	results := standIns{state: state, parts: map[string]string{}}
	if figure := find(root + ".main-figure figure"); figure.Truthy() {
		results.main = figure.Get("outerHTML").String()
	}
	each(document().Call("querySelectorAll", root+".blocks"), func(part app.Value) {
		results.parts[attribute(part, "data-of")] = part.Get("outerHTML").String()
	})
	return results
}

func (s *standIns) keepOnlyFor(state session.State) {
	if s.parts != nil && !s.state.HasSameResults(state) {
		*s = standIns{}
	}
}
