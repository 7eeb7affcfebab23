package ui

import (
	"errors"
	"maps"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	table "bayeslab/app/oldtable"
	"bayeslab/app/session"
	"bayeslab/app/setting"
	"bayeslab/app/view"
	"bayeslab/mcmc/draws"
)

// An importer holds the data that the user has brought to one lab, and what came of it.
type importer struct {
	surroundings
	lab *view.Lab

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

func (m *importer) isWaiting() bool { return m.pending || m.waiting.IsSet() }

func (m *importer) block() (view.Importer, bool) {
	for _, block := range m.work.Page().Panel {
		if found, ok := block.(view.Importer); ok {
			return found, true
		}
	}
	return view.Importer{}, false
}

func (m *importer) onPaste(event app.Value) {
	content := blob("", event.Get("clipboardData").Call("getData", "text"))
	if attribute(event.Get("target"), "name") == "data" && content.Get("size").Int() > largePaste {
		event.Call("preventDefault")
		m.takeFiles(global("Array").Call("of", global("File").New([]any{content}, "pasted cells")))
	}
}

// onDrag hears of files that are held over the page, or dropped on it.
func (m *importer) onDrag(event app.Value) {
	transfer := event.Get("dataTransfer")
	_, takesData := m.block()
	if !takesData || !transfer.Get("types").Call("includes", "Files").Bool() {
		return
	}
	event.Call("preventDefault")
	if event.Get("type").String() == "drop" {
		m.takeFiles(transfer.Get("files"))
	}
}

// onFocus ends the last step, so that what is typed next is one of its own.
func (m *importer) onFocus(element app.Value) {
	if attribute(element, "name") == "data" {
		m.visit.Finish()
	}
}

func (m *importer) onInput(element app.Value, isKeystroke bool) {
	switch {
	case attribute(element, "name") == "data":
		m.takeText(element.Get("value").String(), isKeystroke)
	case attribute(element, "type") == "file":
		m.takeFiles(global("Array").Call("from", element.Get("files")))
		element.Set("value", "") // so that the same file can be picked again once it is mended
	case attribute(element, "data-choice") != "":
		m.isTyped = false
		m.visit.Finish()
		m.answers[attribute(element, "data-choice")] = unmarkValue(element.Get("value").String())
		m.read()
	}
}

func (m *importer) takeText(text string, isKeystroke bool) {
	var delay time.Duration
	if isKeystroke {
		delay = 500 * time.Millisecond
	}
	m.begin(isKeystroke && len(text) > 1)
	m.isTyped = isKeystroke
	m.text, m.files = text, []table.File{table.Text("pasted cells", text)}
	if strings.TrimSpace(text) == "" {
		m.files, m.report, m.summary, m.failure = nil, table.Report{}, "", ""
	}
	m.waiting.Set(delay, m.read)
}

// begin starts on new data, or on more of the text that is being typed.
func (m *importer) begin(isMore bool) {
	if !isMore {
		m.visit.Finish()
	}
	m.isTyped = false
	m.loading++
	m.answers, m.opened, m.pending = map[string]string{}, true, false
	m.waiting.Clear()
	m.host.MarkBusy()
}

func (m *importer) read() {
	block, _ := m.block()
	if m.lab != m.visit.Lab || block.Read == nil || len(m.files) == 0 {
		m.host.Redraw()
		return
	}
	request := table.Request{Files: m.files, Answers: maps.Clone(m.answers)}
	var report table.Report
	var imported view.Imported
	var err error
	m.work.StartTask("Reading", func(progress func(float64)) {
		request.Progress = progress
		err = table.CheckSize(request.Files[0].Size)
		if err == nil {
			imported, err = block.Read(request, &report)
		}
	}, func(fault string) {
		if fault != "" {
			err = errors.New("This could not be read, which is a fault in the program (" + fault + ").")
		}
		if m.lab == m.visit.Lab {
			m.finish(report, imported, err)
		}
	})
}

func (m *importer) finish(report table.Report, imported view.Imported, err error) {
	if err == nil {
		err = m.visit.Refuses(imported.Changes)
	}
	m.report, m.summary, m.failure = report, "", ""
	if err != nil {
		m.fail(err)
	} else {
		m.summary, m.applied, m.draws = imported.Summary, imported.Changes, imported.Draws
		m.visit.Import(imported.Changes, imported.Draws)
	}
	if !m.isTyped {
		m.visit.Finish()
	}
	m.host.endTyping()
	m.host.show(session.Single)
}

func (m *importer) fail(err error) {
	m.visit.AbandonImport()
	m.failure = err.Error() + " The settings are as they were."
	cause := "#app .importer [role=alert]"
	if errors.Is(err, table.ErrUndecided) {
		m.failure = "There is more than one way to read this. Choose below; until then, the settings are as they were."
		cause = "#app .importer [data-question]"
	}
	if !m.isTyped {
		m.host.reveal(cause)
	}
}
