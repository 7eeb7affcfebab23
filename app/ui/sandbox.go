package ui

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// A sandboxed frame may not print or open a tab, and browsers refuse in silence.

// printPatience is how long a browser has to announce that it is printing.
const printPatience = 500 * time.Millisecond

func (a *App) watchSandbox() {
	listen(app.Window(), "beforeprint", func(app.Value) { a.embed.printing.Clear() })
	listen(document(), "click", a.onNewTabClick)
}

func (a *App) print() {
	if isFramed() {
		a.embed.printing.Set(printPatience, func() {
			a.dialog.showRefusal("This site does not let the lab print", unframedAddress(a.visit.State))
		})
	}
	attempt(func() { app.Window().Call("print") })
}

// onNewTabClick opens the tab by script, since only that tells whether it opened.
func (a *App) onNewTabClick(event app.Value) {
	anchor := event.Get("target").Call("closest", "a[target=_blank]")
	if !anchor.Truthy() {
		return
	}
	event.Call("preventDefault")
	address, opened := anchor.Get("href").String(), false
	attempt(func() { opened = !app.Window().Call("open", address).IsNull() })
	if !opened {
		a.dialog.showRefusal("This site does not let the lab open a tab", address)
	}
}
