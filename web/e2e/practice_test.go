package e2e

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestPractice(t *testing.T) {
	p := open(t, "practice.html")
	p.Type(field("answer"), "0,7").Ready()
	expect(t, "response while typing", p.Text(".panel .verdict"), "")
	expectWithin(t, "response", p.Keys(kb.Enter).Ready().Text(".panel .verdict"), "forgot the prior")
	expect(t, "response", p.Type(field("answer"), "9/14").Press("Check").Ready().Text(".panel .verdict"), "Right.")
	p.Press("Open this case").Ready()
	expect(t, "the case in its lab", p.Stat("post-alpha"), 9)

	p.Visit(base + "practice.html#problem=guess").Ready()
	expectWithin(t, "progress on a later visit", p.Text(".progress"), "Solved 1 of 14", "✓ Compute")
	p.Drag("[data-draggable]", 0.9, 0.95, nil).Press("Check").Ready()
	expectWithin(t, "response to a sketch", p.Text(".panel .verdict"), "Not yet")

	host := newPage(t).Visit(hostPage(t, iframe(base+"practice.html#embed=1&problem=width", 900, 700, `sandbox="allow-scripts"`)))
	expect(t, "response with no storage", host.Frame(0).Ready().Press("Nearly every step").Ready().Text(".panel .verdict"), "Right.")
}
