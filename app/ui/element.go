package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"bayeslab/app/markup"
)

// el makes any element. Each of go-app's named ones would add its own methods to the download.
func el(tag, class string, children ...app.UI) app.HTMLElem {
	element := app.Elem(tag)
	if class != "" {
		element.Attr("class", class)
	}
	if len(children) > 0 {
		element.Body(children...)
	}
	return element
}

func text(tag, class, content string) app.HTMLElem { return el(tag, class, app.Text(content)) }

func raw(class string, html markup.HTML) app.UI {
	return app.Raw(`<div class="` + class + `">` + string(html) + "</div>")
}

func input(kind string) app.HTMLElemSelfClosing {
	return app.ElemSelfClosing("input").Attr("type", kind)
}

// button makes a button for one of the actions in App.press.
func button(action, label string) app.HTMLElem {
	return text("button", "", label).Attr("type", "button").Attr("data-action", action)
}

// disabledIf leaves the button focusable, so that the keyboard keeps its place.
func disabledIf(disabled bool, b app.HTMLElem) app.HTMLElem {
	if disabled {
		b.Attr("aria-disabled", "true")
	}
	return b
}

type attributed[E any] interface{ Attr(string, any) E }

// flag sets a boolean attribute only when it holds: go-app would write "false".
func flag[E attributed[E]](element E, name string, on bool) E {
	if on {
		element.Attr(name, true)
	}
	return element
}

// holding gives a control its value, for App.sync to write.
// It is marked because go-app trims attributes, and drops empty ones.
func holding[E attributed[E]](control E, value string) E {
	if app.IsServer {
		return control.Attr("value", value)
	}
	return control.Attr("data-value", markValue(value))
}

// checked does the same for a tick box or a radio button.
func checked(control app.HTMLElemSelfClosing, on bool) app.HTMLElemSelfClosing {
	switch {
	case app.IsServer:
		return flag(control, "checked", on)
	case on:
		return control.Attr("data-checked", "yes")
	}
	return control.Attr("data-checked", "no")
}

func alert(message string) app.HTMLElem { return text("p", "alert", message).Attr("role", "alert") }

func link(href, label string) app.HTMLElem { return text("a", "", label).Attr("href", href) }

func markValue(value string) string { return "[" + value + "]" }

func unmarkValue(marked string) string { return marked[1 : len(marked)-1] }
