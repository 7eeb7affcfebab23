//go:build access

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"bayeslab/app/labs"
	"bayeslab/web/chrome"
)

func pageWithAxe(t *testing.T) *chrome.Page {
	p := newPage(t)
	p.BeforeScripts(readFile(t, "../node_modules/axe-core/axe.min.js"))
	return p
}

// audit runs the rules of WCAG 2.2 at levels A and AA, and axe's best practices.
func audit(t *testing.T, p *chrome.Page, what string) {
	t.Helper()
	const audit = `axe.run({ iframes: false, resultTypes: ["violations"],
		rules: { "target-size": { enabled: true } } })
		.then((result) => result.violations.map((v) => v.id + ": " + v.nodes.length + " such as " +
			v.nodes[0].html.slice(0, 160) + " " + v.nodes[0].failureSummary))`
	for _, violation := range chrome.Eval[[]string](p, audit) {
		t.Errorf("%s: %s", what, strings.Join(strings.Fields(violation), " "))
	}
}

func TestAccessInTheLabs(t *testing.T) {
	t.Parallel()
	for theme, size := range map[string][2]int{"theme=light": {1280, 720}, "theme=dark": {360, 640}} {
		t.Run(theme, func(t *testing.T) {
			t.Parallel()
			p := pageWithAxe(t)
			p.Resize(size[0], size[1])
			auditLabs(t, p, theme)
		})
	}
}

func auditLabs(t *testing.T, p *chrome.Page, theme string) {
	audit(t, p.Visit(base+"index.html#"+theme).Ready().Press("Flip 10").Ready(), "the front page "+theme)
	for _, l := range labs.All {
		p.Visit(base + l.Name + ".html#" + theme).Ready()
		const allSections = `[...document.querySelectorAll("[data-fold]")].map((e) => e.dataset.fold).join()`
		sections := chrome.Eval[string](p, allSections)
		const unfold = `for (const fold of document.querySelectorAll(".importer"))
				fold.open = true`
		p.SetHash(theme + "&open=" + sections).Run(unfold)
		audit(t, p, l.Name+" "+theme)
	}

	audit(t, p.Visit(base+"learn-update.html#step=5&"+theme).Ready(), "a lesson, "+theme)
	p.Visit(base + "practice.html").Ready()
	p.SetHash(theme + "&lab=ab&alpha=-1&prompt=Why%3F")
	p.Press("Table and export").Pick(samples + "ab-visitors.csv").Ready()
	audit(t, p, "a message, a table and a file's report, "+theme)
	p.Pick(writeFile(t, "shop.csv", shopExport)).Ready()
	audit(t, pickOption(p, "[data-new-filter]", "device"), "a total and a filter, "+theme)
	audit(t, p.Pick(writeFile(t, "plain.csv", "x,y,z\nA,10,30\nB,12,#REF!\n")).Ready(), "a question, "+theme)
	p.SetHash(theme + "&lab=diagnose&open=diagnostics,pairs")
	p.Pick(writeFile(t, "draws.csv", "mu,tau\n"+strings.Repeat("0.1,1.4\n0.7,1.1\n0.3,1.9\n", 50))).Ready()
	audit(t, p, "a table of parameters, "+theme)
	p.SetHash(theme+"&lab=model").Type(editor, "distnace ~ normal(0, 1)\rb ~ n"+kb.ArrowDown)
	p.Wait(`document.querySelector(".problem:not([inert])")`)
	audit(t, p, "a model's problems and completions, "+theme)
	for _, opener := range []string{"Share", "Glossary", "Contents", "Licences"} {
		p.Press(opener).Wait(`document.querySelector("dialog[open]")`)
		audit(t, p, opener+" "+theme)
		p.Press("Close").Wait(`!document.querySelector("dialog[open]")`)
	}
	links := []string{
		"lab=update&embed=1&prompt=Why%3F",
		"lab=practice&problem=trace&answer=a&solution=1",
		"lab=practice&sheet=questions",
	}
	for _, link := range links {
		audit(t, p.SetHash(theme+"&"+link), link+" "+theme)
	}
	audit(t, p.Visit(base+"glossary.html"), "the glossary's own page")
}

