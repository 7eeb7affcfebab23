package ui

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"bayeslab/app/session"
	"bayeslab/app/setting"
)

// typing is an edit in a text field. Every keystroke applies to the state from before
// the edit, so a refused "2.5" does not leave its first digit behind.
type typing struct {
	key     string // the setting that was last edited
	active  bool
	before  session.State
	held    *string // text that applies only once it is finished
	refusal *setting.Problem
	waiting alarm // half-typed text is not complained about at once
}

func (t *typing) edit(a *App, declared setting.Setting, text string) {
	if !t.active || t.key != declared.Key {
		t.key, t.active, t.before = declared.Key, true, a.state
	}
	if t.held = nil; declared.OnEnter {
		t.held = new(text)
		text = "" // the last answer's mark must not stand beside a new answer
	}
	t.apply(a, text)
}

func (t *typing) apply(a *App, text string) {
	key := t.key
	next, refusal := t.before.Edit(key, text)
	alreadyShown := t.refusal != nil && t.refusal.Key == key && !t.waiting.isSet()
	if t.waiting.clear(); refusal != nil && !alreadyShown {
		t.waiting.set(600*time.Millisecond, a.redraw)
	}
	t.refusal = refusal
	a.update(next)
}

func (t *typing) commit(a *App) {
	if t.active && t.held != nil {
		t.apply(a, *t.held)
	}
	t.active, t.held = false, nil
	t.waiting.clear()
	a.redraw()
}

func (t *typing) end() {
	t.waiting.clear()
	t.key, t.active, t.refusal = "", false, nil
}

func (t *typing) isIn(element app.Value) bool {
	return t.active && attribute(element, "id") == "field-"+t.key
}
