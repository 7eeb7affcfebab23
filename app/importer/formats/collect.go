package formats

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"bayeslab/app/number"
	"bayeslab/app/reading"
	"bayeslab/app/setting"
)

// A collector first notes where every value belongs, so that wrong shapes are refused before any number is parsed.
type collector struct {
	ask        *reading.Asker
	files      []file
	chains     []string // as a message names them
	quantities []quantity
	indexOf    map[identity]int
	values     int
}

// An identity is a parameter by its name, or a report of the sampler by its role alone.
type identity struct {
	role role
	name string
}

// A quantity has a value in every draw.
type quantity struct {
	identity
	lengths  [setting.MaxChains]int // by chain
	unusable error                  // its first value that is not finite
}

func (q quantity) String() string {
	switch {
	case q.role != parameter:
		return "column for " + string(q.role)
	case q.name == "":
		return "unnamed parameter"
	}
	return quoted(q.name)
}

type file struct {
	layout  *layout
	pieces  [][]piece      // by column
	chainOf map[string]int // by its label in this file
}

// A piece is some cells of a column, and where in the array they go.
type piece struct {
	rows                   []int32
	quantity, chain, start int
}

func newCollector(ask *reading.Asker) *collector {
	return &collector{ask: ask, indexOf: map[identity]int{}}
}

func (c *collector) add(l *layout) error {
	if l.err != nil {
		return l.err
	}
	parameters := l.with(parameter)
	if len(parameters) == 0 {
		return l.Errorf(0, "no column holds draws. They must be numbers")
	}
	if l.CountUsed() == 0 {
		return errors.New("There are no draws in it.")
	}
	c.values += len(parameters) * l.CountUsed()
	if c.values > MaxValues {
		return fmt.Errorf("There are more than %s values in all, which is the limit. Thin the draws, or save fewer "+
			"parameters.", number.Exact(MaxValues))
	}
	if len(c.files) > 0 && l.method != c.files[0].layout.method {
		first := c.files[0].layout
		return fmt.Errorf("It was made by %s, but %s by %s.",
			cmp.Or(l.method, "MCMC"), quoted(first.Name), cmp.Or(first.method, "MCMC"))
	}
	c.files = append(c.files, file{layout: l, pieces: make([][]piece, len(l.columns)), chainOf: map[string]int{}})
	if l.rowsAreChains {
		return c.addRows(l, parameters)
	}
	return c.addColumns(l)
}

func (c *collector) addRows(l *layout, parameters []*column) error {
	for row := range l.Used() {
		rows, chain := []int32{int32(row)}, fmt.Sprintf("line %d", l.Line(row))
		for _, draw := range parameters {
			if err := c.place(draw, rows, identity{role: parameter}, chain); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c *collector) addColumns(l *layout) error {
	runs, err := l.runs()
	if err != nil {
		return err
	}
	isAlone := len(l.with(parameter)) == 1
	for i := range l.columns {
		values := &l.columns[i]
		if !values.role.isGathered() {
			continue
		}
		for _, r := range ownRuns(values, runs) {
			rows := r.rows
			for values.chain != "" && len(rows) > 1 && values.Text(int(rows[len(rows)-1])) == "" {
				rows = rows[:len(rows)-1] // a chain that is shorter than those beside it
			}
			id := identify(values, r, isAlone)
			if id.role == unused {
				continue
			}
			if err := c.place(values, rows, id, chainName(values, r)); err != nil {
				return err
			}
		}
	}
	return nil
}

func identify(values *column, r *run, isAlone bool) identity {
	id := identity{values.role, elementName(values.variable, r.element)}
	switch {
	case r.variable == "" || id.role != parameter:
	case isAlone:
		id = identity{stanRole(r.variable), elementName(r.variable, slices.DeleteFunc(slices.Clone(r.element), isNaN))}
	default:
		id.name = elementName(values.variable, append([]string{r.variable}, r.element...))
	}
	if !id.role.isGathered() {
		return identity{role: unused}
	}
	if id.role != parameter {
		id.name = ""
	}
	return id
}

func chainName(values *column, r *run) string {
	if r.chain == "" {
		return values.chain
	}
	return strings.TrimSpace(values.chain + " chain " + r.chain)
}

// place puts cells of the latest file at the end of a chain.
func (c *collector) place(values *column, rows []int32, id identity, chainName string) error {
	f := c.files[len(c.files)-1]
	chain, isKnown := f.chainOf[chainName]
	if !isKnown {
		if len(c.chains) == setting.MaxChains {
			return fmt.Errorf("There are %s.", tooManyChains)
		}
		chain = len(c.chains)
		f.chainOf[chainName] = chain
		c.chains = append(c.chains, strings.TrimPrefix(chainName+" of "+quoted(f.layout.Name), " of "))
	}
	at, isKnown := c.indexOf[id]
	if !isKnown {
		at = len(c.quantities)
		c.indexOf[id], c.quantities = at, append(c.quantities, quantity{identity: id})
	}
	q := &c.quantities[at]
	start := q.lengths[chain]
	if start > 0 && !f.layout.rowsAreChains {
		return fmt.Errorf("There is more than one %s in a chain. Mark %s as unused, or give it another role.", q, values)
	}
	if start+len(rows) > setting.MaxDraws {
		return f.layout.Errorf(int(rows[setting.MaxDraws-start]), "a chain has more than %s, which is the limit",
			counted(setting.MaxDraws, "draw"))
	}
	q.lengths[chain] += len(rows)
	f.pieces[values.Index] = append(f.pieces[values.Index], piece{rows, at, chain, start})
	return nil
}

// length is that of every chain of every quantity.
func (c *collector) length() (int, error) {
	if len(c.quantities) == 0 {
		return 0, errors.New("There are no draws in it.")
	}
	first := c.quantities[0]
	length := first.lengths[0]
	for i, q := range c.quantities {
		for chain, name := range c.chains {
			switch found := q.lengths[chain]; {
			case found == 0:
				return 0, fmt.Errorf("There is no %s in %s. Every chain must have the same columns.", q, name)
			case found != length && i == 0:
				return 0, fmt.Errorf("The chains are of unequal length: %s has %s, but %s has %s. Cut them to the same length.",
					c.chains[0], counted(length, "draw"), name, number.Exact(float64(found)))
			case found != length:
				return 0, fmt.Errorf("The parameters are of unequal length: in %s, %s has %s, but %s has %s.",
					name, first, counted(length, "draw"), q, number.Exact(float64(found)))
			}
		}
	}
	return length, nil
}
