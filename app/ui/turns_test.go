package ui

import (
	"runtime"
	"sync"
	"testing"
)

func TestEventsAndRendersTakeTurnsAndNoEventIsLost(t *testing.T) {
	const rounds = 20_000
	done := 0
	work := func() {
		before := done
		runtime.Gosched() // as the garbage collector may
		done = before + 1
	}
	var both sync.WaitGroup
	both.Go(func() {
		for range rounds {
			serially(work)
		}
	})
	both.Go(func() {
		for range rounds {
			turn.Lock()
			serially(work) // an event that the render sets off
			work()
			endTurn()
		}
	})
	both.Wait()
	if done != 3*rounds {
		t.Errorf("%d of %d pieces of work were done", done, 3*rounds)
	}
}
