package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"bayeslab/app/handin"
	"bayeslab/app/markup"
	"bayeslab/app/study"
)

const (
	marksName     = "marks"
	classPickerID = "field-hand-ins"
)

// A collector holds a class's files, and their marks against the study that is open.
type collector struct {
	files  []handin.File
	unread []app.Value // the first of them is being read
	buffer byteBuffer

	against *study.Study // the study that has been marked against, or is being. It is nil if the files have changed
	cancel  func()       // ends the wait for its solutions
	marked  *markedClass // nil until then
}

type markedClass struct {
	handin.Class
	html markup.HTML
}

// isBusy reports whether marks are on their way.
func (c *collector) isBusy(s *study.Study) bool {
	return len(c.unread) > 0 || len(c.files) > 0 && s != nil && c.marksFor(s) == nil
}

// marksFor never gives those of an earlier text of the activity, or of fewer files.
func (c *collector) marksFor(s *study.Study) *markedClass {
	if c.against != s {
		return nil
	}
	return c.marked
}

func (c *collector) forgetMarks() {
	if c.cancel != nil {
		c.cancel()
	}
	c.against, c.cancel, c.marked = nil, nil, nil
}

// collectForm takes a class's files, and shows their marks.
func (a *App) collectForm() app.UI {
	c := &a.collector
	marked, results := c.marksFor(a.study), &classResults{Files: len(c.files)}
	if marked != nil {
		results.HTML = marked.html
	}
	save := button("save-marks", "Save the marks (CSV)").Attr("name", "save-marks").Class("primary")
	tools := el("div", "buttons",
		disabledIf(marked == nil || len(marked.Rows) == 0, save),
		button("clear-class", "Remove these files").Attr("name", "clear-class").Class("quiet"),
		a.exporter.feedbackOn(marksName))
	picker := input("file").Attr("multiple", true).Attr("name", "hand-ins").Attr("id", classPickerID).
		Attr("aria-label", "Pick your students’ files").Attr("aria-describedby", "collect-hint")
	return el("section", "collect",
		text("h2", "", "Collect a class’s work"),
		text("p", "note", "Drop your students’ files here, or pick them, all at once or a few at a time. Each is marked "+
			"afresh against the activity in the editor. Nothing is uploaded or stored.").Attr("id", "collect-hint"),
		flag(picker, "disabled", app.IsServer),
		text("p", "tally", c.tally(a.study)).Attr("role", "status"),
		flag(tools, "hidden", len(c.files)+len(c.unread) == 0),
		results,
	).Attr("id", "collect").Attr("aria-label", "Collect")
}

func (c *collector) tally(s *study.Study) string {
	switch {
	case len(c.unread) > 0:
		return "Reading " + strconv.Itoa(len(c.files)+len(c.unread)) + " files…"
	case len(c.files) == 0:
		return ""
	case s == nil:
		return "Open your activity in the editor, and the files will be marked against it."
	case c.marksFor(s) == nil:
		return "Working out the right answers…"
	}
	return c.marked.Summary()
}

// classResults renders again only when its HTML changes.
type classResults struct {
	app.Compo
	HTML  markup.HTML
	Files int

	shownFiles int
}

// OnUpdate shows the marks of new files, which were not yet there when the form was brought into view.
func (r *classResults) OnUpdate(ctx app.Context) {
	if r.Files == 0 {
		r.shownFiles = 0
	} else if r.HTML != "" && r.Files != r.shownFiles {
		r.shownFiles = r.Files
		ctx.Defer(func(app.Context) { bringIntoView(find("#collect")) })
	}
}

func (r *classResults) Render() app.UI { return el("div", "", raw("class-marks", r.HTML)) }

// takeHandIns adds files to those that have been collected.
func (a *App) takeHandIns(list app.Value) {
	if list.Length() == 0 {
		return
	}
	c := &a.collector
	isIdle := len(c.unread) == 0
	each(list, func(file app.Value) { c.unread = append(c.unread, file) })
	c.forgetMarks()
	a.revealing = "#collect"
	a.MarkBusy()
	a.Redraw()
	if isIdle {
		a.readHandIn()
	}
}

// readHandIn reads one file at a time, and keeps only its record.
func (a *App) readHandIn() {
	c := &a.collector
	if len(c.unread) == 0 {
		c.buffer = byteBuffer{}
		a.Redraw()
		return
	}
	file := c.unread[0]
	finish := func(record handin.Record, err error) {
		if len(c.unread) == 0 || !c.unread[0].Equal(file) { // the files were removed meanwhile
			return
		}
		found := handin.File{Name: file.Get("name").String(), Record: record}
		if err != nil {
			found.Trouble = err.Error()
		}
		c.files, c.unread = append(c.files, found), c.unread[1:]
		a.readHandIn()
	}
	if file.Get("size").Float() > handin.MaxBytes {
		finish(handin.Record{}, handin.ErrTooLarge)
		return
	}
	await(file.Call("arrayBuffer"), func(content app.Value, isRead bool) {
		if !isRead {
			finish(handin.Record{}, handin.ErrUnopened)
			return
		}
		finish(handin.Read(c.buffer.bytesOf(global("Uint8Array").New(content))))
	})
}

// markClass starts on the marks, if the files or the activity have changed.
func (a *App) markClass() {
	c, s := &a.collector, a.study
	if s == nil || s == c.against || len(c.files) == 0 || len(c.unread) > 0 {
		return
	}
	c.forgetMarks()
	c.against = s
	c.cancel = a.surveyor().Solve(s, s.Questions, func(solutions study.Solutions) {
		class := handin.Collect(s, solutions, c.files)
		c.marked = &markedClass{class, class.HTML()}
		a.Redraw()
	})
}

func (a *App) saveMarks() {
	if marked := a.collector.marksFor(a.study); marked != nil {
		file := handin.FileName(".csv", "marks", a.study.Name())
		content := bytesToJS([]byte(byteOrderMark + marked.CSV())) // a string would lose its mark on the way
		a.exporter.save(marksName, file, blob("text/csv", content))
	}
}

func (c *collector) clear() {
	c.forgetMarks()
	*c = collector{}
}
