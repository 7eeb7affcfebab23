// Package sheaf draws a model's posterior over its data.
package sheaf

import (
	"slices"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/mcmc/draws"
	"bayeslab/mcmc/model"
	"bayeslab/mcmc/model/data"
)

// A Posterior is a model with its draws.
type Posterior struct {
	*model.Model
	Table *data.Table
	Draws draws.Array
	Level float64 // of intervals
	Pause func()

	Seed      int  // of replicated data
	IsPrior   bool // the draws are the prior's
	IsPreview bool // they are few, for the sake of a drag
}

// A Choice is what a figure shows, by name. Whatever is blank or not on offer takes its default.
type Choice struct{ Outcome, X, By, Group string }

// Nothing is the choice of no groups, or of no single group.
const Nothing = "(none)"

// An Offer is the names that each part of a choice may take.
type Offer struct{ Outcomes, Xs, Bys, Groups []string }

// A Figure is one outcome, against one predictor and by the groups of another.
type Figure struct {
	Chosen Choice
	Offer  Offer
	Marked []int // rows that are to have a triangle

	*outcome
	x, by *predictor // each may be nil
	group int        // the level of by that is singled out, or −1
}

// mostColours is the most groups that each have a colour.
const mostColours = 4

// New gives nil where the model has no data that can be drawn.
func New(posterior Posterior, wanted Choice) *Figure {
	if !CanDraw(posterior.Model) {
		return nil
	}
	drawable, names := Outcomes(posterior.Model)
	f := &Figure{group: -1, Offer: Offer{Outcomes: names}}
	at := max(slices.Index(f.Offer.Outcomes, wanted.Outcome), 0)
	f.Chosen.Outcome, f.outcome = f.Offer.Outcomes[at], newOutcome(posterior, drawable[at])
	if len(f.predictors) > 0 {
		f.chooseX(wanted.X)
		f.chooseBy(wanted.By)
		f.chooseGroup(wanted.Group)
	}
	return f
}

func (f *Figure) chooseX(wanted string) {
	f.x = f.predictors[0]
	for _, p := range f.predictors {
		if f.row != nil && !f.row.isPooled && p != f.row { // no other row could stand in for one
			continue
		}
		f.Offer.Xs = append(f.Offer.Xs, p.name)
		if p.name == wanted || len(f.Offer.Xs) == 1 {
			f.x = p
		}
	}
	f.Chosen.X = f.x.name
}

func (f *Figure) chooseBy(wanted string) {
	for _, p := range f.predictors {
		hasLines := f.x.isNumeric() && !f.x.isFixedBy(p)
		hasColours := len(p.labels) <= mostColours && f.x.labels != nil && len(f.x.labels) <= mostInOrder
		if p == f.x || p == f.row || len(p.labels) < 2 || p.isIndirect || !hasLines && !hasColours {
			continue
		}
		f.Offer.Bys = append(f.Offer.Bys, p.name)
		isLikelier := f.by == nil || f.by.grouping == nil && p.grouping != nil && f.by.name != wanted
		if p.name == wanted || isLikelier && wanted != Nothing {
			f.by = p
		}
	}
	f.Chosen.By = Nothing
	if f.by != nil {
		f.Chosen.By = f.by.name
	}
	if f.Offer.Bys != nil {
		f.Offer.Bys = append(f.Offer.Bys, Nothing)
	}
}

// chooseGroup singles out one of many. Where they are not pooled there is no typical one, so it takes the largest.
func (f *Figure) chooseGroup(wanted string) {
	if !f.hasManyLines() {
		return
	}
	f.Offer.Groups, f.group = f.by.labels, slices.Index(f.by.labels, wanted)
	if f.by.isPooled {
		f.Offer.Groups = append([]string{Nothing}, f.by.labels...)
	} else if f.group < 0 {
		f.group = int(f.by.usual())
	}
	f.Chosen.Group = Nothing
	if f.group >= 0 {
		f.Chosen.Group = f.by.labels[f.group]
	}
}

func (f *Figure) hasManyLines() bool { return f.by != nil && len(f.by.labels) > mostColours }

// Make gives the chart and its sentence.
func (f *Figure) Make() (chart.Chart, markup.HTML) {
	switch {
	case f.x == nil:
		return f.histogram()
	case f.x.labels == nil || f.hasManyLines():
		return f.curves()
	}
	return f.groups()
}
