package model

import (
	"slices"

	"bayeslab/app/labs/model/datasets"
	"bayeslab/app/panels"
	"bayeslab/app/setting"
	"bayeslab/app/view"
	"bayeslab/mcmc/model/data"
	"bayeslab/mcmc/model/syntax"
)

// own is the value of dataset that means the user's table.
const own = "own"

var tableSettings = []setting.Setting{
	{
		Key: "table", Label: "Table", Kind: csvText{}, StandIn: setting.Link{"dataset": own},
		Help: "A table of your own, in place of `dataset`",
	},
	{
		Key: "dataset", Label: "Data", Kind: datasetChoice(), Default: datasets.All[0].Name,
		Help: "A built-in table; `own` asks for the reader’s own",
		Follows: func(v setting.Values) string {
			if v.Has("table") {
				return own
			}
			return ""
		},
		Writes: chooseDataset,
	},
}

// csvText is kept byte for byte. The reader of tables says what is wrong with it.
type csvText struct{}

func (csvText) Parse(text string) (setting.Value, error) { return setting.Value{Text: text}, nil }
func (csvText) Accepts() string                          { return "CSV text, with headings" }

func datasetChoice() (choice setting.Choice) {
	for _, set := range datasets.All {
		choice = append(choice, setting.Option{Value: set.Name, Label: set.Label})
	}
	return append(choice, setting.Option{Value: own, Label: "Your own table"})
}

// chooseDataset brings a table's own model along, unless the user has written one.
func chooseDataset(v setting.Values, chosen setting.Value) (setting.Link, error) {
	changes := setting.Link{"dataset": chosen.Text}
	if chosen.Text != own {
		changes["table"] = ""
	}
	switch {
	case panels.IsLocked(v, "model"):
		changes["model"] = v.Text("model")
	case isUntouched(v.Text("model")):
		changes["model"] = ""
	}
	return changes, nil
}

// tableOf is the user's table or a built-in one, and nil for one that the page lacks.
func tableOf(in view.Input) *data.Table {
	if set := datasets.Named(in.Text("dataset")); set != nil {
		return set.Table()
	}
	if in.Has("table") {
		return linkedTable(in).Table
	}
	return in.OwnTable
}

// A linked is the table in a link, or the reason why there is none.
type linked struct {
	*data.Table
	fault string
}

func tableBlocks(in view.Input) []view.Block {
	credit := view.Note("")
	if set := datasets.Named(in.Text("dataset")); set != nil {
		credit = view.Note("{}", set.Credit)
	}
	return []view.Block{view.Group("", "dataset"), credit, tableImporter(in)}
}

// waitingView is for a model with no table yet, or a table with no model. Neither is a mistake in the text.
func waitingView(in view.Input) (_ view.View, isWaiting bool) {
	table := tableOf(in)
	question, isMissing := missingTable(in)
	part := view.Part{Build: func() []view.Block { return []view.Block{question} }}
	meaning := "The model waits for its table."
	switch {
	case isMissing:
	case isInvitation(in.Text("model")):
		part, meaning = builderPart(in, table), "There is no model yet."
		menus := part.Build
		part.Title, part.Build = "", func() []view.Block {
			return append([]view.Block{view.Text("Choose from your columns, or write a model in the editor.")}, menus()...)
		}
	default:
		return view.View{}, false
	}
	editor := editorBlocks(in, checked{table: table})
	for i, block := range editor {
		if source, isSource := block.(view.Source); isSource {
			source.ReadBack = func() view.ReadBack { return view.ReadBack{Words: meaning} }
			editor[i] = source
		}
	}
	panel := slices.Concat(editor, tableBlocks(in), []view.Block{runControls})
	return view.View{Panel: panel, Parts: []view.Part{part}}, true
}

// missingTable stands in for the results while the page lacks the table, or a column that is used is in doubt.
func missingTable(in view.Input) (question view.Block, isMissing bool) {
	table := tableOf(in)
	switch {
	case table == nil && in.Has("table") && linkedTable(in).fault != "":
		return view.Alert("The link’s table cannot be used. " + linkedTable(in).fault), true
	case table == nil && in.Has("table"):
		return view.Text("There are no results until the link’s table has been read."), true
	case table == nil:
		return view.Box("prose", view.Say(`<p data-question="table">Bring the table for this model: drop the file here, `+
			`pick it or paste its cells. A table stays out of the link, so this page does not have it.</p>`)), true
	}
	for _, column := range table.Columns {
		if column.IsInDoubt && slices.Contains(namesIn(in.Text("model")), column.Name) {
			const format = `<p data-question="column">The model uses {}, which can be read in more than one way. ` +
				`Answer the question about your table, or bring the file again if there is none.</p>`
			return view.Box("prose", view.Say(format, setting.Quote(column.Name))), true
		}
	}
	return nil, false
}

// namesIn lists the names in a model's text, however broken. The columns that it uses are among them.
func namesIn(text string) (names []string) {
	for _, token := range syntax.Tokens(text) {
		if token.Kind == syntax.NameToken {
			names = append(names, syntax.Unquoted(text[token.From:token.To]))
		}
	}
	return names
}
