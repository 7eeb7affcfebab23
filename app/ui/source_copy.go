package ui

import (
	"strings"
	"unicode/utf8"

	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/view"
)

// isPlain reports text that is too long to colour, such as a table that was pasted here by mistake. It scrolls instead.
func (e *sourceEditor) isPlain() bool {
	return len(e.reading.text) > 50_000 || strings.Count(e.reading.text, "\n") > 300
}

// copy is the coloured text that lies under the text area. No class may change the size of a letter.
func (e *sourceEditor) copy() markup.HTML {
	if e.isPlain() {
		return ""
	}
	text := e.reading.text
	classes := make([]string, len(text))
	add := func(span view.Span, class string) {
		for at := span.From; at < min(span.To, len(classes)); at++ {
			classes[at] += class
		}
	}
	for _, mark := range e.reading.marks {
		add(mark.Span, mark.Class)
	}
	for _, dial := range e.reading.dials {
		if e.isFree(dial) {
			add(dial.Span, " dial")
		}
	}
	if e.reading.Text == text && !e.isHalfTyped() {
		for _, problem := range e.reading.Problems {
			add(visible(problem.Span, text), " wrong")
		}
	}
	if e.suggests.isOpen() {
		add(visible(e.suggests.Span, text), " anchor")
	}
	return markup.Lines(text, classes)
}

// visible gives an empty span the letter before it.
func visible(span view.Span, text string) view.Span {
	if span.From == span.To && span.From <= len(text) {
		_, size := utf8.DecodeLastRuneInString(text[:span.From])
		span.From -= size
	}
	return span
}

func (e *sourceEditor) paint() {
	old, html := e.coloured.written, "<div>"+e.copy()+"</div>"
	e.coloured.show(html, e.gesture.active)
	if html != old && e.suggests.isOpen() {
		e.placeList()
	}
}

// placeList tells the style sheet where the word is that is being completed.
func (e *sourceEditor) placeList() {
	pad := e.area.Get("parentElement")
	left, bottom := 0.0, pad.Get("offsetHeight").Float()
	if anchor := find(".source .anchor"); anchor.Truthy() {
		left, bottom = anchor.Get("offsetLeft").Float(), anchor.Get("offsetTop").Float()+anchor.Get("offsetHeight").Float()
	}
	pad.Get("style").Set("cssText", "--left: "+number.Plain(left)+"px; --top: "+number.Plain(bottom)+"px")
}
