package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"bayeslab/app/session"
	"bayeslab/app/view"
)

// Render lays out the page. go-app compares children by position, so everything
// that comes and goes has a permanent slot; otherwise a slider would die mid-drag.
func (a *App) Render() app.UI {
	a.beginRender()
	if a.isAtDesk() {
		return a.renderDesk()
	}
	if a.study != nil {
		return a.renderStudyPage()
	}
	if a.isFront() {
		return a.renderFront()
	}
	page := a.work.Page()
	main, current := page.Main()
	class := ""
	if a.hasEditor() {
		class = "with-editor"
	}
	return a.shell(class, a.visit.Lab.Name,
		lessonLink(a.visit.Lab.Name),
		text("h1", "", a.visit.Question()),
		flag(text("p", "prompt", a.visit.Text("prompt")), "hidden", !a.visit.Has("prompt")),
		el("div", "notices", append([]app.UI{a.notice()}, a.problems()...)...),
		el("div", "bench",
			el("div", "gauge"),
			el("div", "top",
				el("div", "main-figure", a.importer.warning(), heldLabel(page), a.mainFigure(main, current)),
				el("div", "panel", a.panel()...).Attr("role", "group").Attr("aria-label", "Settings")),
			el("div", "results", a.results()...)),
		addStepButton(),
		fullSizeLink(a.visit.State))
}

func (a *App) hasEditor() bool { return a.source.read() && a.visit.Offers(a.source.reading.Key) }

// shell is what every layout has round its content. The dialog must keep its slot from one layout to the next,
// or go-app would mount an empty one in its place.
func (a *App) shell(class, place string, content ...app.UI) app.UI {
	return el("div", class,
		&masthead{Place: place},
		el("main", "", append(content, a.progressBar(), a.speech.render())...),
		a.presentBar(),
		a.dialog.inFrame(a.frame.number),
	).Attr("id", "app").Attr("data-lab", a.visit.Lab.Name).Attr("data-state", a.status())
}

func fullSizeLink(state session.State) app.UI {
	address := state.Lab.Name + ".html"
	if !app.IsServer && state.On("embed") {
		address = unframedAddress(state)
	}
	anchor := link(address, "Open at full size in Bayes Lab").Attr("target", "_blank").Attr("rel", "noopener")
	return el("p", "full-size", anchor)
}

func (a *App) progressBar() app.UI {
	progress, isNoticeable := a.work.Progress()
	if a.importer.isReading {
		progress, isNoticeable = a.importer.progress, !a.importer.quick.IsSet()
	}
	if a.handover.wanted != nil {
		progress, isNoticeable = a.handover.progress(), true
	}
	if !isNoticeable {
		return el("div", "")
	}
	bar := el("label", "", app.Text(progress.Doing+"…"), el("progress", "").Attr("value", progress.Done))
	return el("div", "working", bar, button("cancel", "Cancel"))
}

func (a *App) notice() app.UI {
	notice := a.visit.Notice
	if notice.Text == "" {
		return el("div", "").Attr("role", "status")
	}
	undo := button("change", notice.Action).Attr("data-about", notice.Undo.String())
	undo = flag(undo, "hidden", notice.Action == "")
	return el("div", "notice", text("p", "", notice.Text), undo, button("dismiss", "OK")).Attr("role", "status")
}

// problems are those that are not shown beside the control being edited.
func (a *App) problems() (alerts []app.UI) {
	if a.handover.trouble != "" {
		alerts = append(alerts, alert(a.handover.trouble))
	}
	problems := a.visit.Problems
	if a.work.IsComplete() {
		problems = append(a.work.Page().UnknownFigures(a.visit.State), problems...)
	}
	if a.source.read() {
		problems = append(a.visit.UnknownConstants(a.source.reading.dials), problems...)
	}
	for _, problem := range problems {
		if problem.Key != a.typing.key {
			alerts = append(alerts, alert(problem.Message))
		}
	}
	return alerts
}

