package e2e

import (
	"testing"

	"bayeslab/web/chrome"
)

func TestDraggingSigmaKeepsTheSeed(t *testing.T) {
	p := open(t, "mcmc.html#seed=7")
	expect(t, "verdict", verdict(p), "ok")
	p.Drag(slider("sigma"), 0.6, 0.2, nil).Ready()
	expect(t, "verdict", verdict(p), "small-steps")
	expectWithin(t, "link", hash(p), "seed=7")
	expectLinkGivesTheSame(t, p)
	p.Press("Tune sigma to 0.1").Ready()
	expect(t, "verdict after the remedy", verdict(p), "ok")
}

func TestSteppingThrough(t *testing.T) {
	p := open(t, "mcmc.html#step=14&speed=50")
	draw := p.Stat("step-draw")
	p.Click(`[data-action=step][data-about="1"]`).Ready()
	expect(t, "the next step's current point", p.Stat("step-current"), draw)
	p.Press("Back").Ready()
	expect(t, "the draw after going back", p.Stat("step-draw"), draw)

	p.Press("Play").Wait(`document.getElementById("field-step").value > 30`)
	p.Press("Pause").Ready()
	expectWithin(t, "link", hash(p), "step="+p.Text(field("step")))
	expectLinkGivesTheSame(t, p)
}

func TestLongRunCanBeCancelledOrOvertaken(t *testing.T) {
	p := open(t, "mcmc.html")
	p.Run(`location.hash = "chains=8&draws=1000000&sigma=0.001"`)
	p.Wait(`document.querySelector(".working progress")?.value > 0`)
	expect(t, "state", chrome.Eval[string](p, `document.getElementById("app").dataset.state`), "busy")
	p.Press("Cancel").Ready()
	expectTrue(t, p, `!document.querySelector("[data-verdict], [data-stat=rhat]")`)

	p.Press("Run again").Wait(`document.querySelector(".working progress")`)
	p.Press("One head").Ready()
	expect(t, "proposals", p.Stat("proposals"), 10000)
	expectLinkGivesTheSame(t, p)
}
