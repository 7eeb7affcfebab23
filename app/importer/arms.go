package importer

import (
	"fmt"
	"slices"

	"bayeslab/app/number"
	"bayeslab/app/reading"
	"bayeslab/app/setting"
)

const maxArms = 6

const wordsForControl = "control ctrl ctl baseline original old placebo holdout " +
	"kontrolle kontrollgruppe contrôle témoin"

var (
	arm = &role{
		key: "arm", label: "Arm",
		words: "arm variant variante variation group gruppe groupe grupo treatment version bucket condition cell",
	}
	successes = &role{
		key: "successes", label: "Successes, or the outcome",
		words: "success successes conversion conversions converted conv heads purchase purchases purchased bought " +
			"orders click clicks clicked signup signups wins events outcome result flip sprouted germinated käufe konversionen",
		headings: "k x y yes",
	}
	trials = &role{
		key: "trials", label: "Trials",
		words: "trials visitors users sessions visits impressions views exposures exposed participants total size " +
			"sent flips tosses sown planted besucher nutzer visiteurs",
		headings: "n",
	}
	failures = &role{
		key: "failures", label: "Failures", words: "failure failures fails tails losses non not", headings: "no",
	}
	oneArm = &role{key: "one arm", label: "The results of one arm", isShared: true}
	money  = &role{isQuantity: true, words: "revenue value cost amount price spend per avg average mean umsatz"}

	armRoles = []*role{identifier, derived, moment, money, failures, successes, trials, frequency, arm, oneArm, rowLabel}
)

// A purpose is what arms are read for: to be compared, or for a coin to be one of them.
type purpose struct {
	mostArms     int
	comparesArms bool
}

func (use purpose) success() meaning {
	m := success
	m.loneTIsTails = !use.comparesArms
	return m
}

// tallyArms reads any shape of arms, in the order in which they appear. With no arms, it gives one with no name.
// The rows are nil unless each belongs to one arm.
func (j *job) tallyArms(use purpose) (tallies []tally, rows *armRows, err error) {
	if pairs := j.pairsOfArms(); pairs != nil {
		tallies, err = j.tallyPairs(pairs, use)
	} else if columns := j.columnsOfArms(); columns != nil {
		tallies, err = j.tallyColumns(columns, use)
	} else {
		tallies, rows, err = j.tallyRows(use)
	}
	if err != nil {
		return nil, nil, err
	}
	if len(tallies) == 0 {
		return nil, nil, errNoRows
	}
	for _, t := range tallies {
		err = checkTrials(t.Trials)
		if err != nil {
			return nil, nil, err
		}
	}
	return tallies, rows, nil
}

func checkTrials(trials float64) error {
	if trials > setting.MaxCount {
		return fmt.Errorf("There are %s trials, and the limit is %s.", number.Exact(trials), number.Exact(setting.MaxCount))
	}
	return nil
}

// chooseBaseline prefers an arm that is named like a control, or the untreated 0 beside a 1; and otherwise the first.
func (j *job) chooseBaseline(arms []string) int {
	isControl := func(name string) bool {
		words := wordsOf(name)
		isUntreated := len(arms) == 2 && (name == "0" || len(words) == 1 && hasAny(words, "false no"))
		return isUntreated || hasAny(words, wordsForControl) && !hasAny(words, "non not")
	}
	likeliest := max(0, slices.IndexFunc(arms, isControl))
	choice := reading.Choice{Key: "baseline", Label: "Baseline", Value: arms[likeliest]}
	for _, name := range arms {
		choice.Options = append(choice.Options, option(name, name))
	}
	return slices.Index(arms, j.ask.Decide(choice))
}

// A tally is an arm that is being added up.
type tally struct {
	reading.Arm
	order []byte // its outcomes as 1 and 0, for as long as they come one by one and a link could hold them
}

func (t *tally) add(successes, trials float64) {
	t.Successes += successes
	t.Trials += trials
}

func (t *tally) addOutcome(outcome float64) {
	t.add(outcome, 1)
	if t.Trials <= setting.MaxFlips {
		t.order = append(t.order, '0'+byte(outcome))
	}
}

// wholeOrder is empty unless every trial is in it.
func (t *tally) wholeOrder() string {
	if float64(len(t.order)) < t.Trials {
		return ""
	}
	return string(t.order)
}
