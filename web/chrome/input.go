package chrome

import (
	"os"
	"path/filepath"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// A Box is where an element is, in the viewport of the tab.
type Box struct{ X, Y, Width, Height float64 }

// Reach scrolls to an element, if need be, and says where it is.
func (p *Page) Reach(selector string) Box {
	p.Helper()
	p.Wait("document.querySelector(%q)?.checkVisibility()", selector)
	box := Eval[Box](p, `(() => {
		const element = document.querySelector(%q);
		const middle = (box) => document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
		if (!element.contains(middle(element.getBoundingClientRect()))) element.scrollIntoView({ block: "end" });
		return element.getBoundingClientRect().toJSON();
	})()`, selector)
	if p.frame != "" { // tests that use the mouse in a frame have only one
		host := *p
		host.frame = ""
		frame := Eval[Box](&host, `document.querySelector("iframe").getBoundingClientRect().toJSON()`)
		box.X, box.Y = box.X+frame.X, box.Y+frame.Y
	}
	return box
}

// Mouse sends a real event with the left button, at shares of the box's width and height.
func (p *Page) Mouse(kind input.DispatchMouseEventType, box Box, across, down float64) {
	p.Helper()
	Call(p, input.DispatchMouseEvent, input.DispatchMouseEventParams{
		Type: kind, X: box.X + across*box.Width, Y: box.Y + down*box.Height, Button: input.MouseButtonLeft, Buttons: 1,
		ClickCount: 1,
	})
}

// Click presses and releases the mouse on an element.
func (p *Page) Click(selector string) *Page {
	p.Helper()
	box := p.Reach(selector)
	p.Mouse(input.DispatchMouseEventTypeMousePressed, box, 0.5, 0.5)
	p.Mouse(input.DispatchMouseEventTypeMouseReleased, box, 0.5, 0.5)
	return p
}

// Press clicks the visible button, link or summary whose text begins so.
func (p *Page) Press(label string) *Page {
	p.Helper()
	p.Run(`document.querySelector("[data-pressed]")?.removeAttribute("data-pressed")`)
	p.Wait(`[...(document.querySelector("dialog[open]") ?? document).querySelectorAll("button, a, summary")]
		.find((e) => e.checkVisibility() && e.textContent.startsWith(%q))?.toggleAttribute("data-pressed", true)`, label)
	return p.Click("[data-pressed]")
}

// Drag moves the mouse across an element, calling during at each step on the way.
func (p *Page) Drag(selector string, from, to float64, during func()) *Page {
	p.Helper()
	const steps = 8
	box := p.Reach(selector)
	p.Mouse(input.DispatchMouseEventTypeMousePressed, box, from, 0.5)
	for step := 1.0; step <= steps; step++ {
		p.Mouse(input.DispatchMouseEventTypeMouseMoved, box, from+(to-from)*step/steps, 0.5)
		if during != nil {
			during()
		}
	}
	p.Mouse(input.DispatchMouseEventTypeMouseReleased, box, to, 0.5)
	return p
}

// A Finger moves in a line, between shares of a box's width and height.
type Finger struct{ FromAcross, FromDown, ToAcross, ToDown float64 }

// Touch puts the fingers on an element one after another, moves them together, and ends as told.
func (p *Page) Touch(selector string, end input.DispatchTouchEventType, fingers ...Finger) *Page {
	p.Helper()
	const steps = 8
	box := p.Reach(selector)
	send := func(kind input.DispatchTouchEventType, fingers []Finger, share float64) {
		points := []*input.TouchPoint{}
		for i, f := range fingers {
			across, down := f.FromAcross+share*(f.ToAcross-f.FromAcross), f.FromDown+share*(f.ToDown-f.FromDown)
			x, y := box.X+across*box.Width, box.Y+down*box.Height
			points = append(points, &input.TouchPoint{ID: new(float64(i + 1)), X: x, Y: y})
		}
		Call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points})
	}
	for i := range fingers {
		send(input.DispatchTouchEventTypeTouchStart, fingers[:i+1], 0)
	}
	for step := 1.0; step <= steps; step++ {
		send(input.DispatchTouchEventTypeTouchMove, fingers, step/steps)
	}
	send(end, nil, 1)
	return p
}

// Keys sends real key events to whatever has the focus.
func (p *Page) Keys(keys string) *Page {
	p.Helper()
	p.Do(chromedp.KeyEvent(keys))
	return p
}

// Type replaces the text of a field, key by key.
func (p *Page) Type(selector, keys string) *Page {
	p.Helper()
	p.Click(selector).Run("document.activeElement.select()")
	return p.Keys(keys)
}

// Paste replaces the text of a field in one go.
func (p *Page) Paste(selector, text string) *Page {
	p.Helper()
	p.Click(selector).Run("document.activeElement.select()")
	Call(p, input.InsertText, input.InsertTextParams{Text: text})
	return p
}

// Pick chooses files for the page's file input.
func (p *Page) Pick(paths ...string) *Page {
	p.Helper()
	for i, path := range paths {
		paths[i], _ = filepath.Abs(path)
	}
	p.Do(chromedp.SetUploadFiles(chromedp.CSS("input[type=file]"), paths))
	return p
}

// Download returns the path of the file, in an empty folder, that the action saves.
func (p *Page) Download(folder string, action func()) string {
	p.Helper()
	_, err := chromedp.CallBrowser(p.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: folder,
		BrowserContextID: chromedp.FromContext(p.ctx).BrowserContextID,
	})
	p.must(err)
	action()
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		files, _ := os.ReadDir(folder)
		if len(files) == 1 && !isUnfinished(files[0].Name()) {
			return filepath.Join(folder, files[0].Name())
		}
	}
	p.Fatalf("nothing was downloaded")
	return ""
}

func isUnfinished(download string) bool {
	return filepath.Ext(download) == ".crdownload" || download[0] == '.'
}
