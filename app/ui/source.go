package ui

import (
	"strconv"
	"time"
	"unicode/utf8"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"bayeslab/app/setting"
	"bayeslab/app/view"
)

// A sourceEditor edits text of several lines: a real text area, whose letters are clear, over a coloured copy.
type sourceEditor struct {
	surroundings
	typing  *typing
	gesture *gesture

	reading      sourceReading
	settled      sourceReading // what stands under the text area, which keeps still while a line is half typed
	lastReadBack view.ReadBack // of the last text that had no problems
	isOwn        bool          // the text was typed here, or came in the link, so its read-back is unfolded
	burst        alarm         // rings when typing has rested

	area     app.Value // nil while the page has no editor
	written  string    // the text as the page last wrote it there
	coloured surface   // the copy
	suggests completer
	dials    dialState
}

const (
	problemPause = 900 * time.Millisecond // before a line that is being typed is complained about
	burstPause   = 2 * time.Second        // after which more typing is another step of the history
)

// A sourceReading is the present text, and what its language makes of it.
type sourceReading struct {
	view.Source
	text  string
	marks []view.Mark
	dials []view.Dial
}

// read brings the reading up to date, and reports whether the page has an editor.
// The text is the visit's, since during a drag the panel may be a few moves behind.
func (e *sourceEditor) read() bool {
	for _, block := range e.work.Page().Panel {
		source, isSource := block.(view.Source)
		if !isSource {
			continue
		}
		declared, _ := e.visit.Setting(source.Key)
		text := declared.Shown(e.visit.Values)
		if text != e.reading.text || source.Language != e.reading.Language {
			e.reading.marks, e.reading.dials = source.Language.Read(text)
		}
		e.reading.Source, e.reading.text = source, text
		return true
	}
	return false
}

func (e *sourceEditor) isHalfTyped() bool {
	return e.typing.waiting.IsSet() && len(e.reading.Problems) > 0
}

func (e *sourceEditor) declared() setting.Setting {
	declared, _ := e.visit.Setting(e.reading.Key)
	return declared
}

func (e *sourceEditor) isLocked() bool { return e.visit.Locked(e.declared()) }

func (e *sourceEditor) isArea(element app.Value) bool { return e.area != nil && e.area.Equal(element) }

// changesTo gives the changes that put a text in the editor.
func (e *sourceEditor) changesTo(text string) setting.Link {
	changes, _ := e.declared().Edit(text, e.visit.Values) // a Source refuses nothing
	return changes
}

// render leaves out the unnamed sliders and the read-back if it is to be brief.
func (e *sourceEditor) render(isBrief bool) app.UI {
	e.read()
	if !e.isHalfTyped() {
		e.settled = e.reading
	}
	// In a browser the two are written by sync, which need not wait for a frame.
	area, coloured := el("textarea", ""), el("div", "copy")
	if app.IsServer {
		area, coloured = text("textarea", "", e.reading.text), el("div", "copy", raw("", e.copy()))
	}
	key := e.reading.Key
	area.Attr("name", key).Attr("data-key", key).Attr("id", "field-"+key).Attr("aria-label", e.declared().Label).
		Attr("aria-describedby", "source-status").Attr("spellcheck", "false").Attr("autocapitalize", "none").
		Attr("autocomplete", "off").Attr("autocorrect", "off")
	if len(e.settled.Problems) > 0 {
		area.Attr("aria-invalid", "true")
	}
	list := e.suggests.render(area)
	pad := el("div", "pad", coloured.Attr("aria-hidden", "true"), flag(area, "readonly", e.isLocked()), list)
	if e.isPlain() {
		pad.Class("plain")
	}
	status := el("div", "status", e.status()...).Attr("id", "source-status")
	if isBrief {
		return el("div", "source", pad, status, el("div", "dials", e.constantSliders()))
	}
	return el("div", "source", pad, status, el("div", "dials", e.constantSliders(), e.unnamedSliders()), e.readBack(true))
}

