package sheaf

import (
	"math"
	"slices"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/mcmc"
	"bayeslab/mcmc/draws"
	"bayeslab/mcmc/model"
	"bayeslab/mcmc/model/expr"
	"bayeslab/stats"
)

// PriorDraws draws in turn some parameters, which must include all that they rest on. Other variables are left at 0.
func PriorDraws(m *model.Model, parameters []*model.Parameter, seed int, pause func()) draws.Array {
	const budget, fewest, most = 40_000, 100, 1000
	names := m.Names()
	count := min(max(budget/len(names), fewest), most)
	array, known := draws.New(names, 1, count), expr.Known{}
	randoms := make([]*mcmc.Random, len(parameters)) // one each, so that dragging one prior leaves the others' draws
	for i, parameter := range parameters {
		randoms[i] = mcmc.NewRandom(seed, streams, 0, parameter.First)
	}
	for draw := range count {
		pause()
		clear(known)
		for i, parameter := range parameters {
			known[parameter.Node] = parameter.Prior.Draws(parameter.Node.Domain.Len(), known, randoms[i])
			for place, value := range known[parameter.Node] {
				array.Chain(parameter.First+place, 0)[draw] = value
			}
		}
	}
	return array
}

// source is where the draws are from, which is also their colour.
func (p Posterior) source() string {
	if p.IsPrior {
		return "prior"
	}
	return "posterior"
}

// A forecast is where the prior expects new observations, for the rows of each of some cells.
type forecast struct {
	ranges []stats.Interval // empty for a cell with no values
	lost   float64          // the share of values that could not be drawn
}

// forecast gives each cell the same random numbers, so that cells which the prior treats alike look alike.
func (o *outcome) forecast(cells ...[]int) forecast {
	const budget, fewest, most = 16_000, 60, 1000
	values, tried, lost := make([][]float64, len(cells)), 0.0, 0.0
	replicator := NewReplicator(o.Posterior, Narrowed(o.Observation, slices.Concat(cells...)))
	for draw := range replicator.Affords(budget, fewest, most) {
		o.Pause()
		replicator.InDraw(draw)
		place, stream := 0, mcmc.NewRandom(o.Seed, streams, 3, draw)
		for cell, rows := range cells {
			random := *stream
			for _, row := range rows {
				y := replicator.Given.Draw(place, &random)
				place, tried = place+1, tried+1
				switch {
				case math.IsNaN(y):
					lost++
				case o.weights == nil:
					values[cell] = append(values[cell], y)
				case o.weights[row] > 0: // a row with no trials has no share
					values[cell] = append(values[cell], y/o.weights[row])
				}
			}
		}
	}
	f := forecast{lost: lost / tried}
	for _, ys := range values {
		o.Pause()
		f.ranges = append(f.ranges, Middle(ys, o.Level))
	}
	return f
}

// farthest stands in for an infinite end.
const farthest = 1e140

// Middle sorts some values, and gives the central range that holds a share of them. Its ends are among the values.
func Middle(values []float64, share float64) stats.Interval {
	if len(values) == 0 {
		return stats.Empty
	}
	slices.Sort(values)
	outside := int((1 - share) / 2 * float64(len(values)))
	limits := stats.Interval{Low: -farthest, High: farthest}
	return stats.Interval{Low: limits.Clamp(values[outside]), High: limits.Clamp(values[len(values)-1-outside])}
}

// overall is the forecast for all the rows together.
func (o *outcome) overall() forecast {
	const rows = 24
	return o.forecast(SomePlaces(o.Rows.Len(), rows))
}

// cellsOf gives so many rows of each cell that has any, from all through it. A small cell repeats its rows.
func (o *outcome) cellsOf(count, most int, cellOf func(row int) int) [][]int {
	o.Pause()
	cells := make([][]int, count)
	for row := range o.ys {
		cell := cellOf(row)
		cells[cell] = append(cells[cell], row)
	}
	o.Pause()
	for cell, rows := range cells {
		if rows != nil {
			picked := spreadOut(rows, most)
			cells[cell] = slices.Repeat(picked, most)[:most]
		}
	}
	return cells
}

// BeforeTheData opens the sentence of any figure of the prior.
const BeforeTheData = "<strong>This is the prior, before the data.</strong> "

// claim sets the range that the prior predicts against that of the data.
func (o *outcome) claim(overall forecast) markup.HTML {
	expected, data := overall.ranges[0], stats.Empty
	if expected.Low > expected.High {
		return BeforeTheData + "It gives no values that the model can use. "
	}
	if o.isYesOrNo() {
		return BeforeTheData + o.claimOfChances() + Lost(overall.lost) + " "
	}
	o.Pause()
	for _, y := range o.ys {
		if isPlottable(y) {
			data = data.Including(y)
		}
	}
	low, high := number.Apart(data.Low, data.High)
	return BeforeTheData + markup.F("For {}, it expects {} of new values to lie from {}. The data run from {} to {}.{} ",
		o.label, number.Level(o.Level), RangeInWords(expected), low, high, Lost(overall.lost))
}

// claimOfChances is for a yes or no outcome, which any prior expects to lie from 0 to 1.
func (o *outcome) claimOfChances() markup.HTML {
	const rows, budget, nearlySure = 24, 60_000, 0.01
	some := Narrowed(o.Observation, SomePlaces(o.Rows.Len(), rows))
	chances := slices.Concat(NewEvaluator(o.Posterior, some.Likelihood.Args[0]).InDraws(budget, 100, 500)...)
	chances = slices.DeleteFunc(chances, func(p float64) bool { return !chart.Unit.Contains(p) })
	if len(chances) == 0 {
		return ""
	}
	var sure float64
	for _, p := range chances {
		if min(p, 1-p) < nearlySure {
			sure++
		}
	}
	var all tally
	for row := range o.ys {
		all.add(o, row)
	}
	expected := Middle(chances, o.Level)
	sentence := markup.F("It puts {} of the rows’ chances from {} to {}. In the data, {} of rows have a 1.",
		number.Level(o.Level), number.Chance(expected.Low), number.Chance(expected.High), number.Percent(all.mean()))
	if share := sure / float64(len(chances)); share > 0.5 {
		sentence += " More often than not it is over 99% sure of a row’s outcome."
	}
	return sentence
}

// RangeInWords gives the ends of a range that was found from draws, to about the digits that they support.
func RangeInWords(ends stats.Interval) string {
	end := func(x float64) string {
		switch {
		case math.Abs(x) >= farthest:
			return "beyond " + number.Digits(x, 1)
		case x == math.Round(x) && math.Abs(x) < 100:
			return number.Exact(x)
		}
		return number.Digits(x, max(2, number.DigitsToTell(ends.Low, ends.High)+1))
	}
	if ends.Low <= -farthest {
		return end(ends.Low) + " to " + end(ends.High)
	}
	return "about " + end(ends.Low) + " to " + end(ends.High)
}

// Lost tells of the share of values that could not be drawn, if there are any.
func Lost(share float64) markup.HTML {
	if share == 0 {
		return ""
	}
	return markup.F(" That leaves out {} of cases, in which an argument is impossible or too large to work with.",
		number.Chance(share))
}
