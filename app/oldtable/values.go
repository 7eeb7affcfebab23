package table

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	"bayeslab/app/number"
)

// A Field is a column of numbers that a lab wants.
type Field struct {
	Label    string
	Headings Role
	Count    bool // whole numbers from 0 up
	Positive bool // real numbers from 0 up
	// An Optional field takes the value Absent if it has no column. A Rare one is never asked about.
	Optional, Rare bool
	Absent         float64
	// Rest names headings under which the column holds what is left after the field before, as survivors are after deaths.
	Rest Role
	// Logarithm marks a field that is wanted as a log, but may be given as it is.
	Logarithm bool
}

func (f Field) parse(cell string, mark number.Mark) (float64, error) {
	if f.Count {
		return parseCount(cell, mark)
	}
	x, err := parseReal(cell, mark)
	if f.Positive && x < 0 {
		err = errors.New("is negative")
	}
	return x, err
}

// ReadNumbers visits each row's values for the fields. An error from visit is given the row's line.
// A single field may also come as a list along one line.
func ReadNumbers(request Request, report *Report, fields []Field, visit func(values []float64) error) error {
	s, err := newReading(request, report).openOnly()
	if err != nil {
		return err
	}
	required := len(slices.DeleteFunc(slices.Clone(fields), func(f Field) bool { return f.Optional }))
	isList := required == 1 && len(s.sample) == 1 && len(s.header) <= 1
	columns := make([]int, len(fields))
	if isList {
		s.width, s.header, s.mark = len(s.sample[0].cells), nil, listMark(s)
		for i := range columns[1:] {
			columns[i+1] = -1
		}
	} else if columns, err = s.planFields(fields); err != nil {
		return err
	}

	isRest, takeLog, err := s.readings(fields, columns)
	if err != nil {
		return err
	}
	values, count := make([]float64, len(fields)), 0
	var left omissions
	read := func(r row) (err error) {
		if !slices.ContainsFunc(columns, func(column int) bool { return !isBlank(r.cell(column)) }) {
			left.add(r.line, "with no value")
			return nil
		}
		if !isList && s.width > 1 && isSummary(r.cells[0]) {
			left.add(r.line, "with a summary")
			return nil
		}
		for i, column := range columns {
			if values[i] = fields[i].Absent; column >= 0 {
				if values[i], err = s.number(r, column, fields[i].parse); err != nil {
					return err
				}
			}
			if isRest[i] {
				values[i] += values[i-1]
			}
			if takeLog && fields[i].Logarithm {
				if values[i] <= 0 {
					return lineError(r.line, quote(r.cell(column))+" has no logarithm.")
				}
				values[i] = number.Round(math.Log10(values[i]), 6)
			}
		}
		if count++; count%4096 == 0 {
			s.Progress(float64(s.done) / float64(s.file.Size+1))
		}
		if err := visit(values); err != nil {
			return lineError(r.line, err.Error())
		}
		return nil
	}
	err = s.eachRow(&left, func(r row) error {
		for ; isList && columns[0] < len(r.cells)-1; columns[0]++ {
			if err := read(r); err != nil {
				return err
			}
		}
		return read(r)
	})
	if err == nil && count == 0 {
		err = errors.New("There are no numbers in it.")
	}
	if err == nil {
		s.note("Read " + number.Counted(float64(count), "value") + ".")
		s.noteOmissions(left)
	}
	return err
}

// readings settles which fields are the rest of a whole, and whether to take logs.
func (s *sheet) readings(fields []Field, columns []int) (isRest []bool, takeLog bool, err error) {
	for i, f := range fields {
		if isRest = append(isRest, f.Rest.fits(s.heading(columns[i]))); isRest[i] {
			s.note("Took " + s.name(columns[i-1]) + " plus " + s.name(columns[i]) + " as the whole.")
		}
		if !f.Logarithm {
			continue
		}
		guess := ""
		if Role("log ln logdose x").fits(s.heading(columns[i])) ||
			slices.ContainsFunc(s.sample, func(r row) bool { return strings.IndexAny(r.cell(columns[i]), "-−") == 0 }) {
			guess = "given"
		}
		chosen := s.choose("logs", "The values of "+s.name(columns[i])+" are", guess, option("given", "Logs already"),
			option("take", "Not logs: take log₁₀"))
		if takeLog = chosen == "take"; chosen == "" {
			err = ErrUndecided
		}
	}
	return isRest, takeLog, err
}

func isSummary(label string) bool {
	return label != "" && label[0] > '9' && len(strings.Fields(label)) <= 2 &&
		Role("mean average avg median sd std stdev deviation variance min max minimum maximum count mittelwert").fits(label)
}

// listMark knows that where commas separate values, they are not decimal marks.
func listMark(s *sheet) number.Mark {
	if s.separator == ',' {
		return number.Point
	}
	return s.mark
}

func (s *sheet) planFields(fields []Field) (indexes []int, err error) {
	if !fields[0].Count && (len(fields) == 1 || fields[1].Rare) {
		if err := s.askAboutCommas(); err != nil {
			return nil, err
		}
	}
	all := where(s.sampled(), (*column).isNumeric)
	if len(all) == 0 {
		return nil, lineError(s.firstLine, quote(strings.Join(s.sample[0].cells, " "))+" is not a number.")
	}
	free := where(all, func(c *column) bool {
		return len(all) == 1 || !c.isLabel() ||
			slices.ContainsFunc(fields, func(f Field) bool { return f.Headings.fits(c.heading) })
	})
	for i, f := range fields {
		unclaimed := where(free, func(c *column) bool {
			return !slices.ContainsFunc(fields[i+1:], func(later Field) bool {
				return (later.Headings + " " + later.Rest).fits(c.heading)
			})
		})
		options, guess := s.options(all), sole(named(free, f.Headings+" "+f.Rest), unclaimed, free)
		if f.Optional {
			options, guess = append(options, option(noColumn, "No column")), sole(named(free, f.Headings))
			if len(free) == 0 || f.Rare && guess == "" {
				guess = noColumn
			}
		}
		chosen := guess
		if !f.Rare || len(all) > 1 {
			chosen = s.choose("field-"+strconv.Itoa(i), f.Label, guess, options...)
		}
		if chosen == "" {
			err = ErrUndecided
		}
		indexes = append(indexes, -1)
		if c := columnAt(all, chosen); c != nil {
			indexes[i], free = c.index, except(free, c)
		}
	}
	if err == nil && len(free) > 0 && len(free) < 10 {
		var names []string
		for _, c := range free {
			names = append(names, s.name(c.index))
		}
		s.note("Not used: " + strings.Join(names, ", ") + ".")
	}
	return indexes, err
}
