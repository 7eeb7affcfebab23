package formats

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"bayeslab/app/table"
	"bayeslab/mcmc/draws"
)

// largest keeps the squares of draws, and their sums, finite.
const largest = 1e100

// A fileFault is an error at a line of one file.
type fileFault struct {
	error
	layout *layout
}

func (f fileFault) Unwrap() error { return f.error }

// gather parses each column once, and copies its pieces into place.
func (c *collector) gather(progress func(float64)) (*draws.File, error) {
	length, err := c.length()
	if err != nil {
		return nil, err
	}
	result := &draws.File{
		Array:  draws.New(make([]string, len(c.quantities)), len(c.chains), length),
		Method: c.files[0].layout.method, MaxTreeDepth: c.files[0].layout.maxTreeDepth,
	}
	for i, f := range c.files {
		for index, pieces := range f.pieces {
			if err := c.fill(result.Array, f.layout, f.layout.columns[index], pieces); err != nil {
				return nil, fileFault{err, f.layout}
			}
			if index%(len(f.pieces)/20+1) == 0 {
				progress((float64(i) + float64(index)/float64(len(f.pieces))) / float64(len(c.files)))
			}
		}
		result.Warmup = max(result.Warmup, f.layout.warmup)
		if f.layout.maxTreeDepth != result.MaxTreeDepth {
			result.MaxTreeDepth = 0
			c.ask.Note("The files have different limits on tree depth, so none is used.")
		}
	}
	if result.Warmup >= length {
		return nil, fmt.Errorf("There is only warm-up in it: %s, of the %d that its comments announce.",
			counted(length, "draw"), result.Warmup)
	}
	return result, c.keepParameters(&result.Array)
}

func (c *collector) fill(array draws.Array, l *layout, from column, pieces []piece) error {
	if len(pieces) == 0 {
		return nil
	}
	read := from.Numbers
	if from.role == divergence && !from.Type().IsNumeric() {
		read = from.YesNo
	}
	values, firstFault := read()
	for _, p := range pieces {
		into, q := array.Chain(p.quantity, p.chain)[p.start:], &c.quantities[p.quantity]
		for i, row := range p.rows {
			into[i] = values[row]
			if math.Abs(into[i]) <= largest {
				continue
			}
			cause, isNumber := whyUnusable(from.Text(int(row)), into[i], l.blankIsNaN)
			switch {
			case !isNumber && table.LineOf(firstFault) == l.Line(int(row)):
				return firstFault
			case !isNumber:
				return from.Fault(int(row), cause)
			case q.unusable == nil:
				q.unusable = fileFault{from.Fault(int(row), cause), l}
			}
		}
	}
	return nil
}

// whyUnusable tells what a sampler may have written from a cell that is broken.
func whyUnusable(text string, value float64, blankIsNaN bool) (cause string, isNumber bool) {
	switch {
	case !math.IsNaN(value):
		return "is beyond 1e100, which is the limit", true
	case isNonFinite(text) || text == "" && blankIsNaN:
		return "is not a finite number", true
	}
	return "is not a number", false
}

// isNaN knows the spellings of C++, Python, Julia and R.
func isNaN(text string) bool {
	return text == "NA" || strings.EqualFold(strings.TrimLeft(text, "+-"), "nan")
}

func isNonFinite(text string) bool {
	size := strings.TrimLeft(text, "+-")
	return isNaN(text) || strings.EqualFold(size, "inf") || strings.EqualFold(size, "infinity")
}

// keepParameters moves the sampler's reports out of the array, and closes up the usable parameters.
func (c *collector) keepParameters(array *draws.Array) error {
	var names []string
	var unusable []quantity
	for at, q := range c.quantities {
		values := array.Variable(at)
		switch {
		case q.unusable != nil && q.role == divergence:
			return q.unusable
		case q.unusable != nil:
			unusable = append(unusable, q)
		case q.role == divergence:
			array.Diverged = converted(values, func(x float64) bool { return x != 0 })
		case q.role == treeDepth:
			array.TreeDepth = converted(values, func(x float64) uint8 { return uint8(min(max(x, 0), math.MaxUint8)) })
		case q.role == energy:
			array.Energy = converted(values, func(x float64) float64 { return x })
		default:
			for chain := range values {
				copy(array.Chain(len(names), chain), values[chain])
			}
			names = append(names, q.name)
		}
	}
	array.Names = names
	firstParameter := slices.IndexFunc(unusable, func(q quantity) bool { return q.role == parameter })
	switch {
	case len(names) == 0 && firstParameter >= 0:
		return unusable[firstParameter].unusable
	case len(names) == 0:
		return errors.New("There are no draws in it.")
	}
	c.noteUnusable(unusable)
	return nil
}

func (c *collector) noteUnusable(unusable []quantity) {
	const mostNamed = 5
	for _, q := range unusable[:min(len(unusable), mostNamed)] {
		fault, _ := errors.AsType[fileFault](q.unusable)
		c.ask.Note(fmt.Sprintf("Left out and not judged: %s. In %s: %s", q, quoted(fault.layout.Name), fault.error))
	}
	if len(unusable) > mostNamed {
		c.ask.Note(fmt.Sprintf("So are %d more that are not finite in every draw.", len(unusable)-mostNamed))
	}
}

func converted[T any](chains [][]float64, convert func(float64) T) [][]T {
	result := draws.Column[T](len(chains), len(chains[0]))
	for chain, values := range chains {
		for draw, x := range values {
			result[chain][draw] = convert(x)
		}
	}
	return result
}
