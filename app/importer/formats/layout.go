package formats

import (
	"cmp"
	"slices"

	"bayeslab/app/reading"
	"bayeslab/app/setting"
	"bayeslab/app/table"
)

// A role is what a column holds.
type role string

const (
	parameter    role = "draws"
	chainNumber  role = "chain"
	drawNumber   role = "draw"
	chainAndDraw role = "chain and draw" // such as (0, 17)
	variableName role = "variable"       // which parameter a row is about
	dimension    role = "dimension"      // which element of a vector or matrix a row is about
	divergence   role = "divergence"
	treeDepth    role = "tree depth"
	energy       role = "energy"
	unused       role = table.Unused
)

var roleOptions = []setting.Option{
	{Value: string(parameter), Label: "Draws"},
	{Value: string(chainNumber), Label: "Chain number"},
	{Value: string(drawNumber), Label: "Draw number"},
	{Value: string(chainAndDraw), Label: "Chain and draw"},
	{Value: string(variableName), Label: "Parameter's name"},
	{Value: string(dimension), Label: "Element of a vector"},
	{Value: string(divergence), Label: "Divergences"},
	{Value: string(treeDepth), Label: "Tree depth"},
	{Value: string(energy), Label: "Energy"},
	{Value: string(unused), Label: "Not used"},
}

// isGathered reports whether a column has a value for each draw, and does not just say which draw a row is.
func (r role) isGathered() bool {
	return r == parameter || r == divergence || r == treeDepth || r == energy
}

// A column is a table's column, and what a format makes of it.
type column struct {
	table.Column
	role     role
	variable string // the name of its parameter
	chain    string // set if the whole column is one chain
}

// A layout is what a format's reader makes of a table.
type layout struct {
	source
	format  string // follows "Read as"
	columns []column
	err     error // the table is in this format, but cannot be read

	rowsAreChains bool
	blankIsNaN    bool
	variableAt    func(row int) string // names the parameter of each row, where no column does

	method               string
	warmup, maxTreeDepth int
}

// newLayout names each parameter by its column.
func newLayout(s source, format string, roleOf func(table.Column) role) *layout {
	l := &layout{source: s, format: format, columns: make([]column, len(s.Columns))}
	for i, c := range s.Columns {
		l.columns[i] = column{Column: c, role: roleOf(c), variable: c.Name}
	}
	return l
}

// headed is the column with exactly this heading.
func (s source) headed(heading string) (table.Column, bool) {
	at := slices.IndexFunc(s.Columns, func(c table.Column) bool { return c.Heading == heading })
	if at < 0 {
		return table.Column{}, false
	}
	return s.Columns[at], true
}

func (s source) hasAny(headings ...string) bool {
	return slices.ContainsFunc(s.Columns, func(c table.Column) bool { return slices.Contains(headings, c.Heading) })
}

// with lists the columns that have any of the roles.
func (l *layout) with(roles ...role) (columns []*column) {
	for i := range l.columns {
		if slices.Contains(roles, l.columns[i].role) {
			columns = append(columns, &l.columns[i])
		}
	}
	return columns
}

// chosenRoles are the user's answers about the table that is shown. They are by name, since the other files may order
// their columns differently.
func chosenRoles(shown *table.Table, answers reading.Answers) map[string]role {
	chosen := map[string]role{}
	for _, c := range shown.Columns {
		answer := answers[reading.RoleKey(c.Index)]
		if slices.ContainsFunc(roleOptions, func(option setting.Option) bool { return option.Value == answer }) {
			chosen[c.Name] = role(answer)
		}
	}
	return chosen
}

func (l *layout) takeChosenRoles() {
	for i, c := range l.columns {
		l.columns[i].role = cmp.Or(l.chosen[c.Name], c.role)
	}
}

func (l *layout) preview(fault error) reading.Preview {
	roles := map[int]reading.Choice{}
	for _, c := range l.columns {
		roles[c.Index] = reading.Choice{
			Key:     reading.RoleKey(c.Index),
			Label:   c.Name,
			Options: roleOptions,
			Value:   string(c.role),
		}
	}
	return l.Preview(roles, table.LineOf(fault))
}
