package study

import (
	"slices"
	"time"

	"bayeslab/app/fitting"
	"bayeslab/app/session"
	"bayeslab/app/view"
)

// Paper is the room for figures in a page that is built for its numbers, or for print.
var Paper = session.Screen{Width: 680, MainHeight: 340}

const (
	mostRemembered = 256                   // pages
	patience       = 30 * time.Millisecond // between looks at whether the page on show has been built
)

// A Survey builds pages out of sight, one at a time, and remembers them.
// Its zero value has no clock and no workers: it builds each page at once.
type Survey struct {
	work     *session.Scheduler
	pages    map[sight]*session.Page
	order    []sight    // of the pages, the oldest first
	requests []*request // the newest is served first
	building *sight
}

// A sight is all that a page depends on.
type sight struct {
	lab    *view.Lab
	link   string
	own    view.Own
	screen session.Screen
}

func sightOf(state session.State, screen session.Screen) sight {
	return sight{state.Lab, state.Link.String(), state.Own, screen}
}

type request struct {
	states []session.State
	screen session.Screen
	pages  []*session.Page // so far
	done   func([]*session.Page)
}

// NewSurvey works in slices, and only while isFree holds. The clock must be its own.
func NewSurvey(clock session.Clock, workers fitting.Host, isFree func() bool) *Survey {
	s := &Survey{}
	s.work = session.NewScheduler(&courteousClock{clock, clock.NewTimer(), isFree}, unseen{s.onBuilt})
	if workers != nil {
		s.work.UseWorkers(workers)
	}
	return s
}

// Build calls back with the page of each state, which must not be changed. The pages offer no downloads.
// If it remembers them all, it calls back before it returns.
func (s *Survey) Build(states []session.State, screen session.Screen, done func([]*session.Page)) (cancel func()) {
	r := &request{states: states, screen: screen, done: done}
	s.requests = append(s.requests, r)
	s.advance()
	return func() {
		s.drop(r)
		s.advance()
	}
}

// IsBusy reports whether anyone is waiting for pages.
func (s *Survey) IsBusy() bool { return len(s.requests) > 0 }

func (s *Survey) drop(r *request) {
	s.requests = slices.DeleteFunc(s.requests, func(other *request) bool { return other == r })
}

// advance serves the requests from memory as far as it can, and then starts on the page that is wanted next.
func (s *Survey) advance() {
	for s.IsBusy() {
		r := s.requests[len(s.requests)-1]
		if len(r.pages) == len(r.states) {
			s.drop(r)
			r.done(r.pages)
			continue
		}
		state := r.states[len(r.pages)]
		wanted := sightOf(state, r.screen)
		switch page := s.pages[wanted]; {
		case page != nil:
			r.pages = append(r.pages, page)
		case s.work == nil:
			s.remember(wanted, session.Build(state, r.screen))
		case s.building != nil && *s.building == wanted:
			return
		default:
			s.building = &wanted
			s.work.TakePage()
			s.work.Show(state, r.screen, session.Single)
			return
		}
	}
	if s.work != nil {
		s.building = nil
		s.work.Release()
	}
}

func (s *Survey) onBuilt() {
	if s.building == nil {
		return
	}
	built, page := *s.building, s.work.TakePage()
	s.building = nil
	if page.Stopped { // a worker failed, and another try may do better
		r := s.requests[len(s.requests)-1]
		r.pages = append(r.pages, page)
	} else {
		s.remember(built, page)
	}
	s.advance()
}

func (s *Survey) remember(at sight, page *session.Page) {
	if s.pages == nil {
		s.pages = map[sight]*session.Page{}
	}
	if len(s.order) == mostRemembered {
		delete(s.pages, s.order[0])
		s.order = s.order[1:]
	}
	s.pages[at], s.order = page, append(s.order, at)
}

// unseen is a session.Display that shows nothing.
type unseen struct{ settle func() }

func (unseen) MarkBusy()                  {}
func (unseen) Redraw()                    {}
func (unseen) Paint(session.Piece)        {}
func (unseen) LastRender() session.Render { return session.Render{} }
func (unseen) AfterRender(do func())      { do() }
func (u unseen) Settle()                  { u.settle() }

// A courteousClock puts off each slice of work until isFree holds.
type courteousClock struct {
	session.Clock
	waiting session.Timer
	isFree  func() bool
}

func (c *courteousClock) Soon(do func()) {
	c.Clock.Soon(func() {
		if c.isFree() {
			do()
		} else {
			c.waiting.Set(patience, func() { c.Soon(do) })
		}
	})
}
