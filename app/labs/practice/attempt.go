package practice

import (
	"slices"

	"bayeslab/app/labs/practice/problem"
	"bayeslab/app/setting"
)

// An Attempt is where a student stands in practice, for the page to keep a record of.
type Attempt struct {
	Kind    string
	Problem string   // the kind and the seed
	Seen    []string // the problems whose answers are on show, or have been, without being earned

	answer         string
	hint, solution bool
}

// AttemptAt reads the settings of the practice lab.
func AttemptAt(v setting.Values, solved bool) Attempt {
	named := func(kind string) string { return kind + "-" + v.Text("seed") }
	kind := v.Text("problem")
	a := Attempt{Kind: kind, Problem: named(kind), answer: v.Text("answer"), hint: v.On("hint"), solution: v.On("solution")}
	showsCurve := kind == problem.SketchName && v.Has("answer") && !solved
	switch {
	case v.Text("sheet") == "key":
		set := setting.SplitNames(v.Text("set"))
		for _, k := range problem.Kinds {
			if len(set) == 0 || slices.Contains(set, k.Name) {
				a.Seen = append(a.Seen, named(k.Name))
			}
		}
	case a.solution || v.On("seen") || showsCurve:
		a.Seen = []string{a.Problem}
	}
	return a
}

// News is a selector for what a menu, a switch or a field has just brought up, or "".
func (a Attempt) News(before Attempt) string {
	switch {
	case before.Kind == "":
		return ""
	case a.Kind != before.Kind:
		return questionSelector
	case a.solution && !before.solution:
		return "#app .solution"
	case a.hint && !before.hint:
		return "#app .hint"
	case a.answer != "" && a.answer != before.answer:
		// Only after Enter. If the focus has left the field, a click may be on its way.
		return "#app .settings > .controls:focus-within + .buttons + *"
	}
	return ""
}
