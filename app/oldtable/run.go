package table

import (
	"errors"
	"io"
	"slices"
	"strings"

	"bayeslab/app/number"
)

// isRun reports whether the data is outcomes one after another, several to a line: HTTH, or 1 0 1.
func (s *sheet) isRun() bool {
	if len(s.header) > 1 && len(s.header) == len(s.sample[0].cells) {
		return false
	}
	known, all, crowded := 0, 0, false
	for _, r := range s.sample {
		words := strings.FieldsFunc(fold(strings.Join(r.cells, " ")), separatesOutcomes)
		for _, word := range words[:min(len(words), 200)] {
			_, isWord := outcomes[word]
			if all++; isWord || isRun(word) || isMissing(word) {
				known++
			}
			crowded = crowded || len(words) > 1 || !isWord && isRun(word)
		}
	}
	return crowded && 5*known >= 4*all && !couldBeDecimalOutcomes(s.sample)
}

// couldBeDecimalOutcomes recognises a column of 1,0 and 0,0.
func couldBeDecimalOutcomes(rows []row) bool {
	return len(rows) > 2 && !slices.ContainsFunc(rows, func(r row) bool {
		return len(r.cells) != 1 || !strings.HasSuffix(r.cells[0], ",0") || len(r.cells[0]) != 3
	})
}

// readRun takes a letter at a time, so that one long line costs no memory.
func (s *sheet) readRun() (Arm, error) {
	seen := column{}
	words, digitWords := 0, []string{}
	err := s.eachWord(new(omissions), func(word string) error {
		if words++; words <= 3 && len(word) < 10 && word[0] <= '1' {
			digitWords = append(digitWords, word)
		}
		return eachOutcome(word, func(outcome string) { seen.see(outcome) })
	})
	if err != nil {
		return Arm{}, err
	}
	if words == 2 && len(digitWords) == 2 && len(digitWords[0]+digitWords[1]) > 2 &&
		!strings.Contains(" "+strings.Join(digitWords, " "), " 00") && len(digitWords[0]+digitWords[1]) < 8 {
		return Arm{}, errors.New("These could be two counts or a run of flips. " +
			"Put spaces between flips, or the headings heads and tails above counts.")
	}
	meaning, err := s.meaning(&seen, false)
	if err != nil {
		return Arm{}, err
	}

	var arm Arm
	var left omissions
	err = s.eachWord(&left, func(word string) error {
		return eachOutcome(word, func(outcome string) {
			counts := Arm{Trials: 1}
			if meaning[outcome] {
				counts.Successes = 1
			}
			arm.add(counts, true)
		})
	})
	s.note("Read " + number.Counted(arm.Trials, "outcome") + ", in order.")
	s.noteOmissions(left)
	return arm, err
}

var errNotOutcome = errors.New("is not an outcome, such as H or T, 1 or 0, or yes or no.")

func eachOutcome(word string, visit func(outcome string)) error {
	switch _, isWord := outcomes[word]; {
	case isWord:
		visit(word)
	case isRun(word):
		for i := range len(word) {
			visit(word[i : i+1])
		}
	default:
		return errNotOutcome
	}
	return nil
}

// eachWord visits the folded words between separators. A very long one comes in pieces.
func (s *sheet) eachWord(left *omissions, visit func(word string) error) error {
	const longestWord = 64
	text, line, inComment := s.text(s.file, s.firstLine, lines{longest: MaxBytes}), s.firstLine, false
	word := make([]rune, 0, longestWord)
	for {
		letter, _, err := text.ReadRune()
		ended := errors.Is(err, io.EOF)
		if err != nil && !ended {
			return err
		}
		inComment = inComment && letter != '\n' || letter == '#' && len(word) == 0
		if !inComment && !ended && !separatesOutcomes(letter) {
			if word = append(word, letter); len(word) < longestWord {
				continue
			}
		}
		if folded := fold(string(word)); len(word) > 0 && isMissing(folded) {
			left.add(line, "with no outcome")
		} else if len(word) > 0 {
			if err := visit(folded); err != nil {
				return lineError(line, quote(string(word))+" "+err.Error())
			}
		}
		if word = word[:0]; letter == '\n' {
			line++
		} else if ended {
			return nil
		}
	}
}
