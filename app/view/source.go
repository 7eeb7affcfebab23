package view

import (
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/setting"
)

// A Source is an editor for a setting of the kind setting.Source. A panel has at most one.
type Source struct {
	Key      string
	Language Language
	Dials    Fold // the key and the title of the fold that holds the sliders of unnamed dials

	Text     string // in which the problems were found
	Problems []SourceProblem
	ReadBack func() ReadBack // nil while there are problems
}

func (Source) block() {}

// A ReadBack says what a text means.
type ReadBack struct {
	Lines []markup.HTML // apart, so that a drag redraws only its own
	Words string
}

// A Language reads any text, however broken, and quickly enough for each keystroke. It must be comparable.
type Language interface {
	Read(text string) ([]Mark, []Dial)
	// Suggest offers completions for a word that has been begun or, if they are asked for, at any place.
	Suggest(text string, caret int, isAsked bool) Suggestions
}

// A Span is a stretch of a text, in bytes.
type Span struct{ From, To int }

// Replace puts other words in the span's place.
func (s Span) Replace(text, words string) string { return text[:s.From] + words + text[s.To:] }

// A Mark gives a span a class of the style sheet.
type Mark struct {
	Span
	Class string
}

// A Dial is a number in the text that can be dragged, and that has a slider.
type Dial struct {
	Span
	Name, Label, Role string // of its slider and its field
	Value             float64
	Track             func() setting.Track // which has the value among its stops
	IsNamed           bool                 // its slider is always in view, and a lock on the text leaves it free
	IsOperand         bool                 // a sign in front of it could change what the text means
}

// Rewrite gives the text with another number in the dial's place.
func (d Dial) Rewrite(text string, x float64) string {
	switch {
	case x == d.Value:
		return text
	case x < 0 && d.IsOperand:
		return d.Replace(text, "("+number.Plain(x)+")")
	}
	return d.Replace(text, number.Plain(x))
}

// Suggestions are what may be written at the caret.
type Suggestions struct {
	Span        // that a completion takes the place of
	Completions []Completion
	Hint        string // a line of help
}

// A Completion is one way to finish a word.
type Completion struct{ Label, Note, Class, Text string }

// A SourceProblem is a mistake at its place in the text.
type SourceProblem struct {
	Span
	Place, Message string
	Repairs        []Repair
}

// A Repair is one press that mends a problem.
type Repair struct {
	Span
	Label, Text string
}
