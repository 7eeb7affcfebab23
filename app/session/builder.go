package session

import (
	"slices"
	"time"

	"bayeslab/app/fitting"
	"bayeslab/app/plot"
	"bayeslab/app/view"
)

// A Stage is how far the building of a page has come.
type Stage int

// Parts are built in the order in which they matter.
const (
	BuildingMain Stage = iota
	BuildingVisible
	BuildingFolded
	Built
)

// A Builder turns states into pages. Each new state takes over at once from the last.
type Builder struct {
	Now      func() time.Duration // nil to work without pausing
	Page     Page
	Stage    Stage
	Progress Progress

	// The memo holds for one lab and one set of the user's own data, and the axes for one lab.
	own  view.Own
	lab  *view.Lab
	memo view.Memo
	axes map[string]*plot.Axes

	mending []string // the folds that a fault has opened. They stay open, or a field would vanish as it was put right

	pool      *fitting.Pool // nil where there are no workers
	exactMemo view.Memo     // the memo without what rests on the page's preview, if it is one

	mainCost     time.Duration // of the last main part that was no preview
	lastMainCost time.Duration // of the last one of either kind
	isMainAlone  bool          // the main figure goes ahead of the rest of its part
	hasShortcut  bool          // the lab would give a drag a preview that is much quicker

	mainFreshUntil time.Duration // till then, the last main figure is recent enough for a drag

	mask     *mask // nil unless the page is concealed
	job      *job
	working  bool // the job is in one of its slices
	isAsleep bool // the job waits for news from the pool
}

// Build makes a whole page at once.
func Build(state State, screen Screen) *Page {
	var b Builder
	b.Start(state, screen)
	for b.Stage != Built {
		b.Work(0)
	}
	return &b.Page
}

// Start begins a page. Until each part is rebuilt, the old one stays, marked as not current.
func (b *Builder) Start(state State, screen Screen) { b.start(request{state: state, screen: screen}) }

func (b *Builder) start(wanted request) {
	state := wanted.state
	if b.job != nil {
		b.job.stop()
		if b.Stage == BuildingMain && !b.Page.IsPreview {
			b.mainCost = max(b.mainCost, b.job.worked)
		}
	}
	if b.exactMemo != nil {
		b.memo, b.exactMemo = b.exactMemo, nil
	}
	if b.lab != state.Lab {
		if b.pool != nil {
			b.pool.Close()
		}
		*b = Builder{Now: b.Now, pool: b.pool, lab: state.Lab, memo: view.Memo{}, axes: map[string]*plot.Axes{}}
	}
	if b.own.OwnTable != state.OwnTable {
		b.Page.Parts = nil // or they might be held, and pass for those of this table
	}
	if b.own != state.Own {
		b.own, b.memo = state.Own, view.Memo{}
	}
	b.Stage, b.isAsleep, b.hasShortcut, b.isMainAlone = BuildingMain, false, false, wanted.isMainAlone
	b.job = newJob(b.Now, func() { b.build(wanted) })
	b.Work(0) // as far as the outline, so that the page is never another lab's
}

// Work builds for about the given time. It also stops after the main part, and after the visible ones.
func (b *Builder) Work(slice time.Duration) {
	if b.Stage == Built || b.isAsleep {
		return
	}
	b.working = true
	ended := b.job.run(slice)
	b.working = false
	if ended {
		b.Stage = Built
	}
	if b.job.fault != "" {
		b.Page.Parts = nil
		b.Page.Problem = "Bayes Lab could not work this out, which is a fault in the program (" +
			b.job.fault + "). Your settings are kept."
	}
}

// pause does nothing outside the job: a table that is being exported calls a lab's curves, and they pause.
func (b *Builder) pause() {
	if b.working {
		b.job.pause()
	}
}

// Cancel stops the work, and drops whatever belongs to earlier settings.
func (b *Builder) Cancel() {
	if b.Stage == Built {
		return
	}
	b.job.stop()
	b.Stage, b.isAsleep = Built, false
	b.Page.stop()
}

func (b *Builder) report(doing string, done float64) {
	b.Progress = Progress{doing, done}
	b.pause()
}

// reach ends a stage, and with it the slice, so that what has been built can be shown.
func (b *Builder) reach(next Stage) {
	if b.Stage == BuildingMain && !b.isMainAlone && b.Now != nil {
		b.noteCost()
	}
	b.Stage = next
	b.job.rest()
}

