package e2e

import (
	"archive/zip"
	"net/http"
	"os"
	"strings"
	"sync"
	"testing"

	"bayeslab/app/labs"
	"bayeslab/web/chrome"
)

// heldSite sends pages at once, and the app only when released.
func heldSite(t *testing.T) (address string, release func()) {
	gate := make(chan struct{})
	release = sync.OnceFunc(func() { close(gate) })
	address = serve(t, func(w http.ResponseWriter, r *http.Request) {
		if strings.Contains(r.URL.Path, "assets/") {
			<-gate
		}
		served.ServeHTTP(w, r)
	})
	t.Cleanup(release)
	return address, release
}

const chartIsVisible = `[...document.querySelectorAll("figure svg.chart")]
	.some((svg) => svg.checkVisibility({ visibilityProperty: true }))`

func TestPrerenderedPageKeepsEarlyInput(t *testing.T) {
	address, release := heldSite(t)
	p := newPage(t).Visit(address + "update.html")
	expect(t, "state", chrome.Eval[string](p, `document.getElementById("app").dataset.state`), "loading")
	expect(t, "prerendered alpha", p.Stat("post-alpha"), 41)
	expectTrue(t, p, chartIsVisible+` && document.querySelector("#status progress").checkVisibility()`)

	p.Press("Jeffreys").Drag(slider("tails"), 0.1, 1, nil).Press("What will the next").Type(field("heads"), "12")
	expect(t, "number after early input", p.Stats()["mean"], "")
	release()
	p.Ready().Keys("3").Ready()
	expect(t, "posterior alpha", p.Stat("post-alpha"), 123.5)
	expect(t, "posterior beta", p.Stat("post-beta"), 1000.5)
	expectTrue(t, p, `document.querySelector("[data-figure=predictive]") && document.getElementById("status").hidden`)
}

// A headless browser has no menu, so the press is simply never released. Ctrl-click is the right-click of a Mac.
func TestContextMenuDoesNotHoldUpTheStart(t *testing.T) {
	for _, press := range []string{"button: 2", "button: 0, ctrlKey: true"} {
		address, release := heldSite(t)
		p := newPage(t).Visit(address + "update.html#heads=7")
		p.Run(`for (const type of ["pointerdown", "contextmenu"])
			document.querySelector("h1").dispatchEvent(new PointerEvent(type, { bubbles: true, %s }))`, press)
		release()
		expect(t, "posterior alpha after "+press, p.Ready().Stat("post-alpha"), 9)
	}
}

func TestLinkNeverShowsTheDefaultsAsItsOwn(t *testing.T) {
	address, release := heldSite(t)
	p := newPage(t).Visit(address + "update.html#heads=7")
	expectTrue(t, p, "!"+chartIsVisible)
	expect(t, "mean", p.Stats()["mean"], "")
	expect(t, "field", p.Text(field("heads")), "7")
	release()
	expect(t, "posterior alpha", p.Ready().Stat("post-alpha"), 9)
}

func TestMiscopiedLinksAreReadBeforeTheFirstPaint(t *testing.T) {
	address, release := heldSite(t)
	var pages []*chrome.Page
	for _, link := range []string{
		"#heads=7&amp;tails=3&amp;embed=1&amp;theme=dark",
		"?heads=7&tails=3&embed=1&theme=dark",
		"?heads=1&embed=true#Heads=7&tails=9&tails=3&theme=Dark",
	} {
		p := newPage(t).Visit(address + "update.html" + link)
		expectTrue(t, p, "!"+chartIsVisible+` && document.documentElement.matches(".embed[data-theme=dark]")`)
		expect(t, "mean at "+link, p.Stats()["mean"], "")
		expect(t, "fields at "+link, p.Text(field("heads")+","+field("tails")), "7\n3")
		pages = append(pages, p)
	}
	release()
	for _, p := range pages {
		expect(t, "posterior alpha", p.Ready().Stat("post-alpha"), 9)
		expect(t, "posterior beta", p.Stat("post-beta"), 5)
	}
}

func TestStalledDownloadIsAnnouncedAndRecovers(t *testing.T) {
	address, release := heldSite(t)
	p := newPage(t)
	p.BeforeScripts(`{ const wait = setTimeout; setTimeout = (call, ms) => wait(call, ms > 10000 ? 50 : ms) }`)
	p.Visit(address + "update.html#heads=7").Wait(`document.querySelector("#status [role=alert]")?.checkVisibility()`)
	expectWithin(t, "message", alerts(p), "stalled", "reload")
	release()
	expect(t, "posterior alpha", p.Ready().Stat("post-alpha"), 9)
	expect(t, "message", alerts(p), "")
}

