package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"bayeslab/app/session"
)

// figure is the frame round a chart and its sentence, which the painter fills.
func (a *App) figure(f *session.Figure, current bool) app.UI {
	var traits []string
	if f.Drag != nil {
		traits = append(traits, "data-draggable")
	}
	if len(f.Handles()) > 0 {
		traits = append(traits, "data-handles")
	}
	class := ""
	if f.Half {
		class = "half"
	}
	opener := button("table", "").Body(app.Text("Table"), text("span", "", " and export")).Class("quiet").
		Attr("data-about", f.Name).Attr("aria-label", "Table and export: "+f.Title).
		Attr("aria-expanded", strconv.FormatBool(a.exporter.tables[f.Name]))
	heading := el("div", "heading", text("span", "", f.Title), flag(opener, "hidden", f.IsConcealed()))
	figure := el("figure", class, heading, a.painter.chart(f, traits), a.exporter.figureTools(f), a.painter.caption(f))
	a.player.mark(f, figure)
	return a.staleIf(!current, figure).Attr("data-figure", f.Name)
}
