package view

import (
	"bayeslab/app/markup"
)

// Text is a paragraph. See markup.F for the format.
func Text(format markup.HTML, values ...any) Prose {
	return Prose{"prose", "<p>" + markup.F(format, values...) + "</p>"}
}

// Note is a paragraph in small print.
func Note(format markup.HTML, values ...any) Prose {
	return Prose{"note", Text(format, values...).HTML}
}

// Alert is a message about bad input.
func Alert(message string) Prose {
	return Prose{"prose", markup.F(`<p class="alert" role="alert">{}</p>`, message)}
}

// Formula shows pieces of MathML on one line, which may break between them.
func Formula(pieces ...markup.HTML) Prose {
	line := markup.HTML("")
	for _, piece := range pieces {
		line += markup.Math(piece)
	}
	return Prose{"formula", line}
}

// Table is a table of values. See markup.F for the types of its cells.
func Table(label string, head []string, rows ...[]any) Prose {
	return Prose{"tabular", markup.Table(label, head, rows...)}
}

// A Stat is a labelled number. Both are as for markup.F.
type Stat struct{ Label, Value any }

// Stats is a row of headline numbers.
func Stats(stats ...Stat) Prose {
	list := markup.HTML(`<dl class="stats">`)
	for _, stat := range stats {
		list += markup.F("<div><dt>{}</dt><dd>{}</dd></div>", stat.Label, stat.Value)
	}
	return Prose{"numbers", list + "</dl>"}
}

// Group is the controls for some keys, under a title.
func Group(title string, keys ...string) Controls { return Controls{Title: title, Keys: keys} }

// Row is a row of buttons.
func Row(label string, buttons ...Button) Buttons { return Buttons{Label: label, Buttons: buttons} }
