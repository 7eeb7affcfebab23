package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"bayeslab/app/setting"
	"bayeslab/app/table"
	"bayeslab/app/view"
)

func (m *importing) render(a *App, block view.Importer) app.UI {
	area := el("textarea", "").Attr("name", "data").Attr("id", "field-data").Attr("rows", "3").Attr("spellcheck", "false").
		Attr("aria-label", "Paste your data").Attr("aria-describedby", "data-hint")
	if !app.IsServer { // go-app's encoder would mangle the line breaks
		area.Attr("placeholder", block.Example)
	}
	outcome := el("div", "")
	if m.failure != "" {
		outcome = alert(m.failure)
	}
	summary := m.summary
	for key, value := range m.applied {
		if summary != "" && value != "" && a.state.Text(key) != value {
			summary = "The settings have changed since this was read: " + m.summary
		}
	}
	if summary != "" && m.draws != nil && m.draws != a.state.Brought {
		summary = "This reading was undone, so the results are not those of the choices below."
	}
	var notes, questions, choices []app.UI
	for _, note := range m.report.Notes {
		notes = append(notes, text("li", "", note))
	}
	for _, choice := range m.report.Choices {
		if choice.Value == "" {
			questions = append(questions, choiceMenu(choice))
		} else {
			choices = append(choices, choiceMenu(choice))
		}
	}
	form := el("div", "",
		text("p", "note", "Paste cells, drop a file or pick one. "+block.Hint+" Nothing is uploaded.").Attr("id", "data-hint"),
		area,
		flag(input("file"), "multiple", block.Several).Attr("id", "field-file").Attr("aria-label", "Pick a file"),
		outcome,
		el("div", "", text("strong", "", summary), el("ul", "", notes...)).Attr("role", "status"),
		el("div", "choices", append(questions, choices...)...))
	return flag(el("details", "fold importer", text("summary", "", "Use your own data"), form), "open", block.Unfolded || m.opened)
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
	return label.Body(text("span", "", choice.Label), menu(options, markValue(choice.Value)).Attr("data-choice", choice.Key))
}

// sync writes the text area directly, since its text may be too long to keep in an attribute as well.
func (m *importing) sync() {
	if area := find("#field-data"); area.Truthy() && area.Get("value").String() != m.text {
		area.Set("value", m.text)
	}
}
