package ui

import (
	"strings"
	"unicode/utf16"

	"bayeslab/app/view"
)

// A text area counts in UTF-16, and Go in bytes.

func (e *sourceEditor) selectSpan(span view.Span) {
	e.area.Call("setSelectionRange", unitsBefore(e.reading.text, span.From), unitsBefore(e.reading.text, span.To))
}

func (e *sourceEditor) selection() view.Span {
	from, to := e.area.Get("selectionStart").Int(), e.area.Get("selectionEnd").Int()
	return view.Span{From: offsetOf(e.reading.text, from), To: offsetOf(e.reading.text, to)}
}

func unitsBefore(text string, at int) (units int) {
	for _, r := range text[:min(at, len(text))] {
		units += utf16.RuneLen(r)
	}
	return units
}

func offsetOf(text string, units int) int {
	for at, r := range text {
		if units <= 0 {
			return at
		}
		units -= utf16.RuneLen(r)
	}
	return len(text)
}

func (e *sourceEditor) hasFocus() bool { return e.isArea(document().Get("activeElement")) }

// sync writes the text area and its copy. The setting keeps text just as it is typed, so typing is never overwritten.
func (e *sourceEditor) sync() {
	if !e.read() {
		e.area, e.lastReadBack = nil, view.ReadBack{}
		return
	}
	area := find(".source textarea")
	if !area.Truthy() {
		return
	}
	if !e.isArea(area) {
		e.area, e.written = area, ""
		e.coloured.moveTo(find(".source .copy"))
		area.Call("addEventListener", "pointermove", e.dials.onMove)
	}
	if old := area.Get("value").String(); old != e.reading.text && !isAboutToBeRead(area) {
		e.write(old)
	}
	e.paint()
}

// write leaves the caret at the end of what has changed.
func (e *sourceEditor) write(old string) {
	text := e.reading.text
	e.area.Set("value", text)
	e.written, e.suggests = text, completer{}
	if !e.hasFocus() {
		return
	}
	same := 0
	for same < len(old) && strings.HasSuffix(text[:len(text)-same], old[len(old)-same-1:len(old)-same]) {
		same++
	}
	e.selectSpan(view.Span{From: len(text) - same, To: len(text) - same})
}
