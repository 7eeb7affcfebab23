package ui

import (
	"path"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"bayeslab/app/labs"
	"bayeslab/app/session"
	"bayeslab/app/setting"
	"bayeslab/app/view"
)

// Safari throws after 100 changes of address in 30 seconds.
const addressPeriod = 400 * time.Millisecond

// address keeps the address bar a link to what is on screen.
type address struct {
	known   string // the address as it was last read or written
	pause   alarm  // the address was written a moment ago
	pending bool   // it is out of date
	edited  bool
}

func currentAddress() string { return global("location").Get("href").String() }

func isSingleFile() bool { return loader().Get("single").Bool() }

// pageLab is the lab that the address opens when its hash names none.
func pageLab() *view.Lab {
	file := path.Base(global("location").Get("pathname").String())
	if named := labs.Named(strings.TrimSuffix(file, ".html")); named != nil && !isSingleFile() {
		return named
	}
	if file != "index.html" && !strings.HasSuffix(global("location").Get("pathname").String(), "/") || isSingleFile() {
		return labs.Named(attribute(document().Get("documentElement"), "data-page"))
	}
	return labs.Home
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
	return withHash(addressWithoutSettings(), hash)
}

// addressWithoutSettings drops from the query what read took from it, and leaves what a host has put there.
func addressWithoutSettings() string {
	query := linkInQuery()
	if len(query) == 0 {
		return currentAddress()
	}
	address := global("URL").New(currentAddress())
	var kept []string
	for pair := range strings.SplitSeq(address.Get("search").String()[1:], "&") {
		if len(setting.ParseLink(pair).Where(session.IsKey)) == 0 {
			kept = append(kept, pair)
		}
	}
	address.Set("search", strings.Join(kept, "&"))
	return address.Get("href").String()
}

// linkInQuery is the settings that come after a ?, where people often put them in place of a #.
func linkInQuery() setting.Link {
	return setting.ParseLink(strings.TrimPrefix(global("location").Get("search").String(), "?")).Where(session.IsKey)
}

// recalled is what the tab remembered before it was reloaded.
func recalled() session.State {
	if kept := global("history").Get("state"); kept.Type() == app.TypeString {
		return session.Recall(kept.String())
	}
	return session.State{}
}

// read leaves a state for that of the address.
func (ad *address) read(from session.State) session.State {
	ad.pending, ad.known = false, currentAddress()
	hash := strings.TrimPrefix(global("location").Get("hash").String(), "#")
	return from.Open(linkInQuery().String()+"&"+hash, pageLab())
}

// changed writes the address at once, except in a stream of changes such as a drag.
func (ad *address) changed(a *App) {
	ad.edited, ad.pending = true, true
	isStream := a.work.sliding || a.keyboard.repeating
	if !isStream || !ad.pause.isSet() {
		ad.flush(a)
	}
}

func (ad *address) flush(a *App) {
	if ad.pending {
		ad.write(a, "replaceState")
	}
}

// write falls back on lab= in the hash, since a page on file:// may not change its path.
func (ad *address) write(a *App, method string) {
	ad.pending = false
	if currentAddress() != ad.known {
		return // the user has just edited it, and that takes precedence
	}
	if isFramed() {
		method = "replaceState" // a frame's entries would join its host's history
	}
	for _, to := range []string{linkTo(a.state), onThisPage(a.state)} {
		// Past their limits on changes, Safari throws and Chrome does nothing.
		if attempt(func() { global("history").Call(method, a.state.Memory(), "", to) }) && currentAddress() == to {
			ad.known = to
			ad.pause.set(addressPeriod, func() { ad.flush(a) })
			return
		}
	}
	ad.pending, ad.known = true, currentAddress()
	ad.pause.set(5*addressPeriod, func() { ad.flush(a) })
}

func (a *App) onAddress(app.Value) {
	if currentAddress() != a.address.known {
		a.interrupt()
		a.visit.Do(a.address.read(a.state))
		a.adopt()
		a.rebuild()
	}
}

// navigate goes to another state, in a way that Back can undo.
func (a *App) navigate(state session.State) {
	a.address.flush(a)
	a.interrupt()
	a.visit.Do(state)
	a.adopt()
	a.address.write(a, "pushState")
	a.rebuild()
}

// follow handles a click on a link to a lab or to one of the site's other pages.
func (a *App) follow(href string) (handled bool) {
	file, hash, _ := strings.Cut(href, "#")
	name, isPage := strings.CutSuffix(file, ".html")
	to := labs.Named(name)
	switch {
	case !isPage || strings.Contains(name, "/"):
		return false
	case to == nil:
		a.dialog.showDoc(a, name, hash)
		return true
	}
	a.dialog.close()
	link := setting.ParseLink(hash)
	switch {
	case hash == "":
		a.reveal = "#app h1"
		a.navigate(a.state.Go(to))
		return true
	case link["figure"] != "":
		a.reveal = `#app [data-figure="` + global("CSS").Call("escape", link["figure"]).String() + `"]`
	default:
		a.reveal = "#app .main-figure"
	}
	a.navigate(a.state.Follow(to, link))
	return true
}
