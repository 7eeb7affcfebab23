package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// dialog is the page's one native dialog: the share form, a page such as the glossary, or a host's refusal.
type dialog struct {
	open    bool
	opening bool   // it is yet to be made modal, and scrolled to its start
	kind    string // one of the classes below
	content string // the HTML of a page, or what was refused
	anchor  string // the id of the entry to start at
	address string // where to do what was refused
	sharing sharing
}

const (
	shareDialog   = "share"
	pageDialog    = "sheet"
	refusalDialog = "refusal"
)

func (d *dialog) show(a *App, kind, content, anchor string) {
	markUnseen(func() {
		d.open, d.opening = true, true
		d.kind, d.content, d.anchor = kind, content, anchor
		a.redraw()
	})
}

func (d *dialog) showDoc(a *App, name, anchor string) {
	if html := doc(name); html.Type() == app.TypeString {
		d.show(a, pageDialog, html.String(), anchor)
	}
}

func (d *dialog) showRefusal(a *App, what, address string) {
	d.address = address
	d.show(a, refusalDialog, what, "")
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
	var content app.UI
	switch d.kind {
	case shareDialog:
		content = d.sharing.render(a)
	case pageDialog:
		content = app.Raw(`<div class="document">` + d.content + "</div>")
	case refusalDialog:
		content = a.refusal(d.content, d.address)
	}
	return el("dialog", d.kind, button("close", "Close").Class("close"), content).Attr("aria-labelledby", "dialog-title")
}

func (d *dialog) sync(a *App) {
	if !d.open {
		return
	}
	element := find("#app dialog")
	if attribute(element, "class") != d.kind {
		return // its content is yet to be rendered
	}
	if d.opening {
		d.opening = false
		if !element.Get("open").Bool() {
			element.Call("showModal")
		}
		d.scrollToStart(element)
	}
	if d.kind == shareDialog {
		d.sharing.syncPreview(a)
	}
}

// scrollToStart scrolls by hand, which moves only the dialog and never a host page.
func (d *dialog) scrollToStart(element app.Value) {
	top := 0.0
	if entry := document().Call("getElementById", d.anchor); entry.Truthy() {
		entry.Call("focus", map[string]any{"preventScroll": true})
		top = entry.Get("offsetTop").Float() - element.Get("clientHeight").Float()/4
	}
	element.Set("scrollTop", top)
}

// onDialogClosed may come late, when the dialog has been opened again.
func (a *App) onDialogClosed(element app.Value) {
	a.dialog.open = a.dialog.opening || element.Get("open").Bool()
	a.redraw()
}
