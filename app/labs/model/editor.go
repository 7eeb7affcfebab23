package model

import (
	"strconv"

	"bayeslab/app/setting"
	"bayeslab/app/view"
	"bayeslab/mcmc/model/data"
	"bayeslab/mcmc/model/syntax"
)

var editorSettings = []setting.Setting{{
	Key: "model", Label: "Model", Kind: setting.Source{}, DefaultFrom: defaultModel, Lockable: withoutConstants,
	Help: "The text of the model. A lock on it leaves the sliders of its named constants free",
}}

func editorBlocks(in view.Input, c checked) []view.Block {
	source := view.Source{
		Key: "model", Language: editing{c.table}, Text: in.Text("model"), ReadBack: lazyReadBack(c),
		Dials: view.Fold{Key: "numbers", Title: "Sliders for the priors"},
	}
	for _, problem := range c.problems {
		source.Problems = append(source.Problems, shownProblem(problem))
	}
	return []view.Block{source}
}

func shownProblem(problem syntax.Problem) view.SourceProblem {
	place := "Line " + strconv.Itoa(problem.Line) + ", column " + strconv.Itoa(problem.Column) + ":"
	shown := view.SourceProblem{Span: view.Span(problem.Span), Place: place, Message: problem.Message}
	for _, repair := range problem.Repairs {
		span := view.Span(repair.Span)
		shown.Repairs = append(shown.Repairs, view.Repair{Span: span, Label: repair.Label, Text: repair.Text})
	}
	return shown
}

// editing is the model language, as an editor sees it with a table at hand.
type editing struct{ table *data.Table }

func (e editing) Read(text string) ([]view.Mark, []view.Dial) {
	d := readDraft(text, e.table)
	return d.marks(), d.dials()
}

func (e editing) Suggest(text string, caret int, isAsked bool) view.Suggestions {
	return readDraft(text, e.table).suggest(caret, isAsked)
}
