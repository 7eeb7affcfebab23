package ui

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"bayeslab/app/number"
	"bayeslab/app/reading"
	"bayeslab/app/setting"
)

// tableCard shows the user's table as it was read, with whatever stands in the way of using it.
// It renders again only when one of its fields changes.
type tableCard struct {
	app.Compo
	Name      string
	Result    reading.Result // without its data
	Questions []reading.Choice
	Outcome   string // what it comes to, and whether the results are those of it
	Offer     string // the label of the button that uses it, if there is one
	IsBrief   bool   // the rows start folded away
	IsFixed   bool   // they cannot be filtered
	IsGiven   bool   // it is an activity's locked table, and cannot be removed
}

func (c *tableCard) Render() app.UI {
	var trouble []app.UI
	for _, question := range c.Questions {
		trouble = append(trouble, questionBox(question))
	}
	if c.Result.Error != "" {
		trouble = append(trouble, alert(c.Result.Error))
	}
	offer := flag(button("use-table", c.Offer).Class("primary"), "hidden", c.Offer == "")
	remove := flag(button("remove-table", "Remove").Class("quiet"), "hidden", c.IsGiven)
	return el("section", "table-card",
		el("div", "heading", text("h2", "", "Your table: "+c.Name), remove),
		el("div", "trouble", trouble...),
		el("div", "outcome", text("p", "", c.Outcome), offer),
		c.details(),
	).Attr("aria-label", "Your table")
}

// mostButtons is the most answers that a question shows side by side. More go in a menu.
const mostButtons = 8

func questionBox(question reading.Choice) app.UI {
	answers := el("div", "buttons", choiceMenu(question).Attr("aria-label", question.Label))
	if len(question.Options) <= mostButtons {
		var buttons []app.UI
		for _, option := range question.Options {
			answer := answerButton(option.Label, question.Key, option.Value)
			if option.Value == question.Value {
				answer.Class("primary")
			}
			buttons = append(buttons, answer)
		}
		answers = el("div", "buttons", buttons...)
	}
	return el("div", "", text("p", "", question.Label), answers).Attr("data-question", question.Key)
}

func answerButton(label, key, value string) app.HTMLElem {
	return button("answer", label).Attr("data-choice", key).Attr("data-about", markValue(value))
}

// choiceMenu marks each value, since go-app trims attributes and a separator may be a space.
func choiceMenu(choice reading.Choice) app.HTMLElem {
	options := make(setting.Choice, len(choice.Options))
	for i, option := range choice.Options {
		options[i] = setting.Option{Value: markValue(option.Value), Label: option.Label}
	}
	return menu(options, markValue(choice.Value)).Attr("data-choice", choice.Key)
}

func (c *tableCard) details() app.UI {
	preview := c.Result.Preview
	var notes, choices, filters []app.UI
	for _, note := range c.Result.Notes {
		notes = append(notes, text("li", "", note))
	}
	for _, choice := range c.Result.Choices {
		isRole := slices.ContainsFunc(preview.Columns, func(c reading.Column) bool { return c.Role.Key == choice.Key })
		if !choice.Open && !isRole && len(choice.Options) > 1 {
			choices = append(choices, labelled(choice.Label, choiceMenu(choice)))
		}
	}
	for _, filter := range c.Result.Filters {
		filters = append(filters, filterBoxes(filter))
	}
	content := el("div", "",
		previewTable(preview),
		flag(el("ul", "note", notes...), "hidden", len(notes) == 0),
		el("div", "choices", append(choices, filterMenu(preview.Columns, c.IsFixed))...),
		el("div", "", filters...))
	isEmpty := len(preview.Columns) == 0 && len(choices) == 0
	fold := el("details", "fold", text("summary", "", extent(preview)), content)
	return flag(flag(fold, "hidden", isEmpty), "open", !c.IsBrief)
}

// extent says how much of the table is used, and how much is shown.
func extent(preview reading.Preview) string {
	words := "As it was read: " + number.Counted(float64(preview.RowsUsed), "row")
	if preview.RowsLeftOut > 0 {
		words += ", and " + number.Exact(float64(preview.RowsLeftOut)) + " left out"
	}
	if preview.AllColumns > len(preview.Columns) {
		words += "; " + strconv.Itoa(len(preview.Columns)) + " of " + number.Exact(float64(preview.AllColumns)) +
			" columns are shown"
	}
	return words
}

func filterMenu(columns []reading.Column, isFixed bool) app.UI {
	options := setting.Choice{{Value: markValue(""), Label: "Choose a column…"}}
	for _, column := range columns {
		if column.FilterKey != "" {
			options = append(options, setting.Option{Value: markValue(column.FilterKey), Label: column.Name})
		}
	}
	if len(options) == 1 || isFixed {
		return el("div", "")
	}
	return labelled("Filter the rows by", menu(options, markValue("")).Attr("data-new-filter", "yes"))
}

func filterBoxes(filter reading.Filter) app.UI {
	boxes := []app.UI{text("legend", "", "Keep the rows whose "+setting.Quote(filter.Column)+" is")}
	for i, value := range filter.Values {
		box := checked(input("checkbox"), value.IsKept).Attr("value", strconv.Itoa(i)).Attr("data-filter", filter.Key)
		name := value.Name
		if name == "" {
			name = "empty"
		}
		boxes = append(boxes, el("label", "switch", box, app.Text(name+" ("+number.Exact(float64(value.Rows))+")")))
	}
	return el("fieldset", "filter", boxes...)
}
