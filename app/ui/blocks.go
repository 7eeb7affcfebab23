package ui

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"bayeslab/app/session"
	"bayeslab/app/view"
)

// blocks renders the panel's blocks, or those of a part.
func (a *App) blocks(blocks []view.Block, part *session.Part) []app.UI {
	elements := make([]app.UI, len(blocks))
	for i, block := range blocks {
		switch block := block.(type) {
		case view.Prose:
			elements[i] = raw(block.Class, block.HTML)
		case view.Figure:
			main, _ := a.builder.Page.Main()
			if elements[i] = flag(el("div", ""), "hidden", true); part.Figures[block.Name] != nil && part.Figures[block.Name] != main {
				elements[i] = a.figure(part.Figures[block.Name], true)
			}
		case view.Controls:
			elements[i] = a.controls(block)
		case view.Buttons:
			elements[i] = a.buttons(block)
		case view.Fold:
			fold := el("details", "fold", append([]app.UI{text("summary", "", block.Title)}, a.blocks(block.Blocks, part)...)...)
			elements[i] = flag(fold, "open", a.builder.Page.IsOpen(block.Key)).Attr("data-fold", block.Key)
		case view.Player:
			elements[i] = a.player.render(a, block)
		case view.Importer:
			elements[i] = a.importing().render(a, block)
		case view.Response:
			elements[i] = response(block)
		case view.Progress:
			elements[i] = a.progress.render(a, block)
		case view.Print:
			elements[i] = el("div", "buttons", button("print", "Print").Class("primary"))
		case view.Snippet:
			elements[i] = a.snippet(block)
		case view.Download:
			elements[i] = el("div", "buttons",
				disabledIf(block.Write == nil, button("download", block.Label).Attr("data-about", block.Name)), a.feedbackOn(block.Name))
		}
	}
	return elements
}

func (a *App) buttons(row view.Buttons) app.UI {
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
		elements = append(elements, disabledIf(b.Changes == nil || !a.state.Allows(b.Changes), element))
	}
	group := flag(el("div", "buttons", elements...), "hidden", len(row.Buttons) == 0)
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

func (a *App) snippet(s view.Snippet) app.UI {
	class := "plain"
	if s.Code {
		class = ""
	}
	return el("div", "snippet",
		el("div", "buttons", text("h3", "", s.Title),
			button("copy", "Copy").Attr("data-about", s.Name).Attr("aria-label", "Copy: "+s.Title), a.feedbackOn(s.Name)),
		text("pre", class, s.Text).Attr("data-snippet", s.Name).Attr("tabindex", "0").Attr("role", "group").Attr("aria-label", cmp.Or(s.Title, s.Name)))
}

func (a *App) feedbackOn(about string) app.UI {
	message := ""
	if a.feedback.about == about {
		message = a.feedback.text
	}
	return text("span", "feedback", message).Attr("role", "status")
}
