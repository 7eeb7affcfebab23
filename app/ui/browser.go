// Package ui is the go-app components, and every call into the browser.
package ui

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

func global(name string) app.Value { return app.Window().Get(name) }

func document() app.Value { return global("document") }

// loader is what loader.js leaves for the app. Its type is described there.
func loader() app.Value { return global("bayeslab") }

func find(selector string) app.Value { return document().Call("querySelector", selector) }

func each(list app.Value, do func(app.Value)) {
	for i, count := 0, list.Length(); i < count; i++ {
		do(list.Index(i))
	}
}

// attribute is "" where the element lacks it.
func attribute(element app.Value, name string) string {
	if value := element.Call("getAttribute", name); value.Truthy() {
		return value.String()
	}
	return ""
}

// attempt reports whether calls into the browser ran without throwing.
// Sandboxes and private windows forbid many that are fine elsewhere.
func attempt(calls func()) (ok bool) {
	defer func() { ok = recover() == nil }()
	calls()
	return true
}

// engine is go-app's context, once the app is mounted.
var engine app.Context

// serially runs work on go-app's own goroutine, before control returns to the browser.
// The garbage collector can switch goroutines at any allocation, so work on any other
// could be interleaved with a render.
func serially(work func()) {
	engine.Dispatch(func(ctx app.Context) {
		ctx.PreventUpdate()
		work()
	})
}

func callback(do func(argument app.Value)) app.Func {
	return app.FuncOf(func(_ app.Value, arguments []app.Value) any {
		if len(arguments) == 0 {
			arguments = []app.Value{app.Undefined()}
		}
		serially(func() { do(arguments[0]) })
		return nil
	})
}

// listen captures, so that events which do not bubble arrive too.
func listen(target app.Value, event string, do func(event app.Value)) {
	target.Call("addEventListener", event, callback(do), true)
}

// await calls back once a promise has settled.
func await(promise app.Value, do func(result app.Value, ok bool)) {
	var kept, broken app.Func
	settle := func(ok bool) app.Func {
		return callback(func(result app.Value) {
			kept.Release()
			broken.Release()
			do(result, ok)
		})
	}
	kept, broken = settle(true), settle(false)
	promise.Call("then", kept, broken)
}

func isFramed() bool { return !global("parent").Equal(global("self")) }

// newClock reads performance.now, since Go's own clock ticks only in whole milliseconds here.
func newClock() func() time.Duration {
	performance := global("performance")
	return func() time.Duration {
		return time.Duration(performance.Call("now").Float() * float64(time.Millisecond))
	}
}

// An alarm calls a function once, after a delay. Setting it again replaces the call.
//
// It uses the browser's timers. With one of Go's waiting, the runtime can sleep
// through go-app's frame timer, and the page then stalls until the next event.
type alarm struct {
	ring app.Func // nil unless it is set
	id   app.Value
	sets int
}

func (a *alarm) set(delay time.Duration, do func()) {
	a.clear()
	sets := a.sets
	a.ring = callback(func(app.Value) {
		if a.sets == sets {
			a.clear()
			do()
		}
	})
	a.id = app.Window().Call("setTimeout", a.ring, delay.Milliseconds())
}

func (a *alarm) clear() {
	if a.sets++; a.ring != nil {
		app.Window().Call("clearTimeout", a.id)
		a.ring.Release()
		a.ring = nil
	}
}

func (a *alarm) isSet() bool { return a.ring != nil }

// newRelay returns a function that asks for do to run in a task of its own, soon.
// A timer would wait 4 ms each time; a message lets the page breathe and comes straight back.
func newRelay(do func()) (request func()) {
	channel, requested := global("MessageChannel").New(), false
	channel.Get("port1").Set("onmessage", callback(func(app.Value) {
		requested = false
		do()
	}))
	return func() {
		if !requested {
			requested = true
			channel.Get("port2").Call("postMessage", 0)
		}
	}
}
