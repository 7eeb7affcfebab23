package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"bayeslab/app/session"
	"bayeslab/app/view"
)

// blocks renders the panel's blocks, or those of a part.
func (a *App) blocks(blocks []view.Block, part *session.Part) []app.UI {
	elements := make([]app.UI, len(blocks))
	for i, block := range blocks {
		elements[i] = a.block(block, part)
	}
	return elements
}

func (a *App) block(block view.Block, part *session.Part) app.UI {
	switch block := block.(type) {
	case view.Prose:
		return a.painter.prose(block)
	case view.Figure:
		main, _ := a.work.Page().Main()
		if figure := part.Figures[block.Name]; figure != nil && figure != main {
			return a.figure(figure, true)
		}
		return flag(el("div", ""), "hidden", true)
	case view.Controls:
		return a.controls(block)
	case view.Source:
		return a.source.render(a.study != nil)
	case view.Dials:
		return a.source.namedSliders(block)
	case view.Buttons:
		return buttons(block, a.visit.State)
	case view.Fold:
		content := append([]app.UI{text("summary", "", block.Title)}, a.blocks(block.Blocks, part)...)
		fold := el("details", "fold", content...).Attr("data-fold", block.Key)
		return flag(fold, "open", a.work.Page().IsOpen(block.Key))
	case view.Player:
		return a.player.buttons(block)
	case view.Importer:
		return a.importer.form(block)
	case view.TableMenu:
		return a.importer.menu(block)
	case view.Response:
		return response(block)
	case view.Progress:
		return a.progress.render(block, a.visit.State)
	case view.Print:
		return el("div", "buttons", button("print", "Print").Class("primary"))
	case view.Snippet:
		return a.exporter.snippet(block)
	case view.Download:
		return a.exporter.download(block)
	}
	return nil
}

func buttons(row view.Buttons, state session.State) app.UI {
	var elements []app.UI
	if row.Label != "" {
		elements = append(elements, text("span", "", row.Label))
	}
	for _, b := range row.Buttons {
		element := button("change", b.Label).Attr("data-about", b.Changes.String())
		if b.Name != "" {
			element.Attr("name", b.Name)
		}
		if b.Reveal != "" {
			element.Attr("data-reveal", b.Reveal)
		}
		if b.Chosen {
			element.Attr("aria-current", "true")
		}
		if b.Primary {
			element.Class("primary")
		}
		elements = append(elements, disabledIf(b.Changes == nil || !state.Allows(b.Changes), element))
	}
	group := flag(el("div", "buttons", elements...), "hidden", len(row.Buttons) == 0)
	if row.Leads {
		group.Class("lead")
	}
	if row.Stacked {
		group.Class("stacked")
	}
	if row.Label != "" {
		group.Attr("role", "group").Attr("aria-label", row.Label)
	}
	return group
}

func response(r view.Response) app.UI {
	class, mark := "verdict warning", "wrong"
	switch {
	case r.Text == "":
		return el("div", "").Attr("role", "status")
	case r.Right:
		class, mark = "verdict", "right"
	}
	return el("div", class, text("p", "", r.Text).Attr("data-mark", mark)).Attr("role", "status")
}
