package e2e

import (
	"testing"

	"bayeslab/web/chrome"
)

// resultsAsText leaves out the charts, whose axes are refitted on release.
const resultsAsText = `[...document.querySelectorAll(":is(.main-figure, .results) :is(figcaption, .blocks > div)")]
	.map((block) => block.textContent + [...block.querySelectorAll("data")].map((number) => number.value)).join("\n")`

func TestResultsThatADragEditsAreThoseOfAFreshPage(t *testing.T) {
	for link, key := range map[string]string{
		"intervals.html#open=repeats": "heads", "ab.html#a=31/900&b=52/870&c=9/400": "b", "families.html": "count",
	} {
		p, held := open(t, link), ""
		p.Drag(slider(key), 0.2, 0.7, func() { held = chrome.Eval[string](p.Ready(), resultsAsText) })
		fresh := newPage(t).Visit(chrome.Eval[string](p.Ready(), "location.href")).Ready()
		expect(t, "the results of "+link+" under the hand", held, chrome.Eval[string](fresh, resultsAsText))
	}
}

func TestADragOutlastsATranslator(t *testing.T) {
	// Chrome's translator puts each piece of text in elements of its own.
	const translate = `for (const element of document.querySelectorAll("figcaption, figcaption *, data"))
		for (const node of [...element.childNodes].filter((node) => node.data))
			node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data }))`
	p := open(t, "update.html")
	p.Drag(slider("heads"), 0.2, 0.7, func() { p.Ready().Run(translate) }).Ready()
	fresh := newPage(t).Visit(chrome.Eval[string](p, "location.href")).Ready()
	expect(t, "the results", chrome.Eval[string](p, resultsAsText), chrome.Eval[string](fresh, resultsAsText))
}
