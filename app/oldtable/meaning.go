package table

import "bayeslab/app/setting"

// meaning decides which values of an outcome column are successes.
func (s *sheet) meaning(c *column, tIsTrue bool) (map[string]bool, error) {
	meaning := knownMeaning(c.values, tIsTrue)
	if !c.isOutcome() && len(c.values) <= 2 {
		for _, v := range c.values {
			meaning[v.folded] = false
		}
	}
	var options []setting.Option
	guess := ""
	for _, v := range c.values {
		if success, known := meaning[v.folded]; known {
			if options = append(options, option(v.folded, quote(v.spelled))); success && guess == "" {
				guess = v.folded
			}
		}
	}
	if c.isOutcome() && guess == "" {
		options, guess = append(options, option(noColumn, "None of these values")), noColumn
	}
	if len(options) == 0 {
		return meaning, nil // the first row will be refused, by its line
	}
	chosen := s.choose("success", "A success is", guess, options...)
	switch {
	case chosen == "":
		return nil, ErrUndecided
	case !c.isOutcome():
		meaning[chosen] = true
	case chosen != noColumn && !meaning[chosen]:
		for word := range meaning {
			meaning[word] = !meaning[word]
		}
	}

	if c.missing > 0 {
		guess = "skip"
		if len(c.values) == 1 && meaning[c.values[0].folded] { // perhaps only successes were marked
			guess = ""
		}
		switch s.choose("blank", "A row with no outcome is", guess, option("skip", "Left out"),
			option("failure", "A failure")) {
		case "":
			return nil, ErrUndecided
		case "failure":
			meaning[""] = false
		}
	}
	return meaning, nil
}

func knownMeaning(values []value, tIsTrue bool) map[string]bool {
	meaning := map[string]bool{}
	for word, o := range outcomes {
		meaning[word] = o.success
	}
	for _, v := range values {
		if k := outcomes[v.folded].kind; k == truthWord || k == coinWord {
			tIsTrue = k == truthWord
		}
	}
	meaning["t"] = tIsTrue
	return meaning
}
