package predict

import (
	"errors"
	"slices"
	"strings"

	"gonum.org/v1/gonum/floats"

	"bayeslab/app/number"
	"bayeslab/app/setting"
	"bayeslab/mcmc/model"
	"bayeslab/mcmc/model/expr"
	"bayeslab/stats"
)

// A Field is the value of one column in the new row.
type Field struct {
	Name, Text string
	Options    []string // nil for a number
	IsTyped    bool
	GoesWith   string         // the column whose group gave it its value, if one did
	Range      stats.Interval // of a number in the data
	Problem    error          // what is wrong with the text

	number float64
	member member // if the column has groups
}

// IsOutside reports a number beyond those in the data.
func (f *Field) IsOutside() bool {
	return f.Options == nil && f.Problem == nil && !f.Range.Contains(f.number)
}

// IsNew reports a group that the data do not have.
func (f *Field) IsNew() bool { return f.member.Grouping != nil && f.member.place == unseen }

// field settles a column's value, the first time that it is needed.
func (r *newRow) field(column *model.Column) *Field {
	if f := r.fields[column]; f != nil {
		return f
	}
	r.Pause()
	f := &Field{Name: column.Name, Text: r.typed[column.Name], Options: r.optionsOf(column)}
	r.fields[column] = f
	f.IsTyped = strings.TrimSpace(f.Text) != ""
	if !f.IsTyped {
		f.Text, f.GoesWith = r.typical(column, f.Options)
	}
	if f.Options == nil {
		f.Problem = r.readNumber(f, column)
	} else {
		f.Problem = r.readOption(f, column)
	}
	return f
}

// optionsOf is nil where the model gives a meaning to any number.
func (r *newRow) optionsOf(column *model.Column) []string {
	source, grouping := r.Table.Column(column.Name), column.Grouping
	hasText := source != nil && source.Texts != nil
	switch {
	case !hasText && slices.Contains(r.nodes, column.Node):
		return nil
	case grouping == nil:
		return source.Texts
	case r.whyNoNew(grouping) != "":
		return grouping.Labels
	}
	label := NewGroup
	for slices.Contains(grouping.Labels, label) {
		label += "′"
	}
	return append([]string{label}, grouping.Labels...)
}

func (r *newRow) readNumber(f *Field, column *model.Column) (err error) {
	f.Range = stats.Interval{Low: floats.Min(column.Node.Values), High: floats.Max(column.Node.Values)}
	if column.Grouping != nil {
		f.member = member{column.Grouping, 0}
	}
	f.number, err = number.Parse(strings.TrimSpace(f.Text), number.Unknown)
	if err != nil {
		return errors.New(setting.Quote(f.Name) + " needs a number, but " + setting.Quote(f.Text) + " " + err.Error() + ".")
	}
	if column.Grouping != nil && column.Grouping.Domain != r.Rows {
		f.member, err = r.memberAt(column, f.number)
	}
	return err
}

func (r *newRow) readOption(f *Field, column *model.Column) error {
	at := slices.Index(f.Options, f.Text)
	if at < 0 {
		at = slices.Index(f.Options, strings.TrimSpace(f.Text))
	}
	if grouping := column.Grouping; grouping != nil {
		f.member = member{grouping, slices.Index(grouping.Labels, f.Options[max(at, 0)])}
	}
	if at < 0 {
		return errors.New(setting.Quote(f.Name) + " has no value " + setting.Quote(f.Text) + " in the data.")
	}
	if source := r.Table.Column(column.Name); source.Texts != nil && source.Numbers != nil { // yes and no
		row := slices.Index(source.TextAt, int32(slices.Index(source.Texts, f.Options[at])))
		f.number = source.Numbers[max(row, 0)]
	}
	return nil
}

// memberAt is the group that a number stands for, which may be new.
func (r *newRow) memberAt(column *model.Column, x float64) (member, error) {
	grouping := column.Grouping
	if row := slices.Index(column.Node.Values, x); row >= 0 {
		return member{grouping, int(grouping.OfRows.At[row])}, nil
	}
	if whyNot := r.whyNoNew(grouping); whyNot != "" {
		return member{grouping, 0}, errors.New(setting.Quote(column.Name) + " is never " + number.Exact(x) +
			" in the data, and it cannot have a new group: " + whyNot + ".")
	}
	return member{grouping, unseen}, nil
}

