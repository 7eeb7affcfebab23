package e2e

import (
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"bayeslab/web/chrome"
)

const (
	editor    = "textarea[name=model]"
	carsLink  = "model.html#dataset=cars&chains=1&draws=50&warmup=50"
	carsModel = "# 🚗 μ\ndistance ~ normal(a + b * speed, 15)\na ~ normal(-10, 30)\nb ~ normal(0, σ)\nσ = 2\n"
)

func openModel(t *testing.T, text, more string) *chrome.Page {
	return open(t, carsLink+"&model="+url.QueryEscape(text)+more)
}

// expectModel waits for the text to be in the editor, in its coloured copy and in the link.
func expectModel(p *chrome.Page, text string) {
	p.Helper()
	p.Wait(`[document.querySelector(%q).value, new URLSearchParams(location.hash.slice(1)).get("model"),
		[...document.querySelectorAll(".copy > div > div")].map((line) => line.textContent).join("\n"),
	].every((text) => text === %s)`, editor, "decodeURIComponent('"+url.PathEscape(text)+"')")
}

func controlZ(p *chrome.Page) { p.Do(chromedp.KeyEvent("z", chromedp.KeyModifiers(kb.ModifierCtrl))) }

// pressEnter sends the key and its letter as one event, as a keyboard does, so that the page can stop the letter.
func pressEnter(p *chrome.Page) *chrome.Page {
	chrome.Call(p, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Key: "Enter", Text: "\r"})
	return p
}

func TestTypingCompletingAndRepairingAModel(t *testing.T) {
	p := openModel(t, carsModel, "")
	const typed = "distance ~ normal(mu, s)\nmu = a * spe\na ~ flat()\ns = 9"
	expectModel(p.Type(editor, strings.ReplaceAll(typed, "\n", kb.Enter)), typed)
	p.Wait(`document.querySelector(".copy .wrong")?.textContent === "spe"`)
	expectWithin(t, "problem", alerts(p), "Line 2, column 10")

	p.Press("Line 2").Keys(kb.End + "e").Wait(`document.querySelector("[role=option]")`)
	completed := strings.Replace(typed, "spe", "speed", 1)
	expectModel(pressEnter(p.Keys(kb.ArrowDown)), completed)
	p.Keys(" + sqr").Click("[role=option]").Keys("2)")
	expectModel(p, strings.Replace(completed, "speed", "speed + sqrt(2)", 1))

	misspelt := strings.Replace(carsModel, "distance", "distnace", 1)
	p.Paste(editor, misspelt).Wait(`document.querySelector(".copy .wrong")?.textContent === "distnace"`)
	expectModel(p.Click(".problem:not([inert]) button[name=repair]"), carsModel)
	expectModel(p.Ready().Click(undo), misspelt)

	p.Type(editor, kb.Backspace).Wait(`location.hash.includes("model=%%20&")`)
	p.Run("window.isOld = true; location.reload()")
	p.Wait(`!window.isOld && document.getElementById("status")?.hidden`)
	expect(t, "an emptied editor", p.Text(editor), "")
}

func TestAModelOfOnesOwnIsReadBack(t *testing.T) {
	const isReadBack = `document.querySelector(".read-back li").checkVisibility()`
	expectTrue(t, openModel(t, carsModel, ""), isReadBack)
	p := open(t, carsLink)
	expectTrue(t, p, "!"+isReadBack)
	p.Paste(editor, carsModel).Wait(isReadBack)
}

func TestDraggingTheNumbersOfAModel(t *testing.T) {
	p := openModel(t, carsModel, "")
	p.Click(".copy .dial")
	expectTrue(t, p, `document.activeElement.value.slice(document.activeElement.selectionEnd).match(/^1?0, 30/)`)

	p.Drag(".copy .dial", 0.5, 2.5, nil).Ready()
	dragged := p.Text(editor)
	before, after, _ := strings.Cut(carsModel, "-10")
	if dragged == carsModel || !strings.HasPrefix(dragged, before) || !strings.HasSuffix(dragged, after) {
		t.Errorf("a drag of -10 gave %q", dragged)
	}
	expectTrue(t, p, `document.activeElement.selectionStart === document.activeElement.selectionEnd`)
	controlZ(p)
	expectModel(p, carsModel)

	expectModel(p.Drag(slider("const-σ"), 0.6, 0, nil), strings.Replace(carsModel, "= 2", "= 0.001", 1))
	expectModel(p.Type(field("const-σ"), "0.25"), strings.Replace(carsModel, "= 2", "= 0.25", 1))
	expectModel(p.Click(undo).Click(undo), carsModel)

	p.Press("Sliders for the priors").Reach(slider("prior-2"))
	p.Run("document.querySelector(%q).focus()", slider("prior-2"))
	expectModel(p.Keys(kb.ArrowRight+kb.ArrowRight), strings.Replace(carsModel, "30", "32", 1))
}

func TestAFingerDragsANumberOnlySideways(t *testing.T) {
	p := newPage(t).AsPhone(360, 640).Visit(base + carsLink + "&model=" + url.QueryEscape(carsModel)).Ready()
	p.Touch(".copy .dial", lift, chrome.Finger{FromAcross: 0.5, FromDown: 0.5, ToAcross: 3, ToDown: 0.5})
	p.Wait(`!document.querySelector(%q).value.includes("-10")`, editor)
	p.Wait(`!document.querySelector(".main-figure").style.height`)
	dragged := p.Ready().Text(editor)
	p.Touch(".copy .dial", lift, chrome.Finger{FromAcross: 0.5, FromDown: 0.5, ToAcross: 0.7, ToDown: -4})
	expect(t, "the text after a swipe", p.Ready().Text(editor), dragged)
}

func TestALockedModelLeavesItsConstantsFree(t *testing.T) {
	p := openModel(t, carsModel, "&lock=model")
	expectModel(p.Type(editor, "x"), carsModel)
	expect(t, "numbers that can be dragged", p.Text(".copy .dial"), "2")
	expectModel(p.Type(field("const-σ"), "5"), strings.Replace(carsModel, "= 2", "= 5", 1))
	expectModel(p.Press("Reset"), carsModel)
}

func TestTheCopyWrapsAsTheTextDoes(t *testing.T) {
	p := openModel(t, carsModel+"#\t"+strings.Repeat("a long-winded note, ", 12)+strings.Repeat("x", 90)+"\n\n", "")
	for _, width := range []int{1280, 1000, 431, 360} {
		p.Resize(width, 720)
		expectTrue(t, p, `(() => {
			const area = document.querySelector(".source textarea"), height = area.clientHeight;
			area.style.height = 0;
			const needed = area.scrollHeight;
			area.style.height = "";
			return needed === height;
		})()`)
	}
}

func TestAModelTypedBeforeThePageIsLiveIsKept(t *testing.T) {
	address, release := heldSite(t)
	p := newPage(t).Visit(address + "model.html")
	p.Type(editor, "mu ~ normal(0, ")
	release()
	p.Wait(`document.getElementById("status").hidden`)
	expectModel(p.Keys("1)"), "mu ~ normal(0, 1)")
}

// With slowKeys, a frame falls due between a key's change to the text and the app's reading of it.
const slowKeys = `addEventListener("input",
	() => { for (const end = performance.now() + 20; performance.now() < end; ); }, true)`

func TestNoKeyIsLostToAFrame(t *testing.T) {
	p := openModel(t, carsModel, "")
	p.Run(slowKeys)
	const typed = "distance ~ normal(mu, 15)\nmu ~ normal(40, 20)"
	expectModel(p.Type(editor, strings.ReplaceAll(typed, "\n", kb.Enter)), typed)
}
