package predict

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"bayeslab/app/number"
	"bayeslab/app/setting"
	"bayeslab/mcmc/model/dist"
	"bayeslab/mcmc/model/expr"
)

// blame names the numbers that some nodes rest on: those outside the data's range, if any are.
func (r *newRow) blame(roots ...*expr.Node) string {
	nodes := r.WalkGroups(roots...)
	var all, outside []string
	for _, column := range r.Columns {
		if f := r.fields[column]; f != nil && slices.Contains(nodes, column.Node) {
			clause := setting.Quote(f.Name) + " at " + number.Exact(f.number)
			all = append(all, clause)
			if f.IsOutside() {
				outside = append(outside, clause)
			}
		}
	}
	switch {
	case outside != nil:
		return "With " + setting.And(outside)
	case all != nil:
		return "With " + setting.And(all)
	}
	return "Here"
}

// mishap says why an operation on known numbers has no finite result.
func mishap(op expr.Op, args [][]float64) string {
	x := args[0][0]
	switch {
	case op == expr.OpLog || op == expr.OpCall:
		return "takes the log of " + number.Short(x) + ", and a log needs a number above 0"
	case op == expr.OpLog1p:
		return "takes the log of " + number.Short(1+x) + ", and a log needs a number above 0"
	case op == expr.OpSqrt || op == expr.OpPow && x < 0:
		return "takes a root of " + number.Short(x) + ", which is negative"
	case op == expr.OpDiv && args[1][0] == 0 || op == expr.OpPow && x == 0:
		return "divides by 0"
	}
	return "makes a number too large to hold"
}

var rangeWords = map[dist.Range]string{
	dist.Real: "a finite number", dist.Positive: "a finite number above 0", dist.NonNegative: "a finite number, 0 or more",
	dist.Chance: "from 0 to 1", dist.Count: "a whole number, 0 or more",
}

func (r *newRow) checkArguments(d dist.Distribution, m member) {
	for i, argument := range d.Family.Arguments {
		values := r.at(d.Args[i], m)
		bad := floats.Count(func(x float64) bool { return !argument.Range.Contains(x) }, values)
		if bad == 0 {
			continue
		}
		fault := "is not in " + number.Percent(float64(bad)/float64(len(values))) + " of the draws"
		switch len(values) {
		case 1:
			fault = "would be " + number.Exact(values[0])
		case bad:
			fault = "is not in any draw"
		}
		r.fail(r.blame(d.Args[i]) + ", there is no prediction: the " + argument.Name + " of " + d.Family.Name +
			" must be " + rangeWords[argument.Range] + ", and " + fault + ".")
	}
}
