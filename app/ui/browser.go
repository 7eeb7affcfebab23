// Package ui is the go-app components, and every call into the browser.
package ui

import (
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
