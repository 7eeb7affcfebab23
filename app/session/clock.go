package session

import "time"

// A Clock tells the time, and calls back later. The browser has one, and tests have one that they set.
type Clock interface {
	Now() time.Duration
	NewTimer() Timer
	// Soon calls back once the browser has had a turn. Until then, a further request takes the place of this one.
	Soon(do func())
	// AtOnce calls back when the present event has been handled, before the browser has a turn.
	AtOnce(do func())
}

// A Timer calls a function once, after a delay. Setting it again replaces the call.
type Timer interface {
	Set(delay time.Duration, do func())
	Clear()
	IsSet() bool
}
