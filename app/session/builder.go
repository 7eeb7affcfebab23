package session

import (
	"slices"
	"time"

	"bayeslab/app/plot"
	"bayeslab/app/setting"
	"bayeslab/app/view"
	"bayeslab/mcmc/draws"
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
	Now   func() time.Duration // nil to work without pausing
	Page  Page
	Stage Stage

	brought *draws.File
	lab     *view.Lab
	job     *job
	working bool // the job is in one of its slices
	memo    view.Memo
	axes    map[string]*plot.Axes
}

// Build makes a whole page at once.
func Build(state State, screen Screen) *Page {
	var b Builder
	for b.Start(state, screen); b.Stage != Built; {
		b.Work(0)
	}
	return &b.Page
}

// Bring gives later pages the user's own draws, or with nil takes them away.
func (b *Builder) Bring(file *draws.File) { b.brought, b.memo = file, view.Memo{} }

// Start begins a page. Until each part is rebuilt, the old one stays, marked as not current.
func (b *Builder) Start(state State, screen Screen) {
	if b.job != nil {
		b.job.stop()
	}
	if b.lab != state.Lab {
		*b = Builder{Now: b.Now, brought: b.brought, lab: state.Lab, memo: view.Memo{}, axes: map[string]*plot.Axes{}}
	}
	b.Stage = BuildingMain
	b.job = newJob(b.Now, func(j *job) { b.build(j, state, screen) })
	b.Work(0) // as far as the outline, so that the page is never another lab's
}

// Work builds for about the given time. It also stops after the main part, and after the visible ones.
func (b *Builder) Work(slice time.Duration) {
	if b.Stage == Built {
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
		b.Page.Problem = "Bayes Lab could not work this out, which is a fault in the program (" + b.job.fault + "). Your settings are kept."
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
	b.Stage, b.Page.Stopped = Built, true
	b.Page.Parts = slices.DeleteFunc(b.Page.Parts, func(part Part) bool { return !part.Current })
}

func (b *Builder) build(j *job, state State, screen Screen) {
	in := view.Input{Values: state.Values, Brought: b.brought, Memo: b.memo, Pause: b.pause, Report: func(doing string, done float64) {
		b.Page.Doing, b.Page.Done = doing, done
		j.pause()
	}}
	if b.Now != nil {
		in.Clock = j.clock
	}
	v := state.Lab.View(in)
	b.layOut(v, state)
	j.rest()

	wanted := state.names("show")
	visible := func(i int) bool { return len(wanted) > 0 || v.Parts[i].Title == "" || b.Page.IsOpen(v.Parts[i].Key) }
	hasMain := false
	for _, pass := range []Stage{BuildingVisible, BuildingFolded} {
		for i, part := range v.Parts {
			if (visible(i) && !part.Late) == (pass == BuildingVisible) {
				j.pause()
				built := Part{Key: part.Key, Title: part.Title, Blocks: part.Build(), Current: true}
				if visible(i) {
					b.draw(&built, wanted, screen, j.pause, &hasMain)
				}
				b.Page.Parts[i] = built.withoutRecipes()
			}
			if b.Stage == BuildingMain && (hasMain || len(wanted) == 0) {
				b.Stage = BuildingVisible
				j.rest()
			}
		}
		if pass == BuildingVisible {
			if !hasMain && len(wanted) > 0 && len(v.Parts) > 0 {
				b.drawUsualMain(v.Parts[0], screen, j.pause)
			}
			b.Stage = BuildingFolded
			j.rest()
		}
	}
}

// drawUsualMain stands in where the figures that a link asks for do not exist, as after a change of family.
func (b *Builder) drawUsualMain(first view.Part, screen Screen, pause func()) {
	built := Part{Key: first.Key, Title: first.Title, Blocks: first.Build(), Current: true}
	for _, block := range built.Blocks {
		if f, isFigure := block.(view.Figure); isFigure {
			b.draw(&built, []string{f.Name}, screen, pause, new(false))
			b.Page.Parts[0] = built.withoutRecipes()
			return
		}
	}
}

// layOut sets up the page's outline, keeping the old parts for now.
func (b *Builder) layOut(v view.View, state State) {
	old := b.Page.Parts
	b.Page = Page{Panel: v.Panel, Problem: v.Problem, Doing: "Working"}
	var byDefault []string
	for _, part := range v.Parts {
		kept := Part{Key: part.Key}
		if at := slices.IndexFunc(old, func(p Part) bool { return p.Key == part.Key }); at >= 0 {
			kept = old[at]
		}
		kept.Title, kept.Current = part.Title, false
		kept.dropExports()
		b.Page.Parts = append(b.Page.Parts, kept)
		if state.Given(part.OpenFor) {
			byDefault = append(byDefault, part.Key)
		}
	}
	b.Page.Unfolded = state.unfolded(byDefault)
}

// draw makes the part's figures, or those of them that are wanted.
func (b *Builder) draw(part *Part, wanted []string, screen Screen, pause func(), hasMain *bool) {
	part.Figures = map[string]*Figure{}
	for _, block := range part.Blocks {
		f, isFigure := block.(view.Figure)
		if !isFigure || len(wanted) > 0 && !slices.Contains(wanted, f.Name) {
			continue
		}
		pause()
		if b.axes[f.Name] == nil {
			b.axes[f.Name] = &plot.Axes{}
		}
		isMain := !*hasMain && (part.Key == "" || len(wanted) > 0)
		frame := screen.frame(f, isMain)
		frame.Axes, frame.Pause = b.axes[f.Name], pause
		frame.Axes.Begin(screen.Holding)

		picture, sentence := f.Make()
		drawing := picture.Draw(frame)
		svg := drawing.Sheet.SVG(f.Title)
		f.Make = nil
		part.Figures[f.Name], *hasMain = &Figure{f, drawing, svg, sentence, isMain}, true
	}
	part.Hidden = len(wanted) > 0 && len(part.Figures) == 0
}

// withoutRecipes drops the figures' closures. They hold the draws, which a page
// that is being replaced must not keep alive.
func (p Part) withoutRecipes() Part {
	for i, block := range p.Blocks {
		if f, ok := block.(view.Figure); ok {
			f.Make = nil
			p.Blocks[i] = f
		}
	}
	return p
}

// dropExports lets go of what files are written from, for the same reason.
func (p Part) dropExports() {
	for i, block := range p.Blocks {
		if download, ok := block.(view.Download); ok {
			download.Write = nil
			p.Blocks[i] = download
		}
	}
	for _, figure := range p.Figures {
		figure.Table = figure.Table.ForScreen()
	}
}

// UnknownFigures is the problem with a link that shows figures which a finished page lacks.
func (p *Page) UnknownFigures(state State) (problems []setting.Problem) {
	known := setting.Choice(p.FigureList())
	for _, name := range state.names("show") {
		if _, err := known.Parse(name); err != nil && len(known) > 0 {
			problems = append(problems, setting.Problem{Key: "show", Message: "Show accepts " + known.Accepts() + " with these settings, but not " + setting.Quote(name) + "."})
		}
	}
	return problems
}