// build is the whole of the job.
func (b *Builder) build(wanted request) {
	state, screen := wanted.state, wanted.screen
	in := view.Input{Values: state.Values, Own: state.Own, Memo: b.memo, Pause: b.pause, Report: b.report}
	if b.Now != nil {
		in.Clock = b.job.clock
	}
	if b.pool != nil {
		in.Workers = &waiting{builder: b, screen: screen, pace: wanted.pace, nextSketch: b.Now() + sketchDelay}
	}
	v := state.Wording.View(state.Lab.View(in))
	if state.Fault.Lab == state.Lab.Name && state.Fault.Reason != "" {
		v = view.View{Problem: state.Fault.Reason}
	}
	if screen.Concealed {
		v = concealed(v)
	}
	if screen.Concealed && b.mask == nil {
		b.Page.Parts = nil // or they would stay on show until they are rebuilt
	}
	b.mask = newMask(state, screen)
	b.layOut(v, state)
	b.job.rest()

	slots := b.Page.Parts[len(b.Page.Parts)-len(v.Parts):] // those before them are held
	figures := &drawer{screen: screen, wanted: state.names("show"), axes: b.axes, pause: b.pause, onMain: b.onMainDrawn}
	isSelection := len(figures.wanted) > 0
	var later, last []int
	for i, part := range v.Parts {
		isPastPreview := b.Page.IsPreview && b.Stage != BuildingMain // the old parts keep their room, faded
		switch {
		case b.isVisible(part, figures) && !part.Late && !isPastPreview:
			slots[i] = b.buildPart(part, figures)
		case part.Late && part.Title != "":
			last = append(last, i)
		default:
			later = append(later, i)
		}
		// The main figure is in the first part, unless the link selects figures.
		if b.Stage == BuildingMain && (figures.hasMain || !isSelection) {
			b.reach(BuildingVisible)
		}
	}
	if isSelection && !figures.hasMain && len(v.Parts) > 0 {
		slots[0] = b.drawUsualMain(v.Parts[0], figures)
	}
	b.reach(BuildingFolded)
	for _, i := range append(later, last...) {
		slots[i] = b.buildPart(v.Parts[i], figures)
	}
}

// isVisible holds for every part when a link selects figures, since any part may have one of them.
func (b *Builder) isVisible(part view.Part, figures *drawer) bool {
	return len(figures.wanted) > 0 || part.Title == "" || b.Page.IsOpen(part.Key)
}

func (b *Builder) buildPart(part view.Part, figures *drawer) Part {
	b.pause()
	built := Part{Key: part.Key, Title: part.Title, Blocks: part.Build(), Current: true}
	if b.isVisible(part, figures) {
		figures.draw(&built)
	}
	return b.finished(built)
}

// drawUsualMain stands in where the figures that a link asks for do not exist, as after a change of family.
func (b *Builder) drawUsualMain(first view.Part, figures *drawer) Part {
	built := Part{Key: first.Key, Title: first.Title, Blocks: first.Build(), Current: true}
	if at := slices.IndexFunc(built.Blocks, isFigure); at >= 0 {
		usual := *figures
		usual.wanted = []string{built.Blocks[at].(view.Figure).Name}
		usual.draw(&built)
	}
	return b.finished(built)
}

func (b *Builder) finished(part Part) Part {
	b.Page.Sketch = nil
	for _, figure := range part.Figures {
		b.mask.figure(figure)
	}
	if b.Page.IsPreview {
		part.withdraw()
	}
	return part.withoutRecipes()
}

func isFigure(block view.Block) bool {
	_, is := block.(view.Figure)
	return is
}

// layOut sets up the page's outline, keeping the old parts for now.
func (b *Builder) layOut(v view.View, state State) {
	old := b.Page.Parts
	b.Page = Page{Panel: v.Panel, Problem: v.Problem, Held: v.Held, IsPreview: b.exactMemo != nil}
	if v.Held != "" {
		b.Page.Parts = heldParts(old, v)
	}
	b.Progress = Progress{Doing: "Working"}
	for _, block := range v.Panel {
		if fold, isFold := block.(view.Fold); isFold && state.faults(fold) && !slices.Contains(b.mending, fold.Key) {
			b.mending = append(b.mending, fold.Key)
		}
	}
	byDefault := slices.Clone(b.mending)
	for _, part := range v.Parts {
		kept := Part{Key: part.Key}
		if at := slices.IndexFunc(old, func(p Part) bool { return p.Key == part.Key }); at >= 0 {
			kept = old[at]
		}
		kept.Title, kept.Current, kept.isHeld = part.Title, false, false
		kept.dropExports()
		b.Page.Parts = append(b.Page.Parts, kept)
		if state.Given(part.OpenFor) {
			byDefault = append(byDefault, part.Key)
		}
	}
	b.Page.Unfolded = state.unfolded(byDefault)
}
