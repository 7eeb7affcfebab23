// Package dist has the distributions of the model language, with each log density written once, as an expression.
//
// In a density, the terms that must be worked out for every row come first, and a factor that is a single number
// stands on the left, so that expr.Sum can take the rest out of its loop.
package dist

import (
	"math"
	"strings"

	"bayeslab/mcmc"
	"bayeslab/mcmc/model/expr"
)

// A Range is the numbers that a variable or an argument may take.
type Range uint8

// The ranges.
const (
	Real        Range = iota
	Positive          // above 0
	NonNegative       // 0 or above
	Chance            // from 0 to 1
	Count             // 0, 1, 2…
)

// Contains reports whether a number is in the range.
func (r Range) Contains(x float64) bool {
	switch {
	case math.IsNaN(x) || math.IsInf(x, 0):
		return false
	case r == Positive:
		return x > 0
	case r == Chance:
		return x >= 0 && x <= 1
	case r == Count:
		return x >= 0 && x == math.Floor(x)
	}
	return r == Real || x >= 0
}

// An Argument is one of a family's arguments.
type Argument struct {
	Name  string // as a student knows it: "mean", "sd", "rate"
	Range Range
}

// A Family is a distribution whose arguments have yet to be given.
type Family struct {
	Name       string // as it is written: "half_normal"
	Arguments  []Argument
	Support    Range // of the variable, which Bounds may narrow
	IsDiscrete bool  // so it is for data only
	IsImproper bool  // flat() and half_flat()

	logDensity func(x *node, args []*node) *node         // nil where the density is level between its bounds
	ends       func(args []*node) (low, high *node)      // nil where Support says it all
	typical    func(args []*node) (centre, spread *node) // the centre is the mean, unless mean or usesMedian is set
	mean       func(args []*node) *node
	usesMedian bool

	isShifted bool    // the last two arguments are a location and a scale
	ofLog     *Family // that of log x, where it is shifted

	// logTails is log P(X ≤ x) and log P(X > x), for an x within the support and short of its upper end.
	logTails func(x float64, args []float64) (below, above float64)
	// draw is quicker than inverting logTails, and may be nil.
	draw func(args []float64, random *mcmc.Random) float64
}

// Signature is such as "normal(mean, sd)".
func (f *Family) Signature() string {
	var names []string
	for _, argument := range f.Arguments {
		names = append(names, argument.Name)
	}
	return f.Name + "(" + strings.Join(names, ", ") + ")"
}

// HasTrials reports a count of successes, whose first argument is the number of trials.
func (f *Family) HasTrials() bool { return len(f.Arguments) > 0 && f.Arguments[0].Range == Count }

type node = expr.Node

// Families lists them all.
var Families = []*Family{
	normal, studentT, cauchy, laplace, lognormal, exponential, gamma, inverseGamma, weibull, beta, uniform,
	halfNormal, halfCauchy, halfStudentT, flat, halfFlat,
	bernoulli, binomial, betaBinomial, poisson, negativeBinomial,
}

// Named finds a family, in any letter case, or gives nil.
func Named(name string) *Family {
	for _, family := range Families {
		if strings.EqualFold(family.Name, name) {
			return family
		}
	}
	return nil
}

// A Distribution is a family with its arguments. Each is a single number, or all share the variable's domain.
type Distribution struct {
	Family    *Family
	Args      []*expr.Node
	Low, High *expr.Node // of a truncation, and each nil without one
}

func (d Distribution) isTruncated() bool { return d.Low != nil || d.High != nil }

// IsImproper reports a density with no finite total. A flat one between two bounds is proper.
func (d Distribution) IsImproper() bool {
	low, high := d.Bounds()
	return d.Family.IsImproper && (low == nil || high == nil)
}

// LogDensity has every normalising term, that of a truncation too. The caller sees to it that x is within Bounds,
// where those are known. It is −Inf or NaN, and never finite, where an argument is out of its range.
func (d Distribution) LogDensity(x *expr.Node) *expr.Node {
	low, high := d.Bounds()
	density := zero
	switch {
	case d.IsImproper():
	case d.Family.logDensity == nil:
		density = expr.Sub(expr.If(expr.Less(low, high), zero, impossible), expr.Log(expr.Sub(high, low)))
	case d.isTruncated():
		density = expr.Sub(d.Family.logDensity(x, d.Args), d.logMass())
	default:
		density = d.Family.logDensity(x, d.Args)
	}
	if low != nil && low.Varies {
		density = expr.Add(density, expr.If(expr.Less(x, low), impossible, zero))
	}
	if high != nil && high.Varies {
		density = expr.Add(density, expr.If(expr.Less(high, x), impossible, zero))
	}
	return density
}

// OwnBounds are the ends of the support, before any truncation. Each is nil where there is none.
func (d Distribution) OwnBounds() (low, high *expr.Node) {
	switch {
	case d.Family.ends != nil:
		low, high = d.Family.ends(d.Args)
	case d.Family.Support == Chance:
		low, high = zero, one
	case d.Family.Support != Real:
		low = zero
	}
	return low, high
}

// Bounds are OwnBounds, within any truncation.
func (d Distribution) Bounds() (low, high *expr.Node) {
	low, high = d.OwnBounds()
	if low == nil {
		low = d.Low
	} else if d.Low != nil {
		low = expr.If(expr.Less(low, d.Low), d.Low, low)
	}
	if high == nil {
		high = d.High
	} else if d.High != nil {
		high = expr.If(expr.Less(d.High, high), d.High, high)
	}
	return low, high
}

// Typical is a value near the middle, and how far from it others lie, both before any truncation.
// They are always finite, even for a Cauchy. An improper family gives 0 or 1, and 1.
func (d Distribution) Typical() (centre, spread *expr.Node) { return d.Family.typical(d.Args) }

// Standard describes an untruncated family for which x, or log x, is location + scale × a standard variable.
type Standard struct {
	Location, Scale *expr.Node
	IsOfLog         bool
	HasHeavyTails   bool
	LogDensity      func(standard *expr.Node) *expr.Node
}

// Standard holds for normal, student_t, cauchy, laplace and lognormal, where they are not truncated.
func (d Distribution) Standard() (standard Standard, ok bool) {
	family := d.Family
	if family.ofLog != nil {
		family = family.ofLog
	}
	if !family.isShifted || d.isTruncated() {
		return Standard{}, false
	}
	location, scale := locationAndScale(d.Args)
	unit := Distribution{Family: family, Args: withLocationAndScale(d.Args[:len(d.Args)-2], zero, one)}
	return Standard{location, scale, family != d.Family, family == studentT || family == cauchy, unit.LogDensity}, true
}

// Mean is what a figure draws as the fit: the mean, or the median where that is missing or awkward.
func (d Distribution) Mean() *expr.Node {
	switch {
	case d.IsImproper():
	case d.isTruncated() || d.Family.usesMedian:
		return d.median()
	case d.Family.mean != nil:
		return d.Family.mean(d.Args)
	}
	centre, _ := d.Typical()
	return centre
}

// MeanIsMedian reports where Mean gives the median.
func (d Distribution) MeanIsMedian() bool {
	return !d.IsImproper() && (d.isTruncated() || d.Family.usesMedian || d.Family == cauchy)
}