// typical is the value that goes with a known group, or else a new group, the commonest value or the median.
func (r *newRow) typical(column *model.Column, options []string) (text, goesWith string) {
	for _, other := range r.Columns {
		if row := r.rowThatDecides(other, column); row >= 0 {
			return r.textIn(column, row), other.Name
		}
	}
	if options == nil {
		sorted := slices.Clone(column.Node.Values)
		slices.Sort(sorted)
		return number.Plain(sorted[(len(sorted)-1)/2]), ""
	}
	if column.Grouping != nil && len(options) > len(column.Grouping.Labels) {
		return options[0], ""
	}
	counts := map[string]int{}
	for row := range r.Rows.Size {
		label := r.textIn(column, row)
		counts[label]++
		if counts[label] > counts[text] {
			text = label
		}
	}
	return text, ""
}

// rowThatDecides is a row of the known group that is chosen, if each group has one value of a column, or else −1.
func (r *newRow) rowThatDecides(groups, column *model.Column) int {
	grouping := groups.Grouping
	if groups == column || grouping == nil || grouping.Domain == r.Rows || !r.isRead(grouping) {
		return -1
	}
	isCoarser := column.Grouping == nil || column.Grouping.Domain.Size < grouping.Domain.Size
	if !isCoarser && strings.TrimSpace(r.typed[groups.Name]) == "" { // or each might wait for the other
		return -1
	}
	rows := make([]int, grouping.Domain.Size)
	for row, group := range grouping.OfRows.At {
		rows[group] = row
	}
	for row, group := range grouping.OfRows.At {
		if !isSameIn(column, row, rows[group]) {
			return -1
		}
	}
	if place := r.field(groups).member.place; place != unseen {
		return rows[place]
	}
	return -1
}

func isSameIn(column *model.Column, a, b int) bool {
	if column.Node == nil {
		return column.Grouping.OfRows.At[a] == column.Grouping.OfRows.At[b]
	}
	return column.Node.Values[a] == column.Node.Values[b]
}

func (r *newRow) textIn(column *model.Column, row int) string {
	if column.Grouping != nil {
		return column.Grouping.Labels[column.Grouping.OfRows.At[row]]
	}
	if source := r.Table.Column(column.Name); source != nil && source.Texts != nil {
		return source.Texts[source.TextAt[r.RowAt[row]]]
	}
	return number.Plain(column.Node.Values[row])
}

// isRead reports whether the observation depends on which group a row is in.
func (r *newRow) isRead(grouping *model.Grouping) bool {
	return r.Domain == grouping.Domain || slices.ContainsFunc(r.nodes, func(n *expr.Node) bool {
		return n.Domain == grouping.Domain
	})
}

// effectsOf are the parameters that a new group would need values of its own for.
func (r *newRow) effectsOf(grouping *model.Grouping) (effects []*model.Parameter) {
	domains := []*expr.Domain{grouping.Domain}
	for _, n := range r.nodes {
		if n.Op == expr.OpGather && n.Domain == grouping.Domain && r.isByLabel(n.Index) {
			domains = append(domains, n.Index.Into)
		}
	}
	for _, p := range r.Parameters {
		if slices.Contains(domains, p.Node.Domain) && slices.Contains(r.nodes, p.Node) {
			effects = append(effects, p)
		}
	}
	return effects
}

// whyNoNew is "" for a grouping that may have a new group.
func (r *newRow) whyNoNew(grouping *model.Grouping) string {
	effects := r.effectsOf(grouping)
	for _, p := range effects {
		if !p.IsPooled(r.nodes) {
			return setting.Quote(p.Name) + " is not pooled, so the groups in the data say nothing about another"
		}
	}
	if effects == nil {
		return "it has no pooled effect"
	}
	return ""
}
