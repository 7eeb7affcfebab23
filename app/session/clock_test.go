package session

import (
	"slices"
	"time"
)

// A setClock moves only when a test moves it, and calls back only when it is given a turn.
type setClock struct {
	now    time.Duration
	atOnce []func()
	soon   func()
	timers []*setTimer
}

func (c *setClock) Now() time.Duration { return c.now }
func (c *setClock) Soon(do func())     { c.soon = do }
func (c *setClock) AtOnce(do func())   { c.atOnce = append(c.atOnce, do) }

func (c *setClock) NewTimer() Timer {
	timer := &setTimer{clock: c}
	c.timers = append(c.timers, timer)
	return timer
}

// turn makes the most pressing call that is due, and reports whether there was one.
func (c *setClock) turn() bool {
	do := c.takeCall()
	if do != nil {
		do()
	}
	return do != nil
}

func (c *setClock) takeCall() (do func()) {
	if len(c.atOnce) > 0 {
		do, c.atOnce = c.atOnce[0], c.atOnce[1:]
		return do
	}
	for _, timer := range c.timers {
		if timer.IsSet() && timer.due <= c.now {
			do, timer.do = timer.do, nil
			return do
		}
	}
	do, c.soon = c.soon, nil
	return do
}

func (c *setClock) hasCalls() bool {
	return len(c.atOnce) > 0 || c.soon != nil || slices.ContainsFunc(c.timers, (*setTimer).IsSet)
}

type setTimer struct {
	clock *setClock
	due   time.Duration
	do    func()
}

func (t *setTimer) Set(delay time.Duration, do func()) { t.due, t.do = t.clock.now+delay, do }
func (t *setTimer) Clear()                             { t.do = nil }
func (t *setTimer) IsSet() bool                        { return t.do != nil }
