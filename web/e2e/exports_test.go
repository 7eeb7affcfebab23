package e2e

import (
	"bytes"
	"encoding/xml"
	"image/png"
	"strings"
	"testing"

	"bayeslab/web/chrome"
)

func saveAs(t *testing.T, p *chrome.Page, figure, format string) string {
	t.Helper()
	within := `[data-figure="` + figure + `"] `
	if !chrome.Eval[bool](p, "Boolean(document.querySelector(%q))", within+".tools") {
		p.Click(within+"[data-action=table]").Wait("document.querySelector(%q)", within+".tools")
	}
	return readFile(t, p.Download(t.TempDir(), func() { p.Click(within + "[data-action=" + format + "]") }))
}

func TestATraceIsSavedWhole(t *testing.T) {
	p := open(t, "mcmc.html#chains=2&draws=50000")
	lines := strings.Split(strings.TrimSpace(saveAs(t, p, "trace", "csv")), "\n")
	expect(t, "lines", len(lines), 50_001)
	expectWithin(t, "heading", lines[0], "Draw,Chain 1: Rate of heads θ,Chain 2: Rate of heads θ")
	expectWithin(t, "last line", lines[50_000], "50000,0.", ",kept")
	expectWithin(t, "table", p.Text(`[data-figure=trace] .tools`), "This is a sample")
}

func TestImagesCarryTheirTitles(t *testing.T) {
	p := open(t, "ab.html#name-a=Old%EF%BF%BF&open=gap")
	var image struct {
		Title string   `xml:"title"`
		Texts []string `xml:"text"`
	}
	if err := xml.Unmarshal([]byte(saveAs(t, p, "difference", "svg")), &image); err != nil {
		t.Fatal(err)
	}
	expect(t, "title", image.Title, "Difference from Old\ufffd")
	expect(t, "the last text", image.Texts[len(image.Texts)-1], image.Title)
	if _, err := png.Decode(bytes.NewReader([]byte(saveAs(t, p, "difference", "png")))); err != nil {
		t.Error(err)
	}
	expectWithin(t, "CSV", saveAs(t, p, "difference", "csv"), "in percentage points", "\n3.5,0.19")
}

func TestASecondTestIsCountedOnce(t *testing.T) {
	p := open(t, "bayes.html#prevalence=0.001&sensitivity=0.99&open=second")
	p.Press("Use the answer after a positive as the prior").Wait(`location.hash.includes("results=1")`)
	expectWithin(t, "numbers", p.Ready().Text(".stats"), "After 2 positives28.2%")
	expectLinkGivesTheSame(t, p)
	p.Press("Forget the earlier tests").Wait(`!location.hash.includes("results=1")`)
}

func TestTheRaceShowsItsVerdictsOnAPhone(t *testing.T) {
	p := newPage(t)
	p.Resize(360, 740)
	p.Visit(base + "samplers.html#open=race&draws=200").Ready()
	expectTrue(t, p, `document.querySelector('[aria-label="The race"] th:nth-child(2)').textContent === "Verdict"`)
	expectTrue(t, p, `document.querySelector('[aria-label="The race"] td').getBoundingClientRect().right <= innerWidth`)
}
