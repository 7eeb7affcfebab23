package ui

import (
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"bayeslab/app/session"
	"bayeslab/app/setting"
	"bayeslab/app/view"
)

// player steps a setting along by the clock.
type player struct{ tick alarm }

func (p *player) playing() bool { return p.tick.isSet() }

func (p *player) stop() { p.tick.clear() }

func (p *player) toggle(a *App) {
	block, _ := blockOf[view.Player](&a.builder.Page, nil)
	switch {
	case p.playing():
		p.stop()
		a.settle()
	case block.Key != "" && a.state.Int(block.Key) >= block.Last:
		p.advance(a, block.First-block.Last)
		p.schedule(a)
	default:
		p.advance(a, 1)
		p.schedule(a)
	}
}

// yieldTo pauses when the user turns to the control that is being played, which must not change under their hand.
func (p *player) yieldTo(a *App, key string) {
	if block, _ := blockOf[view.Player](&a.builder.Page, nil); p.playing() && key == block.Key {
		p.toggle(a)
		a.redraw()
	}
}

func (p *player) schedule(a *App) {
	const mostTicks = 30.0 // a second; a faster walk takes several steps at each
	block, found := blockOf[view.Player](&a.builder.Page, nil)
	if !found {
		return
	}
	steps := int(block.PerSecond/mostTicks) + 1
	p.tick.set(time.Duration(float64(steps)/block.PerSecond*float64(time.Second)), func() {
		if a.embed.outOfView || a.builder.Stage >= session.BuildingFolded && !p.advance(a, steps) {
			a.rebuild()
			return
		}
		p.schedule(a)
	})
}

// advance reports whether there was anywhere to go.
func (p *player) advance(a *App, by int) bool {
	block, found := blockOf[view.Player](&a.builder.Page, nil)
	if !found {
		return false
	}
	from := a.state.Int(block.Key)
	to := min(max(from+by, block.First), block.Last)
	changes := setting.Link{block.Key: strconv.Itoa(to)}
	if to == from || !a.state.Allows(changes) {
		return false
	}
	a.work.sliding = p.playing()
	a.visit.Adjust(changes)
	a.show()
	return true
}

func (p *player) render(a *App, block view.Player) app.UI {
	declared, _ := a.state.Setting(block.Key)
	at, locked, label := a.state.Int(block.Key), a.state.Locked(declared), "Play"
	if p.playing() {
		label = "Pause"
	}
	return el("div", "buttons",
		disabledIf(locked || at <= block.First, button("step", "Back").Attr("data-about", "-1")),
		disabledIf(locked || at >= block.Last, button("step", "Step").Attr("data-about", "1").Class("primary")),
		disabledIf(locked, button("play", label).Class("steady")))
}

// blockOf finds the page's first block of a type that passes the test, if one is given.
func blockOf[T view.Block](page *session.Page, test func(T) bool) (none T, found bool) {
	for _, part := range page.Parts {
		for _, block := range part.Blocks {
			if typed, ok := block.(T); ok && (test == nil || test(typed)) {
				return typed, true
			}
		}
	}
	return none, false
}
