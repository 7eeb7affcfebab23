package ui

import (
	"path"
	"strings"
	"time"

	"bayeslab/app/labs"
	"bayeslab/app/session"
	"bayeslab/app/setting"
	"bayeslab/app/view"
)

// Safari throws after 100 changes of address in 30 seconds.
const addressPeriod = 400 * time.Millisecond

// address keeps the address bar a link to what is on screen.
type address struct {
	visit       *session.Visit
	ofStudy     func() string // the address of the study that is open, or ""
	known       string        // the address as it was last read or written
	pause       alarm         // the address was written a moment ago
	pending     bool          // it is out of date
	edited      bool
	studyMemory func() string
	isFront     bool // see front_address.go
}

func currentAddress() string { return global("location").Get("href").String() }

func currentHash() string { return strings.TrimPrefix(global("location").Get("hash").String(), "#") }

func isSingleFile() bool { return loader().Get("single").Bool() }

// pageLab is the lab that the address opens when its hash names none.
func pageLab() *view.Lab {
	if !isSingleFile() {
		location := global("location").Get("pathname").String()
		file := path.Base(location)
		if named := labs.Named(strings.TrimSuffix(file, ".html")); named != nil {
			return named
		}
		if file == "index.html" || strings.HasSuffix(location, "/") {
			return labs.Home
		}
	}
	return labs.Named(attribute(document().Get("documentElement"), "data-page"))
}

// unframedAddress is where an embed opens at full size.
func unframedAddress(state session.State) string {
	return linkTo(state.With(setting.Link{"embed": ""}))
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
	if state.Lab == pageLab() && !isLessonPage() && !isEditorPage() || isSingleFile() {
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
		if len(setting.ParseLink(pair).Where(isAddressKey)) == 0 {
			kept = append(kept, pair)
		}
	}
	address.Set("search", strings.Join(kept, "&"))
	return address.Get("href").String()
}

// linkInQuery is the settings that come after a ?, where people often put them in place of a #.
func linkInQuery() setting.Link {
	query := strings.TrimPrefix(global("location").Get("search").String(), "?")
	return setting.ParseLink(query).Where(isAddressKey)
}

// recalled is what the tab remembered before it was reloaded.
func recalled() session.State {
	memory, _, _ := historyEntry()
	return session.Recall(memory)
}

// accept takes the address as it stands for the page's own, and drops any change that was waiting to be written.
func (ad *address) accept() { ad.pending, ad.known = false, currentAddress() }

// read leaves a state for that of the address.
func (ad *address) read(from session.State) session.State {
	ad.accept()
	ad.isFront = isAtFront()
	return addressed(from)
}

func addressed(from session.State) session.State { return from.Open(addressLink().String(), pageLab()) }

// addressLink is the keys of the address, whether they follow a # or a ?.
func addressLink() setting.Link {
	return setting.ParseLink(linkInQuery().String() + "&" + currentHash())
}

// fallBehind notes a change, and leaves it to be written later.
func (ad *address) fallBehind() { ad.edited, ad.pending = true, true }

// changed writes the address at once, except in a stream of changes.
func (ad *address) changed(isStream bool) {
	ad.fallBehind()
	if isStream {
		ad.catchUp()
	} else {
		ad.flush()
	}
}

// catchUp writes the address now, or at the end of the pause.
func (ad *address) catchUp() {
	if !ad.pause.IsSet() {
		ad.flush()
	}
}

func (ad *address) flush() {
	if ad.pending {
		ad.write("replaceState")
	}
}

// candidates fall back on lab= in the hash, since a page on file:// may not change its path.
func (ad *address) candidates() (addresses []string, entry string) {
	if address := ad.ofStudy(); address != "" {
		return []string{address}, ad.studyMemory()
	}
	return []string{linkTo(ad.visit.State), onThisPage(ad.visit.State)}, ad.entry()
}

func (ad *address) write(method string) {
	ad.pending = false
	if currentAddress() != ad.known {
		return // the user has just edited it, and that takes precedence
	}
	if isFramed() {
		method = "replaceState" // a frame's entries would join its host's history
	}
	candidates, entry := ad.candidates()
	for _, to := range candidates {
		// Past their limits on changes, Safari throws and Chrome does nothing.
		isAllowed := attempt(func() { global("history").Call(method, entry, "", to) })
		if isAllowed && currentAddress() == to {
			ad.known = to
			ad.pause.Set(addressPeriod, ad.flush)
			return
		}
	}
	ad.pending, ad.known = true, currentAddress()
	ad.pause.Set(5*addressPeriod, ad.flush)
}
