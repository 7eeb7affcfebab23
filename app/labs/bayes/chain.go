package bayes

import (
	"errors"
	"math"
	"strconv"
	"strings"

	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/setting"
	"bayeslab/app/view"
)

// One test after another, where each one's answer is the next one's prior.

const (
	positiveResult = "1"
	negativeResult = "0"
	mostResults    = 10
)

var resultNames = map[string]string{positiveResult: "positive", negativeResult: "negative"}

var forgetResults = view.Button{Label: "Forget the earlier tests", Changes: setting.Link{"results": ""}}

// testResults is the kind of setting that holds the results so far.
type testResults struct{}

func (testResults) Parse(text string) (setting.Value, error) {
	text = strings.TrimSpace(text)
	switch {
	case strings.Trim(text, positiveResult+negativeResult) != "":
		return setting.Value{}, errors.New("holds something else")
	case len(text) > mostResults:
		return setting.Value{}, errors.New("is too long")
	}
	return setting.Value{Text: text}, nil
}

func (testResults) Accepts() string {
	return "up to " + strconv.Itoa(mostResults) + " results, written as 1 for a positive and 0 for a negative"
}

func countResults(results string) (positives, negatives float64) {
	return float64(strings.Count(results, positiveResult)), float64(strings.Count(results, negativeResult))
}

func resultsInWords(results string) string {
	switch positives, negatives := countResults(results); {
	case negatives == 0:
		return number.Counted(positives, "positive")
	case positives == 0:
		return number.Counted(negatives, "negative")
	default:
		return number.Counted(positives, "positive") + " and " + number.Counted(negatives, "negative")
	}
}

// illAfter is the chance of being ill after some results, starting from the base rate. It is NaN if nobody gets them.
func (s screening) illAfter(results string) float64 {
	if results == "" {
		return s.baseRate
	}
	positives, negatives := countResults(results)
	ill := s.baseRate * math.Pow(s.Sensitivity, positives) * math.Pow(1-s.Sensitivity, negatives)
	well := (1 - s.baseRate) * math.Pow(1-s.Specificity, positives) * math.Pow(s.Specificity, negatives)
	return ill / (ill + well)
}

// shownAfter writes that chance.
func (s screening) shownAfter(results string) string {
	if results == "" {
		return number.Share(s.baseRate)
	}
	return s.illChance("", s.illAfter(results), "cannot happen").Text()
}

// afterNext names the chance after one more result.
func (s screening) afterNext(result string) string {
	if s.results == "" {
		return "After a " + resultNames[result] + " result"
	}
	return "After " + resultsInWords(s.results+result)
}

func (s screening) resultButtons() view.Buttons {
	var row view.Buttons
	for _, result := range []string{positiveResult, negativeResult} {
		button := view.Button{Label: "Use the answer after a " + resultNames[result] + " as the prior"}
		if len(s.results) < mostResults && !math.IsNaN(s.illAfter(s.results+result)) {
			button.Changes = setting.Link{"results": s.results + result}
		}
		row.Buttons = append(row.Buttons, button)
	}
	return row
}

// chain lists each test so far, and both outcomes of the next.
func (s screening) chain() view.Prose {
	var rows [][]any
	add := func(name, earlier, result string) {
		rows = append(rows, []any{
			name + resultNames[result], markup.Tint("prior", s.shownAfter(earlier)), markup.Tint("posterior", s.shownAfter(earlier+result)),
		})
	}
	for i, result := range s.results {
		add("Test "+strconv.Itoa(i+1)+" was ", s.results[:i], string(result))
	}
	next := "If test " + strconv.Itoa(len(s.results)+1) + " is "
	add(next, s.results, positiveResult)
	add(next, s.results, negativeResult)
	return view.Table("The chain of tests", []string{"Result", "Chance of being ill, before", "After"}, rows...)
}
