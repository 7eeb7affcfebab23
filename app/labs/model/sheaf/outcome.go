package sheaf

import (
	"math"
	"slices"
	"sort"

	"bayeslab/mcmc/model"
	"bayeslab/mcmc/model/expr"
)

// An outcome is an observation as it is drawn: a count out of some trials, or in some exposure, is divided by that.
type outcome struct {
	Posterior
	*model.Observation
	label   string
	mean    *expr.Node
	ys      []float64 // by row; not finite where there were no trials
	weights []float64 // by row: what it was divided by; nil if nothing
	meaning string    // of the mean: "chance", "rate", "mean" or "median"

	columns    []*predictor // every column that the model uses
	predictors []*predictor // those that the figure can be against, the likeliest first
	row        *predictor   // among those, where each row has an effect of its own
	exposure   *predictor
}

func newOutcome(posterior Posterior, observation *model.Observation) *outcome {
	o := &outcome{Posterior: posterior, Observation: observation, label: nameOf(posterior.Model, observation)}
	o.mean, o.ys, o.meaning = o.Likelihood.Mean(), expr.Evaluate(o.Value, nil), "mean"
	for _, column := range slices.Concat(o.Columns, o.NewColumns) {
		o.Pause()
		o.columns = append(o.columns, newPredictor(column, o.Table))
	}
	family := o.Likelihood.Family
	switch {
	case o.Likelihood.MeanIsMedian():
		o.meaning = "median"
	case family.Name == "bernoulli":
		o.meaning = "chance"
	case family.HasTrials() && variesByRow(o.Likelihood.Args):
		o.takeShares()
	}
	o.findPredictors(o.mean)
	if o.predictors == nil { // the spread may still vary, so the rows share no one density
		o.findPredictors(o.Likelihood.Args...)
	} else if family.IsDiscrete && o.meaning == "mean" {
		o.takeRates()
	}
	return o
}

func (o *outcome) isYesOrNo() bool { return o.meaning == "chance" && o.weights == nil }

func (o *outcome) takeShares() {
	oneTrial, trials := o.Likelihood, o.Statement.Right.Args[0]
	oneTrial.Args = append([]*expr.Node{expr.Constant(1)}, oneTrial.Args[1:]...)
	o.mean, o.meaning = oneTrial.Mean(), "chance"
	o.divideBy(o.Likelihood.Args[0])
	o.label += ", as a share of " + o.Text[trials.From:trials.To]
}

// takeRates looks for an exposure: a column that the mean is in proportion to, or to whose exponential it is.
// A lone predictor stays, since there would be nothing else to draw against.
func (o *outcome) takeRates() {
	for i, p := range o.predictors {
		if !p.isNumeric() || len(o.predictors) == 1 || slices.Contains(p.numbers, 0) {
			continue
		}
		usual := p.numberAt(p.usual())
		means := o.at(o.mean, assignment{p, []float64{usual, 2 * usual, usual + math.Ln2}, true}).InDraw(0)
		doubles := func(at int) bool { return math.Abs(means[at]/means[0]-2) < 1e-9 }
		exposure, name := p.node, p.name
		switch {
		case doubles(1):
		case doubles(2):
			exposure, name = expr.Exp(p.node), "exp("+p.name+")"
		default:
			continue
		}
		o.mean, o.meaning, o.label = expr.Div(o.mean, exposure), "rate", o.label+" / "+name
		o.exposure, o.predictors = p, slices.Delete(o.predictors, i, i+1)
		o.divideBy(exposure)
		return
	}
}

func (o *outcome) divideBy(amount *expr.Node) {
	o.ys = expr.Evaluate(expr.Div(o.Value, amount), nil)
	o.weights = expr.Evaluate(expr.Add(expr.Scale(0, o.Value), amount), nil) // by row, even if it is one number
}

// A tally is the mean of some rows, each by its weight.
type tally struct{ sum, weight float64 }

func (t *tally) add(o *outcome, row int) {
	weight := 1.0
	if o.weights != nil {
		weight = o.weights[row]
	}
	if weight > 0 {
		t.sum, t.weight = t.sum+weight*o.ys[row], t.weight+weight
	}
}

func (t *tally) mean() float64 { return t.sum / t.weight }

// findPredictors lists the columns that some nodes use, and then those that a typical group's effect does.
func (o *outcome) findPredictors(roots ...*expr.Node) {
	nodes := expr.Walk(roots...)
	for _, p := range o.columns {
		p.isPooled = p.grouping != nil && o.isPooled(p.grouping, nodes)
	}
	direct := o.columnsIn(roots, false)
	hasManyGroups := false
	for _, p := range o.columnsIn(roots, true) {
		p.isIndirect = !slices.Contains(direct, p)
		if p.grouping != nil && p.grouping.Domain == o.Rows {
			o.row = p
		} else if len(p.labels) > mostColours {
			hasManyGroups = true
		}
		o.predictors = append(o.predictors, p)
	}
	sort.SliceStable(o.predictors, func(i, j int) bool {
		return o.predictors[i].rank(hasManyGroups) < o.predictors[j].rank(hasManyGroups)
	})
}

// columnsIn may go on into the pooled groups. It always does so for the effects of single rows.
func (o *outcome) columnsIn(roots []*expr.Node, entersGroups bool) (found []*predictor) {
	isSeen := map[*expr.Node]bool{}
	var visit func(*expr.Node)
	visit = func(n *expr.Node) {
		if n.Domain == nil || isSeen[n] {
			return
		}
		isSeen[n] = true
		p := o.columnOf(n)
		if p != nil && !slices.Contains(found, p) {
			found = append(found, p)
		}
		switch {
		case p == nil || n.Op == expr.OpGather && p.isPooled && entersGroups:
			for _, arg := range n.Args {
				visit(arg)
			}
		case n.Op == expr.OpInput && p.isPooled:
			visit(o.ParameterOf(n).Prior.Mean())
		}
	}
	for _, root := range roots {
		visit(root)
	}
	return found
}

// columnOf is the column that a node stands for, or whose groups it reads from. It is nil for other nodes.
func (o *outcome) columnOf(n *expr.Node) *predictor {
	for _, p := range o.columns {
		if n == p.node {
			return p
		}
		if p.grouping == nil {
			continue
		}
		isLookUp := n.Op == expr.OpGather && n.Index.Into == p.grouping.Domain && n.Index.Into != o.Rows
		isLeaf := n.Op == expr.OpInput || n.Op == expr.OpData && n.Domain != o.Rows
		if isLookUp || isLeaf && n.Domain == p.grouping.Domain {
			return p
		}
	}
	return nil
}

// isPooled reports whether the nodes use some parameters of a grouping, and each of those is pooled.
func (o *outcome) isPooled(grouping *model.Grouping, nodes []*expr.Node) (isPooled bool) {
	for _, parameter := range o.Parameters {
		if parameter.Grouping != grouping || !slices.Contains(nodes, parameter.Node) {
			continue
		}
		if !parameter.IsPooled(nodes) {
			return false
		}
		isPooled = true
	}
	return isPooled
}
