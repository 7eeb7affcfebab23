package session

import "time"

// A Render is one pass over all that the display shows.
type Render struct{ Ended, Cost time.Duration }

// A frame has room to build a main part and render it, if the two leave the browser its share.
// Otherwise a drag puts off the next render, by many times the excess.
const (
	roomInFrame       = 7 * time.Millisecond
	waitPerExcess     = 70
	longestUnrendered = 330 * time.Millisecond
)

func (s *Scheduler) renderSpacing() time.Duration {
	excess := s.builder.lastMainCost + s.display.LastRender().Cost - roomInFrame
	return min(waitPerExcess*excess, longestUnrendered)
}

func (s *Scheduler) isBetweenRenders() bool {
	return s.moving.IsSet() && s.since(s.display.LastRender().Ended) < s.renderSpacing()
}

// awaitsSlowRender reports a render that a move must let go first, since the two together would be a long task.
func (s *Scheduler) awaitsSlowRender() bool {
	isAskedFor := s.renderAsked > s.display.LastRender().Ended
	return isAskedFor && s.renderSpacing() == longestUnrendered && s.moving.IsSet() && s.phase != outlined && !s.IsBuilt()
}

// wantsMainAlone holds for the first move too, which is slow enough while the browser compiles its code.
func (s *Scheduler) wantsMainAlone() bool {
	isFirstMove := !s.moving.IsSet() && s.renderSpacing() > 0
	return s.newest.pace == Stream && s.newest.screen.WatchesMain && (isFirstMove || s.isBetweenRenders())
}

// isMainAlone reports a move for which no other figure is worked on.
func (s *Scheduler) isMainAlone() bool { return s.builder.isMainAlone && s.moving.IsSet() }

// IsKeepingUp reports a main figure that follows a moving hand. A render often finds it one move behind,
// and if it were faded for that, it would flicker.
func (s *Scheduler) IsKeepingUp() bool {
	isMoving := s.newest.pace == Stream && s.moving.IsSet()
	return isMoving && !s.Page().IsHolding() && s.clock.Now() < s.builder.mainFreshUntil
}

// present shows the page as it stands. In a drag the figures go first, and the rest may have to wait.
// A page on which work has ended cannot wait, since nothing would ask for its render again.
func (s *Scheduler) present() {
	if s.newest.pace == Stream && s.Page().Sketch == nil {
		s.paint()
	}
	if s.IsBuilt() || !s.isMainAlone() && !s.isBetweenRenders() {
		s.renderAsked = s.clock.Now()
		s.display.Redraw()
	}
}

func (s *Scheduler) paint() {
	if main, _ := s.Page().Main(); main != nil && s.isMainAlone() {
		s.display.Paint(main.Chart())
		s.display.Paint(main.Caption())
		return
	}
	for _, part := range s.Page().Parts {
		for _, piece := range part.pieces() {
			s.display.Paint(piece)
		}
	}
}