// readBack keeps the last one, faded, so that nothing below it jumps. Its sentence is never folded.
func (e *sourceEditor) readBack(foldsLines bool) app.UI {
	isOld := e.reading.ReadBack == nil
	if !isOld {
		e.lastReadBack = e.reading.ReadBack()
	}
	var lines []app.UI
	for _, line := range e.lastReadBack.Lines {
		lines = append(lines, app.Raw("<li>"+string(line)+"</li>"))
	}
	list := el("ul", "", lines...).Attr("aria-label", "The text, read back").Attr("tabindex", 0)
	if foldsLines {
		if e.area == nil { // the editor is new to the page
			e.isOwn = e.visit.Given(e.reading.Key)
		}
		list = flag(el("details", "", text("summary", "", "Read it back, line by line"), list), "open", e.isOwn)
	}
	content := el("div", "", flag(list, "hidden", lines == nil), text("p", "", e.lastReadBack.Words))
	label := flag(text("p", "old", "The last text that could be read"), "hidden", !isOld)
	return flag(el("div", "read-back", label, flag(content, "inert", isOld)), "hidden", e.lastReadBack.Words == "")
}

// status is a line of help, and the first few problems.
func (e *sourceEditor) status() []app.UI {
	const mostShown = 4
	lines, problems := []app.UI{text("p", "hint", e.hint())}, e.settled.Problems
	for _, problem := range problems[:min(len(problems), mostShown)] {
		lines = append(lines, e.problem(problem))
	}
	if more := len(problems) - mostShown; more > 0 {
		lines = append(lines, text("p", "hint", "And "+strconv.Itoa(more)+" more, underlined in the text."))
	}
	return lines
}

func (e *sourceEditor) hint() string {
	switch {
	case e.isLocked():
		return "This text is locked."
	case e.suggests.Hint != "":
		return e.suggests.Hint
	case len(e.settled.dials) > 0:
		return "Type, or drag a shaded number sideways."
	}
	return "Ctrl+Space lists what can be written."
}

func (e *sourceEditor) problem(problem view.SourceProblem) app.UI {
	message := button("place", "").Class("message").Attr("data-about", problem.From).
		Body(text("b", "", problem.Place), app.Text(" "+problem.Message))
	var repairs view.Buttons
	for _, repair := range problem.Repairs {
		changes := e.changesTo(repair.Replace(e.settled.Text, repair.Text))
		repairs.Buttons = append(repairs.Buttons, view.Button{Label: repair.Label, Name: "repair", Changes: changes})
	}
	box := el("div", "problem", el("div", "", message).Attr("role", "alert"), buttons(repairs, e.visit.State))
	return flag(box, "inert", e.isHalfTyped()) // its repairs are those of an earlier text
}

func (e *sourceEditor) listen() {
	listen(document(), "keydown", e.onKeyDown)
	listen(document(), "selectionchange", func(app.Value) { e.onCaret() })
	listen(document(), "focusout", func(event app.Value) { e.onBlur(event.Get("target")) })
	listen(document(), "mousedown", e.onListPress)
	listen(document(), "click", e.onListPress)
	e.listenForDrags()
}

// onInput reports whether the element is the text area, or one of the sliders and fields under it.
func (e *sourceEditor) onInput(element app.Value) bool {
	if !e.read() || !element.Call("closest", ".source").Truthy() {
		return false
	}
	key, value := attribute(element, "data-key"), element.Get("value").String()
	switch {
	case key == e.reading.Key:
		e.typeText(value)
	case attribute(element, "type") == "range":
		e.slide(key, value)
	default:
		e.typeNumber(key, value)
	}
	return true
}

func (e *sourceEditor) typeText(text string) {
	if text == e.reading.text { // Chromium sends an event for each line that is inserted
		return
	}
	e.isOwn = true
	growth := len(text) - len(e.reading.text)
	isOneLetter := growth > 0 && growth <= utf8.UTFMax
	e.typing.edit(e.declared(), "field-"+e.declared().Key, text)
	e.holdProblems()
	e.burst.Set(burstPause, func() {
		if e.typing.key == e.reading.Key {
			e.typing.commit()
		}
	})
	if e.area != nil {
		e.suggest(isOneLetter || e.suggests.isOpen(), false)
	}
}

func (e *sourceEditor) holdProblems() {
	if e.read() && len(e.reading.Problems) > 0 {
		e.typing.waiting.Set(problemPause, e.host.Redraw)
	}
}

// hasNoUndo reports a text area whose own history is empty, since the page wrote all that is in it.
// The page's history then takes its keys.
func (e *sourceEditor) hasNoUndo(element app.Value, isRedo bool) bool {
	return e.isArea(element) && e.reading.text == e.written && (!isRedo || e.visit.CanRedo())
}

// place puts the caret at a problem.
func (e *sourceEditor) place(offset string) {
	at, _ := strconv.Atoi(offset)
	e.area.Call("focus")
	e.selectSpan(view.Span{From: at, To: at})
}
