package ui

import (
	"path"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"bayeslab/app/lab"
	"bayeslab/app/session"
	"bayeslab/app/setting"
)

// Safari throws after 100 changes of address in 30 seconds.
const addressPeriod = 400 * time.Millisecond

// address keeps the address bar a link to what is on screen.
type address struct {
	known   string // the address as it was last read or written
	pending alarm
	edited  bool
}

func currentAddress() string { return global("location").Get("href").String() }

func isSingleFile() bool { return loader().Get("single").Bool() }

// pageLab is the lab that the address opens when its hash names none.
func pageLab() *lab.Lab {
	file := path.Base(global("location").Get("pathname").String())
	if named := lab.Named(strings.TrimSuffix(file, ".html")); named != nil && !isSingleFile() {
		return named
	}
	if file != "index.html" && !strings.HasSuffix(global("location").Get("pathname").String(), "/") || isSingleFile() {
		return lab.Named(attribute(document().Get("documentElement"), "data-page"))
	}
	return lab.Home
}

func withHash(base, hash string) string {
	base, _, _ = strings.Cut(base, "#")
	if hash == "" {
		return base
	}
	return base + "#" + hash
}

// linkTo is the best address for a state: on its lab's own page, where it has one.
func linkTo(state session.State) string {
	if state.Lab == pageLab() || isSingleFile() {
		return onThisPage(state)
	}
	page := global("URL").New(state.Lab.Name+".html", currentAddress()).Get("href").String()
	return withHash(page, state.Hash(state.Lab))
}

func onThisPage(state session.State) string {
	hash := state.Hash(pageLab())
	if hash == "" && isSingleFile() { // with no hash, a saved activity would open on its own settings
		hash = "lab=" + state.Lab.Name
	}
	return withHash(currentAddress(), hash)
}

func (ad *address) read() session.State {
	ad.pending.clear()
	ad.known = currentAddress()
	return session.Open(global("location").Get("hash").String(), pageLab())
}

func (ad *address) changed(a *App) {
	if ad.edited = true; !ad.pending.isSet() {
		ad.pending.set(addressPeriod, func() { ad.write(a, "replaceState") })
	}
}

func (ad *address) flush(a *App) {
	if ad.pending.isSet() {
		ad.write(a, "replaceState")
	}
}

// write falls back on lab= in the hash, since a page on file:// may not change its path.
func (ad *address) write(a *App, method string) {
	ad.pending.clear()
	if currentAddress() != ad.known {
		return // the user has just edited it, and that takes precedence
	}
	if isFramed() {
		method = "replaceState" // a frame's entries would join its host's history
	}
	for _, to := range []string{linkTo(a.state), onThisPage(a.state)} {
		if attempt(func() { global("history").Call(method, nil, "", to) }) {
			ad.known = currentAddress()
			return
		}
	}
	ad.pending.set(5*addressPeriod, func() { ad.write(a, "replaceState") })
}

func (a *App) onAddress(app.Value) {
	if currentAddress() != a.address.known {
		a.adopt(a.address.read())
		a.rebuild()
	}
}

// navigate goes to another state, in a way that Back can undo.
func (a *App) navigate(state session.State) {
	a.address.flush(a)
	a.adopt(state)
	a.address.write(a, "pushState")
	a.rebuild()
}

// follow handles a click on a link to a lab or to one of the site's other pages.
func (a *App) follow(href string) (handled bool) {
	file, hash, _ := strings.Cut(href, "#")
	name, isPage := strings.CutSuffix(file, ".html")
	to := lab.Named(name)
	switch {
	case !isPage || strings.Contains(name, "/"):
		return false
	case to == nil:
		a.dialog.showDoc(a, name, hash)
		return true
	}
	a.dialog.close()
	travelled := a.traveller.Go(a.state, to)
	if a.reveal = "#app h1"; hash != "" {
		link := setting.ParseLink(hash)
		if a.reveal = "#app .main-figure"; link["figure"] != "" {
			a.reveal = `#app [data-figure="` + global("CSS").Call("escape", link["figure"]).String() + `"]`
		}
		travelled = session.Open(hash, to).With(setting.Link{"theme": a.state.Text("theme"), "embed": a.state.Link["embed"]})
	}
	a.navigate(travelled)
	return true
}
