package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"bayeslab/app/activity"
	"bayeslab/app/author"
	"bayeslab/app/labs"
	"bayeslab/app/number"
	"bayeslab/app/session"
	"bayeslab/app/study"
)

// EditorTitle heads the editor's page.
const EditorTitle = "Write an activity"

// PrerenderedEditor has no text yet, since only the browser knows whose draft it is to show.
func PrerenderedEditor() *App {
	a := &App{desk: desk{mode: writing}}
	a.visit.State = session.Open("", labs.Home)
	a.assemble(session.Prebuilt(a.visit.State, study.Paper))
	return a
}

// isAtDesk reports a page that is the editor, or that waits for a published activity.
func (a *App) isAtDesk() bool {
	isPresented := a.study != nil && a.visit.On("present")
	return a.desk.mode == writing && !isPresented || a.desk.mode == readingPublished && a.study == nil
}

func (a *App) renderDesk() app.UI {
	class, place, content := "opening", "", a.vacantPreview()
	if a.desk.mode == writing {
		class, place, content = "", "activity", a.editor()
	}
	return a.shell(class, place, content)
}

// vacantPreview stands where the study will.
func (a *App) vacantPreview() app.UI {
	words := text("p", "note", "Opening…")
	if a.desk.trouble != "" {
		words = alert(a.desk.trouble)
	}
	return el("section", "vacant", el("div", "gauge"), words)
}

func (a *App) editor() app.UI {
	preview := a.vacantPreview()
	if a.study != nil {
		preview = a.renderStudy()
	}
	area := el("textarea", "").Attr("name", "activity").Attr("id", draftAreaID).Attr("spellcheck", "false").
		Attr("autocapitalize", "off").Attr("autocomplete", "off").Attr("aria-label", "The activity, in Markdown")
	return el("div", "desk",
		a.deskHeading(),
		el("div", "desk-panes",
			el("div", "desk-text",
				a.desk.warnings(),
				a.insertButtons(),
				flag(area, "readonly", app.IsServer),
				a.desk.mistakeList()),
			el("div", "desk-preview", preview).Attr("role", "region").Attr("aria-label", "Preview").Attr("tabindex", "0")),
		el("div", "desk-end", raw("desk-help", author.Help), a.collectForm()))
}

func (a *App) deskHeading() app.UI {
	picker := input("file").Attr("id", draftPickerID).Attr("multiple", true).Class("unseen")
	return el("div", "desk-heading",
		text("h1", "", EditorTitle),
		el("div", "buttons",
			liveButton("new-draft", "New"),
			el("label", "picker", app.Text("Open a file"), picker),
			liveButton("copies", "Copy a lesson"),
			liveButton("drafts", "Drafts"),
			liveButton("share", "Publish").Class("primary")))
}

// liveButton does nothing until the app runs.
func liveButton(action, label string) app.HTMLElem {
	return disabledIf(app.IsServer, button(action, label))
}

func (a *App) insertButtons() app.UI {
	row := []app.UI{text("span", "", "Insert")}
	for i, template := range author.Templates {
		row = append(row, liveButton("insert", template.Label).Attr("data-about", strconv.Itoa(i)))
	}
	row = append(row, disabledIf(a.study == nil || !a.hasFigure(), button("add-step", addStepLabel)))
	return el("div", "buttons", row...).Attr("role", "group").Attr("aria-label", "Insert")
}

func (d *desk) warnings() app.UI {
	notice := el("div", "")
	switch back := button("draft-before", "Back to "+quotedTitle(d.notice.before)); {
	case d.notice.isTrouble:
		notice = el("div", "", alert(d.notice.text))
	case d.notice.text != "":
		notice = el("div", "notice", text("p", "", d.notice.text), flag(back, "hidden", d.notice.before == ""),
			button("dismiss-draft-notice", "OK"))
	}
	risk := el("div", "")
	if d.drafts.IsAtRisk() {
		risk = el("div", "notice",
			text("p", "", "This browser’s storage is blocked or full, so a reload would lose this draft."),
			button("save-markdown", "Save it as a file").Attr("data-about", "draft"))
	}
	return el("div", "", notice, risk).Attr("role", "status")
}

// mostMistakes are listed at once. Later ones are often the fault of these.
const mostMistakes = 100

func (d *desk) mistakeList() app.UI {
	summary := number.Counted(float64(len(d.mistakes)), "mistake")
	switch {
	case app.IsServer, d.trouble != "", len(d.mistakes) == 0 && d.isBusy():
		summary = "\u00a0"
	case len(d.mistakes) == 0:
		summary = "No mistakes found"
	}
	if d.stopChecking != nil {
		summary = "Checking the figures… " + summary
	}
	lines := mistakeLines(d.mistakes, func(line, words string) app.UI {
		return el("div", "", button("to-line", words).Attr("data-about", line)).Attr("role", "alert")
	})
	return el("div", "mistakes", text("p", "note", summary), lines)
}

func mistakeLines(mistakes []activity.Mistake, item func(line, words string) app.UI) app.UI {
	var items []app.UI
	for _, mistake := range mistakes[:min(len(mistakes), mostMistakes)] {
		line := strconv.Itoa(mistake.Line)
		items = append(items, el("li", "", item(line, "Line "+line+": "+mistake.Message)))
	}
	return el("ul", "", items...)
}

// publishedMistakes are for an author who writes the file elsewhere, and are folded out of a student's way.
func (d *desk) publishedMistakes() app.UI {
	if d.mode != readingPublished || len(d.mistakes) == 0 {
		return el("div", "")
	}
	count := number.Counted(float64(len(d.mistakes)), "mistake")
	return el("details", "fold mistakes",
		text("summary", "", "For the author: "+count+" in this activity’s text"),
		mistakeLines(d.mistakes, func(_, words string) app.UI { return alert(words) }))
}
