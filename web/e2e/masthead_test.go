package e2e

import (
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp/kb"

	"bayeslab/web/chrome"
)

// goToLab chooses a lab from the masthead's menu.
func goToLab(p *chrome.Page, name string) *chrome.Page {
	return p.Click("#to-labs").Click("#to-" + name)
}

func TestMastheadHasOneRowOnTheNarrowestPhone(t *testing.T) {
	p := newPage(t).AsPhone(320, 568).Visit(base + "update.html").Ready()
	expectTrue(t, p, `document.querySelector(".masthead").offsetHeight < 60`)
}

func TestMenuOfLabs(t *testing.T) {
	const isOpen = `document.querySelector("#lab-menu:popover-open")`
	p := newPage(t).AsPhone(360, 640).Visit(base + "update.html").Ready()
	p.Run(`document.getElementById("to-labs").focus()`)
	p.Keys(kb.Enter).Wait(isOpen)
	expectTrue(t, p, `[...document.querySelectorAll(".masthead :is(a, button)")].every((element) =>
		(({ left, right, bottom }) => left >= 0 && right <= 360 && bottom <= 640)(element.getBoundingClientRect()))`)
	p.Keys(kb.Escape).Wait("!" + isOpen)
	p.Keys(kb.Enter + kb.Tab).Wait(`document.activeElement.id === "to-bayes"`)
	p.Click(":focus").Wait(`document.getElementById("app").dataset.lab === "bayes"`)
	expect(t, "the button that has the focus", p.Ready().Text(":focus"), "Labs: Bayes’ rule")
	expectTrue(t, p, "!"+isOpen)

	expectTrue(t, p, `document.querySelector(".masthead").offsetHeight < 60`) // one row, so Present is in the menu
	p.Click("#to-labs").Click("#lab-menu button").Wait(`location.hash.includes("present") && !` + isOpen)
	p.Click(".present-bar [data-action=stop-presenting]").Wait(`document.activeElement.id === "to-labs"`)

	chrome.Call(p, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	p.Visit(base + "glossary.html").Click("#to-labs").Reach("#to-practice")
}
