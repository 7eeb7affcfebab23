package export

import (
	"slices"
	"sort"

	"bayeslab/mcmc/model"
	"bayeslab/mcmc/model/expr"
	"bayeslab/mcmc/model/syntax"
)

// A plan is a model as variables and the distributions that they follow.
type plan struct {
	*model.Model
	names    *names
	comments comments
	counter  string // the identifier for Stan's loops

	rows      *level
	levels    []*level
	variables []*variable // each after those that it uses
	laws      []*law      // as they are written

	named map[string]*variable // by the user's name
	links map[string]string    // the function that gives a name's value, where its variable is on the link's scale
	made  map[any]*variable    // the plan's own, by what they are made for
}

// A variable is read from the file of data, is defined by a formula, or is a parameter with a prior.
type variable struct {
	name    string
	level   *level // nil for a single number
	content content
	note    string // for a comment beside it
	above   []string

	read    func(row int) float64
	formula *formula
	prior   *law
	raw     string // for a parameter: the identifier of any plainer one that PyMC makes it from

	varies     bool
	isReported bool
}

// A content is what a variable holds.
type content uint8

const (
	reals content = iota
	counts
	positions // which count from 0 here and in Python, and from 1 in Stan and in the file
)

func newPlan(m *model.Model) *plan {
	p := &plan{
		Model: m, names: newNames(m), comments: commentsOf(m.Program),
		named: map[string]*variable{}, links: map[string]string{}, made: map[any]*variable{},
	}
	if m.Rows != nil {
		p.rows = &level{domain: m.Rows, size: p.names.fresh("N", "N_rows")}
		p.levels = []*level{p.rows}
	}
	for _, grouping := range m.Groupings {
		if grouping.Domain == m.Rows {
			p.label(p.rows, grouping)
		}
	}
	for _, quantity := range m.Definitions {
		switch {
		case quantity.Node == nil: // another name for some text
		case quantity.Statement.IsRandom:
			p.addParameter(quantity)
		default:
			p.addDefinition(quantity)
		}
	}
	for _, observation := range m.Observations {
		p.addObservation(observation)
	}
	p.counter = p.names.fresh("i", "j")
	sort.SliceStable(p.laws, func(i, j int) bool { return p.laws[i].statement.From < p.laws[j].statement.From })
	return p
}

func (p *plan) add(v *variable) *variable {
	v.varies = v.prior != nil || v.formula != nil && v.formula.varies
	p.variables = append(p.variables, v)
	return v
}

// once adds a variable the first time that it is needed.
func (p *plan) once(key any, build func() *variable) *formula {
	if p.made[key] == nil {
		p.made[key] = p.add(build())
	}
	return refer(p.made[key])
}

// variableFor has a user's name, with the original in its note if that had to change.
func (p *plan) variableFor(name string, domain *expr.Domain) *variable {
	v := &variable{name: p.names.of[name], level: p.levelOf(domain)}
	if v.name != name {
		v.note = quoted(name)
	}
	p.named[name] = v
	return v
}

var inverseLinks = map[string]string{"log": "exp", "logit": "inv_logit"}

func (p *plan) addDefinition(quantity *model.Quantity) {
	statement, role := quantity.Statement, p.Roles[quantity.Name]
	v := p.variableFor(quantity.Name, quantity.Node.Domain)
	v.isReported, v.above = role == model.IsDerived, p.comments.above[statement]
	v.note = joinNotes(v.note, p.comments.beside[statement])
	v.formula = p.formulaOf(statement.Right, v.level)
	if statement.Left.Kind == syntax.Call {
		link := statement.Left.Name
		if role == model.IsByRow && p.isTakenOnLinkScale(quantity.Name, link) {
			v.name, p.links[quantity.Name] = p.names.fresh(link+"_"+v.name), inverseLinks[link]
		} else {
			v.formula = apply(inverseLinks[link], v.formula)
		}
	}
	v.formula = spread(v.formula, v.level)
	p.add(v)
}

// isTakenOnLinkScale reports whether some likelihood can take a name without its link being undone.
func (p *plan) isTakenOnLinkScale(name, link string) bool {
	return slices.ContainsFunc(p.Observations, func(o *model.Observation) bool {
		family := families[o.Likelihood.Family.Name]
		if family.link != link || o.Statement.IsTruncated {
			return false
		}
		argument := o.Statement.Right.Args[family.linked]
		return argument.Kind == syntax.Name && argument.Name == name
	})
}

// usedBy finds the variables that some formulas need, directly or not.
func (p *plan) usedBy(formulas []*formula) map[*variable]bool {
	isUsed := map[*variable]bool{}
	mark := func(f *formula) {
		if f.kind == reference {
			isUsed[f.variable] = true
		}
	}
	for _, f := range formulas {
		f.walk(mark)
	}
	for _, v := range slices.Backward(p.variables) {
		if isUsed[v] {
			v.formula.walk(mark)
		}
	}
	return isUsed
}

// uses finds the variables that the density needs, and those that the reported quantities need.
func (p *plan) uses() (byDensity, byReport map[*variable]bool) {
	var density, report []*formula
	for _, l := range p.laws {
		density = append(append(density, l.value, l.low, l.high), l.args...)
	}
	for _, v := range p.variables {
		if v.isReported {
			report = append(report, refer(v))
		}
	}
	return p.usedBy(density), p.usedBy(report)
}
