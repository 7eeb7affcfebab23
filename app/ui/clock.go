package ui

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"bayeslab/app/session"
)

// browserClock is the session.Clock of a live page.
type browserClock struct {
	started time.Time
	port    app.Value // a message posted here comes back to run next
	next    func()
}

func newClock() *browserClock {
	channel := global("MessageChannel").New()
	c := &browserClock{started: time.Now(), port: channel.Get("port2")}
	channel.Get("port1").Set("onmessage", callback(func(app.Value) {
		do := c.next
		c.next = nil
		do()
	}))
	return c
}

func (c *browserClock) Now() time.Duration { return time.Since(c.started) }

// Soon posts a message, which lets the page breathe and comes straight back. A timer would wait 4 ms each time.
func (c *browserClock) Soon(do func()) {
	if c.next == nil {
		c.port.Call("postMessage", 0)
	}
	c.next = do
}

func (*browserClock) AtOnce(do func()) { serially(do) }

func (*browserClock) NewTimer() session.Timer { return &alarm{} }

// An alarm is a session.Timer whose zero value is ready for use.
//
// It uses the browser's timers. With one of Go's waiting, the runtime can sleep
// through go-app's frame timer, and the page then stalls until the next event.
type alarm struct {
	ring app.Func // nil unless it is set
	id   int
	do   func()
}

func (a *alarm) Set(delay time.Duration, do func()) {
	if a.IsSet() {
		app.Window().Call("clearTimeout", a.id)
	} else {
		a.ring = callback(a.onRing)
	}
	a.id, a.do = app.Window().Call("setTimeout", a.ring, delay.Milliseconds()).Int(), do
}

func (a *alarm) onRing(app.Value) {
	if do := a.do; a.IsSet() {
		a.Clear()
		do()
	}
}

func (a *alarm) Clear() {
	if a.IsSet() {
		app.Window().Call("clearTimeout", a.id)
		a.ring.Release()
		*a = alarm{}
	}
}

func (a *alarm) IsSet() bool { return a.ring != nil }
