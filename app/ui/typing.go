package ui

import (
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"bayeslab/app/session"
	"bayeslab/app/setting"
)

// typing is an edit in a text field. Until the cursor leaves, the field keeps the text as it was typed.
type typing struct {
	key     string // the setting that was last edited
	active  bool
	held    *string // text that applies only once it is finished
	waiting alarm   // half-typed text is not complained about at once
}

func (t *typing) edit(a *App, declared setting.Setting, text string) {
	t.key, t.active, t.held = declared.Key, true, nil
	if declared.OnEnter {
		t.held = new(text)
		text = "" // the last answer's mark must not stand beside a new answer
	}
	t.apply(a, text)
}

func (t *typing) apply(a *App, text string) {
	_, wasRefused := a.visit.RefusalOf(t.key)
	isComplaining := wasRefused && !t.waiting.IsSet()
	a.visit.Type(t.key, text)
	t.waiting.Clear()
	if _, isRefused := a.visit.RefusalOf(t.key); isRefused && !isComplaining {
		t.waiting.Set(600*time.Millisecond, a.Redraw)
	}
	a.show(session.Single)
}

// commit finishes the edit, as Enter does.
func (t *typing) commit(a *App) {
	if !t.active {
		return
	}
	if t.held != nil {
		t.apply(a, *t.held)
	}
	t.held = nil
	t.waiting.Clear()
	a.finishStep()
}

// leave finishes the edit, and lets the field show its value in standard form.
func (t *typing) leave(a *App) {
	t.commit(a)
	t.active = false
}

// end drops the edit, since something else has changed the settings.
func (t *typing) end() {
	t.waiting.Clear()
	t.key, t.active, t.held = "", false, nil
}

func (t *typing) isIn(element app.Value) bool {
	return t.active && attribute(element, "id") == "field-"+t.key
}

// submitBlank has Enter in an empty answer press the button under it, since there is no edit to finish.
func (a *App) submitBlank(field app.Value) {
	declared, _ := a.visit.Setting(attribute(field, "data-key"))
	if !declared.OnEnter || strings.TrimSpace(field.Get("value").String()) != "" {
		return
	}
	if check := find("#app .controls:focus-within + .buttons .primary"); check.Truthy() {
		a.press(check)
	}
}
