package bayes

import (
	"errors"
	"strconv"
	"strings"

	"bayeslab/app/number"
	"bayeslab/app/setting"
	"bayeslab/app/view"
)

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
	positives, negatives := countResults(results)
	switch {
	case negatives == 0:
		return number.Counted(positives, "positive")
	case positives == 0:
		return number.Counted(negatives, "negative")
	default:
		return number.Counted(positives, "positive") + " and " + number.Counted(negatives, "negative")
	}
}
