package ui

import (
	"math"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"bayeslab/app/share"
)

// embedding is how the page gets on with its window or frame.
type embedding struct {
	outOfView bool
	reported  float64
}

// measure reads the room for figures off an empty element that the style sheet sizes.
func (a *App) measure() (changed bool) {
	gauge, old := find("#app .gauge"), a.screen
	if width := gauge.Get("clientWidth").Float(); width > 0 || old.Width == 0 {
		a.screen.Width, a.screen.MainHeight = max(width, 200), max(gauge.Get("clientHeight").Float(), 110)
	}
	return a.screen != old
}

func (a *App) watchFrame() {
	sizes := global("ResizeObserver").New(callback(func(app.Value) {
		if a.measure() && !a.builder.Page.Stopped {
			a.rebuild()
		}
		a.reportHeight()
	}))
	sizes.Call("observe", find("#app .gauge"))
	if !isFramed() {
		return
	}
	sizes.Call("observe", a.JSValue())
	global("IntersectionObserver").New(callback(func(entries app.Value) {
		a.embed.outOfView = !entries.Index(entries.Length() - 1).Get("isIntersecting").Bool()
		a.work.relay()
	})).Call("observe", document().Get("documentElement"))
}

// reportHeight tells the host how tall the content is. An embed's layout depends only
// on its width once it is at least the reported minimum, so resizing it starts no loop.
func (a *App) reportHeight() {
	height := max(math.Ceil(a.JSValue().Call("getBoundingClientRect").Get("height").Float()), share.MinHeight)
	if isFramed() && a.state.On("embed") && height != a.embed.reported {
		a.embed.reported = height
		global("parent").Call("postMessage", map[string]any{"subject": "lti.frameResize", "height": height}, "*")
	}
}
