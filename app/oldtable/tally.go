package table

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"bayeslab/app/number"
	"bayeslab/app/setting"
)

// tally makes the second pass.
func (s *sheet) tally(p plan) ([]Arm, error) {
	t := armTally{running: p.running}
	var left omissions
	err := s.eachRow(&left, func(r row) error {
		name := ""
		switch {
		case p.armPerRow:
			name = string(rune('A' + t.rows))
		case p.arm != nil:
			name = r.cell(p.arm.index)
		}
		if slices.ContainsFunc(p.breakdowns, func(c *column) bool { return isEverything(fold(r.cell(c.index))) }) {
			left.add(r.line, "with a total")
			return nil
		}
		name, err := s.sameArm(&t, name)
		if err != nil {
			return err
		}
		counts, skipped, err := s.countsIn(r, p)
		switch {
		case err != nil:
			return err
		case skipped:
			left.add(r.line, "with no outcome")
		case p.others != nil && !p.running && t.rows >= 2 && counts.Trials > 0 && counts.Successes == t.all.Successes &&
			counts.Trials == t.all.Trials &&
			t.rows == p.successes.filled-1 && t.find(name) < 0:
			return s.possibleTotal(&t, &left, r, name, counts)
		case p.arm != nil && isBlank(name) && p.others != nil:
			return lineError(r.line, "these counts have no arm.")
		case p.arm != nil && isBlank(name):
			left.add(r.line, "with no arm")
		default:
			return t.add(r.line, name, counts, p.others == nil)
		}
		return nil
	})
	if err == nil && t.rows == 0 {
		err = errors.New("No row has an outcome.")
	}
	if err != nil {
		return nil, err
	}
	s.note("Read " + number.Counted(float64(t.rows), "row") + ".")
	s.noteOmissions(left)
	return t.arms, nil
}

// sameArm asks whether a new name that looks like an earlier one is that arm, spelled another way.
func (s *sheet) sameArm(t *armTally, name string) (string, error) {
	if t.find(name) >= 0 {
		return name, nil
	}
	for _, arm := range t.arms {
		if outline(arm.Name) != outline(name) {
			continue
		}
		switch s.choose("same "+fold(name), quote(name)+" and "+quote(arm.Name)+" are", "", option("same", "One arm"),
			option("different", "Two arms")) {
		case "":
			return "", ErrUndecided
		case "same":
			return arm.Name, nil
		}
	}
	return name, nil
}

// possibleTotal deals with a last row that equals the sum of the others.
func (s *sheet) possibleTotal(t *armTally, left *omissions, r row, name string, counts Arm) error {
	guess := ""
	if name == "" || Role("all overall combined total").fits(name) {
		guess = "total"
	}
	switch s.choose("total", "Line "+strconv.Itoa(r.line)+", the sum of the others, is", guess,
		option("total", "A total"), option("data", "An arm")) {
	case "":
		return ErrUndecided
	case "total":
		left.add(r.line, "with a total")
		return nil
	}
	return t.add(r.line, name, counts, false)
}

func (s *sheet) countsIn(r row, p plan) (counts Arm, skipped bool, err error) {
	if p.isByOutcome() {
		word := fold(r.cell(p.successes.index))
		if isMissing(word) || word == "none" && p.successes.isOutcome() {
			word = ""
		}
		success, known := p.meaning[word]
		if !known && word != "" {
			return Arm{}, false, lineError(r.line,
				quote(r.cell(p.successes.index))+" in "+s.name(p.successes.index)+
					" is not an outcome, such as 1 or 0, or yes or no.")
		}
		if counts.Trials = 1; p.others != nil {
			counts.Trials, err = s.number(r, p.others.index, parseCount)
		}
		if success {
			counts.Successes = counts.Trials
		}
		return counts, !known, err
	}

	if isBlank(r.cell(p.successes.index)) && isBlank(r.cell(p.others.index)) {
		return Arm{}, true, nil
	}
	if counts.Successes, err = s.number(r, p.successes.index, parseCount); err != nil {
		return Arm{}, false, err
	}
	if counts.Trials, err = s.number(r, p.others.index, parseCount); p.othersAre == failuresMark {
		counts.Trials += counts.Successes
	}
	if err == nil && counts.Successes > counts.Trials {
		err = lineError(r.line, "there are more successes ("+number.Exact(counts.Successes)+" in "+s.name(p.successes.index)+
			") than trials ("+number.Exact(counts.Trials)+" in "+s.name(p.others.index)+").")
	}
	return counts, false, err
}

func parseCount(cell string, mark number.Mark) (float64, error) {
	if x, ok := digits(cell); ok {
		return x, nil
	}
	x, err := number.ParseCount(cell, mark)
	if x < 0 {
		err = errors.New("is negative")
	}
	return x, err
}

type armTally struct {
	arms    []Arm
	folded  []string
	all     Arm
	rows    int
	running bool // each row already includes the earlier ones
}

// find tries the first spelling first, which spares folding most rows.
func (t *armTally) find(name string) int {
	for i := range t.arms {
		if t.arms[i].Name == name {
			return i
		}
	}
	return slices.Index(t.folded, fold(name))
}

func (t *armTally) add(line int, name string, counts Arm, single bool) error {
	at := t.find(name)
	if at < 0 {
		if at = len(t.arms); at == MaxArms {
			return lineError(line, quote(name)+
				" would be a seventh arm, and at most six can be shown. Keep the rows of the arms that you want to compare.")
		}
		t.arms, t.folded = append(t.arms, Arm{Name: strings.Clone(name)}), append(t.folded, strings.Clone(fold(name)))
	}
	t.rows++
	t.all.add(counts, false)
	if arm := &t.arms[at]; !t.running {
		arm.add(counts, single)
	} else if counts.Trials >= arm.Trials {
		arm.Successes, arm.Trials = counts.Successes, counts.Trials
	}
	return checkLimit(t.arms[at])
}

func (a *Arm) add(counts Arm, single bool) {
	a.Successes, a.Trials = a.Successes+counts.Successes, a.Trials+counts.Trials
	if single && a.Trials <= setting.MaxFlips {
		a.Order = append(a.Order, '0'+byte(counts.Successes))
	} else {
		a.Order = nil
	}
}
