package sheaf

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"bayeslab/mcmc/model"
	"bayeslab/mcmc/model/expr"
)

// An Evaluator works a node out for draw after draw, in the same memory.
type Evaluator struct {
	Posterior
	inputs []input
	steps  []step
	known  expr.Known
	result []float64
	cost   int // of one draw, in simple operations
	others others
}

type input struct {
	*model.Parameter
	values []float64
}

type step struct {
	node    *expr.Node
	results []float64
	args    [][]float64
}

// costOfACall is about that of a median, which is found by bisection.
const costOfACall = 300

const operationsInAPause = 20_000

// NewEvaluator needs only the posterior's Model, Draws and Pause. The draws may be any of that model, such as its
// prior's. Further nodes are worked out along with the root, and are read from Known.
func NewEvaluator(posterior Posterior, root *expr.Node, further ...*expr.Node) *Evaluator {
	known := expr.Known{}
	e := &Evaluator{Posterior: posterior, known: known, cost: 1}
	for _, n := range expr.Walk(append([]*expr.Node{root}, further...)...) {
		if !n.Varies {
			continue
		}
		s := step{node: n, results: make([]float64, n.Domain.Len())}
		known[n] = s.results
		e.cost += len(s.results)
		switch n.Op {
		case expr.OpInput:
			e.inputs = append(e.inputs, input{e.ParameterOf(n), s.results})
			continue
		case expr.OpCall:
			e.cost += costOfACall * len(s.results)
		}
		for _, arg := range n.Args {
			s.args = append(s.args, expr.Evaluate(arg, known))
		}
		e.steps = append(e.steps, s)
	}
	e.result = expr.Evaluate(root, known)
	return e
}

// InDraw counts the draws through all the chains. Its result lasts until the next call.
func (e *Evaluator) InDraw(draw int) []float64 {
	length := e.Draws.Len()
	for _, in := range e.inputs {
		for place := range in.values {
			in.values[place] = e.Draws.Chain(in.First+place, draw/length)[draw%length]
		}
	}
	for _, s := range e.steps {
		if len(s.results) > operationsInAPause {
			e.Pause()
		}
		s.node.Compute(s.results, s.args)
	}
	return e.result
}

// Cost is that of one draw, in simple operations.
func (e *Evaluator) Cost() int { return e.cost }

// InDraws gives the results of draws from all over the run: as many as a budget of operations allows, within limits.
func (e *Evaluator) InDraws(budget, fewest, most int) [][]float64 {
	total := e.Draws.Chains() * e.Draws.Len()
	results := make([][]float64, min(max(budget/e.cost, fewest), most, total))
	for i := range results {
		if i%(1+operationsInAPause/e.cost) == 0 {
			e.Pause()
		}
		results[i] = slices.Clone(e.InDraw(i * total / len(results)))
	}
	return results
}

// Mean is that of the results of InDraws, without holding them all.
func (e *Evaluator) Mean(budget, fewest, most int) []float64 {
	total := e.Draws.Chains() * e.Draws.Len()
	count, mean := min(max(budget/e.cost, fewest), most, total), make([]float64, len(e.result))
	for i := range count {
		e.Pause()
		floats.AddScaled(mean, 1/float64(count), e.InDraw(i*total/count))
	}
	return mean
}

func meanOf(results [][]float64) []float64 {
	mean := make([]float64, len(results[0]))
	for _, values := range results {
		floats.Add(mean, values)
	}
	floats.Scale(1/float64(len(results)), mean)
	return mean
}

// spreadOut picks up to so many results, evenly.
func spreadOut[T any](results []T, most int) []T {
	picked := make([]T, min(most, len(results)))
	for i := range picked {
		picked[i] = results[i*len(results)/len(picked)]
	}
	return picked
}
