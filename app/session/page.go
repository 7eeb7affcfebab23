package session

import (
	"cmp"
	"slices"
	"strings"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/plot"
	"bayeslab/app/setting"
	"bayeslab/app/view"
)

// A Screen is the room that figures have.
type Screen struct {
	Width      float64
	MainHeight float64 // the most that the main figure may take
	Holding    bool    // a drag is under way, so axes keep still
}

// Half-width figures stand side by side from this width, with this gap. The style sheet agrees.
const (
	sideBySideWidth = 640
	figureGap       = 24
)

// A Page is a view, as far as it has been built.
type Page struct {
	Panel    []view.Block
	Parts    []Part
	Problem  string
	Unfolded []string // the keys of the open parts and folds
	Stopped  bool     // the work was cancelled
	Doing    string
	Done     float64
}

// A Part is one part of the view, with its figures drawn.
type Part struct {
	Key, Title string
	Blocks     []view.Block
	Figures    map[string]*Figure // those that are on show
	Hidden     bool               // the link's list of figures leaves it out
	Current    bool               // false while it still shows earlier settings
}

// Lends reports whether a block belongs in the panel: when a link makes a folded
// part's figure the main one, that part's controls go with it.
func (p *Part) Lends(block view.Block) bool {
	switch block.(type) {
	case view.Controls, view.Buttons, view.Player:
		for _, figure := range p.Figures {
			if figure.isMain && p.Title != "" {
				return true
			}
		}
	}
	return false
}

// A Figure is a drawn chart.
type Figure struct {
	view.Figure
	chart.Drawing
	SVG, Sentence markup.HTML
	isMain        bool
}

// IsOpen reports whether a part or a fold is unfolded.
func (p *Page) IsOpen(key string) bool { return slices.Contains(p.Unfolded, key) }

// Main is the figure that stays in view, or nil.
func (p *Page) Main() (main *Figure, current bool) {
	for _, part := range p.Parts {
		for _, block := range part.Blocks {
			if f, ok := block.(view.Figure); ok && part.Figures[f.Name] != nil && part.Figures[f.Name].isMain {
				return part.Figures[f.Name], part.Current
			}
		}
	}
	return nil, false
}

// Figure finds a figure that is on show.
func (p *Page) Figure(name string) *Figure {
	for _, part := range p.Parts {
		if figure := part.Figures[name]; figure != nil {
			return figure
		}
	}
	return nil
}

// CurrentFigure finds a figure that is on show and belongs to the current settings, as one that is exported must.
func (p *Page) CurrentFigure(name string) *Figure {
	for _, part := range p.Parts {
		if part.Current && part.Figures[name] != nil {
			return part.Figures[name]
		}
	}
	return nil
}

// FigureList names every figure of the parts built so far, on show or not.
func (p *Page) FigureList() (figures []setting.Option) {
	for _, part := range p.Parts {
		for _, block := range part.Blocks {
			if f, ok := block.(view.Figure); ok {
				figures = append(figures, setting.Option{Value: f.Name, Label: f.Title})
			}
		}
	}
	return figures
}

// Toggling gives the change that folds or unfolds a section.
func (p *Page) Toggling(key string, open bool) setting.Link {
	keys := slices.DeleteFunc(slices.Clone(p.Unfolded), func(k string) bool { return k == key })
	if open {
		keys = append(keys, key)
	}
	return setting.Link{"open": cmp.Or(strings.Join(keys, ","), "none")}
}

func (s Screen) frame(f view.Figure, isMain bool) plot.Frame {
	switch {
	case isMain:
		return plot.Frame{Width: s.Width, Height: min(f.Height, s.MainHeight)}
	case f.Half && s.Width >= sideBySideWidth:
		return plot.Frame{Width: float64(int(s.Width-figureGap) / 2), Height: f.Height}
	}
	return plot.Frame{Width: s.Width, Height: f.Height}
}

// Numbers are the page's named results, folded or not.
func (p *Page) Numbers() map[string]view.Number {
	numbers := map[string]view.Number{}
	for _, prose := range BlocksOf[view.Prose](p) {
		for _, n := range prose.Numbers {
			numbers[n.Name] = n
		}
	}
	return numbers
}

// Verdict is the public name of the verdict on a run, or "" if the page gives none.
func (p *Page) Verdict() string {
	for _, prose := range BlocksOf[view.Prose](p) {
		if prose.Verdict != "" {
			return prose.Verdict
		}
	}
	return ""
}

// BlocksOf lists the blocks of one type in the page's parts.
func BlocksOf[T view.Block](p *Page) (blocks []T) {
	for _, part := range p.Parts {
		for _, block := range part.Blocks {
			if typed, ok := block.(T); ok {
				blocks = append(blocks, typed)
			}
		}
	}
	return blocks
}
