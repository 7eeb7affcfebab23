package view

import (
	"slices"

	"bayeslab/app/markup"
)

// Prose is markup that stands in a box of the given class.
type Prose struct {
	Class   string
	HTML    markup.HTML
	Numbers []Number // those that stand in the markup
	Verdict string   // the public name of the verdict on a run, if this gives one
}

// Box puts a phrase in a box of the given class.
func Box(class string, p Phrase) Prose { return Prose{Class: class, HTML: p.HTML, Numbers: p.Numbers} }

// Holding names the numbers whose markup was put in by hand, as in a formula.
func (p Prose) Holding(numbers ...Number) Prose {
	p.Numbers = slices.Concat(p.Numbers, numbers)
	return p
}

// Text is a paragraph. See Say for the format.
func Text(format markup.HTML, values ...any) Prose {
	return Box("prose", Say("<p>"+format+"</p>", values...))
}

// Note is a paragraph in small print.
func Note(format markup.HTML, values ...any) Prose {
	return Box("note", Say("<p>"+format+"</p>", values...))
}

// Alert is a message about bad input.
func Alert(message string) Prose {
	return Box("prose", Say(`<p class="alert" role="alert">{}</p>`, message))
}

// Formula shows pieces of MathML on one line, which may break between them.
func Formula(pieces ...markup.HTML) Prose {
	line := Prose{Class: "formula"}
	for _, piece := range pieces {
		line.HTML += markup.Math(piece)
	}
	return line
}

// Table is a table of values. See Say for the types of its cells.
func Table(label string, head []string, rows ...[]any) Prose {
	var table Phrase
	cells := make([][]any, len(rows))
	for i, row := range rows {
		cells[i] = table.gather(row)
	}
	table.HTML = markup.Table(label, head, cells...)
	return Box("tabular", table)
}

// A Stat is a labelled number. Both are as for Say.
type Stat struct{ Label, Value any }

// Stats is a row of headline numbers.
func Stats(stats ...Stat) Prose {
	list := Phrase{HTML: `<dl class="stats">`}
	for _, stat := range stats {
		list.HTML += markup.F("<div><dt>{}</dt><dd>{}</dd></div>", list.gather([]any{stat.Label, stat.Value})...)
	}
	list.HTML += "</dl>"
	return Box("numbers", list)
}

// Group is the controls for some keys, under a title.
func Group(title string, keys ...string) Controls { return Controls{Title: title, Keys: keys} }

// Row is a row of buttons.
func Row(label string, buttons ...Button) Buttons { return Buttons{Label: label, Buttons: buttons} }
