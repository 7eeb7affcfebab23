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
	lab       string
	fields    map[string]string   // prompt, theme, host and site
	ticked    map[string][]string // show and lock
	previewed string
}

func (a *App) showShare() {
	s := &a.dialog.sharing
	if s.lab != a.state.Lab.Name {
		s.fields = map[string]string{"prompt": a.state.Text("prompt"), "theme": a.state.Text("theme"), "host": s.fields["host"], "site": s.fields["site"]}
		s.ticked = map[string][]string{"show": setting.SplitNames(a.state.Text("show")), "lock": setting.SplitNames(a.state.Text("lock"))}
	}
	s.lab, s.previewed = a.state.Lab.Name, ""
	a.dialog.show(a, shareDialog, "", "")
}

func (s *sharing) onInput(a *App, element app.Value) {
	field := attribute(element, "data-share")
	if field == "" {
		return
	}
	value := element.Get("value").String()
	if ticked, isList := s.ticked[field]; isList {
		s.ticked[field] = slices.DeleteFunc(ticked, func(name string) bool { return name == value })
		if element.Get("checked").Bool() {
			s.ticked[field] = append(s.ticked[field], value)
		}
	} else {
		s.fields[field] = value
	}
	a.feedback = feedback{}
	a.redraw()
}

// state is the one that is being shared.
func (s *sharing) state(a *App, embedded bool) session.State {
	changes := setting.Link{"embed": "", "prompt": strings.TrimSpace(s.fields["prompt"]), "theme": strings.TrimPrefix(s.fields["theme"], "system")}
	for field, ticked := range s.ticked {
		changes[field] = strings.Join(ticked, ",")
	}
	if embedded {
		changes["embed"] = "1"
	}
	return a.state.With(changes)
}

// address is on the published site, if the instructor has named a valid one.
func (s *sharing) address(state session.State) (address string, validSite bool) {
	site := strings.TrimSpace(s.fields["site"])
	if site == "" {
		return linkTo(state), true
	}
	if !strings.Contains(site, "://") {
		site = "https://" + site
	}
	site, _, _ = strings.Cut(site, "#")
	page, hash := state.Lab.Name+".html", state.Hash(state.Lab)
	if strings.HasSuffix(site, ".html") {
		page, hash = "", state.Hash(nil)
	} else {
		site = strings.TrimSuffix(site, "/") + "/"
	}
	if !attempt(func() { site = global("URL").New(page, site).Get("href").String() }) || !strings.HasPrefix(site, "http") {
		return linkTo(state), false
	}
	return withHash(site, hash), true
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
		if hosts = append(hosts, setting.Option{Value: h.Name, Label: h.Label}); h.Name == s.fields["host"] {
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
	themes := setting.Choice{{Value: "system", Label: "The student’s own"}, {Value: "light", Label: "Light"}, {Value: "dark", Label: "Dark"}}
	snippet := host.Snippet(share.Embed{Address: embedded, Title: "Bayes Lab: " + a.state.Lab.Question, Height: 560})

	return el("div", "",
		text("h2", "", "Share or embed this lab").Attr("id", "dialog-title"),
		el("div", "columns",
			el("div", "",
				warning,
				labelled("Published at (optional)", s.field(input("url"), "site").Attr("placeholder", "https://example.org/bayeslab/")),
				a.snippet(view.Snippet{Name: "link", Title: "Link", Text: link}),
				labelled("Embed in", menu(hosts, host.Name).Attr("data-share", "host")),
				a.snippet(view.Snippet{Name: "embed", Title: "Snippet", Text: snippet}),
				text("p", "note", host.Advice),
				el("details", "fold", text("summary", "", "Fit frames to their content on a static site"),
					a.snippet(view.Snippet{Name: "resizer", Title: "Add once to the page", Text: share.Resizer, Code: true})),
				el("div", "buttons", button("activity", "Download this activity as one file"), a.feedbackOn("activity"))),
			el("div", "",
				labelled("Question for students", s.field(input("text"), "prompt").Attr("maxlength", "1000")),
				s.tickList("Show only some figures", "show", a.builder.Page.FigureList()),
				s.tickList("Lock some settings", "lock", lockable(a)),
				labelled("Theme", menu(themes, cmp.Or(s.fields["theme"], "system")).Attr("data-share", "theme")),
				el("iframe", "preview").Attr("title", "Preview of the embed"))))
}

func (s *sharing) field(control app.HTMLElemSelfClosing, name string) app.HTMLElemSelfClosing {
	return holding(control, s.fields[name]).Attr("data-share", name)
}

func labelled(label string, control app.UI) app.UI {
	return el("label", "labelled", text("span", "", label), control)
}

func (s *sharing) tickList(title, field string, options []setting.Option) app.UI {
	boxes := []app.UI{text("summary", "", title)}
	for _, option := range options {
		box := checked(input("checkbox"), slices.Contains(s.ticked[field], option.Value)).Attr("value", option.Value).Attr("data-share", field)
		boxes = append(boxes, el("label", "switch", box, app.Text(option.Label)))
	}
	return el("details", "fold", boxes...)
}

// lockable lists the settings that have a control on the page.
func lockable(a *App) (options []setting.Option) {
	for _, declared := range a.state.Settings {
		if !declared.Derived && find("#field-"+declared.Key+`, #app [type=radio][name="`+declared.Key+`"]`).Truthy() || declared.Shared == "prior" {
			options = append(options, setting.Option{Value: declared.Key, Label: declared.Label})
		}
	}
	return options
}
