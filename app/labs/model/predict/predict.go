// Package predict says what a fitted model expects of a new row.
package predict

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"

	"bayeslab/app/labs/model/sheaf"
	"bayeslab/mcmc"
	"bayeslab/mcmc/model"
	"bayeslab/mcmc/model/expr"
	"bayeslab/stats"
)

// NewGroup is the value that stands for a group which the data do not have.
const NewGroup = "(new)"

// A Prediction has its fields, and either its results or a problem.
type Prediction struct {
	Fields     []*Field
	NoNewGroup []Refusal
	HasNewRow  bool // the row has an effect of its own, which is drawn afresh
	Problem    error

	Scales []Scale   // that of the left side, and then that of its column, if they differ; none for yes or no
	Chance *Estimate // of a yes, or of a success in one trial
}

// A Refusal says why a column offers no new group.
type Refusal struct{ Column, Why string }

// A Scale is the prediction in the units of one quantity.
type Scale struct {
	Name      string
	Meaning   string // of Mean: "mean", "median" or "back-transformed mean"
	Mean, New Estimate
	IsCount   bool
}

// An Estimate is a central interval, and the median of the draws. That of a chance has their mean.
type Estimate struct {
	stats.Interval
	Point float64
}

// At predicts one of the observations, from texts by column. A column with none takes a typical value.
func At(posterior sheaf.Posterior, outcome int, typed map[string]string) Prediction {
	return fromDraws(4000, posterior, outcome, typed)
}

// fromDraws thins or repeats the posterior's draws, to a count that is some whole batches.
func fromDraws(count int, posterior sheaf.Posterior, outcome int, typed map[string]string) (p Prediction) {
	observation := posterior.Observations[outcome]
	r := &newRow{
		Posterior: posterior, Observation: observation, count: count, typed: typed, random: mcmc.NewRandom(posterior.Seed),
		fields: map[*model.Column]*Field{}, values: map[reading][]float64{}, byLabel: map[*expr.Index]bool{},
	}
	r.findNodes()
	here := r.groupIn(r.Domain)
	means, news := r.inBatches(r.Likelihood, here, meanOf), r.inBatches(r.Likelihood, here, r.draw)
	if slices.ContainsFunc(means, math.IsNaN) || slices.ContainsFunc(news, math.IsNaN) {
		r.fail(r.blame(r.Likelihood.Parts()...) + ", the model allows no value at all in some draws.")
	}
	r.describe(&p)
	if p.Problem != nil {
		return p
	}

	family := r.Likelihood.Family
	if last := len(family.Arguments) - 1; last >= 0 && family.Arguments[last].Name == "chance" {
		chances := r.at(r.Likelihood.Args[last], here)
		p.Chance = &Estimate{r.estimate(chances, false).Interval, stat.Mean(chances, nil)}
	}
	if family.Name != "bernoulli" {
		p.Scales = r.scales(sheaf.NamesOf(r.Model, r.Observations)[outcome], means, news)
	}
	for _, scale := range p.Scales {
		if !(scale.Mean.Union(scale.New.Interval).Width() < 1e100) {
			r.fail(r.blame(r.Likelihood.Parts()...) + ", the prediction is too large to show.")
		}
	}
	p.Problem = r.problem
	return p
}

// findNodes goes on from the groups of a new column to the columns that make it.
func (r *newRow) findNodes() {
	r.nodes = r.WalkGroups(r.Likelihood.Parts()...)
	for _, column := range slices.Backward(r.NewColumns) {
		if r.isRead(column.Grouping) {
			r.nodes = expr.Walk(append(r.nodes, column.Formula)...)
		}
	}
}

// describe lists the fields that were needed. One that cannot be read is the cause of any other problem.
func (r *newRow) describe(p *Prediction) {
	p.Problem = r.problem
	for _, column := range r.Columns {
		f := r.fields[column]
		if f == nil {
			continue
		}
		p.Fields = append(p.Fields, f)
		if f.Problem != nil {
			p.Problem = f.Problem
		}
		if grouping := column.Grouping; grouping != nil && r.effectsOf(grouping) != nil && grouping.Domain != r.Rows {
			if why := r.whyNoNew(grouping); why != "" {
				p.NoNewGroup = append(p.NoNewGroup, Refusal{f.Name, why})
			}
		}
	}
	for read := range r.values {
		p.HasNewRow = p.HasNewRow || read.node.Op == expr.OpInput && read.member == thisRow
	}
}

func (r *newRow) scales(name string, means, news []float64) []Scale {
	family := r.Likelihood.Family
	left := Scale{name, "mean", r.estimate(means, false), r.estimate(news, family.IsDiscrete), family.IsDiscrete}
	if r.Likelihood.MeanIsMedian() {
		left.Meaning = "median"
	}
	inverse, hasInverse := inverseOf(r.Model, r.Value)
	if !hasInverse {
		return []Scale{left}
	}
	own := Scale{inverse.column, left.Meaning, r.estimate(inverse.of(means), false), Estimate{}, false}
	own.New = r.estimate(inverse.of(news), family.IsDiscrete)
	if inverse.isCurved && left.Meaning == "mean" { // a curve keeps a median, and not a mean
		own.Meaning = "back-transformed mean"
		if standard, isStandard := r.Likelihood.Standard(); isStandard && !standard.IsOfLog {
			own.Meaning = "median"
		}
	}
	return []Scale{left, own}
}

// estimate takes the ends of a count's interval from among its draws, so that they are whole.
func (r *newRow) estimate(draws []float64, isCount bool) Estimate {
	r.Pause()
	sorted := slices.Sorted(slices.Values(draws))
	quantile := func(p float64) float64 {
		at := p * float64(len(sorted)-1)
		if isCount {
			return sorted[int(math.Round(at))]
		}
		below, above := sorted[int(at)], sorted[int(math.Ceil(at))]
		return below + (at-math.Floor(at))*(above-below)
	}
	tail := (1 - r.Level) / 2
	return Estimate{stats.Interval{Low: quantile(tail), High: quantile(1 - tail)}, quantile(0.5)}
}
