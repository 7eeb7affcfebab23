package ui

import (
	"cmp"
	"strconv"
	"unicode/utf8"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"bayeslab/app/setting"
)

// A control edits one setting. It renders again only when one of its fields changes.
type control struct {
	app.Compo
	Key, Label, Role string
	Name             string // for scripts, where it is not the key
	Place            string // see view.Controls
	Value, Text      string // what is in force, and what the field shows
	Placeholder      string
	Stops, Position  int
	Options          setting.Choice
	IsSwitch, Wide   bool
	IsMenu           bool // however few its options
	Locked, Invalid  bool
	Message          string
}

// Lengths, in characters, that decide a control's layout.
const (
	shortLabel = 20
	shortValue = 7  // with a short label, it shares a row with its slider on a phone
	longValue  = 16 // any longer, and a slider's field has a row to itself
)

// CompoID keeps go-app from reusing one setting's elements, and their focus, for another.
func (c *control) CompoID() string { return c.Key }

func (c *control) Render() app.UI {
	var editor app.HTMLElem
	switch {
	case c.IsSwitch:
		editor = el("label", "switch", checked(c.input("checkbox", "field"), c.Value == "1"), app.Text(c.Label))
	case c.IsMenu || len(c.Options) > 3:
		editor = c.menu()
	case c.Options != nil:
		editor = c.segments()
	default:
		editor = c.sliderAndField()
	}
	message := el("div", "")
	if c.Message != "" {
		message = alert(c.Message)
	}
	return el("div", "control "+c.Role, editor, message.Attr("id", c.id("message")))
}

func (c *control) id(element string) string {
	if c.Place != "" {
		return element + "-" + c.Key + "-in-" + c.Place
	}
	return element + "-" + c.Key
}

func (c *control) input(kind, id string) app.HTMLElemSelfClosing {
	return editing(c, input(kind), id)
}

// editing ties an element to the control's setting.
func editing[E attributed[E]](c *control, element E, id string) E {
	element = flag(element, "disabled", c.Locked)
	return element.Attr("name", cmp.Or(c.Name, c.Key)).Attr("data-key", c.Key).Attr("id", c.id(id))
}

func (c *control) label() app.UI { return text("label", "", c.Label).Attr("for", c.id("field")) }

func (c *control) sliderAndField() app.HTMLElem {
	field := holding(c.input("text", "field"), c.Text).Attr("placeholder", c.Placeholder).
		Attr("autocomplete", "off").Attr("spellcheck", "false").Attr("aria-describedby", c.id("message"))
	if c.Invalid {
		field.Attr("aria-invalid", "true")
	}
	length := utf8.RuneCountInString(c.Text)
	field.Attr("style", "--length: "+strconv.Itoa(length))
	class := "value"
	if c.Wide || length > shortValue {
		class += " wide"
	}
	if length > longValue {
		class += " full"
	}
	if len(c.Label) > shortLabel {
		class += " long"
	}
	if c.Stops == 0 {
		return el("div", class+" alone", c.label(), field)
	}
	slider := holding(c.input("range", "slider"), strconv.Itoa(c.Position)).Attr("min", "0").Attr("max", c.Stops-1).
		Attr("aria-label", c.Label).Attr("aria-valuetext", cmp.Or(c.Value, c.Placeholder))
	return el("div", class, c.label(), slider, field)
}

func (c *control) segments() app.HTMLElem {
	var options []app.UI
	for _, option := range c.Options {
		radio := checked(c.input("radio", option.Value).Attr("value", option.Value), option.Value == c.Value)
		options = append(options, el("label", "", radio, text("span", "", option.Label)))
	}
	return el("div", "segments", options...).Attr("role", "radiogroup").Attr("aria-label", c.Label)
}

func (c *control) menu() app.HTMLElem {
	list := editing(c, menu(c.Options, c.Value), "field")
	return el("div", "value alone wide", c.label(), list)
}

func menu(options setting.Choice, chosen string) app.HTMLElem {
	var items []app.UI
	for _, option := range options {
		item := text("option", "", option.Label).Attr("value", option.Value)
		items = append(items, flag(item, "selected", app.IsServer && option.Value == chosen))
	}
	if app.IsServer {
		return el("select", "", items...)
	}
	return holding(el("select", "", items...), chosen)
}
