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
type player struct {
	surroundings
	tick alarm
}

func (p *player) playing() bool { return p.tick.IsSet() }

func (p *player) stop() { p.tick.Clear() }

func (p *player) block() (block view.Player, found bool) {
	blocks := session.BlocksOf[view.Player](p.work.Page())
	if len(blocks) == 0 {
		return view.Player{}, false
	}
	return blocks[0], true
}

func (p *player) toggle() {
	if p.playing() {
		p.stop()
		p.host.Settle()
		return
	}
	block, found := p.block()
	if found && p.visit.Int(block.Key) >= block.Last {
		p.advance(block.First-block.Last, session.Single)
	} else {
		p.advance(1, session.Single)
	}
	p.schedule()
}

// step moves by hand.
func (p *player) step(by int) {
	p.stop()
	p.advance(by, session.Single)
}

// yieldTo pauses when the user turns to the control that is being played, which must not change under their hand.
func (p *player) yieldTo(key string) {
	block, _ := p.block()
	if p.playing() && key == block.Key {
		p.toggle()
		p.host.Redraw()
	}
}

func (p *player) schedule() {
	const mostTicks = 30.0 // a second; a faster walk takes several steps at each
	block, found := p.block()
	if !found {
		return
	}
	steps := int(block.PerSecond/mostTicks) + 1
	delay := time.Duration(float64(steps) / block.PerSecond * float64(time.Second))
	p.tick.Set(delay, func() { p.onTick(steps) })
}

// onTick skips a turn while the last step is still being drawn. Out of view, or at the end, it stops.
func (p *player) onTick(steps int) {
	goesOn := p.work.IsInView()
	if goesOn && p.work.HasVisibleParts() {
		goesOn = p.advance(steps, session.Stream)
	}
	if goesOn {
		p.schedule()
	} else {
		p.host.show(session.Single)
	}
}

// advance reports whether there was anywhere to go.
func (p *player) advance(by int, pace session.Pace) bool {
	block, found := p.block()
	if !found {
		return false
	}
	from := p.visit.Int(block.Key)
	to := min(max(from+by, block.First), block.Last)
	changes := setting.Link{block.Key: strconv.Itoa(to)}
	if to == from || !p.visit.Allows(changes) {
		return false
	}
	p.visit.Adjust(changes)
	p.host.show(pace)
	return true
}

func (p *player) buttons(block view.Player) app.UI {
	declared, _ := p.visit.Setting(block.Key)
	at := p.visit.Int(block.Key)
	return &playerButtons{
		AtFirst: at <= block.First, AtLast: at >= block.Last, Locked: p.visit.Locked(declared), Playing: p.playing(),
	}
}

type playerButtons struct {
	app.Compo
	AtFirst, AtLast, Locked, Playing bool
}

func (b *playerButtons) Render() app.UI {
	label := "Play"
	if b.Playing {
		label = "Pause"
	}
	return el("div", "buttons",
		disabledIf(b.Locked || b.AtFirst, button("step", "Back").Attr("data-about", "-1")),
		disabledIf(b.Locked || b.AtLast, button("step", "Step").Attr("data-about", "1").Class("primary")),
		disabledIf(b.Locked, button("play", label).Class("steady")))
}
