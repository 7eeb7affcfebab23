package table

import (
	"errors"
	"slices"
	"strings"
)

// A plan says which columns hold what.
type plan struct {
	arm, successes, others *column // others holds trials or failures; nil for a row for each trial
	othersAreFailures      bool
	armPerRow              bool
	meaning                map[string]bool // of each outcome
}

// Values of the choices that name no column.
const (
	eachRow  = "row"
	noColumn = "none"
)

// planCounts decides between a row for each trial and rows of counts, and finds their columns.
func (s *sheet) planCounts(p *plan, columns []*column) error {
	usable := where(columns, func(c *column) bool {
		return !c.isLabel() && !ratioRole.fits(c.heading) && (!armRole.fits(c.heading) || (successRole+" "+trialsRole).fits(c.heading) && c.isCount())
	})
	counts, binary := where(usable, (*column).isCount), where(usable, (*column).isOutcome)
	var failures []*column
	if len(counts) > 1 {
		failures = named(counts, failuresRole)
	}
	successes := except(named(counts, successRole), failures...)
	trials := except(named(counts, trialsRole), slices.Concat(failures, successes)...)
	if len(successes) == 0 && len(trials)+len(failures) > 0 {
		successes = except(counts, slices.Concat(trials, failures)...)
	}
	inWords := where(binary, func(c *column) bool { return !c.isCount() })
	twoValued := where(usable, func(c *column) bool { return !c.isNumeric() && len(c.values) > 0 && len(c.values) <= 2 && c.filled > 2 })
	perTrial := len(named(inWords, successRole)) > 0 || len(trials)+len(failures) == 0 && (len(binary) > 0 || len(counts) < 2)

	guess := sole(successes)
	if perTrial {
		guess = sole(named(binary, successRole), named(twoValued, successRole), binary, twoValued, named(usable, successRole), usable)
	}
	if len(columns) == 0 || guess == "" && len(counts)+len(binary)+len(twoValued) == 0 {
		return errors.New("No column holds outcomes, such as 1 and 0 or yes and no, or whole counts of successes.")
	}
	if p.successes = columnAt(columns, s.choose("successes", "Successes, or the outcome", guess, s.options(columns)...)); p.successes == nil {
		return ErrUndecided
	}

	options := []Option{{eachRow, "One for each row"}}
	for _, o := range s.options(except(where(columns, (*column).isNumeric), p.successes)) {
		options = append(options, Option{o.Value, "Counted in " + o.Label}, Option{"+" + o.Value, "Successes plus the failures in " + o.Label})
	}
	trials, failures = except(trials, p.successes), except(failures, p.successes)
	switch guess = sole(trials); {
	case !p.successes.isNumeric(), p.successes.isOutcome() && len(trials)+len(failures) == 0:
		guess = eachRow
	case p.successes.isOutcome() && len(where(named(columns, "id"), func(c *column) bool { return c.varied })) > 0:
		guess = "" // a row for each visitor may also count that visitor's sessions
	case guess == "" && len(failures) == 1:
		guess = "+" + failures[0].key()
	case len(options) == 1:
		guess = eachRow
	}
	chosen := s.choose("trials", "Trials", guess, options...)
	if chosen == "" {
		return ErrUndecided
	}
	key, areFailures := strings.CutPrefix(chosen, "+")
	p.others, p.othersAreFailures = columnAt(columns, key), areFailures
	return nil
}

func (s *sheet) planArm(p *plan, columns []*column, needed bool) error {
	rest := except(columns, p.successes, p.others)
	byName := named(rest, armRole)
	words := where(rest, func(c *column) bool {
		return !c.isLabel() && !c.isNumeric() && !ratioRole.fits(c.heading) && !isDates(c)
	})
	few := where(words, func(c *column) bool { return len(c.values) >= 2 && len(c.values) <= MaxArms+1 })

	options, guess := s.options(rest), sole(byName, few, words)
	switch {
	case !needed && len(byName) == 0 && (p.others == nil || len(few) == 0):
		options, guess = append(options, Option{noColumn, "There is only one"}), noColumn
	case !needed:
		options = append(options, Option{noColumn, "Ignore arms"})
	case p.others != nil:
		if options = append(options, Option{eachRow, "Each row is one"}); len(byName)+len(words)+len(where(rest, isDates)) == 0 {
			guess = eachRow
		}
	case len(options) == 0:
		return errors.New("No column says which arm each row belongs to.")
	}
	if len(options) > 1 || needed {
		guess = s.choose("arm", "Arm", guess, options...)
	}
	if guess == "" {
		return ErrUndecided
	}
	p.arm, p.armPerRow = columnAt(columns, guess), guess == eachRow
	return nil
}

func isDates(c *column) bool {
	return len(c.values) > 0 && len(c.values[0].folded) >= 8 && strings.Trim(c.values[0].folded, "0123456789-/.: tz") == ""
}
