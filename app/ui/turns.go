package ui

import (
	"sync"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Events are handled on the goroutine that hears them, and go-app renders on its own. The garbage collector can
// switch between the two at any allocation, so they take turns.
var (
	turn    sync.Mutex
	waiting []func()
	queuing sync.Mutex // guards waiting, since adding to it allocates too
)

// serially does work at once or, if that would break into other work or a render, straight after it. So an event
// that work itself sets off, as a change of focus does, is handled before anything is rendered.
func serially(work func()) {
	queuing.Lock()
	waiting = append(waiting, work)
	hasTurn := turn.TryLock()
	queuing.Unlock()
	if hasTurn {
		endTurn()
	}
}

// endTurn first does all the work that is waiting.
func endTurn() {
	queuing.Lock()
	for len(waiting) > 0 {
		work := waiting[0]
		waiting[0], waiting = nil, waiting[1:]
		queuing.Unlock()
		work()
		queuing.Lock()
	}
	turn.Unlock()
	queuing.Unlock()
}

// engine is go-app's context, once the app is mounted.
var engine app.Context

// takeTurnToRender keeps all work waiting until go-app has patched the document, and finish has run.
func takeTurnToRender(finish func()) {
	turn.Lock()
	engine.Defer(func(app.Context) {
		finish()
		endTurn()
	})
}
