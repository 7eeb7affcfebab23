package ui

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"bayeslab/app/labs"
	"bayeslab/app/session"
	"bayeslab/app/setting"
	"bayeslab/app/view"
)

// Render lays out the page. go-app compares children by position, so everything
// that comes and goes has a permanent slot; otherwise a slider would die mid-drag.
func (a *App) Render() app.UI {
	page := &a.builder.Page
	main, current := page.Main()
	return el("div", "",
		&masthead{Lab: a.state.Lab.Name},
		el("main", "",
			text("h1", "", a.state.Lab.Question),
			flag(text("p", "prompt", a.state.Text("prompt")), "hidden", !a.state.Has("prompt")),
			el("div", "notices", append([]app.UI{a.notice()}, a.problems()...)...),
			el("div", "bench",
				el("div", "gauge"),
				el("div", "top",
					el("div", "main-figure", a.mainFigure(main, current)),
					el("div", "panel", a.panel()...).Attr("role", "group").Attr("aria-label", "Settings")),
				el("div", "results", a.results()...)),
			el("p", "full-size", link(a.fullSizeAddress(), "Open at full size in Bayes Lab").Attr("target", "_blank").Attr("rel", "noopener")),
			a.progressBar(),
			text("div", "unseen", a.spoken).Attr("aria-live", "polite")),
		a.dialog.render(a),
	).Attr("id", "app").Attr("data-lab", a.state.Lab.Name).Attr("data-state", a.status())
}

func (a *App) fullSizeAddress() string {
	if app.IsServer || !a.state.On("embed") {
		return a.state.Lab.Name + ".html"
	}
	return linkTo(a.state.With(setting.Link{"embed": ""}))
}

type masthead struct {
	app.Compo
	Lab string
}

func (m *masthead) Render() app.UI {
	var links []app.UI
	for _, l := range labs.All {
		item := link(l.Name+".html", l.Title)
		if l.Name == m.Lab {
			item.Attr("aria-current", "page")
		}
		links = append(links, item)
	}
	return el("header", "masthead",
		link("contents.html", "Bayes Lab").Class("brand").Attr("title", "Contents of the course"),
		el("nav", "", links...).Attr("aria-label", "Labs"),
		el("div", "actions", button("theme", "").Class("theme").Attr("aria-label", "Switch between light and dark"), button("share", "Share")))
}

func (a *App) notice() app.UI {
	notice := a.state.Notice
	if notice.Text == "" {
		return el("div", "").Attr("role", "status")
	}
	undo := button("change", notice.Action).Attr("data-about", notice.Undo.String())
	return el("div", "notice", text("p", "", notice.Text), flag(undo, "hidden", notice.Action == ""), button("dismiss", "OK")).
		Attr("role", "status")
}

// problems are those that are not shown beside the control being edited.
func (a *App) problems() (alerts []app.UI) {
	problems := a.state.Problems
	if a.builder.Stage == session.Built && !a.builder.Page.Stopped {
		problems = append(a.builder.Page.UnknownFigures(a.state), problems...)
	}
	for _, problem := range problems {
		if problem.Key != a.typing.key {
			alerts = append(alerts, alert(problem.Message))
		}
	}
	return alerts
}

func (a *App) mainFigure(main *session.Figure, current bool) app.UI {
	page := &a.builder.Page
	switch {
	case page.Problem != "":
		return el("div", "vacant", alert(page.Problem))
	case main != nil:
		return a.figure(main, current)
	case page.Stopped || a.builder.Stage != session.Built:
		return el("div", "vacant")
	}
	return el("div", "")
}

func (a *App) panel() []app.UI {
	var borrowed []view.Block
	for _, part := range a.builder.Page.Parts {
		for _, block := range part.Blocks {
			if part.Lends(block) {
				borrowed = append(borrowed, block)
			}
		}
	}
	settings := append([]app.UI{el("div", "", a.blocks(borrowed, nil)...)}, a.blocks(a.builder.Page.Panel, nil)...)
	return []app.UI{el("div", "settings", settings...), a.historyButtons()}
}

func (a *App) results() []app.UI {
	page := &a.builder.Page
	stopped := el("div", "")
	if page.Stopped {
		stopped = el("div", "buttons", text("p", "", "Cancelled before the results were complete."), button("resume", "Run again"))
	}
	var open, folded []app.UI
	a.work.renders++
	for i, part := range page.Parts {
		if part.Title == "" {
			open = append(open, a.part(i))
		} else {
			folded = append(folded, a.part(i))
		}
	}
	return []app.UI{stopped, el("div", "", open...), &examples{Lab: a.state.Lab.Name, Locked: a.state.Has("lock")}, el("div", "", folded...)}
}

func (a *App) part(index int) app.UI {
	part := &a.builder.Page.Parts[index]
	isOpen := part.Title == "" || a.builder.Page.IsOpen(part.Key) || a.state.Has("show")
	body := &partBody{app: a, Lab: a.state.Lab.Name, Index: index, Version: a.work.renders}
	if !isOpen && !part.Current { // nobody can see it, and it is about to change
		body.Version = -1
	}
	if part.Title == "" || a.state.Has("show") {
		return flag(el("section", "", body), "hidden", part.Hidden)
	}
	return flag(el("details", "part", el("summary", "", text("h2", "", part.Title)), body), "open", isOpen).Attr("data-fold", part.Key)
}

// partBody renders again only when its version changes, which spares folded parts during a drag.
type partBody struct {
	app.Compo
	app            *App
	Lab            string
	Index, Version int
}

func (p *partBody) Render() app.UI {
	part := &p.app.builder.Page.Parts[p.Index]
	return staleIf(!part.Current, el("div", "blocks", p.app.blocks(slices.DeleteFunc(slices.Clone(part.Blocks), part.Lends), part)...))
}

// staleIf marks results that belong to earlier settings. The style sheet fades them.
func staleIf(stale bool, element app.HTMLElem) app.HTMLElem {
	if stale {
		element.Attr("aria-busy", "true")
	}
	return element
}

type examples struct {
	app.Compo
	Lab    string
	Locked bool
}

func (e *examples) Render() app.UI {
	list := labs.Named(e.Lab).Examples
	row := []app.UI{text("span", "", "Try")}
	for _, example := range list {
		row = append(row, button("replace", example.Label).Attr("data-about", example.Link))
	}
	return flag(el("div", "buttons examples", row...), "hidden", e.Locked || len(list) == 0).Attr("role", "group").Attr("aria-label", "Examples")
}
