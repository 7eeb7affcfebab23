package ui

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"bayeslab/app/session"
)

// browserClock is the session.Clock of a live page.
type browserClock struct {
	performance app.Value
	port        app.Value // a message posted here comes back to run next
	next        func()
}

func newClock() *browserClock {
	channel := global("MessageChannel").New()
	c := &browserClock{performance: global("performance"), port: channel.Get("port2")}
	channel.Get("port1").Set("onmessage", callback(func(app.Value) {
		do := c.next
		c.next = nil
		do()
	}))
	return c
}

// Now reads performance.now, since Go's own clock ticks only in whole milliseconds here.
func (c *browserClock) Now() time.Duration {
	return time.Duration(c.performance.Call("now").Float() * float64(time.Millisecond))
}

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
	id   app.Value
	sets int
}

func (a *alarm) Set(delay time.Duration, do func()) {
	a.Clear()
	sets := a.sets
	a.ring = callback(func(app.Value) {
		if a.sets == sets {
			a.Clear()
			do()
		}
	})
	a.id = app.Window().Call("setTimeout", a.ring, delay.Milliseconds())
}

func (a *alarm) Clear() {
	a.sets++
	if a.ring != nil {
		app.Window().Call("clearTimeout", a.id)
		a.ring.Release()
		a.ring = nil
	}
}

func (a *alarm) IsSet() bool { return a.ring != nil }
