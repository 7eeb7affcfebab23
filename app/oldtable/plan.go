package table

import (
	"errors"
	"slices"
	"strings"

	"bayeslab/app/setting"
)

// A plan says which columns hold what.
type plan struct {
	arm, successes *column
	others         *column   // nil for a row for each trial
	othersAre      string    // trials, unless it is one of the marks below
	breakdowns     []*column // such as a device, where a row marked "all" is a subtotal
	running        bool
	armPerRow      bool
	meaning        map[string]bool // of each outcome
}

// Values of the choices that name no column.
const (
	eachRow  = "row"
	noColumn = "none"
)

// Marks before a column's key, in the choice of trials.
const (
	failuresMark = "+"
	weightsMark  = "*" // the row's outcome happened that many times
)

func (p plan) isByOutcome() bool { return p.others == nil || p.othersAre == weightsMark }

// planCounts decides between a row for each trial and rows of counts, and finds their columns.
func (s *sheet) planCounts(p *plan, columns []*column) error {
	usable := where(columns, func(c *column) bool {
		return !c.isLabel() && !ratioRole.fits(c.heading) &&
			(!armRole.fits(c.heading) || (successRole+" "+trialsRole).fits(c.heading) && c.isCount())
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
	twoValued := where(usable, func(c *column) bool {
		return !c.isNumeric() && len(c.values) > 0 && len(c.values) <= 2 && c.filled > 2
	})
	perTrial := len(named(inWords, successRole)) > 0 || len(inWords) == 1 && len(counts) == 1 ||
		len(trials)+len(failures) == 0 && (len(binary) > 0 || len(counts) < 2)

	guess := sole(successes)
	if perTrial {
		guess = sole(named(binary, successRole), named(twoValued, successRole), binary, twoValued,
			named(usable, successRole), usable)
	}
	if len(columns) == 0 || guess == "" && len(counts)+len(binary)+len(twoValued) == 0 {
		return errors.New("No column holds outcomes, such as 1 and 0 or yes and no, or whole counts of successes.")
	}
	p.successes = columnAt(columns, s.choose("successes", "Successes, or the outcome", guess, s.options(columns)...))
	if p.successes == nil {
		return ErrUndecided
	}

	return s.planTrials(p, columns, except(counts, p.successes), except(trials, p.successes),
		except(failures, p.successes))
}

// planTrials takes the columns of counts, and those of them that are headed as trials or as failures.
func (s *sheet) planTrials(p *plan, columns, counts, trials, failures []*column) error {
	// Beside a column of trials, a few named rows with 0 or 1 successes are counts.
	fewAndNamed := p.successes.filled < 4 && len(columns) > 2
	outcomes := !p.successes.isNumeric() ||
		p.successes.isOutcome() && (len(trials)+len(failures) == 0 || len(p.successes.values) > 1 && !fewAndNamed)
	options := []setting.Option{option(eachRow, "One for each row")}
	for _, o := range s.options(except(where(columns, (*column).isNumeric), p.successes)) {
		if p.successes.isNumeric() {
			options = append(options, option(o.Value, "Counted in "+o.Label),
				option(failuresMark+o.Value, "Successes plus the failures in "+o.Label))
		}
		if outcomes {
			options = append(options, option(weightsMark+o.Value, "Each outcome, as many times as "+o.Label+" says"))
		}
	}

	counts = where(counts, func(c *column) bool { return c.highest > 1 && c.gaps })
	weights := named(counts, weightRole)
	hasIDs := len(where(named(columns, "id"), func(c *column) bool { return c.varied })) > 0
	guess := sole(trials)
	switch {
	case outcomes && len(weights) == 1 && !hasIDs:
		guess = weightsMark + weights[0].key()
	case outcomes && len(counts) == 1 && !p.successes.isNumeric() && p.successes.filled == len(p.successes.values):
		guess = weightsMark + counts[0].key() // as in "heads,7" and "tails,3"
	case outcomes && len(counts) > 0 &&
		(len(weights)+len(trials)+len(failures) > 0 || p.successes.filled <= 2*MaxArms && !hasIDs):
		guess = "" // the counts may be trials, weights, or only a fact about each visitor
	case outcomes, len(options) == 1:
		guess = eachRow
	case guess == "" && len(failures) == 1:
		guess = failuresMark + failures[0].key()
	}
	chosen := s.choose("trials", "Trials", guess, options...)
	if chosen == "" {
		return ErrUndecided
	}
	key := strings.TrimLeft(chosen, failuresMark+weightsMark)
	p.others, p.othersAre = columnAt(columns, key), strings.TrimSuffix(chosen, key)
	if !p.isByOutcome() && p.others.filled > 2 {
		guess = "added"
		if runningRole.fits(p.successes.heading) || runningRole.fits(p.others.heading) {
			guess = "running"
		}
		p.running = s.choose("rows", "An arm’s rows are", guess, option("added", "Added up"),
			option("running", "Running totals: use the largest")) == "running"
	}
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
	case !needed && len(byName) == 0 && (p.isByOutcome() || len(few) == 0):
		options, guess = append(options, option(noColumn, "There is only one")), noColumn
	case !needed:
		options = append(options, option(noColumn, "Ignore arms"))
	case p.others != nil:
		options = append(options, option(eachRow, "Each row is one"))
		if len(byName)+len(words)+len(where(rest, isDates)) == 0 {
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
	if p.arm, p.armPerRow = columnAt(columns, guess), guess == eachRow; p.others != nil {
		p.breakdowns = except(where(words, func(c *column) bool { return len(c.values) != 1 }), p.arm)
	}
	return nil
}

func isDates(c *column) bool {
	return len(c.values) > 0 && len(c.values[0].folded) >= 8 && strings.Trim(c.values[0].folded, "0123456789-/.: tz") == ""
}
