package practice

import (
	"bayeslab/app/labs/practice/problem"
	"bayeslab/app/view"
)

// What is brought into view, where the screen is too small to show it all.
const (
	questionSelector = "#app .main-figure"
	responseSelector = "#app .settings > :is(.verdict, .prose)"
	// Only after Enter. If the focus has left the field, a click may be on its way.
	typedResponseSelector = "#app .settings > .controls:focus-within + .buttons + *"
)

// variant names a kind of problem together with its numbers. Students' browsers store these names.
func variant(in view.Input, kind string) string { return kind + "-" + in.Text("seed") }

// cues show what a menu, a switch or a field has just brought up.
func cues(in view.Input) []view.Cue {
	whenOn := func(key string) string {
		if in.On(key) {
			return "on"
		}
		return ""
	}
	return []view.Cue{
		{Value: in.Text("problem"), Reveal: questionSelector},
		{Value: whenOn("solution"), Reveal: "#app .solution"},
		{Value: whenOn("hint"), Reveal: "#app .hint"},
		{Value: in.Text("answer"), Reveal: typedResponseSelector},
	}
}

func (e exercise) progress() view.Progress {
	name := e.Text("problem")
	progress := view.Progress{Task: name, Variant: variant(e.Input, name), Solved: e.solved(), Cues: cues(e.Input)}
	for _, kind := range problem.Kinds {
		button := questionButton(kind.Title, "problem", kind.Name)
		button.Chosen = kind.Name == name
		progress.Problems = append(progress.Problems, view.Task{Name: kind.Name, Button: button})
	}
	showsCurve := e.Sketch != nil && e.Has("answer") && !e.solved()
	if e.On("solution") || e.On("seen") || showsCurve {
		progress.Seen = []string{progress.Variant}
	}
	return progress
}

// keyProgress shows nothing, but has the page note that these answers were seen.
func keyProgress(in view.Input, kinds []problem.Kind) view.Progress {
	progress := view.Progress{Cues: cues(in)}
	for _, kind := range kinds {
		progress.Seen = append(progress.Seen, variant(in, kind.Name))
	}
	return progress
}
