package table

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"bayeslab/app/number"
)

// A Category is a name and how often it came up.
type Category struct {
	Name  string
	Count float64
}

// ReadCategories reads a column of names, with or without a column of counts, or counts alone.
func ReadCategories(request Request, report *Report, most int) ([]Category, error) {
	s, err := newReading(request, report).openOnly()
	if err != nil {
		return nil, err
	}
	var categories []Category
	var left omissions
	add := func(r row, name string, count float64) error {
		at := slices.IndexFunc(categories, func(c Category) bool { return name != "" && strings.EqualFold(c.Name, name) })
		if at < 0 {
			if at = len(categories); at == most {
				return lineError(r.line, "there are more than "+strconv.Itoa(most)+
					" categories, which is the most that can be shown.")
			}
			categories = append(categories, Category{Name: strings.Clone(name)})
		}
		categories[at].Count += count
		return nil
	}
	names, counts, across, err := s.planCategories()
	if err != nil {
		return nil, err
	}
	rows := 0
	err = s.eachRow(&left, func(r row) error {
		rows++
		for column := range r.cells {
			name, count, err := r.cell(names), 1.0, error(nil)
			switch {
			case across && kindOf(r.cells[0]) == numeric:
				name = s.heading(column)
				count, err = s.number(r, column, parseCount)
			case across:
				name = r.cells[column]
			case column > 0:
				return nil
			case names >= 0 && isBlank(name):
				left.add(r.line, "with no category")
				return nil
			case counts >= 0:
				count, err = s.number(r, counts, parseCount)
			}
			if err == nil {
				err = add(r, name, count)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
	if err == nil && len(categories) < 2 {
		err = errors.New("There must be at least two categories.")
	}
	if err == nil {
		s.note("Read " + number.Counted(float64(rows), "row") + ".")
		s.noteOmissions(left)
	}
	return categories, err
}

// planCategories finds the columns of names and of counts, or -1, unless the data runs across one line.
func (s *sheet) planCategories() (names, counts int, across bool, err error) {
	if len(s.sample) == 1 {
		return -1, -1, true, nil
	}
	columns, err := s.profile()
	if err != nil {
		return 0, 0, false, err
	}
	usable := where(columns, func(c *column) bool {
		return c.filled > 0 && (len(columns) == 1 || !c.isLabel()) && !ratioRole.fits(c.heading)
	})
	words, numbers := where(usable, func(c *column) bool { return !c.isNumeric() }), where(usable, (*column).isCount)
	counted := named(numbers, "count counts n frequency freq votes total number")

	guess := sole(words, except(numbers, counted...))
	switch {
	case len(words) == 0 && len(numbers) == len(counted):
		guess = eachRow
	case len(words) == 0 && len(numbers) == 1 && numbers[0].filled <= mostValues:
		guess = "" // a few numbers may be the counts, or the categories themselves
	}
	nameKey := s.choose("names", "Category", guess, append(s.options(columns), option(eachRow, "Each row is one"))...)
	if nameKey == "" {
		return 0, 0, false, ErrUndecided
	}
	numbers, guess = except(numbers, columnAt(columns, nameKey)), noColumn
	if c := columnAt(columns, nameKey); len(numbers) > 0 && (len(counted) > 0 || c == nil || len(c.values) == c.filled) {
		guess = sole(counted, numbers)
	}
	countKey := s.choose("counts", "Count", guess, append(s.options(numbers), option(noColumn, "One for each row"))...)
	if countKey == "" {
		return 0, 0, false, ErrUndecided
	}
	index := func(key string) int {
		if c := columnAt(columns, key); c != nil {
			return c.index
		}
		return -1
	}
	return index(nameKey), index(countKey), false, nil
}
