package predict

import (
	"errors"
	"math"
	"slices"

	"bayeslab/app/labs/model/sheaf"
	"bayeslab/app/setting"
	"bayeslab/mcmc"
	"bayeslab/mcmc/model"
	"bayeslab/mcmc/model/dist"
	"bayeslab/mcmc/model/expr"
)

// A newRow works out a model's nodes in a row that the data do not have.
// A node has a value for each draw, or just one if no parameter bears on it.
type newRow struct {
	sheaf.Posterior
	*model.Observation
	nodes   []*expr.Node // all that the observation may rest on
	count   int          // of the draws
	typed   map[string]string
	fields  map[*model.Column]*Field
	values  map[reading][]float64
	byLabel map[*expr.Index]bool
	random  *mcmc.Random
	problem error // the first
}

// A member is one of a grouping's groups. With no grouping it is one of the rows, or a place in any domain.
type member struct {
	*model.Grouping
	place int
}

// unseen is the place of a new group or row.
const unseen = -1

var thisRow = member{place: unseen}

type reading struct {
	node *expr.Node
	member
}

func (r *newRow) fail(message string) {
	if r.problem == nil {
		r.problem = errors.New(message)
	}
}

// at gives a node for one member of its domain. A new one's parameters are drawn once, however often they are read.
func (r *newRow) at(n *expr.Node, m member) []float64 {
	switch {
	case n.Domain == nil:
		m = member{}
	case m.place != unseen || n.Domain == r.Rows:
		m.Grouping = nil
	}
	if _, isKnown := r.values[reading{n, m}]; !isKnown {
		r.Pause()
		r.values[reading{n, m}] = r.workOut(n, m)
	}
	return r.values[reading{n, m}]
}

func (r *newRow) workOut(n *expr.Node, m member) []float64 {
	switch n.Op {
	case expr.OpConstant:
		return []float64{n.Value}
	case expr.OpData:
		return []float64{r.datum(n, m)}
	case expr.OpInput:
		return r.parameter(n, m)
	case expr.OpGather:
		return r.at(n.Args[0], r.lookUp(n.Index, m))
	}
	args, size := make([][]float64, len(n.Args)), 1
	for i, arg := range n.Args {
		args[i] = r.at(arg, m)
		size = max(size, len(args[i]))
	}
	results := make([]float64, size)
	n.Compute(results, args)
	if !n.Varies && !dist.Real.Contains(results[0]) {
		r.fail(r.blame(n) + ", the model " + mishap(n.Op, args) + ".")
	}
	return results
}

func (r *newRow) datum(n *expr.Node, m member) float64 {
	if m.place != unseen {
		return n.Values[m.place]
	}
	for _, column := range r.Columns {
		if column.Node == n {
			return r.field(column).number
		}
	}
	return 0 // it only spreads a number over a domain, or marks the group that a text is compared with
}

func (r *newRow) parameter(n *expr.Node, m member) []float64 {
	p := r.ParameterOf(n)
	if m.place == unseen {
		if p.Prior.IsImproper() {
			r.fail("A new row needs a new " + setting.Quote(p.Name) + ", which cannot be drawn from a flat prior.")
		}
		return r.inBatches(p.Prior, m, r.draw)
	}
	length, values := r.Draws.Len(), make([]float64, r.count)
	for i := range values {
		draw := i * r.Draws.Chains() * length / r.count
		values[i] = r.Draws.Chain(p.First+m.place, draw/length)[draw%length]
	}
	return values
}

// lookUp is the member that an index leads to.
func (r *newRow) lookUp(index *expr.Index, m member) member {
	switch {
	case m.place != unseen:
		return member{place: int(index.At[m.place])}
	case index.Into == r.Rows: // what is known of a new group is in its row
		return thisRow
	case r.isByLabel(index):
		return m
	}
	return r.groupIn(index.Into)
}

// isByLabel tells a[away], which reads another column's groups by their labels, from a class's own school.
func (r *newRow) isByLabel(index *expr.Index) bool {
	if _, isKnown := r.byLabel[index]; !isKnown {
		from, into := r.columnOf(index.Of), r.columnOf(index.Into)
		r.byLabel[index] = false
		if from != nil && into != nil && index.Into != r.Rows {
			for row, group := range from.Grouping.OfRows.At {
				if index.At[group] != into.Grouping.OfRows.At[row] {
					r.byLabel[index] = true
					break
				}
			}
		}
	}
	return r.byLabel[index]
}

// columnOf is the one whose groups a domain is, or nil.
func (r *newRow) columnOf(domain *expr.Domain) *model.Column {
	for _, column := range slices.Concat(r.Columns, r.NewColumns) {
		if column.Grouping != nil && column.Grouping.Domain == domain {
			return column
		}
	}
	return nil
}

// groupIn is the new row's own member of a domain.
func (r *newRow) groupIn(domain *expr.Domain) member {
	if domain == nil || domain == r.Rows {
		return thisRow
	}
	column := r.columnOf(domain)
	if column.Formula == nil {
		return r.field(column).member
	}
	m, err := r.memberAt(column, r.at(column.Formula, thisRow)[0])
	if err != nil {
		r.fail(err.Error())
	}
	return m
}

const batch = 20

func (r *newRow) draw(d dist.Distribution) []float64 { return d.Draws(batch, nil, r.random) }

func meanOf(d dist.Distribution) []float64 { return expr.Evaluate(d.Mean(), nil) }

// inBatches gives a result for each draw of a distribution's arguments. Some take a search, so it pauses often.
func (r *newRow) inBatches(d dist.Distribution, m member, f func(dist.Distribution) []float64) (results []float64) {
	for _, part := range d.Parts() {
		r.at(part, m)
	}
	r.checkArguments(d, m)
	if r.problem != nil {
		return []float64{math.NaN()}
	}
	domain := &expr.Domain{Size: batch}
	for first := 0; first < r.count; first += batch {
		r.Pause()
		inBatch := func(n *expr.Node) *expr.Node {
			if n == nil {
				return nil
			}
			values := r.at(n, m)
			if len(values) == 1 {
				return expr.Data(domain, slices.Repeat(values, batch))
			}
			return expr.Data(domain, values[first:first+batch])
		}
		some := dist.Distribution{Family: d.Family, Low: inBatch(d.Low), High: inBatch(d.High)}
		for _, arg := range d.Args {
			some.Args = append(some.Args, inBatch(arg))
		}
		results = append(results, f(some)...)
	}
	return results
}
