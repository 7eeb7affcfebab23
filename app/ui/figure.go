package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"bayeslab/app/session"
)

// figure keeps a stable wrapper round the SVG, which go-app replaces whole.
func (a *App) figure(f *session.Figure, current bool) app.UI {
	canvas := el("div", "canvas", app.Raw(string(f.SVG)))
	if f.Drag != nil {
		canvas.Attr("data-draggable", f.Name)
	}
	tools := el("div", "")
	if a.tables[f.Name] {
		save := func(format, label string) app.UI { return button(format, label).Attr("data-about", f.Name) }
		tools = el("div", "tools",
			el("div", "buttons", text("span", "", "Save as"), save("svg", "SVG"), save("png", "PNG"), save("csv", "CSV"), a.feedbackOn(f.Name)),
			raw("tabular", f.Table.HTML(f.Title)))
	}
	class := ""
	if f.Half {
		class = "half"
	}
	return staleIf(!current, el("figure", class,
		el("div", "heading", text("span", "", f.Title),
			button("table", "").Body(app.Text("Table"), text("span", "", " and export")).Class("quiet").Attr("data-about", f.Name).
				Attr("aria-label", "Table and export: "+f.Title).Attr("aria-expanded", strconv.FormatBool(a.tables[f.Name]))),
		canvas, tools,
		app.Raw("<figcaption>"+string(f.Sentence)+"</figcaption>"),
	)).Attr("data-figure", f.Name)
}
