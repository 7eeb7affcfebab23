package ui

import (
	"cmp"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"bayeslab/app/setting"
	"bayeslab/app/view"
)

func (a *App) controls(group view.Controls) app.UI {
	elements := []app.UI{flag(text("h2", "", group.Title), "hidden", group.Title == "")}
	for i, key := range group.Keys {
		label := ""
		if group.Labels != nil {
			label = group.Labels[i]
		}
		elements = append(elements, a.control(key, label, group))
	}
	return el("div", "controls", elements...)
}

func (a *App) control(key, label string, group view.Controls) app.UI {
	declared, applies := a.visit.Setting(key)
	if !applies { // a part that is still being rebuilt may name a setting that has gone
		return el("div", "")
	}
	offered := group.Menus[key]
	c := &control{
		Key: key, Place: group.Place, Label: cmp.Or(label, declared.Label), Role: declared.Role,
		Value: a.visit.Text(key), Text: declared.Shown(a.visit.Values), Locked: a.visit.Locked(declared),
	}
	switch kind := declared.Kind.(type) {
	case setting.Choice:
		c.Options = kind
	case setting.Switch:
		c.IsSwitch = true
	case setting.Number:
		c.Placeholder = kind.Blank
	case setting.Entry:
		c.Text, c.Wide = cmp.Or(c.Text, offered.Chosen), true
	default:
		c.Wide = true
	}
	if offered.Options != nil {
		c.Options, c.Value, c.IsMenu = offered.Options, offered.Chosen, true
	}
	if track := a.visit.Track(declared); track != nil {
		c.Stops, c.Position = len(track), declared.Position(a.visit.Values, track)
	}

	for _, problem := range a.visit.Problems {
		if problem.Key == key {
			c.Text, c.Invalid = problem.Text, true
			if a.typing.key == key {
				c.Message = problem.Message
			}
		}
	}
	isHalfTyped := a.typing.key == key && a.typing.waiting.IsSet()
	if refusal, isRefused := a.visit.RefusalOf(key); isRefused && !isHalfTyped {
		c.Invalid, c.Message = true, refusal.Message
		if refusal.Typed {
			c.Text = refusal.Text
		}
	}
	isRenamed := !strings.Contains(declared.Label, c.Label) // and not just shortened, as "Arm B" is to "B"
	if rest, isNamed := strings.CutPrefix(c.Message, declared.Label); isNamed && isRenamed {
		c.Message = c.Label + rest
	}
	return c
}
