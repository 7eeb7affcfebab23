package ui

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"bayeslab/app/author"
	"bayeslab/app/labs"
	"bayeslab/app/study"
)

// masthead tops every page. Its menu is a native popover, which opens and closes without scripts.
type masthead struct {
	app.Compo
	Place   string // the name of the page's file, without its ending
	isPlain bool   // the page has no app, so nothing would answer a button
}

const labMenu = "lab-menu"

// PlainMasthead is for a page of text, whose file has the given name.
func PlainMasthead(place string) app.UI { return &masthead{Place: place, isPlain: true} }

func (m *masthead) Render() app.UI {
	isInLessons := m.Place == "contents" || strings.HasPrefix(m.Place, study.LessonPrefix)
	return el("header", "masthead",
		currentIf(m.Place == "index", link("index.html", "Bayes Lab")).Class("brand").Attr("id", "to-front"),
		el("nav", "", m.opener(), m.menu(),
			currentIf(isInLessons, link("contents.html", "Lessons")).Attr("id", "to-lessons"),
			currentIf(m.Place == "activity", link(author.Page, "Write")).Attr("id", "to-editor"),
		).Attr("aria-label", "Site"),
		el("div", "actions", m.actions()...))
}

func (m *masthead) actions() []app.UI {
	if m.isPlain {
		return nil
	}
	theme := button("theme", "").Class("theme").Attr("aria-label", "Switch between light and dark")
	return []app.UI{theme, button("present", "Present").Attr("id", "present"), button("share", "Share")}
}

func (m *masthead) opener() app.UI {
	title, here := "", labs.Named(m.Place)
	if here != nil {
		title = ": " + here.Title
	}
	opener := el("button", "", app.Text("Labs"), text("span", "", title))
	opener.Attr("type", "button").Attr("popovertarget", labMenu)
	return currentIf(here != nil, opener).Attr("id", "to-labs") // by which it keeps the focus
}

func (m *masthead) menu() app.UI {
	var groups []app.UI
	for _, group := range labs.Groups {
		items := []app.UI{text("p", "", group.Title).Attr("aria-hidden", "true")}
		for _, l := range group.Labs {
			item := el("a", "", text("b", "", l.Title), text("span", "", l.Question)).Attr("href", l.Name+".html")
			items = append(items, currentIf(l.Name == m.Place, item).Attr("id", "to-"+l.Name))
		}
		groups = append(groups, el("div", "", items...).Attr("role", "group").Attr("aria-label", group.Title))
	}
	return el("div", "", append(groups, m.overflow())...).Attr("id", labMenu).Attr("popover", "auto")
}

// overflow ends the menu on a phone, whose one row has no room for these.
func (m *masthead) overflow() app.UI {
	items := []app.UI{link(author.Page, "Write an activity")}
	if !m.isPlain {
		items = append(items, button("present", "Present"))
	}
	return el("div", "overflow", items...)
}

func currentIf(isCurrent bool, element app.HTMLElem) app.HTMLElem {
	if isCurrent {
		element.Attr("aria-current", "page")
	}
	return element
}

func isLabMenuOpen() bool { return find("#" + labMenu + ":popover-open").Truthy() }

// setLabMenu opens or closes the menu. Closing it gives the focus back to its button.
func setLabMenu(open bool) {
	if open != isLabMenuOpen() {
		find("#" + labMenu).Call("togglePopover")
	}
}
