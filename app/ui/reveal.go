package ui

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// bringIntoView scrolls as little as it takes to show an element, if there is one.
func bringIntoView(target app.Value) {
	if !target.Truthy() {
		return
	}
	if !isFramed() {
		target.Call("scrollIntoView", map[string]any{"block": "nearest"})
		return
	}
	// scrollIntoView would move the host page too.
	box := target.Call("getBoundingClientRect")
	above, below := box.Get("top").Float(), box.Get("bottom").Float()-global("innerHeight").Float()
	distance := min(above, max(below, 0))
	document().Get("body").Call("scrollBy", 0, distance) // an embed scrolls its body, and a whole page its window
	app.Window().Call("scrollBy", 0, distance)
}
