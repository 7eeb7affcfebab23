package fitting

import (
	"slices"
	"time"
)

// A Host gives a pool its workers and its clock. It calls back one call at a time, and never at once.
type Host interface {
	Cores() int
	Now() time.Duration
	After(delay time.Duration, do func()) (cancel func())
	Launch(Listener) Thread
}

// A Thread is one run of the worker's program. After End, its listener hears no more.
type Thread interface {
	// Post has done with the body when it returns.
	Post(kind string, body []byte)
	End()
}

// A Listener hears from a thread. A body is valid only during the call.
type Listener interface {
	Receive(kind string, body []byte)
	// Fail tells, in a sentence for the user, of a thread that could not start or has died.
	Fail(trouble string)
}

// A Pool is some warm workers, and the one run and one scoring that they were last asked for.
type Pool struct {
	Host
	OnNews func() // the run has moved on

	workers    []*worker
	run        *Run
	runs       int
	scoring    *Scoring
	piece      []byte // working space, for sending draws
	cancelStop func() // nil unless the stop that follows Leave is still to come
}

// grace is how long a run goes on unwanted. The next page often wants it too, as when a section is unfolded.
const grace = 50 * time.Millisecond

// Warm starts the workers for that many chains.
func (p *Pool) Warm(chains int) {
	for len(p.workers) < min(chains, max(p.Cores(), 1)) {
		w := &worker{pool: p, unanswered: 1}
		w.thread = p.Launch(w)
		p.workers = append(p.workers, w)
	}
}

// warmFor also replaces the workers, if they would outgrow their memory in taking that many bytes each.
func (p *Pool) warmFor(chains, bytes int) {
	p.Warm(chains)
	if p.wouldOutgrow(bytes) {
		p.endWorkers()
		p.Warm(chains)
	}
}

// Close ends the workers, and forgets the run.
func (p *Pool) Close() {
	p.Drop()
	p.endWorkers()
}

func (p *Pool) endWorkers() {
	for len(p.workers) > 0 {
		p.workers[0].end()
	}
}

// Has reports whether the order's run is under way, stopped or finished.
func (p *Pool) Has(order Order) bool { return p.run != nil && p.run.identity == order.identity() }

// Drop stops the run, and lets go of its draws.
func (p *Pool) Drop() {
	p.stop()
	p.dropScoring()
	p.run = nil
}

// Start begins on an order, in place of any other, or takes it up where it was left. Call Leave when done with it.
func (p *Pool) Start(order Order, pause func()) *Run {
	began := p.Now()
	if !p.Has(order) {
		p.Drop()
		p.run = newRun(order, pause)
		p.runs++
		p.run.number = p.runs
	}
	r := p.run
	p.cancelLeaving()
	if !r.isActive && !r.HasEnded() {
		p.dropScoring()
		r.isActive, r.Trouble, r.began = true, "", began-r.took
		p.warmFor(order.Chains, r.workerBytes())
		p.handOut()
	}
	return r
}

// Leave stops the run, unless it is soon wanted again. Its finished chains are kept.
// A scoring goes no further than the blocks that are under way.
func (p *Pool) Leave() {
	if p.scoring != nil {
		p.scoring.isActive = false
	}
	if p.run != nil && p.run.isActive && p.cancelStop == nil {
		p.cancelStop = p.After(grace, p.stop)
	}
}

func (p *Pool) cancelLeaving() {
	if p.cancelStop != nil {
		p.cancelStop()
		p.cancelStop = nil
	}
}

func (p *Pool) stop() {
	p.cancelLeaving()
	if p.run == nil || !p.run.isActive {
		return
	}
	p.run.isActive, p.run.took = false, p.Now()-p.run.began
	for _, w := range p.workers {
		w.stop()
	}
}

// handOut gives whole chains, or else blocks, to the workers that are free.
func (p *Pool) handOut() {
	p.handOutBlocks()
	r := p.run
	if r == nil || !r.isActive {
		return
	}
	for _, w := range p.workersOf(r.workerBytes()) {
		if next := r.nextChain(); next >= 0 && w.unanswered == 0 && w.supply(r.Table, r.columns) {
			w.take(r, next)
		}
	}
}

func (p *Pool) chainEnded() {
	if p.run.HasEnded() {
		p.stop()
	}
	p.OnNews()
}

// lose carries on without a worker that had no work, for as long as there are others.
func (p *Pool) lose(w *worker, trouble string) {
	hadChain, wasScoring := w.chain != nil, w.scoring != nil
	w.end()
	if s := p.scoring; s != nil && s.isActive && (wasScoring || len(p.workers) == 0) {
		s.Trouble, s.isActive = trouble, false
		p.OnNews()
	}
	p.handOutBlocks()
	if p.run == nil || !p.run.isActive {
		return
	}
	if hadChain || len(p.workers) == 0 {
		p.run.Trouble = trouble
		p.stop()
		p.OnNews()
	}
	p.handOut()
}

func (p *Pool) remove(w *worker) {
	at := slices.Index(p.workers, w)
	p.workers = append(p.workers[:at:at], p.workers[at+1:]...)
}
