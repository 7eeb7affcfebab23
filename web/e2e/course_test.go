package e2e

import (
	"flag"
	"math/rand/v2"
	"os"
	"strconv"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"

	"bayeslab/app/labs"
	ref "bayeslab/stats/reftest"
	"bayeslab/web/chrome"
)

func TestDrawingAPrior(t *testing.T) {
	p := open(t, "priors.html#heights=0,0,0,0,0,0,0,0,0,0,0&heads=0&tails=0")
	expectWithin(t, "message", alerts(p), "zero everywhere")
	p.Drag("[data-draggable]", 0.62, 0.8, nil).Ready()
	ref.Near(t, "mean of what was drawn", p.Stat("exact-mean"), 0.7, 1e-9)
	expectLinkGivesTheSame(t, p)

	p.Press("Type the prior").Ready().Run("document.querySelector(%q).focus()", slider("pen"))
	p.Keys(kb.Home + kb.Tab + kb.Tab + kb.End).Ready()
	expectWithin(t, "link after drawing by keyboard", hash(p), "heights=100,0,")

	box := p.Reach("[data-draggable]")
	for _, kind := range []input.DispatchTouchEventType{input.DispatchTouchEventTypeTouchStart, lift} {
		finger := []*input.TouchPoint{{X: box.X + 0.98*box.Width, Y: box.Y + 26}}
		touch := input.DispatchTouchEventParams{Type: kind, TouchPoints: finger}
		chrome.Call(p, input.DispatchTouchEvent, touch)
	}
	p.Wait(`location.hash.includes(",0,100&")`)
}

func TestLessonsOpenWithTheirPredictionInView(t *testing.T) {
	p := newPage(t)
	p.Resize(1280, 720)
	for _, name := range []string{"mcmc", "ab", "update"} {
		p.Visit(base + "learn-" + name + ".html").Ready()
		expectTrue(t, p, `[...document.querySelectorAll("button")].find((button) => button.textContent === "Find out")
			.getBoundingClientRect().bottom <= innerHeight`)
	}
}

func TestPlanNamesItsCurvesInTheirOrderOnAPhone(t *testing.T) {
	const link = "ab.html#a=260/6084&b=233/6069&c=235/6106&d=302/6040&threshold=0.15&daily=2500&show=plan&open=plan"
	p := newPage(t).AsPhone(390, 844).Visit(base + link).Ready()
	expectTrue(t, p, `(([found, ...errors]) => errors.every((top) => top > found))(
		["Gain found", "False winner", "Wrong arm"].map((name) => [...document.querySelectorAll("svg text")]
			.find((text) => text.textContent === name).getBoundingClientRect().top))`)
}

func TestDraggingAnOutlier(t *testing.T) {
	p := open(t, "samplers.html#target=robust&values=1,2,3,4,9")
	p.Drag("[data-figure=data] [data-draggable]", 0.78, 0.95, nil).Ready()
	expectWithin(t, "link", hash(p), "values=1,2,3,4,2")
	expectLinkGivesTheSame(t, p)
	expectWithin(t, "message", alerts(p.SetHash("deaths=0,0,5,5")), "improper")
}

func TestAMixOfEverythingEndsAsItsLinkDoes(t *testing.T) {
	p, random := open(t, "mcmc.html"), rand.New(rand.NewPCG(1, 2))
	const exists = `!!document.querySelector(%q)?.checkVisibility()`
	entries := 0
	for step := range 60 {
		switch action := random.IntN(6); {
		case step%15 == 0:
			p.Run(`location.hash = "lab=mcmc&chains=8&draws=400000&seed=%d"`, step)
			p.Wait(`document.getElementById("app").dataset.lab === "mcmc"`)
			entries++
		case action == 0 && entries > 0:
			p.Run("history.back(); await new Promise((done) => addEventListener('popstate', done, { once: true }))")
			entries--
		case action == 1:
			name := labs.All[random.IntN(len(labs.All))].Name
			goToLab(p, name).Wait(`document.getElementById("app").dataset.lab === %q`, name)
			entries++
		case action == 2 && chrome.Eval[bool](p, exists, ".examples button"):
			p.Click(".examples button:nth-of-type(2)")
		case action == 3 && chrome.Eval[bool](p, exists, field("heads")):
			p.Type(field("heads"), strconv.Itoa(random.IntN(500)))
		case chrome.Eval[bool](p, exists, ".panel [type=range]"):
			p.Drag(".panel [type=range]", random.Float64(), random.Float64(), nil)
		}
		p.Run("await new Promise((done) => setTimeout(done, 30))")
		if step%10 == 9 && len(p.Ready().Stats()) > 0 {
			expectLinkGivesTheSame(t, p)
		}
	}
}

var screenshot = flag.String("screenshot", "", "where to save the README's picture")

func TestScreenshot(t *testing.T) {
	p := open(t, "index.html#theme=light").Press("Flip 10").Ready()
	p.Wait(`document.querySelector(".latest span") && document.getAnimations().length === 0`)
	picture := p.Screenshot()
	if len(picture) < 20_000 {
		t.Errorf("a picture of %d bytes is all but blank", len(picture))
	}
	if *screenshot != "" {
		if err := os.WriteFile(*screenshot, picture, 0o644); err != nil {
			t.Fatal(err)
		}
	}
}
