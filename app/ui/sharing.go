package ui

import (
	"cmp"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"bayeslab/app/session"
	"bayeslab/app/setting"
	"bayeslab/app/share"
	"bayeslab/app/view"
)

// sharing is the form in which an instructor makes a link or an embed.
type sharing struct {
	site, host string
	drafts     map[string]share.Draft // by lab: prompt, theme, show and lock
	previewed  string
}

var themes = setting.Choice{
	{Value: "system", Label: "The student’s own"}, {Value: "light", Label: "Light"}, {Value: "dark", Label: "Dark"},
}

func (a *App) showShare() {
	a.dialog.sharing.previewed = ""
	a.dialog.show(a, shareDialog, "", "")
}

// text is what the form says for one of the link's keys.
func (s *sharing) text(a *App, key string) string {
	return s.drafts[a.state.Lab.Name].Text(key, a.state.Text(key))
}

func (s *sharing) enter(a *App, key, text string) {
	if s.drafts == nil {
		s.drafts = map[string]share.Draft{}
	}
	if s.drafts[a.state.Lab.Name] == nil {
		s.drafts[a.state.Lab.Name] = share.Draft{}
	}
	s.drafts[a.state.Lab.Name].Enter(key, text, a.state.Text(key))
}

func (s *sharing) onInput(a *App, element app.Value) {
	key := attribute(element, "data-share")
	if key == "" {
		return
	}
	value := element.Get("value").String()
	switch key {
	case "site":
		s.site = value
	case "host":
		s.host = value
	case "show", "lock":
		names := setting.SplitNames(value)
		ticked := slices.DeleteFunc(setting.SplitNames(s.text(a, key)), func(name string) bool { return slices.Contains(names, name) })
		if element.Get("checked").Bool() {
			ticked = append(ticked, names...)
		}
		s.enter(a, key, strings.Join(ticked, ","))
	default:
		s.enter(a, key, value)
	}
	a.feedback = feedback{}
	a.redraw()
}

// state is the one that is being shared.
func (s *sharing) state(a *App, embedded bool) session.State {
	changes := setting.Link{
		"embed":  "",
		"prompt": strings.TrimSpace(s.text(a, "prompt")),
		"theme":  strings.TrimPrefix(s.text(a, "theme"), "system"),
		"show":   strings.Join(s.figures(a), ","),
		"lock":   s.text(a, "lock"),
	}
	if embedded {
		changes["embed"] = "1"
	}
	return a.state.ForSharing().With(changes)
}

// figures are the ticked ones that the settings have. Only a finished page can tell which those are.
func (s *sharing) figures(a *App) []string {
	ticked, page := setting.SplitNames(s.text(a, "show")), &a.builder.Page
	if a.builder.Stage != session.Built || page.Stopped {
		return ticked
	}
	existing := page.FigureList()
	return slices.DeleteFunc(ticked, func(name string) bool {
		return !slices.ContainsFunc(existing, func(figure setting.Option) bool { return figure.Value == name })
	})
}

// address is on the published site, if the instructor has named a valid one.
func (s *sharing) address(state session.State) (address string, validSite bool) {
	site := strings.TrimSpace(s.site)
	if site == "" {
		return linkTo(state), true
	}
	if address, valid := publishedAddress(site, state); valid {
		return address, true
	}
	return linkTo(state), false
}

// syncPreview replaces the frame's address, since setting its src would add to the history.
func (s *sharing) syncPreview(a *App) {
	if address := onThisPage(s.state(a, true)); address != s.previewed {
		s.previewed = address
		find("#app dialog iframe").Get("contentWindow").Get("location").Call("replace", address)
	}
}

func (s *sharing) render(a *App) app.UI {
	link, validSite := s.address(s.state(a, false))
	embedded, _ := s.address(s.state(a, true))
	host, hosts := share.Hosts[0], setting.Choice{}
	for _, h := range share.Hosts {
		hosts = append(hosts, setting.Option{Value: h.Name, Label: h.Label})
		if h.Name == s.host {
			host = h
		}
	}
	warning := el("div", "")
	switch {
	case !validSite:
		warning = alert("That is not a web address. Give the folder that holds the site, such as https://example.org/bayeslab/.")
	case share.IsPrivate(link):
		warning = text("p", "alert", "Students cannot open this address, because it is on your own computer. "+
			"Unzip bayeslab-site.zip (from make dist) onto any static host, such as GitHub Pages, and give its address here. "+
			"Or hand out the file for this activity.")
	}
	snippet := host.Snippet(share.Embed{Address: embedded, Title: "Bayes Lab: " + a.state.Lab.Question, Height: 560})

	return el("div", "",
		text("h2", "", "Share or embed this lab").Attr("id", "dialog-title"),
		el("div", "columns",
			el("div", "",
				warning,
				labelled("Published at (optional)", shareField("url", "site", s.site).Attr("placeholder", "https://example.org/bayeslab/")),
				a.snippet(view.Snippet{Name: "link", Title: "Link", Text: link}),
				labelled("Embed in", menu(hosts, host.Name).Attr("data-share", "host")),
				a.snippet(view.Snippet{Name: "embed", Title: "Snippet", Text: snippet}),
				text("p", "note", host.Advice),
				el("details", "fold", text("summary", "", "Fit frames to their content on a static site"),
					a.snippet(view.Snippet{Name: "resizer", Title: "Add once to the page", Text: share.Resizer, Code: true})),
				el("div", "buttons", button("activity", "Download this activity as one file"), a.feedbackOn("activity"))),
			el("div", "",
				labelled("Question for students", shareField("text", "prompt", s.text(a, "prompt")).Attr("maxlength", "1000")),
				tickList("Show only some figures", "show", s.text(a, "show"), a.builder.Page.FigureList()),
				tickList("Lock some settings", "lock", s.text(a, "lock"), a.builder.Page.Lockable(a.state)),
				labelled("Theme", menu(themes, cmp.Or(s.text(a, "theme"), "system")).Attr("data-share", "theme")),
				el("iframe", "preview").Attr("title", "Preview of the embed"))))
}

func shareField(kind, key, value string) app.HTMLElemSelfClosing {
	return holding(input(kind), value).Attr("data-share", key)
}

func labelled(label string, control app.UI) app.UI {
	return el("label", "labelled", text("span", "", label), control)
}

// tickList has a box for each option, which may stand for several of the names in the list.
func tickList(title, key, list string, options []setting.Option) app.UI {
	ticked := setting.SplitNames(list)
	isLeftOut := func(name string) bool { return !slices.Contains(ticked, name) }
	boxes := []app.UI{text("summary", "", title)}
	for _, option := range options {
		isTicked := !slices.ContainsFunc(setting.SplitNames(option.Value), isLeftOut)
		box := checked(input("checkbox"), isTicked).Attr("value", option.Value).Attr("data-share", key)
		boxes = append(boxes, el("label", "switch", box, app.Text(option.Label)))
	}
	return el("details", "fold", boxes...)
}
