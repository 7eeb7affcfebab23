package ui

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"bayeslab/app/reading"
	"bayeslab/app/setting"
	"bayeslab/app/view"
)

func (m *importer) card() app.UI {
	block, takesData := m.block()
	if !takesData || m.name == "" {
		return el("div", "")
	}
	card, u := &tableCard{Name: m.name}, m.current()
	if u == nil {
		card.Outcome, card.Offer = "The results here are not from this table.", "Use it here"
		switch {
		case m.refusal != "":
			card.Outcome, card.Offer = m.refusal, ""
		case m.isBusy():
			card.Outcome, card.Offer = "Reading…", ""
		}
		return card
	}
	card.Result, card.Questions, card.IsFixed = u.result, m.questions(u), block.IsLocked
	card.Result.Data = reading.Data{}
	switch {
	case u.result.Error != "":
		card.Outcome = "The settings are as they were, and the results are not from this table."
		if len(u.result.Preview.Columns) == 0 && m.refusal == "" {
			card.Offer = "Try again"
		}
	case !u.isUsable():
		card.Outcome, card.Offer = "The marked answers give: "+u.imported.Summary, "Use this reading"
	case m.isInForce(u):
		card.IsGiven = block.IsLocked && u.imported.TableText != ""
		// Rows of draws, or of a table that came with the link or is in a figure, would only push the verdict out of view.
		isKnown := u.imported.OwnDraws != nil || u.imported.TableText != ""
		card.Outcome, card.IsBrief = u.imported.Summary, (isKnown || m.usesColumns(u)) && len(u.answers) == 0
	default:
		card.Outcome = "The settings have changed since this was read. It gave: " + u.imported.Summary
		card.Offer = "Use it again"
	}
	return card
}

// questions are those to put to the user. One about some columns of a whole table waits until the results use one of
// them, or use none at all.
func (m *importer) questions(u *use) []reading.Choice {
	const mostAhead = 3
	questions := u.result.Questions()
	block, _ := m.block()
	if block.Whole == nil || u.result.Data.Table == nil {
		return questions
	}
	isUsed := func(name string) bool { return slices.Contains(block.Whole.Names, name) }
	usesNone := !m.usesColumns(u)
	for _, choice := range u.result.Choices {
		if slices.ContainsFunc(choice.Columns, isUsed) || choice.Columns != nil && usesNone && len(questions) < mostAhead {
			questions = append(questions, choice)
		}
	}
	return questions
}

// usesColumns reports a whole table of which the results use some column.
func (m *importer) usesColumns(u *use) bool {
	block, _ := m.block()
	table := u.result.Data.Table
	isColumn := func(name string) bool { return table.Column(name) != nil }
	return block.Whole != nil && table != nil && slices.ContainsFunc(block.Whole.Names, isColumn)
}

// warning stands above the main chart, which a phone pins in view, while the table is being read or cannot be used.
func (m *importer) warning() app.UI {
	if u := m.current(); u != nil && !u.isUsable() || u == nil && m.isReading && m.carried == "" {
		return el("div", "notice", text("p", "", "These results are not from your table."))
	}
	return el("div", "")
}

// menu shows no answer while the results are not those of the reading, as after Undo. Any answer uses the table again.
func (m *importer) menu(block view.TableMenu) app.UI {
	u := m.current()
	if u == nil || !u.isUsable() {
		return el("div", "note", text("p", "", block.NoTable))
	}
	at := slices.IndexFunc(u.result.Choices, func(c reading.Choice) bool { return c.Key == block.Key })
	if at < 0 || len(u.result.Choices[at].Options) < 2 {
		return el("div", "note", text("p", "", block.NoOptions))
	}
	choice := u.result.Choices[at]
	if !m.isInForce(u) {
		unanswered := setting.Option{Value: "?", Label: "Choose, to use your table again…"}
		choice.Options, choice.Value = append([]setting.Option{unanswered}, choice.Options...), unanswered.Value
	}
	return el("div", "choices", labelled(choice.Label, choiceMenu(choice)))
}
