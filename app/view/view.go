// Package view is what a lab gives back for its settings: figures, numbers,
// sentences and the controls to go with them. It knows nothing of browsers.
package view

import (
	"io"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/plot"
	"bayeslab/app/setting"
	"bayeslab/stats"
)

// A View is quick to make: the work is in its parts, which are built in turn.
type View struct {
	Panel []Block // the main controls
	Parts []Part  // the first one begins with the main figure
	// Problem says why the settings, though each is valid, give no result together.
	Problem string
	// Held says why there is no result for now, as while a text is half typed. The parts of the last page that
	// this view lacks stay on show, faded, and the page adds that they are the last good result.
	Held string
}

// A Part is a stretch of the page. One with a title is folded until asked for.
type Part struct {
	Key, Title string
	OpenFor    string // a link that sets this key unfolds the part
	Late       bool   // it is slow, and is built after all else that is in view; with a title, after all else
	Build      func() []Block
}

// A Block is one thing on the page, such as a figure or a paragraph.
type Block interface{ block() }

// A Figure is a chart with a title and a sentence. It is made only if it is to be shown.
type Figure struct {
	Name, Title string
	Height      float64 // in pixels; a small screen may give the main figure less
	Half        bool    // it may stand beside another
	Leads       bool    // it is the main figure, even if the link selects others; its part must be the first
	Make        func() (chart.Chart, markup.HTML)
	// Drag, if set, turns a stroke of the pointer across the plot into changes of settings.
	Drag func(v setting.Values, stroke Stroke) setting.Link
}

// A Stroke is one move of the pointer, in the units of the data, on a plot whose y axis has the given range.
type Stroke struct {
	From, To plot.Point
	Y        stats.Interval
	Cell     int // where the drag began, in a chart that has cells
}

// Controls are the sliders and fields of some settings.
type Controls struct {
	Title  string
	Keys   []string
	Labels []string // if set, in place of the settings' own
	// Menus, by key, offer the values of settings that take any name, such as that of a column.
	Menus map[string]Menu
	// Place tells these controls from others of the same settings, elsewhere on the page.
	Place string
}

// A Menu is some options, and the value of the one that is in force.
type Menu struct {
	Options setting.Choice
	Chosen  string
}

// Buttons is a row of buttons.
type Buttons struct {
	Label      string
	Buttons    []Button
	Stacked    bool   // one to a line
	Leads      bool   // it is the first thing to do, and is large
	Name       string // see Called
	TurnsPages bool   // of a table, with which it stays whatever controls a link asks for
}

// A Button changes settings. With no changes it is disabled.
type Button struct {
	Label   string
	Changes setting.Link
	Chosen  bool // the settings are already as it would make them
	Primary bool
	Name    string // for scripts, such as "remedy"
	Reveal  string // a selector to bring into view once the page has changed
}

// A Fold hides some of the panel until it is asked for.
type Fold struct {
	Key, Title string
	Blocks     []Block
	IsAtFault  bool // its values do not go together, so it opens, as it does when one of them is refused
}

// A Player steps the setting Key from First to Last, by hand or at PerSecond.
// It stands in the panel.
type Player struct {
	Key         string
	Figure      string // shows each step, and is the one that screen readers hear of
	Watch       string // the key of a switch that puts the figure in the main one's place
	First, Last int
	PerSecond   float64
}

// A Snippet is plain text to take away, such as code or a summary.
type Snippet struct {
	Name, Title, Text string
	Code              bool
	Primary           bool // copying it is the first thing to do
}

// A Download is a file that is written on request.
type Download struct {
	Name, Label string
	File        string // its whole name; without one it is a CSV file, named after the lab and Name
	Write       func(w io.Writer, progress func(float64))
}

// A Response tells a student how their answer did. With no text there is none yet.
type Response struct {
	Right bool
	Text  string
}

// Progress lists practice problems, for the page to tick those that have ever been solved.
type Progress struct {
	Problems []Task
	Task     string // the name of the one that is open
	Variant  string // names it together with its numbers
	Solved   bool
	Seen     []string // the variants whose answers are on show, or have been, without being earned
	Cues     []Cue    // always the same ones, the most pressing first
}

// A Cue brings something into view when its value changes to anything but "".
type Cue struct {
	Value  string
	Reveal string // a selector
}

// A Task is a problem, and the button that opens it.
type Task struct {
	Name string
	Button
}

// Print is a button that prints the page.
type Print struct{}

func (Prose) block()    {}
func (Figure) block()   {}
func (Controls) block() {}
func (Buttons) block()  {}
func (Fold) block()     {}
func (Player) block()   {}
func (Snippet) block()  {}
func (Download) block() {}
func (Response) block() {}
func (Progress) block() {}
func (Print) block()    {}
