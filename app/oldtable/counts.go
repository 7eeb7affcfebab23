package table

import (
	"errors"
	"slices"

	"bayeslab/app/number"
	"bayeslab/app/setting"
)

// MaxArms is the most arms that a test can have.
const MaxArms = 6

// An Arm is one group's counts.
type Arm struct {
	Name              string
	Successes, Trials float64
	Order             []byte // its outcomes as 1 and 0, where they came one by one and are few
}

// ReadCoin reads successes and trials, for one group or for all together.
func ReadCoin(request Request, report *Report) (Arm, error) {
	s, err := newReading(request, report).openOnly()
	if err != nil {
		return Arm{}, err
	}
	if s.isRun() {
		return s.readRun()
	}
	arms, err := s.readArms(false)
	if err != nil {
		return Arm{}, err
	}
	pooled := Arm{Name: "all"}
	for _, arm := range arms {
		pooled.Successes, pooled.Trials = pooled.Successes+arm.Successes, pooled.Trials+arm.Trials
	}
	if len(arms) == 1 {
		return arms[0], nil
	}
	chosen := s.choose("group", "Which arm to use", "", append(armOptions(arms), option("all", "All of them together"))...)
	if at := armNamed(arms, chosen); at >= 0 {
		return arms[at], nil
	} else if chosen == "" {
		return Arm{}, ErrUndecided
	}
	return pooled, checkLimit(pooled)
}

// ReadArms reads two to six arms, in the order in which they first appear.
func ReadArms(request Request, report *Report) ([]Arm, error) {
	s, err := newReading(request, report).openOnly()
	if err != nil {
		return nil, err
	}
	if s.width == 1 {
		return nil, errors.New("There is only one column. " +
			"A test needs a column for the arm, and one for the outcome or two for the counts.")
	}
	arms, err := s.readArms(true)
	if err != nil {
		return nil, err
	}
	if len(arms) < 2 {
		return nil, errors.New("There is only one arm, " + quote(arms[0].Name) + ", and a test needs at least two.")
	}
	options := armOptions(arms)
	baseline := armNamed(arms, s.choose("baseline", "Baseline", options[0].Value, options...))
	return slices.Concat(arms[baseline:baseline+1], arms[:baseline], arms[baseline+1:]), nil
}

func armNamed(arms []Arm, option string) int {
	return slices.IndexFunc(arms, func(arm Arm) bool { return "="+arm.Name == option })
}

func armOptions(arms []Arm) (options []setting.Option) {
	for _, arm := range arms {
		options = append(options, option("="+arm.Name, arm.Name))
	}
	return options
}

func (r *reading) openOnly() (*sheet, error) {
	file, err := r.onlyFile()
	if err != nil {
		return nil, err
	}
	return r.openSheet(file)
}

func checkLimit(arm Arm) error {
	if arm.Trials > setting.MaxCount {
		return errors.New("There are " + number.Exact(arm.Trials) + " trials, and the limit is 1,000,000,000.")
	}
	return nil
}

func (s *sheet) readArms(needArms bool) ([]Arm, error) {
	columns, err := s.profile()
	if err != nil {
		return nil, err
	}
	columns = where(columns, func(c *column) bool { return c.filled > 0 })
	var p plan
	if err := s.planCounts(&p, columns); err != nil {
		return nil, err
	}
	if err := s.planArm(&p, columns, needArms); err != nil {
		return nil, err
	}
	if p.isByOutcome() {
		if p.meaning, err = s.meaning(p.successes, needArms); err != nil {
			return nil, err
		}
	}
	return s.tally(p)
}