func TestSingleFileLinksOpenInANewTab(t *testing.T) {
	p := newPage(t).Visit("file://" + dist + "/bayeslab.html").Ready()
	expectTrue(t, p, `[...document.links]
		.every((a) => a.target || a.protocol !== "file:" || a.pathname === location.pathname)`)
	inNewTab := func(href string) *chrome.Page {
		return newPage(t).Visit(chrome.Eval[string](p, "document.querySelector(%q).href", `a[data-href^="`+href+`"]`)).Ready()
	}
	expectTrue(t, inNewTab("ab.html"), `document.getElementById("app").dataset.lab === "ab"`)
	glossary := inNewTab("glossary.html#map")
	glossary.Wait(`document.querySelector("dialog[open]") && document.activeElement.id === "map"`)
	expect(t, "messages", alerts(glossary), "")
}

func TestFailuresAreAnnounced(t *testing.T) {
	const failed = `document.getElementById("app").dataset.state === "failed"`
	p := newPage(t).Visit(serve(t, func(w http.ResponseWriter, r *http.Request) {
		if strings.Contains(r.URL.Path, "light4") {
			r.URL.Path = "/missing"
		}
		served.ServeHTTP(w, r)
	}))
	p.Wait(failed)
	expectWithin(t, "message", alerts(p), "could not load", "light4")

	// A panic outside any lab ends the Go program.
	p = browser.NewPage(t, 1280, 720)
	defer p.Close()
	p.Visit(base).Ready().Run(`MessagePort.prototype.postMessage = null; location.hash = "heads=1"`)
	p.Wait(failed)
	expectWithin(t, "message", alerts(p), "has stopped")
	expect(t, "mean", p.Stats()["mean"], "")
}

type hosting struct{ folder, file string }

func waysOfHosting(t *testing.T) map[string]hosting {
	unzipped := t.TempDir()
	archive, err := zip.OpenReader(dist + "/bayeslab-site.zip")
	if err != nil {
		t.Fatal(err)
	}
	if err := os.CopyFS(unzipped, archive); err != nil {
		t.Fatal(err)
	}
	untyped := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if w.Header().Set("Content-Type", "application/octet-stream"); strings.HasSuffix(r.URL.Path, ".html") {
			w.Header().Set("Content-Type", "text/html")
		}
		_, _ = w.Write(built.Files[r.URL.Path[1:]])
	})
	return map[string]hosting{
		"sub-path":      {base, ""},
		"no file types": {untyped, "index.html"},
		"unzipped":      {"file://" + unzipped + "/", "index.html"},
		"single file":   {"file://" + dist + "/bayeslab.html", ""},
	}
}

func expectOnlyOwnRequests(t *testing.T, p *chrome.Page, folder string) {
	t.Helper()
	for _, request := range p.Requests() {
		isInMemory := strings.HasPrefix(request, "data:") || strings.HasPrefix(request, "blob:")
		if !isInMemory && !strings.HasPrefix(request, folder) {
			t.Errorf("requested %s", request)
		}
	}
}

func TestEveryWayOfHosting(t *testing.T) {
	for name, c := range waysOfHosting(t) {
		t.Run(name, func(t *testing.T) {
			p := newPage(t).Visit(c.folder + c.file + "#heads=7&tails=3").Ready()
			expect(t, "posterior alpha", p.Stat("post-alpha"), 9)
			goToLab(p, "mcmc").Ready().Drag(slider("sigma"), 0.6, 0.5, nil)
			expectLinkGivesTheSame(t, p)
			p.Press("Licences").Wait(`document.querySelector("dialog[open]")?.textContent.includes("gonum")`)
			expectOnlyOwnRequests(t, p, c.folder)
		})
	}
}

func TestOtherAppsKeepTheirStorage(t *testing.T) {
	const expired = `{"EncryptedValue":"","ExpiresAt":"2001-01-01T00:00:00Z"}`
	p := newPage(t).Visit(base + "glossary.html")
	p.Run("localStorage.other = %q", expired)
	p.Visit(base).Ready().Visit(base + "glossary.html")
	expect(t, "another app's key", chrome.Eval[string](p, "localStorage.other"), expired)
}

func TestEveryLabFitsItsScreen(t *testing.T) {
	p := open(t, "")
	for _, size := range [][2]int{{1280, 720}, {360, 640}} {
		p.Resize(size[0], size[1])
		for _, l := range labs.All {
			p.SetHash("lab=" + l.Name)
			p.Wait(mainChart + `.width.baseVal.value === document.querySelector(".gauge").clientWidth`)
			const fits = mainChart + `.getBoundingClientRect().bottom <= innerHeight &&
				document.documentElement.scrollWidth <= innerWidth`
			if !chrome.Eval[bool](p, fits) {
				t.Errorf("%s at %v: the main chart is not wholly in view, or the page scrolls sideways", l.Name, size)
			}
		}
	}
}
