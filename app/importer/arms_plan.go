package importer

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strings"

	"bayeslab/app/table"
)

// A plan is the columns of a table that has its arms in rows.
type plan struct {
	successes *column
	arm       *column // nil if there is none
	size      *column // trials, failures or a frequency; nil if each row is one trial
}

func (p plan) hasCounts() bool { return p.size != nil && p.size.role != frequency }

var errNoRate = errors.New("No column holds outcomes, such as 1 and 0 or yes and no, or whole counts of successes.")

// planRows is told whether the lab compares arms, and so must have some.
func (j *job) planRows(needsArms bool) (p plan, err error) {
	outcomes := need{
		key: "successes", question: "Which column holds the successes, or each visitor’s outcome?",
		roles: []*role{successes}, fit: j.successesFit, precedence: bySize,
	}
	if needsArms {
		outcomes.without = "None: compare means or counts"
	}
	p.successes = j.find(outcomes)
	if p.successes == nil {
		return p, errNoRate
	}
	isOutcomes := j.holdsOutcomes(p.successes)
	arms := need{
		key: "arm", question: "Which column names the arms?", roles: []*role{arm},
		fit:     func(c *column, _ *role) fit { return j.armFit(c, isOutcomes, needsArms) },
		without: "None: there is only one", isOptional: !needsArms,
	}
	if needsArms && !isOutcomes {
		arms.without = "None: each row is an arm"
	}
	p.arm = j.find(arms)
	if isOutcomes {
		p.size = j.find(j.sizeOfOutcomes(p))
	} else {
		p.size = j.find(j.sizeOfCounts(p.successes, trials, failures))
	}
	return p, nil
}

// holdsOutcomes tells outcomes from counts, which may be mostly 0 and 1 too.
func (j *job) holdsOutcomes(c *column) bool {
	if c.isNumeric() && j.hasColumnFor(trials, failures) {
		return c.isBinary()
	}
	return c.IsYesNo() || c.Type() == table.Text && !c.looksBroken()
}

func (j *job) successesFit(c *column, _ *role) fit {
	switch {
	case c.named == successes:
		return likelyIf(c.IsYesNo() || c.isWhole() || c.isTwoValued())
	case c.IsYesNo() && !j.hasColumnFor(trials, failures) && !j.hasBrokenColumn():
		return likely
	}
	return possibleIf(c.IsYesNo() || c.isWhole() || len(j.columns) == 1 || c.isWords() && c.isTwoValued())
}

func (j *job) hasBrokenColumn() bool {
	return slices.ContainsFunc(j.columns, func(c *column) bool { return c.named == nil && c.looksBroken() })
}

func (j *job) armFit(c *column, isOutcomes, needsArms bool) fit {
	if c.named == arm {
		return likelyIf(c.Type() != table.Empty)
	}
	if isOutcomes && !needsArms || c.Type() == table.Empty || c.Type() == table.Number {
		return unfit
	}
	levels := c.countLevels(maxArms + 1) // one may be a total
	areFew := levels > 1 && levels <= maxArms+1
	switch {
	case c.isWords() && areFew:
		return likely
	case c.isWords():
		return possibleIf(needsArms)
	}
	// Arms may be numbered, if that leaves a column for the trials.
	hasOtherCount := len(j.where(func(c *column) bool { return c.role == nil && c.isWhole() })) > 1
	isCount := slices.Contains([]*role{trials, failures, frequency, successes}, c.named)
	return possibleIf(needsArms && areFew && !isCount && (isOutcomes || hasOtherCount))
}

// sizeOfOutcomes looks for a sign that a row of 0 or 1 stands for more than one trial.
func (j *job) sizeOfOutcomes(p plan) need {
	isTally := p.isTally()
	isRowAnArm := j.table.Len() == 1 || p.arm != nil && p.arm.isDistinct()
	isRowADay := j.hasRowForEachDay(p)
	isPlural := p.successes.says("successes conversions purchases orders clicks signups wins events")
	mayBeCounts := isRowAnArm || isPlural && j.columnOfUsers() == nil ||
		p.successes.named == nil && !j.hasColumnFor(identifier)
	n := need{
		key: "trials", question: "Is each row one trial, or does a column say how many it stands for?",
		roles: []*role{frequency, trials, failures}, without: "Each row is one trial", isOptional: true,
	}
	n.fit = func(c *column, as *role) fit {
		switch {
		case as != frequency && (!p.successes.isNumeric() || as == failures && j.isSpareRest(c, p.successes, trials)):
			return spare
		case as != frequency && c.named == as && isRowAnArm:
			return likelyIf(c.isWhole())
		case as == trials && isRowADay && (c.named == nil || c.named == trials):
			return likelyIf(c.isWhole() && !c.isBinary())
		case as != frequency:
			return possibleIf(c.isWhole() && (c.named == as || mayBeCounts && !c.isBinary()))
		case c.named == frequency && j.hasColumnFor(identifier):
			return possibleIf(c.isWhole())
		case c.named == frequency, isTally && !isRowAnArm && !c.isBinary():
			return likelyIf(c.isWhole())
		}
		return possibleIf(c.isWhole() && (c.named == trials || isTally && !c.isBinary()))
	}
	// As in "heads,7" over "tails,3".
	isTwoByTwo := len(j.columns) == 2 && j.table.Len() == 2
	isPair := isTwoByTwo && p.arm == nil && p.successes.isWords() && p.successes.isDistinct()
	n.isOptional = !isPair
	return n
}

// hasRowForEachDay looks for days or the like, in each of which an arm has one row.
func (j *job) hasRowForEachDay(p plan) bool {
	if j.table.Len() > fewRows || j.hasColumnFor(identifier) {
		return false
	}
	for _, c := range j.columns {
		isDays := c.named == moment && !strings.Contains(c.Text(0), ":")
		mayBeDays := p.arm != nil && c.named == nil && !c.isNumeric() && !c.IsYesNo()
		if c.role != nil || !isDays && !mayBeDays {
			continue
		}
		pairs := map[[2]string]bool{}
		for row := range j.table.Used() {
			pairs[p.withArm(c, row)] = true
		}
		if len(pairs) == j.table.CountUsed() && (p.arm == nil || !c.isDistinct()) {
			return true
		}
	}
	return false
}

// withArm is a row's cell, and its arm if there is one.
func (p plan) withArm(c *column, row int) [2]string {
	pair := [2]string{table.Fold(c.Text(row))}
	if p.arm != nil {
		pair[1] = table.Fold(p.arm.Text(row))
	}
	return pair
}

// isTally reports whether each pair of an arm and an outcome has as many rows as any other, as where they are counted.
func (p plan) isTally() bool {
	t := p.successes.table
	if t.Len() > fewRows {
		return false
	}
	rows := map[[2]string]int{}
	for row := range t.Used() {
		if !p.successes.IsMissing(row) {
			rows[p.withArm(p.successes, row)]++
		}
	}
	fewest, most := t.Len(), 0
	for _, count := range rows {
		fewest, most = min(fewest, count), max(most, count)
	}
	return fewest == most
}

// bySize puts small counts first, since there are fewer successes than trials; and text last.
func bySize(c *column) float64 {
	if !c.isNumeric() || c.IsRowNumbers() {
		return math.Inf(1)
	}
	return slices.MaxFunc(c.peekNumbers(), cmp.Compare) // which puts NaN lowest
}