func (a *App) mainFigure(main *session.Figure, current bool) app.UI {
	page := a.work.Page()
	switch {
	case page.Problem != "":
		return el("div", "vacant", alert(page.Problem))
	case page.Sketch != nil:
		return a.figure(page.Sketch, true)
	case main != nil:
		return a.figure(main, current || a.work.IsKeepingUp())
	case a.standIns.main != "" && !a.work.IsBuilt():
		return app.Raw(a.standIns.main)
	case page.Stopped:
		return el("div", "vacant")
	case !a.work.IsBuilt():
		return el("div", "vacant pending", text("p", "note", "Working out the figure…"))
	}
	return el("div", "")
}

func (a *App) results() []app.UI {
	page := a.work.Page()
	stopped := el("div", "")
	if page.Stopped {
		message := flag(text("p", "", "Cancelled before the results were complete."), "hidden", page.Problem != "")
		stopped = el("div", "buttons", message, button("resume", "Run again"))
	}
	var open, folded []app.UI
	for i, part := range page.Parts {
		if part.Title == "" {
			open = append(open, a.part(i))
		} else {
			folded = append(folded, a.part(i))
		}
	}
	toTry := &examples{List: a.visit.Examples(), Locked: a.visit.Has("lock") || a.visit.Has("controls")}
	return []app.UI{el("div", "", a.importer.card()), stopped, el("div", "", open...), toTry, el("div", "", folded...)}
}

func (a *App) part(index int) app.UI {
	part := &a.work.Page().Parts[index]
	isOpen := part.Title == "" || a.work.Page().IsOpen(part.Key) || a.visit.Has("show")
	body := &partBody{app: a, Lab: a.visit.Lab.Name, Key: part.Key, Index: index, Frame: a.frame.number}
	if !isOpen && !part.Current && !a.work.Page().IsHolding() { // nobody can see it, and it is about to change
		body.Frame = frozen
	}
	if part.Title == "" || a.visit.Has("show") {
		return flag(el("section", "", body), "hidden", part.Hidden)
	}
	fold := el("details", "part", el("summary", "", text("h2", "", part.Title)), body)
	return flag(flag(fold, "hidden", part.IsEmpty()), "open", isOpen).Attr("data-fold", part.Key)
}

// frozen is the number of no frame.
const frozen = -1

// partBody renders again only when its frame changes, which spares folded parts during a drag.
type partBody struct {
	app.Compo
	app          *App
	Lab, Key     string // parts come and go, so an index may pass to another
	Index, Frame int
	IsFolded     bool // it holds the blocks that a lesson folds away, and not the others
}

func (p *partBody) Render() app.UI {
	part := &p.app.work.Page().Parts[p.Index]
	key := part.Key
	blocks, folded := p.app.headlines(part)
	if p.IsFolded {
		key, blocks = key+foldedSuffix, folded
	}
	if standIn := p.app.standIns.parts[key]; standIn != "" && !part.Current {
		return app.Raw(standIn)
	}
	body := el("div", "blocks", p.app.blocks(blocks, part)...)
	if app.IsServer && blocks != nil {
		body.Attr("data-of", key)
	}
	return p.app.staleIf(!part.Current, body)
}

// staleIf marks results that belong to earlier settings. The style sheet fades them.
// Those that are held, with nothing on its way to replace them, are also put out of use.
func (a *App) staleIf(stale bool, element app.HTMLElem) app.HTMLElem {
	if stale {
		element.Attr("aria-busy", "true")
	}
	return flag(element, "inert", stale && a.work.Page().Held != "")
}

type examples struct {
	app.Compo
	List   []view.Example
	Locked bool
}

func (e *examples) Render() app.UI {
	row := []app.UI{text("span", "", "Try")}
	for _, example := range e.List {
		row = append(row, button("replace", example.Label).Attr("data-about", example.Link))
	}
	group := el("div", "buttons examples", row...).Attr("role", "group").Attr("aria-label", "Examples")
	return flag(group, "hidden", e.Locked || len(e.List) == 0)
}
