package e2e

import (
	"fmt"
	"strings"
	"testing"

	"bayeslab/app/labs"
	"bayeslab/web/chrome"
)

func TestChartStaysInViewInLandscape(t *testing.T) {
	p := newPage(t).AsPhone(640, 360).Visit(base).Ready()
	for _, l := range labs.All {
		if l.Name == "practice" { // its figure is a question, which scrolls with its answer
			continue
		}
		p.SetHash("lab=" + l.Name)
		hiding := chrome.Eval[[]string](p, `[...document.querySelectorAll(".panel [type=range]")].filter((slider) => {
			slider.scrollIntoView({ block: "end" });
			const { top, bottom } = %s.getBoundingClientRect();
			return slider.checkVisibility() && (top < 0 || bottom > innerHeight || document.documentElement.scrollWidth > 640);
		}).map((slider) => slider.name)`, mainChart)
		if len(hiding) > 0 {
			t.Errorf("%s: the chart is out of view at %v", l.Name, hiding)
		}
	}
}

func TestFieldsAndTheirValuesFit(t *testing.T) {
	names := "&name-a=" + strings.Repeat("W", 20) + "&name-b=" + strings.Repeat("m", 60)
	p := open(t, "")
	for _, size := range [][2]int{{1280, 720}, {360, 640}, {640, 360}} {
		p.Resize(size[0], size[1])
		for _, link := range []string{
			"lab=ab&a=1108/10126&b=1234567/12345678&c=123456789/987654321" + names,
			"lab=update&heads=1000000&tails=123456789&alpha=0.123456789",
		} {
			p.SetHash(link)
			misfits := chrome.Eval[[]string](p, `[...document.querySelectorAll(".panel [type=text]")].filter((field) => {
				const panel = field.closest(".settings");
				const sticksOut = field.getBoundingClientRect().right > panel.getBoundingClientRect().right;
				const overflows = field.scrollWidth > field.clientWidth || panel.scrollWidth > panel.clientWidth;
				return field.checkVisibility() && (sticksOut || overflows);
			}).map((field) => field.name)`)
			if len(misfits) > 0 {
				t.Errorf("%s at %v: %v are cut off", link, size, misfits)
			}
			expectTrue(t, p, "document.documentElement.scrollWidth <= innerWidth")
		}
	}
}

func TestLockedControlsLookLocked(t *testing.T) {
	p := open(t, "")
	for _, c := range [][2]string{{"lab=ab&lock=better", ".segments"}, {"lab=intervals&lock=from-prior", ".switch"}} {
		p.SetHash(c[0])
		expectTrue(t, p, `getComputedStyle(document.querySelector("`+c[1]+`:has(:disabled)")).opacity < 0.6`)
	}
}

func TestPanelsFootIsInViewAndCoversNoFocus(t *testing.T) {
	p := open(t, "")
	for _, l := range labs.All {
		p.SetHash("lab=" + l.Name).Run("scrollTo(0, 0)")
		expectTrue(t, p, `document.querySelector(".buttons.end").getBoundingClientRect().bottom <= innerHeight`)
		const controls = `[...document.querySelectorAll(".panel :is(input, select, summary)")]`
		covered := chrome.Eval[[]string](p, controls+`.filter((control) => {
			control.focus();
			const foot = document.querySelector(".buttons.end").getBoundingClientRect();
			return document.activeElement === control && control.getBoundingClientRect().bottom > foot.top + 1;
		}).map((control) => control.id || control.textContent)`)
		if len(covered) > 0 {
			t.Errorf("%s: the foot covers %q", l.Name, covered)
		}
	}
}

func TestAPhoneHasNoPileOfButtonsAndNoHiddenColumn(t *testing.T) {
	const isOneLine = `document.querySelector(%q).offsetHeight < 88 && document.documentElement.scrollWidth <= innerWidth`
	p := newPage(t).AsPhone(360, 640).Visit(base + "ab.html").Ready()
	expectTrue(t, p, fmt.Sprintf(isOneLine, ".examples"))
	expectTrue(t, p, `[document.querySelector(".results .table")].every((box) => box.scrollWidth <= box.clientWidth)`)
	expectTrue(t, p.Visit(base+"activity.html").Ready(), fmt.Sprintf(isOneLine, "[aria-label=Insert]"))
}

func TestPagesShareTheirMarginsAndTheFirstQuestionIsInView(t *testing.T) {
	const margin = `document.querySelector(".brand").getBoundingClientRect().left`
	p := open(t, "")
	want := chrome.Eval[float64](p, margin)
	for _, page := range []string{"activity.html", "learn-bayes.html"} {
		expect(t, "the margin of "+page, chrome.Eval[float64](p.Visit(base+page).Ready(), margin), want)
	}
	expectTrue(t, p, `document.querySelector(".question").getBoundingClientRect().bottom <= innerHeight`)
}
