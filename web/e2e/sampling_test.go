package e2e

import (
	"testing"

	"bayeslab/web/chrome"
)

const remedyButton = "button[name=remedy]"

func TestDraggingSigmaKeepsTheSeed(t *testing.T) {
	p := open(t, "mcmc.html#seed=7")
	expect(t, "verdict", verdict(p), "ok")
	p.Drag(slider("sigma"), 0.6, 0.2, nil).Ready()
	expect(t, "verdict", verdict(p), "small-steps")
	expectWithin(t, "link", hash(p), "seed=7")
	expectLinkGivesTheSame(t, p)
	p.Click(remedyButton).Ready()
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

func TestRemediesMendTheSamplersExamples(t *testing.T) {
	p := open(t, "samplers.html")
	for _, example := range []string{"Metropolis misses a mode", "HMC flies off a banana", "NUTS in the funnel"} {
		p.Press(example).Ready().Click(remedyButton).Ready()
		expect(t, "verdict after the remedy for "+example, verdict(p), "ok")
		expectTrue(t, p, `!document.querySelector("`+remedyButton+`")`)
	}
	expectWithin(t, "link", hash(p), "sampler=nuts", "step-size=0.0")
}

func TestSamplersShowNoSampledNumberUntilLive(t *testing.T) {
	address, release := heldSite(t)
	p := newPage(t).Visit(address + "samplers.html")
	expectTrue(t, p, chartIsVisible+` && !document.querySelector("#app [data-stat], #app [data-verdict]")`)
	release()
	expect(t, "verdict", verdict(p.Ready()), "ok")
}

func TestOwnDrawsAreAskedForAfterAReload(t *testing.T) {
	file := writeFile(t, "mine.csv", "x\n1.5\n2.5\n2\n3\n1\n")
	p := open(t, "diagnose.html#example=healthy&alpha=37&beta=15&burnin=1000")
	expectWithin(t, "verdict", p.Text("[data-verdict]"), "example draws")
	expect(t, "link", hash(p.Pick(file).Ready()), "#own=1")

	expectTrue(t, open(t, "diagnose.html#own=1&show=trace"), `document.querySelector("[data-question]").checkVisibility()`)
	p = open(t, "diagnose.html#own=1")
	expectTrue(t, p, `document.querySelector("[data-question]").checkVisibility()`)
	expectTrue(t, p, `!document.querySelector("#app [data-stat], #app [data-verdict], #app figure")`)
	expect(t, "mean", p.Pick(file).Ready().Stat("mean"), 2)
	expectTrue(t, p, `!document.querySelector("[data-question]")`)
}

func TestAVerdictCoversEveryParameter(t *testing.T) {
	p := open(t, "diagnose.html").Pick(writeFile(t, "two.csv", "chain,mu,tau\n1,0.5,7.5\n1,0.2,8.5\n1,0.8,6.5\n")).Ready()
	expectWithin(t, "verdict", p.Text("[data-verdict]"), "of 2 parameters. The worst is")

	p.Pick(writeFile(t, "one.csv", "chain,mu\n1,0.5\n1,0.2\n1,0.8\n")).Ready()
	expectTrue(t, p, `!document.querySelector("[data-verdict]").textContent.includes("The worst is")`)
}

func TestUndoneDrawsAreNotSaidToBeIn(t *testing.T) {
	const status = ".table-card .outcome"
	p := open(t, "diagnose.html").Pick(writeFile(t, "first.csv", "x\n1.5\n2.5\n2\n")).Ready()
	p.Pick(writeFile(t, "second.csv", "x\n7.5\n8.5\n8\n")).Ready().Press("Undo").Ready()
	expect(t, "mean", p.Stat("mean"), 2)
	expectWithin(t, "status", p.Text(status), "have changed since")
	expect(t, "status after Redo", p.Press("Redo").Ready().Text(status+" p"), "1 parameter, in 1 chain of 3 draws.")
}
