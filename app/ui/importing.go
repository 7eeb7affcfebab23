package ui

import (
	"errors"
	"maps"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"bayeslab/app/setting"
	"bayeslab/app/table"
	"bayeslab/app/view"
	"bayeslab/mcmc/draws"
)

// importing is the data that the user has brought to one lab, and what came of it.
type importing struct {
	text    string // in the text area
	files   []table.File
	answers map[string]string
	loading int // counts arrivals, so that a slow one cannot overtake a later one
	pending bool
	waiting alarm

	isTyped bool // key by key, so that a reading may be of half the text

	report           table.Report
	summary, failure string
	applied          setting.Link
	draws            *draws.File
	opened           bool
}

// largePaste is the size from which pasted text is read as a file. A text area would take seconds to lay it out.
const largePaste = 50_000

func (a *App) importing() *importing {
	if a.imports[a.state.Lab] == nil {
		if a.imports == nil {
			return &importing{}
		}
		a.imports[a.state.Lab] = &importing{}
	}
	return a.imports[a.state.Lab]
}

func (m *importing) isWaiting() bool { return m.pending || m.waiting.isSet() }

func (a *App) importer() (view.Importer, bool) {
	for _, block := range a.builder.Page.Panel {
		if importer, ok := block.(view.Importer); ok {
			return importer, true
		}
	}
	return view.Importer{}, false
}

func (a *App) listenForData() {
	listen(document(), "input", func(event app.Value) { a.onData(event.Get("target"), a.keyboard.down) })
	listen(document(), "paste", func(event app.Value) {
		pasted := event.Get("clipboardData").Call("getData", "text")
		if content := blob("", pasted); attribute(event.Get("target"), "name") == "data" && content.Get("size").Int() > largePaste {
			event.Call("preventDefault")
			a.importing().takeFiles(a, global("Array").Call("of", global("File").New([]any{content}, "pasted cells")))
		}
	})
	for _, name := range []string{"dragover", "drop"} {
		listen(document(), name, func(event app.Value) {
			transfer := event.Get("dataTransfer")
			if _, takesData := a.importer(); takesData && transfer.Get("types").Call("includes", "Files").Bool() {
				if event.Call("preventDefault"); name == "drop" {
					a.importing().takeFiles(a, transfer.Get("files"))
				}
			}
		})
	}
}

func (a *App) replayEarlyData() {
	each(loader().Get("early"), func(element app.Value) { a.onData(element, false) })
}

func (a *App) onData(element app.Value, isKeystroke bool) {
	switch m := a.importing(); {
	case attribute(element, "name") == "data":
		m.takeText(a, element.Get("value").String(), isKeystroke)
	case attribute(element, "type") == "file":
		m.takeFiles(a, global("Array").Call("from", element.Get("files")))
		element.Set("value", "") // so that the same file can be picked again once it is mended
	case attribute(element, "data-choice") != "":
		m.isTyped = false
		a.visit.Finish()
		m.answers[attribute(element, "data-choice")] = unmarkValue(element.Get("value").String())
		m.read(a)
	}
}

func (m *importing) takeText(a *App, text string, isKeystroke bool) {
	var delay time.Duration
	if isKeystroke {
		delay = 500 * time.Millisecond
	}
	m.begin(a, isKeystroke && len(text) > 1)
	m.isTyped = isKeystroke
	m.text, m.files = text, []table.File{table.Text("pasted cells", text)}
	if strings.TrimSpace(text) == "" {
		m.files, m.report, m.summary, m.failure = nil, table.Report{}, "", ""
	}
	m.waiting.set(delay, func() { m.read(a) })
}

// begin starts on new data, or on more of the text that is being typed.
func (m *importing) begin(a *App, isMore bool) {
	if !isMore {
		a.visit.Finish()
	}
	m.isTyped = false
	m.loading++
	m.answers, m.opened, m.pending = map[string]string{}, true, false
	m.waiting.clear()
	a.markBusy()
}

func (m *importing) read(a *App) {
	importer, _ := a.importer()
	if m != a.importing() || importer.Read == nil || len(m.files) == 0 {
		a.redraw()
		return
	}
	request := table.Request{Files: m.files, Answers: maps.Clone(m.answers)}
	var report table.Report
	var imported view.Imported
	var err error
	reading := a.state.Lab
	a.startTask("Reading", func(progress func(float64)) {
		request.Progress = progress
		if err = table.CheckSize(request.Files[0].Size); err == nil {
			imported, err = importer.Read(request, &report)
		}
	}, func(fault string) {
		if fault != "" {
			err = errors.New("This could not be read, which is a fault in the program (" + fault + ").")
		}
		if reading == a.state.Lab {
			m.finish(a, report, imported, err)
		}
	})
}

func (m *importing) finish(a *App, report table.Report, imported view.Imported, err error) {
	if err == nil {
		err = a.state.Refuses(imported.Changes)
	}
	m.report, m.summary, m.failure = report, "", ""
	if err != nil {
		if m.failure = err.Error() + " The settings are as they were."; errors.Is(err, table.ErrUndecided) {
			m.failure = "There is more than one way to read this. Choose below; until then, the settings are as they were."
		}
		a.visit.AbandonImport()
		if !m.isTyped {
			a.reveal = "#app .importer [role=alert]"
		}
		if !m.isTyped && errors.Is(err, table.ErrUndecided) {
			a.reveal = "#app .importer [data-question]"
		}
	} else {
		m.summary, m.applied, m.draws = imported.Summary, imported.Changes, imported.Draws
		a.visit.Import(imported.Changes, imported.Draws)
	}
	if !m.isTyped {
		a.visit.Finish()
	}
	a.typing.end()
	a.show()
}
