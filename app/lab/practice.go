package lab

import (
	"slices"
	"strconv"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/plot"
	"bayeslab/app/practice"
	"bayeslab/app/setting"
	"bayeslab/app/view"
	"bayeslab/stats"
)

func problemKinds() (kinds setting.Choice) {
	for _, kind := range practice.Kinds {
		kinds = append(kinds, setting.Option{Value: kind.Name, Label: kind.Title})
	}
	return kinds
}

// anew clears the work on one problem, on the way to another.
func anew(key, value string) setting.Link {
	changes := setting.ParseLink("answer=&hint=&solution=&guess-mean=&guess-sd=")
	changes[key] = value
	return changes
}

func startingAnew(s setting.Setting) setting.Setting {
	s.Writes = func(_ setting.Values, value setting.Value) (setting.Link, error) { return anew(s.Key, value.Text), nil }
	return s
}

// guessing takes back the mark, since it belonged to the last guess.
func guessing(s setting.Setting) setting.Setting {
	s.Writes = func(_ setting.Values, value setting.Value) (setting.Link, error) {
		return setting.Link{s.Key: value.Text, "answer": ""}, nil
	}
	return s
}

var guessSD = setting.Number{Min: 0.01, Max: 0.5, Track: setting.Log(0.02, 0.3)}

var practiceLab = &Lab{
	Name:     "practice",
	Title:    "Practice",
	Question: "Can you do it yourself?",
	Settings: []setting.Setting{
		startingAnew(declared("", "problem", "Problem", problemKinds(), practice.Kinds[0].Name)),
		startingAnew(seed),
		{Key: "answer", Label: "Your answer", Kind: setting.Text(40), OnEnter: true, Help: "A number, or a choice’s letter"},
		guessing(declared("data", "guess-mean", "Centre of your guess", share, "0.75")),
		guessing(declared("data", "guess-sd", "Its sd", guessSD, "0.15")),
		declared("", "hint", "Show a hint", setting.Switch{}, "0"),
		declared("", "solution", "Show the solution", setting.Switch{}, "0"),
		{
			Key: "sheet", Label: "Worksheet", Default: "off", Help: "A set of problems to print, or its key",
			Kind: setting.Choice{{Value: "off", Label: "One problem"}, {Value: "questions", Label: "Worksheet"}, {Value: "key", Label: "Key"}},
		},
		{Key: "set", Label: "Problems", Kind: setting.Names{}, Help: "Those on the worksheet; all, if left out"},
	},
	View: func(in view.Input) view.View {
		if in.Text("sheet") != "off" {
			return worksheet(in)
		}
		at := slices.IndexFunc(practice.Kinds, func(k practice.Kind) bool { return k.Name == in.Text("problem") })
		e := exercise{Input: in, index: at, Problem: problemOf(in, practice.Kinds[at])}
		if e.Sketch != nil {
			e.mark = e.Sketch.Mark(in.Number("guess-mean"), in.Number("guess-sd"))
		} else {
			e.mark = e.Mark(in.Text("answer"))
		}
		return view.View{Panel: e.controls(), Parts: []view.Part{{Build: e.blocks}}}
	},
}

func problemOf(in view.Input, kind practice.Kind) practice.Problem {
	return view.Remember(in, kind.Name, in.Text("seed"), func() practice.Problem { return kind.Problem(in.Int("seed")) })
}

// An exercise is one problem, and the student's work on it.
type exercise struct {
	view.Input
	practice.Problem
	index int
	mark  practice.Mark
}

func (e exercise) solved() bool { return e.Has("answer") && e.mark.Right }

