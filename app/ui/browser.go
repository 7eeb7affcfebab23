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
	if value := element.Call("getAttribute", name); !value.IsNull() {
		return value.String()
	}
	return ""
}

// isAboutToBeRead reports a control that the user has changed this instant. Any event wakes Go, which may
// then render a frame that was due before it handles the event. That frame must not write the old value back.
func isAboutToBeRead(control app.Value) bool {
	event := global("event")
	if !event.Truthy() || !control.Equal(event.Get("target")) {
		return false
	}
	kind := event.Get("type").String()
	return kind == "input" || kind == "click" // a box is ticked before its click is announced
}

// overwrite sets a control's value or its tick, unless that would lose an edit.
func overwrite(control app.Value, property string, value any) {
	if !isAboutToBeRead(control) {
		control.Set(property, value)
	}
}

// attempt reports whether calls into the browser ran without throwing.
// Sandboxes and private windows forbid many that are fine elsewhere.
func attempt(calls func()) (ok bool) {
	defer func() { ok = recover() == nil }()
	calls()
	return true
}

// callback makes a function for the browser to call, for as long as this build is running.
func callback(do func(argument app.Value)) app.Func {
	own := app.FuncOf(func(_ app.Value, arguments []app.Value) any {
		serially(func() { do(arguments[0]) })
		return nil
	})
	return &guardedFunc{loader().Call("whileRunning", own), own}
}

// A guardedFunc is the loader's stand-in for a function of ours.
type guardedFunc struct {
	app.Value
	own app.Func
}

func (f *guardedFunc) Release() { f.own.Release() }

// newObserver makes a ResizeObserver or an IntersectionObserver, which ends with this build.
func newObserver(kind string, do func(entries app.Value)) app.Value {
	return loader().Call("newObserver", global(kind), callback(do))
}

// listen captures, so that events which do not bubble arrive too.
func listen(target app.Value, event string, do func(event app.Value)) {
	options := map[string]any{"capture": true, "signal": loader().Call("ending")}
	target.Call("addEventListener", event, callback(do), options)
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

// emptyPicker gives a file picker's files to their taker, and clears it so that the same file can be picked again.
func emptyPicker(picker app.Value, take func(files app.Value)) {
	take(picker.Get("files"))
	picker.Set("value", "")
}

func bytesToJS(bytes []byte) app.Value {
	array := global("Uint8Array").New(len(bytes))
	app.CopyBytesToJS(array, bytes)
	return array
}

// A byteBuffer takes in bytes from the browser.
type byteBuffer struct{ piece []byte }

// bytesOf copies a Uint8Array into memory that the next call uses again.
func (b *byteBuffer) bytesOf(array app.Value) []byte {
	if size := array.Length(); size > len(b.piece) {
		b.piece = make([]byte, size)
	}
	return b.piece[:app.CopyBytesToGo(b.piece, array)]
}

func isFramed() bool { return !global("parent").Equal(global("self")) }
