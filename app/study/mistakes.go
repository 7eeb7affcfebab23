package study

import (
	"cmp"
	"maps"
	"slices"
	"sort"
	"strings"

	"bayeslab/app/activity"
	"bayeslab/app/labs"
	"bayeslab/app/session"
	"bayeslab/app/setting"
	"bayeslab/app/view"
)

// Mistakes calls back with all of an activity's, once the pages that some depend on have been built.
// It may call back before it returns.
func (s *Survey) Mistakes(study *Study, done func([]activity.Mistake)) (cancel func()) {
	var runs []Step
	var states []session.State
	for number, step := range study.Steps {
		if lab, _ := step.Shows(); lab != nil && labs.IsLinked(lab) && step.Run == number {
			runs, states = append(runs, step), append(states, study.opening(number, func(Question) bool { return false }))
		}
	}
	cancelSolving := func() {}
	cancelBuilding := s.Build(states, Paper, func(pages []*session.Page) {
		found := EvidentMistakes(study)
		for i, page := range pages {
			found = append(found, runs[i].mistakesOn(page, states[i])...)
		}
		cancelSolving = s.Solve(study, study.Questions, func(solutions Solutions) {
			for _, q := range study.Questions {
				if q.NeedsLab() && !solutions[q.Number].IsPassing {
					found = append(found, q.mistakes(solutions)...)
				}
				if study.isGivenAway(q) {
					found = append(found, at(q.Line, givenAway)...)
				}
			}
			done(inOrder(found))
		})
	})
	return func() {
		cancelBuilding()
		cancelSolving()
	}
}

// EvidentMistakes are those that can be seen without building a page, and so at every keystroke.
func EvidentMistakes(s *Study) []activity.Mistake {
	found := slices.Clone(s.Activity.Mistakes)
	for number, step := range s.Steps {
		if step.Lab == nil || number > 0 && step.Lab == s.Steps[number-1].Lab {
			continue
		}
		lab, link := step.Shows()
		if lab == nil {
			found = append(found, at(step.Lab.Line, noSuchLab(step))...)
			continue
		}
		found = append(found, at(step.Lab.Line, linkMistakes(step.Open(lab, link), link)...)...)
	}
	for _, q := range s.Questions {
		if !q.NeedsLab() {
			found = append(found, q.mistakes(nil)...)
		}
		found = append(found, at(q.Line, s.thenMistakes(q)...)...)
	}
	return inOrder(found)
}

func at(line int, messages ...string) (mistakes []activity.Mistake) {
	for _, message := range messages {
		mistakes = append(mistakes, activity.Mistake{Line: line, Message: message})
	}
	return mistakes
}

func inOrder(mistakes []activity.Mistake) []activity.Mistake {
	sort.Slice(mistakes, func(i, j int) bool {
		a, b := mistakes[i], mistakes[j]
		return cmp.Or(a.Line-b.Line, cmp.Compare(a.Message, b.Message)) < 0
	})
	return slices.Compact(mistakes)
}

func noSuchLab(step Step) string {
	var names []string
	for _, lab := range labs.All {
		names = append(names, lab.Name)
	}
	return step.Problem() + " The labs are " + setting.And(names) + "."
}

// linkMistakes are those in some of the keys that make up a state.
func linkMistakes(state session.State, written setting.Link) (messages []string) {
	if !labs.IsLinked(state.Lab) { // this build knows only its name
		return nil
	}
	for _, problem := range state.Problems {
		if _, isWritten := written[problem.Key]; isWritten {
			messages = append(messages, problem.Message)
		}
	}
	var known []string
	for _, declared := range state.Settings {
		if !declared.Derived && !slices.Contains(known, declared.Key) {
			known = append(known, declared.Key)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(written)) {
		isSetAside := func(declared setting.Setting) bool { return declared.Key == key && declared.IsSetAside(state.Values) }
		if !slices.Contains(known, key) && !slices.ContainsFunc(state.Lab.Settings, isSetAside) {
			messages = append(messages, "With these settings, "+state.Lab.Name+" has no key "+setting.Quote(key)+
				". It has "+setting.And(namesLike(key, slices.Clone(known)))+".")
		}
	}
	return messages
}

func (s *Study) thenMistakes(q Question) []string {
	switch lab, _ := s.Steps[q.Step].Shows(); {
	case q.Then == "":
		return nil
	case lab == nil:
		return []string{"Then changes the step’s figure, but this step has none."}
	case len(q.changes()) == 0:
		return []string{"Then accepts changes such as heads=7&tails=3, but not " + setting.Quote(q.Then) + "."}
	}
	after := s.opening(q.Step, func(other Question) bool { return other.Number <= q.Number })
	return linkMistakes(after, q.changes())
}

const givenAway = "The step before this question has the same figure, and states its results, so students can read " +
	"the answer there. Ask it in that step, or give this one a lab with other settings."

// isGivenAway reports a question on one of a lab's numbers, where the step before shows the very same ones.
func (s *Study) isGivenAway(q Question) bool {
	step := s.Steps[q.Step]
	changesFigure := func(other Question) bool { return other.Step == q.Step && other.Then != "" }
	return q.NeedsLab() && !q.IsPrediction && step.Lab != nil && step.Run < q.Step &&
		!slices.ContainsFunc(s.Questions[:q.Number-1], changesFigure)
}

func (q Question) mistakes(solutions Solutions) []activity.Mistake {
	if mark := q.Mark(solutions, Answer{}); mark.Verdict == Unmarkable {
		return at(q.Line, mark.Comment)
	}
	return nil
}

// mistakesOn are those that show once a step's page has been built.
func (s Step) mistakesOn(page *session.Page, state session.State) (found []activity.Mistake) {
	if page.Stopped { // which is no fault of the author's
		return nil
	}
	if state.Fault.Reason != "" { // ReadTables has named it, at the table's line
		return nil
	}
	problems := page.UnknownFigures(state)
	for _, block := range page.Panel {
		source, isSource := block.(view.Source)
		if !isSource {
			continue
		}
		_, dials := source.Language.Read(source.Text)
		problems = append(problems, state.UnknownConstants(dials)...)
		for _, problem := range source.Problems {
			found = append(found, at(s.lineIn(source.Text, problem.From), problem.Message)...)
		}
	}
	if found != nil {
		return found // and the rest follow from these
	}
	if why := cmp.Or(page.Problem, page.Held); why != "" {
		return at(s.Lab.Line, why)
	}
	for _, problem := range problems {
		found = append(found, at(s.Lab.Line, problem.Message)...)
	}
	return found
}

// lineIn is the activity's line for a place in the step's model.
func (s Step) lineIn(model string, offset int) int {
	if _, link := s.Shows(); s.Model == nil || link["model"] != "" {
		return s.Lab.Line
	}
	written := s.Model.Text
	skipped := written[:max(strings.Index(written, model), 0)] // blank lines that the setting has dropped
	return s.Model.Line + strings.Count(skipped+model[:min(offset, len(model))], "\n")
}