func (e exercise) controls() []view.Block {
	entry, buttons := view.Group("", "answer"), view.Row("", view.Button{Label: "Check", Changes: setting.Link{}, Primary: true})
	switch {
	case e.Sketch != nil:
		entry, buttons.Buttons[0].Changes = view.Group("", "guess-mean", "guess-sd"), setting.Link{"answer": "guess"}
	case e.Choices != nil:
		entry, buttons = view.Group("Your answer"), view.Buttons{Stacked: true}
		for i, choice := range e.Choices {
			buttons.Buttons = append(buttons.Buttons, e.Button(choice.Text, "answer="+practice.Letter(i)))
		}
	}
	next := practice.Kinds[(e.index+1)%len(practice.Kinds)]
	return []view.Block{
		entry, buttons, e.response(), view.Group("", "hint", "solution"),
		view.Row("", view.Button{Label: "New numbers", Changes: anew("seed", strconv.Itoa(e.Int("seed")%setting.MaxCount+1))},
			view.Button{Label: "Next problem", Changes: anew("problem", next.Name), Primary: e.solved()}),
		view.Fold{Key: "choose", Title: "Choose or print problems", Blocks: []view.Block{view.Group("", "problem", "seed", "sheet")}},
	}
}

func (e exercise) response() view.Block {
	switch {
	case !e.Has("answer"):
		return view.Response{}
	case e.mark.Unreadable:
		return view.Alert(e.mark.Comment)
	case e.mark.Right:
		return view.Response{Right: true, Text: "Right."}
	}
	return view.Response{Text: "Not yet. " + e.mark.Comment}
}

func (e exercise) blocks() []view.Block {
	kind, revealed := practice.Kinds[e.index], e.solved() || e.On("solution")
	figure := view.Figure{Name: "problem", Title: strconv.Itoa(e.index+1) + ". " + kind.Title, Height: 260, Make: func() (chart.Chart, markup.HTML) {
		if e.Sketch != nil {
			return e.withGuess(e.Chart(revealed || e.Has("answer")).(chart.Density)), e.Question + " Drag on the chart to move its peak."
		}
		return e.Chart(revealed), e.Question
	}}
	if e.Sketch != nil {
		figure.Drag = func(_ setting.Values, stroke view.Stroke) setting.Link {
			const peakOfStandardNormal = 0.3989
			sd := min(max(peakOfStandardNormal/stroke.To.Y, guessSD.Min), guessSD.Max)
			return setting.Link{"guess-mean": number.Plain(number.Round(stroke.To.X, 3)), "guess-sd": number.Plain(number.Round(sd, 3)), "answer": ""}
		}
	}
	blocks := []view.Block{figure}
	if e.On("hint") {
		blocks = append(blocks, view.Text("<strong>Hint.</strong> {}", e.Hint))
	}
	if revealed {
		blocks = append(blocks, view.Text(`<strong>Solution.</strong> {} <a href="{}">Open this case in its lab.</a>`, solutionOf(e.Problem), e.Link))
	}
	progress := view.Progress{}
	for _, k := range practice.Kinds {
		progress.Problems = append(progress.Problems, view.Task{Name: k.Name, Button: view.Button{Label: k.Title, Changes: anew("problem", k.Name), Chosen: k.Name == kind.Name}})
	}
	if e.solved() && !e.On("solution") {
		progress.Solved = kind.Name
	}
	return append(blocks, progress)
}

// withGuess leaves room above the curves, since the answer is taller than both.
func (e exercise) withGuess(density chart.Density) chart.Density {
	density.Top = 1.5 * e.Sketch.Posterior.PDF(e.Sketch.Posterior.Mode())
	guess := stats.Normal{Mu: e.Number("guess-mean"), Sigma: e.Number("guess-sd")}
	density.Curves = append(density.Curves, chart.CurveOf("data", "Your guess", guess))
	density.Annotate = func(p *plot.Plot) { p.Dots("data", 6, p.Nearest(plot.Point{X: guess.Mu, Y: guess.PDF(guess.Mu)})) }
	return density
}

func solutionOf(p practice.Problem) markup.HTML {
	if p.Choices == nil {
		return p.Solution
	}
	return markup.F("({}) {}. {}", practice.Letter(p.Right()), p.Choices[p.Right()].Text, p.Solution)
}
