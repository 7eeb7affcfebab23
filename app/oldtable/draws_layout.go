package table

import (
	"errors"
	"math"
	"slices"
	"strings"

	"bayeslab/app/setting"
)

// beginsWithChainNumbers recognises long form with no headings: small whole numbers, beside draws that are not.
func (s *sheet) beginsWithChainNumbers() bool {
	allWhole := func(column int, most float64) bool {
		return !slices.ContainsFunc(s.sample, func(r row) bool {
			x, isWhole := digits(r.cell(column))
			return !isWhole || x > most
		})
	}
	return s.width > 1 && s.sampled()[0].gaps && allWhole(0, setting.MaxChains) && !allWhole(s.width-1, math.Inf(1))
}

// valueColumns are either every chain of one parameter, or the chosen parameter.
func (s *sheet) valueColumns(d *drawsSoFar, chain int) ([]*column, error) {
	values := where(s.sampled(), func(c *column) bool {
		bookkeeping := []string{"chain", "chain_id", "draw", "iteration", "iter", "step", "diverging"}
		isBookkeeping := slices.Contains(bookkeeping, bareHeading(c.heading)) || strings.HasSuffix(c.heading, "__")
		isWhereAnIndexGoes := c.index == 0 || c.index == 1 && chain == 0 && s.header == nil
		countsUp := s.width > 1 && !c.gaps && c.filled > 1
		isIndex := isWhereAnIndexGoes && countsUp || Role("index unnamed").fits(c.heading)
		isAllMissing := c.filled == 0 && c.missing > 0 && c.heading != ""
		return (c.isNumeric() || isAllMissing) && c.index != chain && !isBookkeeping && !isIndex
	})
	if len(values) == 0 {
		return nil, lineError(s.firstLine, "no column holds draws. They must be numbers.")
	}
	if len(values) > 1 && chain < 0 && len(s.Files) == 1 {
		layouts := []setting.Option{option("chain", "A chain"), option("parameter", "A parameter")}
		switch s.choose("layout", "Each column is", guessLayout(values), layouts...) {
		case "":
			return nil, ErrUndecided
		case "chain":
			return values, nil
		}
	}

	options := s.options(values)
	for i := range options {
		options[i].Value = options[i].Label // by name, since files may order their columns differently
	}
	if d.Parameter == "" {
		chosen := s.choose("parameter", "Parameter", options[0].Value, options...)
		at := slices.IndexFunc(options, func(o setting.Option) bool { return o.Value == chosen })
		d.Parameter = s.heading(values[at].index)
		d.Unread = len(values) - 1
		return where(values, func(c *column) bool { return s.name(c.index) == chosen })[:1], nil
	}
	if values = where(values, func(c *column) bool { return c.heading == d.Parameter }); len(values) == 0 {
		return nil, errors.New("It has no column " + quote(d.Parameter) + ".")
	}
	return values[:1], nil
}

// guessLayout is "" for numbered headings such as theta1 and theta2, which could be either.
func guessLayout(columns []*column) string {
	stem := func(c *column) string { return strings.TrimRight(fold(c.heading), "0123456789_. ") }
	hasAnotherStem := func(c *column) bool { return stem(c) != stem(columns[0]) }
	switch {
	case len(named(columns, "chain run")) == len(columns):
		return "chain"
	case len(columns) > setting.MaxChains, slices.ContainsFunc(columns, hasAnotherStem):
		return "parameter"
	case stem(columns[0]) == "" || stem(columns[0]) == "v":
		return "chain"
	}
	return ""
}
