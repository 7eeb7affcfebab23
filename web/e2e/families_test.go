package e2e

import (
	"math"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestOwnMeasurementsMeetTheReferencePrior(t *testing.T) {
	p := open(t, "families.html#family=normal-unknown")
	p.Click(".importer summary").Paste("[name=data]", "12, 14.5, 13, 17.5, 15, 14").Ready()
	expect(t, "mean", math.Round(100*p.Stat("mean")), 1433)
	expectWithin(t, "link", hash(p), "reference=1")
	expectWithin(t, "figure", p.Text(".main-figure"), "under the reference prior")

	p.Run(`document.querySelector(%q).focus()`, slider("mean"))
	expect(t, "mean after an arrow", math.Round(p.Keys(kb.ArrowRight).Ready().Stat("mean")), 14)

	p.Click("[name=reference]").Ready()
	expectWithin(t, "warning", p.Text("[data-conflict]"), "conflict")
}
