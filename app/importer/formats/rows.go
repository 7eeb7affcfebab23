package formats

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"bayeslab/app/number"
	"bayeslab/app/setting"
)

// A run is the rows of one chain, in order. In long form, it is those about one variable or element.
type run struct {
	chain    string
	variable string
	element  []string // a label for each dimension
	rows     []int32
}

var tooManyChains = fmt.Sprintf("more than %d chains, which is the most that can be shown", setting.MaxChains)

// runs sorts the rows by chain, variable and element.
func (l *layout) runs() ([]*run, error) {
	chainAt, dimensions := l.chainLabels(), l.with(dimension)
	variableAt := l.variableAt
	if named := l.with(variableName); len(named) > 0 {
		variableAt = named[0].Text
	}
	var runs []*run
	var key []byte
	byKey, chains := map[string]*run{}, map[string]bool{}
	for row := range l.Used() {
		chain, variable := chainAt(row), ""
		if variableAt != nil {
			variable = variableAt(row)
		}
		key = append(append(append(key[:0], chain...), 0), variable...)
		for _, c := range dimensions {
			key = append(append(key, 0), c.Text(row)...)
		}
		r := byKey[string(key)]
		if r == nil {
			chains[chain] = true
			if len(chains) > setting.MaxChains {
				return nil, l.Errorf(row, "there are %s", tooManyChains)
			}
			r = &run{chain: chain, variable: variable}
			for _, c := range dimensions {
				r.element = append(r.element, c.Text(row))
			}
			byKey[string(key)], runs = r, append(runs, r)
		}
		r.rows = append(r.rows, int32(row))
	}
	return runs, l.checkOrder(runs)
}

// chainLabels gives the chain of each row. With no column for it, a repeated heading starts a new chain.
func (l *layout) chainLabels() func(row int) string {
	if numbers := l.with(chainNumber); len(numbers) > 0 {
		return numbers[0].Text
	}
	if pairs := l.with(chainAndDraw); len(pairs) > 0 {
		return func(row int) string {
			chain, _ := splitPair(pairs[0].Text(row))
			return chain
		}
	}
	if len(l.Breaks) == 0 {
		return func(int) string { return "" }
	}
	return func(row int) string {
		breaksBefore, _ := slices.BinarySearch(l.Breaks, row+1)
		return strconv.Itoa(breaksBefore + 1)
	}
}

// drawNumbers is nil if no column gives them.
func (l *layout) drawNumbers() ([]float64, error) {
	if numbers := l.with(drawNumber); len(numbers) > 0 {
		return numbers[0].Counts()
	}
	pairs := l.with(chainAndDraw)
	if len(pairs) == 0 {
		return nil, nil
	}
	numbers := make([]float64, l.Len())
	for row := range l.Used() {
		_, draw := splitPair(pairs[0].Text(row))
		whole, err := strconv.Atoi(draw)
		if err != nil {
			return nil, pairs[0].Fault(row, "is not a chain and a draw, such as (0, 17)")
		}
		numbers[row] = float64(whole)
	}
	return numbers, nil
}

func (l *layout) checkOrder(runs []*run) error {
	numbers, err := l.drawNumbers()
	if numbers == nil || err != nil {
		return err
	}
	for _, r := range runs {
		latest := math.Inf(-1)
		for _, row := range r.rows {
			if numbers[row] <= latest {
				return l.Errorf(int(row), "draw %s comes after draw %s in its chain. "+
					"Sort the rows by draw, and give each chain a number of its own",
					number.Plain(numbers[row]), number.Plain(latest))
			}
			latest = numbers[row]
		}
	}
	return nil
}

// elementName is such as theta[1,2].
func elementName(variable string, element []string) string {
	if len(element) == 0 {
		return variable
	}
	return variable + "[" + strings.Join(element, ",") + "]"
}
