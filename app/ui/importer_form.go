package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	table "bayeslab/app/oldtable"
	"bayeslab/app/setting"
	"bayeslab/app/view"
)

// importForm is what an importer shows. It renders again only when one of its fields changes.
type importForm struct {
	app.Compo
	Hint, Example    string
	Several, Open    bool
	Summary, Failure string
	Notes            []string
	Choices          []table.Choice
}

func (m *importer) form(block view.Importer) app.UI {
	return &importForm{
		Hint: block.Hint, Example: block.Example, Several: block.Several, Open: block.Unfolded || m.opened,
		Summary: m.currentSummary(), Failure: m.failure, Notes: m.report.Notes, Choices: m.report.Choices,
	}
}

// currentSummary never lets a reading pass for the source of results that have since moved on.
func (m *importer) currentSummary() string {
	if m.summary == "" {
		return ""
	}
	if m.draws != nil && m.draws != m.visit.OwnDraws {
		return "This reading was undone, so the results are not those of the choices below."
	}
	for key, value := range m.applied {
		if value != "" && m.visit.Text(key) != value {
			return "The settings have changed since this was read: " + m.summary
		}
	}
	return m.summary
}

func (f *importForm) Render() app.UI {
	area := el("textarea", "").Attr("name", "data").Attr("id", "field-data").Attr("rows", "3").
		Attr("spellcheck", "false").Attr("aria-label", "Paste your data").Attr("aria-describedby", "data-hint")
	if !app.IsServer { // go-app's encoder would mangle the line breaks
		area.Attr("placeholder", f.Example)
	}
	outcome := el("div", "")
	if f.Failure != "" {
		outcome = alert(f.Failure)
	}
	var notes, questions, choices []app.UI
	for _, note := range f.Notes {
		notes = append(notes, text("li", "", note))
	}
	for _, choice := range f.Choices {
		if choice.Value == "" {
			questions = append(questions, choiceMenu(choice))
		} else {
			choices = append(choices, choiceMenu(choice))
		}
	}
	hint := "Paste cells, drop a file or pick one. " + f.Hint + " Nothing is uploaded."
	form := el("div", "",
		text("p", "note", hint).Attr("id", "data-hint"),
		area,
		flag(input("file"), "multiple", f.Several).Attr("id", "field-file").Attr("aria-label", "Pick a file"),
		outcome,
		el("div", "", text("strong", "", f.Summary), el("ul", "", notes...)).Attr("role", "status"),
		el("div", "choices", append(questions, choices...)...))
	return flag(el("details", "fold importer", text("summary", "", "Use your own data"), form), "open", f.Open)
}

// choiceMenu marks each value, since go-app trims attributes and a separator may be a space.
func choiceMenu(choice table.Choice) app.UI {
	label, options := el("label", "labelled"), setting.Choice{}
	if choice.Value == "" {
		label.Class("question").Attr("data-question", choice.Key)
		options = setting.Choice{{Value: markValue(""), Label: "Choose…"}}
	}
	for _, option := range choice.Options {
		options = append(options, setting.Option{Value: markValue(option.Value), Label: option.Label})
	}
	list := menu(options, markValue(choice.Value)).Attr("data-choice", choice.Key)
	return label.Body(text("span", "", choice.Label), list)
}

// sync writes the text area directly, since its text may be too long to keep in an attribute as well.
func (m *importer) sync() {
	if area := find("#field-data"); area.Truthy() && area.Get("value").String() != m.text {
		area.Set("value", m.text)
	}
}
