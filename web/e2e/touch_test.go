package e2e

import (
	"maps"
	"testing"

	"github.com/chromedp/cdproto/input"

	"bayeslab/web/chrome"
)

const (
	lift      = input.DispatchTouchEventTypeTouchEnd
	interrupt = input.DispatchTouchEventTypeTouchCancel
)

func TestOnlyADeliberateTouchChangesSettings(t *testing.T) {
	const chart, scrolled, zoomed = "[data-draggable]", "scrollY > 0", "visualViewport.scale > 1"
	sideways := []chrome.Finger{{FromAcross: 0.3, FromDown: 0.3, ToAcross: 0.8, ToDown: 0.4}}
	offTheTop := []chrome.Finger{{FromAcross: 0.9, FromDown: 0.5, ToAcross: 0.9, ToDown: -3}}
	tap := []chrome.Finger{{FromAcross: 0.8, FromDown: 0.3, ToAcross: 0.8, ToDown: 0.3}}
	swipe := []chrome.Finger{{FromAcross: 0.6, FromDown: 0.9, ToAcross: 0.65, ToDown: 0.1}}
	pinch := []chrome.Finger{
		{FromAcross: 0.4, FromDown: 0.5, ToAcross: 0.1, ToDown: 0.5},
		{FromAcross: 0.6, FromDown: 0.5, ToAcross: 0.9, ToDown: 0.5},
	}
	for name, c := range map[string]struct {
		on      string
		end     input.DispatchTouchEventType
		fingers []chrome.Finger
		effect  string
		changes bool
	}{
		"stroke":             {chart, lift, sideways, "true", true},
		"tap":                {chart, lift, tap, "true", true},
		"interrupted stroke": {chart, interrupt, sideways, "true", false},
		"swipe":              {chart, lift, swipe, scrolled, false},
		"swipe on a slider":  {slider("heads"), lift, offTheTop, scrolled, false},
		"pinch":              {chart, lift, pinch, zoomed, false},
	} {
		t.Run(name, func(t *testing.T) {
			p := newPage(t).AsPhone(360, 640).Visit(base + "priors.html").Ready()
			before := p.Stats()
			p.Touch(c.on, c.end, c.fingers...).Wait(`%s && !document.querySelector(".main-figure").style.height`, c.effect)
			expect(t, "a change in the numbers", !maps.Equal(p.Ready().Stats(), before), c.changes)
		})
	}
}

func TestSwipeKeepsWhatWasJustTyped(t *testing.T) {
	p := newPage(t).AsPhone(360, 640).Visit(base + "priors.html").Ready()
	p.Type(field("heads"), "17").Ready()
	p.Touch("[data-draggable]", interrupt, chrome.Finger{FromAcross: 0.6, FromDown: 0.9, ToAcross: 0.6, ToDown: 0.1})
	p.Wait(`!document.querySelector(".main-figure").style.height`)
	expectWithin(t, "link", hash(p.Ready()), "heads=17")
}

func TestAFingerMovesASliderInALesson(t *testing.T) {
	p := newPage(t).AsPhone(360, 640).Visit(base + "learn-update.html#step=5").Ready()
	const anySlider = ".panel [type=range]"
	before, value := p.Stats(), p.Text(anySlider)
	p.Touch(anySlider, lift, chrome.Finger{FromAcross: 0.3, FromDown: 0.5, ToAcross: 0.8, ToDown: 0.5}).Ready()
	expect(t, "the sliders as they were", p.Text(anySlider) == value, false)
	expect(t, "the numbers as they were", maps.Equal(p.Stats(), before), false)
	expectWithin(t, "link", hash(p), "step=5")
}