const quiz = "# Week 1\n\n## First\n\nSee [the prior](glossary.html#prior), $\\theta$.\n\n" +
	"```lab\nupdate.html#heads=7&tails=3\n```\n\n" +
	"```question\nask: Which?\nchoices: Low; High\nanswer: High\nexplain: Seven is most.\n```\n\n" +
	"```question\nask: The mean?\nanswer: mean\nhint: Add.\n```\n\n" +
	"```question\nask: Why?\n```\n\n## Second\n\n```lab\nupdate.html#haeds=1\n```\n"

// auditBothLooks audits a page as it stands, wide and light, and then narrow and dark. That spares reaching it twice.
func auditBothLooks(t *testing.T, p *chrome.Page, what string) {
	t.Helper()
	look := func(width, height int, scheme string) {
		p.Resize(width, height)
		chrome.Call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
			{Name: "prefers-color-scheme", Value: scheme}, {Name: "prefers-reduced-motion", Value: "reduce"},
		}})
		p.Run(`new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))`)
		p.Wait(`(document.getElementById("app")?.dataset.state ?? "ready") === "ready"`)
	}
	look(360, 640, "dark")
	audit(t, p, what+", narrow and dark")
	look(1280, 720, "light")
	audit(t, p, what+", wide and light")
}

func auditDialog(t *testing.T, p *chrome.Page, opener string) {
	t.Helper()
	p.Press(opener).Wait(`document.querySelector("dialog[open]") &&
		!document.querySelector("dialog").textContent.includes("Loading")`)
	auditBothLooks(t, p, opener)
	p.Press("Close").Wait(`!document.querySelector("dialog[open]")`)
}

func TestAccessInTeaching(t *testing.T) {
	t.Parallel()
	p := pageWithAxe(t)
	auditBothLooks(t, p.Visit(base+"contents.html"), "the contents")
	auditBothLooks(t, p.Visit(base+"update.html#present=1").Ready(), "a presented lab")

	p.Visit(base+"activity.html").Ready().Paste(draftArea, quiz).Wait(`document.querySelector(".mistakes button")`)
	auditBothLooks(t, p.Ready(), "the editor")
	for _, opener := range []string{"Drafts", "Copy a lesson", "Publish"} {
		auditDialog(t, p, opener)
	}
	p.Press("Publish").Wait(`document.querySelector("dialog[open]")`)
	published := chrome.Eval[string](p, sharedLink)
	auditDialog(t, p.Visit(base+"update.html").Ready(), "Add this view as a step")

	p.Visit(published).Ready().Click("[name=answer-1][value=High]").Press("Check").Ready()
	p.Type(field("answer-2"), "0.1"+kb.Enter).Wait(`document.querySelector("[data-mark=wrong]")`)
	handIn := p.Download(t.TempDir(), func() { p.Type("#student-name", "A Student"+kb.Enter) })
	auditBothLooks(t, p, "a published activity with answers")
	_, link, _ := strings.Cut(published, "#")
	auditBothLooks(t, p.SetHash(link+"&present=1&step=1"), "a presented activity")
	auditBothLooks(t, p.Visit("file://"+handIn), "a hand-in")

	p.Visit(base+"activity.html").Ready().Paste(draftArea, quiz).Ready().Pick(handIn, writeFile(t, "stray.html", "<p>"))
	p.Wait(`document.querySelector(".class-marks table")`)
	auditBothLooks(t, p, "the collector")
}

// In the model's editor Tab first takes a completion, if one is on offer.
func TestAccessByTabOutOfTheEditors(t *testing.T) {
	t.Parallel()
	for page, area := range map[string]string{"activity.html": draftArea, "model.html": editor} {
		p := open(t, page)
		hasLeft := fmt.Sprintf("!document.activeElement.matches(%q)", area)
		for _, keys := range []string{"b ~ normal(0, 1)" + kb.Tab, "b ~ n" + kb.Tab + kb.Tab} {
			expectTrue(t, p.Type(area, keys), hasLeft)
			p.Ready() // results move the text, which is clicked again
		}
		p.Type(area, "b ~ n").Do(chromedp.KeyEvent(kb.Tab, chromedp.KeyModifiers(kb.ModifierShift)))
		expectTrue(t, p, hasLeft)
	}
}
