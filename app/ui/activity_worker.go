package ui

import (
	"encoding/json"
	"errors"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"bayeslab/app/activity"
	"bayeslab/app/worker/wire"
)

var activityDuty = duty{
	does:    "reads activities",
	stopped: "Reading the activity stopped before it had finished, perhaps for lack of memory. Try again.",
}

// An activityWorker reads Markdown off the main thread. Its zero value is ready, and it starts on first use.
type activityWorker struct {
	process      *process
	wanted, sent *activityErrand // the latest that was asked for, and the one that the process is reading
	tables       stepTables
}

type activityErrand struct {
	kind string
	body app.Value // a Uint8Array; nil while a file is being opened, and once it has been read
	done func(read activity.Activity, text string, err error)
}

// readActivity reads some Markdown, and the tables in it. A later reading overtakes it, and done is then never called.
// An error is a sentence for the user.
func (a *App) readActivity(source string, done func(activity.Activity, error)) {
	errand := &activityErrand{kind: wire.ActivityText}
	errand.done = func(read activity.Activity, _ string, err error) { done(read, err) }
	if a.markdown.begin(errand, len(source)) {
		errand.body = bytesToJS([]byte(source))
		a.markdown.sendWanted()
	}
}

// readActivityFile is readActivity for a File or a Blob, in any encoding. It gives the decoded text too.
func (a *App) readActivityFile(file app.Value, done func(read activity.Activity, text string, err error)) {
	errand := &activityErrand{kind: wire.ActivityFile, done: done}
	if !a.markdown.begin(errand, file.Get("size").Int()) {
		return
	}
	await(file.Call("arrayBuffer"), func(content app.Value, isRead bool) {
		if !isRead {
			a.markdown.finish(errand, wire.ActivityReading{Error: couldNotOpen(file)})
			return
		}
		errand.body = global("Uint8Array").New(content)
		a.markdown.sendWanted()
	})
}

// begin gives false for an activity that is too large, which it refuses without waiting for the worker.
func (w *activityWorker) begin(errand *activityErrand, size int) bool {
	w.wanted = errand
	if err := activity.CheckSize(size); err != nil {
		await(global("Promise").Call("resolve"), func(app.Value, bool) { // done is never called before its caller returns
			w.finish(errand, wire.ActivityReading{Error: err.Error()})
		})
		return false
	}
	if w.process == nil {
		w.process = &process{duty: activityDuty, onMessage: w.take, onFailure: w.fail}
		w.process.start()
	}
	return true
}

func (w *activityWorker) sendWanted() {
	if w.wanted == nil || w.wanted.body == nil || w.sent != nil || !w.process.hasStarted {
		return
	}
	w.sent = w.wanted
	w.process.post(w.sent.kind, w.sent.body, w.sent.body.Get("buffer"))
}

func (w *activityWorker) take(kind string, body app.Value) {
	if kind == wire.Activity {
		errand := w.sent
		w.sent = nil
		var read wire.ActivityReading
		if errand == w.wanted && json.Unmarshal(w.process.bytesOf(body), &read) != nil {
			read.Error = activityDuty.stopped
		}
		w.finish(errand, read)
	}
	w.sendWanted()
}

func (w *activityWorker) finish(errand *activityErrand, read wire.ActivityReading) {
	if errand == nil || errand != w.wanted {
		return
	}
	if read.Error != "" {
		w.wanted = nil
		errand.done(activity.Activity{}, read.Text, errors.New(read.Error))
		return
	}
	errand.body = nil // so that it is not sent again
	w.tables.read(read.Activity, func(whole activity.Activity) {
		if errand == w.wanted {
			w.wanted = nil
			errand.done(whole, read.Text, nil)
		}
	})
}

// fail ends the process, so that the next reading starts another.
func (w *activityWorker) fail(sentence string) {
	w.end()
	w.finish(w.wanted, wire.ActivityReading{Error: sentence})
}

func (w *activityWorker) end() {
	w.tables.worker.close()
	if w.process != nil {
		w.process.End()
	}
	w.process, w.sent = nil, nil
}
