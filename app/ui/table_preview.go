package ui

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"bayeslab/app/number"
	"bayeslab/app/reading"
	"bayeslab/app/setting"
)

// previewTable has each column's type and role above it. A row's line, and why it is left out, come first,
// where a narrow screen shows them.
func previewTable(preview reading.Preview) app.UI {
	heads := []app.UI{text("th", "", "Line").Attr("scope", "col")}
	for _, column := range preview.Columns {
		heads = append(heads, columnHead(column))
	}
	var rows []app.UI
	for _, row := range preview.Rows {
		if row.AfterGap {
			rows = append(rows, el("tr", "gap", text("td", "", "⋮").Attr("colspan", len(heads))))
		}
		rows = append(rows, previewRow(row, preview.Columns))
	}
	table := el("table", "", el("thead", "", el("tr", "", heads...)), el("tbody", "", rows...))
	box := el("div", "table table-rows", table).Attr("role", "group").Attr("aria-label", "Rows").Attr("tabindex", "0")
	return flag(box, "hidden", len(preview.Columns) == 0)
}

func columnHead(column reading.Column) app.UI {
	var role app.UI = text("span", "role", column.Role.Value)
	if len(column.Role.Options) > 0 {
		role = choiceMenu(column.Role).Attr("aria-label", "Role of "+column.Name)
	}
	name := text("strong", "", setting.Shorten(column.Name))
	return el("th", "", role, name, text("span", "type", column.Type)).Attr("scope", "col")
}

func previewRow(row reading.Row, columns []reading.Column) app.UI {
	class, head := "", []app.UI{app.Text(number.Exact(float64(row.Line)))}
	line := " line " + strconv.Itoa(row.Line)
	switch {
	case row.IsAtFault:
		class = "at-fault"
	case row.LeftOut != "":
		class = "left-out"
		head = append(head, text("span", "reason", "left out: "+row.LeftOut))
		if row.RestoreKey != "" {
			restore := answerButton("Restore", row.RestoreKey, reading.Restored)
			head = append(head, restore.Class("quiet").Attr("aria-label", "Restore"+line))
		}
	}
	if row.IsRestored {
		head = append(head, answerButton("Leave out", row.RestoreKey, "").Class("quiet").Attr("aria-label", "Leave out"+line))
	}
	cells := []app.UI{el("th", "", head...).Attr("scope", "row")}
	padding := make([]string, max(len(columns)-len(row.Cells), 0))
	for _, cell := range slices.Concat(row.Cells, padding) {
		content := app.Text(setting.Shorten(cell))
		if class == "left-out" {
			content = el("s", "", content)
		}
		cells = append(cells, el("td", "", content))
	}
	return el("tr", class, cells...)
}
