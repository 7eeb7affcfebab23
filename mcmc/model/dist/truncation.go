package dist

import (
	"bayeslab/mcmc/model/expr"
)

// logMass is the log of the chance that a truncation keeps.
func (d Distribution) logMass() *node {
	if d.Family.IsDiscrete && d.High == nil && d.Low.Is(1) { // a common case, which needs no call for each row
		return logOneLessExp(d.Family.logDensity(zero, d.Args))
	}
	if d.Family.isShifted {
		d = d.standardised()
	}
	family := d.Family
	evaluate := func(values []float64) float64 { return numericOf(family, values).logMass() }
	partial := func(call *node, arg int) *node {
		if arg >= 2 {
			return expr.Call(centralDifference(evaluate, arg, family.Arguments[arg-2].Range), call.Args...)
		}
		if family.IsDiscrete {
			return zero
		}
		densityAtBound := expr.Exp(expr.Sub(family.logDensity(call.Args[arg], call.Args[2:]), call))
		if arg == 0 {
			return expr.Neg(densityAtBound)
		}
		return densityAtBound
	}
	return expr.Call(&expr.Function{Evaluate: evaluate, Partial: partial}, d.Nodes()...)
}

// standardised moves the location and the scale into the bounds, whose derivatives are exact.
func (d Distribution) standardised() Distribution {
	location, scale := locationAndScale(d.Args)
	standardise := func(bound *node) *node {
		if bound == nil {
			return nil
		}
		return expr.Div(expr.Sub(bound, location), scale)
	}
	args := withLocationAndScale(d.Args[:len(d.Args)-2], zero, one)
	return Distribution{d.Family, args, standardise(d.Low), standardise(d.High)}
}

// centralDifference is the slope of f in one argument, over a step that stays within that argument's range.
// A small error in a gradient cannot bias the draws, since the sampler corrects for it with the density.
func centralDifference(f func([]float64) float64, arg int, within Range) *expr.Function {
	return &expr.Function{Evaluate: func(values []float64) float64 {
		x, step := values[arg], 1e-5
		switch within {
		case Real:
		case Chance:
			step *= min(x, 1-x)
		default:
			step *= x
		}
		before, after := x-step, x+step
		if before == after {
			return 0 // at the very end of its range, where a link has no slope either
		}
		moved := append([]float64(nil), values...)
		moved[arg] = after
		rise := f(moved)
		moved[arg] = before
		return (rise - f(moved)) / (after - before)
	}}
}

func (d Distribution) median() *node {
	evaluate := func(values []float64) float64 { return numericOf(d.Family, values).quantile(0.5) }
	return expr.Call(&expr.Function{Evaluate: evaluate}, d.Nodes()...)
}
