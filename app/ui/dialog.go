package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// dialog is the page's one native dialog. It shows either the share form or a page such as the glossary.
type dialog struct {
	open    bool
	opening bool   // it is yet to be made modal
	doc     string // the HTML of a page, or "" for the share form
	anchor  string
	sharing sharing
}

func (d *dialog) showDoc(a *App, name, anchor string) {
	if html := doc(name); html.Truthy() {
		d.open, d.opening, d.doc, d.anchor = true, true, html.String(), anchor
		a.redraw()
	}
}

func (d *dialog) close() {
	if d.open {
		find("#app dialog").Call("close")
	}
}

func (d *dialog) render(a *App) app.UI {
	if !d.open {
		return el("dialog", "")
	}
	class, content := "sheet", app.Raw(`<div class="document">`+d.doc+"</div>")
	if d.doc == "" {
		class, content = "share", d.sharing.render(a)
	}
	return el("dialog", class, button("close", "Close").Class("close"), content).Attr("aria-labelledby", "dialog-title")
}

func (d *dialog) sync(a *App) {
	if !d.open {
		return
	}
	if element := find("#app dialog"); d.opening && !element.Get("open").Bool() {
		element.Call("showModal")
	}
	d.opening = false
	if d.doc == "" {
		d.sharing.syncPreview(a)
	}
	if entry := document().Call("getElementById", d.anchor); d.anchor != "" && entry.Truthy() {
		// Scrolling by hand moves only the dialog, and never a host page.
		element := find("#app dialog")
		entry.Call("focus", map[string]any{"preventScroll": true})
		element.Set("scrollTop", entry.Get("offsetTop").Float()-element.Get("clientHeight").Float()/4)
	}
	d.anchor = ""
}

// onDialogClosed may come late, when the dialog has been opened again.
func (a *App) onDialogClosed(element app.Value) {
	a.dialog.open = a.dialog.opening || element.Get("open").Bool()
	a.redraw()
}
