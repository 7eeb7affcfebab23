package ui

import (
	"encoding/json"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"bayeslab/app/reading"
	"bayeslab/app/worker/wire"
)

const (
	checkConnection  = "Check the connection, and try again."
	workerNotLoaded  = "The part of Bayes Lab that reads data could not be downloaded. " + checkConnection
	workerNotStarted = "The part of Bayes Lab that reads data could not start. " +
		"This browser, or this site’s security policy, may forbid web workers."
	workerStopped = "Reading stopped before it had finished, perhaps for lack of memory. " +
		"Try again, or try a smaller file."
)

// startPatience is how long a worker has to start. One that the browser cannot run may never say so.
const startPatience = 30 * time.Second

// A thread is one run of the worker's program. It has one errand at a time.
type thread struct {
	owner    *worker
	handle   app.Value // the browser's Worker, once the program has been loaded
	listener app.Func
	overdue  alarm

	hasStarted, hasFiles, hasEnded bool

	errand   *errand
	result   reading.Result // the errand's, while its draws arrive
	unfilled wire.Spans
	piece    []byte
}

func startThread(owner *worker) *thread {
	t := &thread{owner: owner}
	await(loader().Call("loadWorker"), func(start app.Value, isLoaded bool) {
		switch {
		case t.hasEnded:
		case !isLoaded:
			owner.failed(workerNotLoaded)
		case !attempt(func() { t.handle = start.Invoke() }):
			owner.failed(workerNotStarted)
		default:
			t.listener = callback(t.receive)
			t.hear(t.listener)
			t.overdue.Set(startPatience, t.fail)
		}
	})
	return t
}

func (t *thread) hear(listener any) {
	for _, handler := range []string{"onmessage", "onmessageerror", "onerror"} {
		t.handle.Set(handler, listener)
	}
}

func (t *thread) end() {
	t.hasEnded = true
	t.overdue.Clear()
	if t.handle != nil {
		t.hear(nil)
		t.listener.Release()
		t.handle.Call("terminate")
	}
}

func (t *thread) isIdle() bool { return t.hasStarted && t.errand == nil }

func (t *thread) post(kind string, body any, transferred ...any) {
	t.handle.Call("postMessage", map[string]any{"kind": kind, "body": body}, transferred)
}

func (t *thread) send(e *errand, files app.Value) {
	t.errand = e
	if t.hasFiles || files == nil {
		t.postRequest()
		return
	}
	t.hasFiles = true
	startDelivery(t, files)
}

func (t *thread) postRequest() {
	request, _ := json.Marshal(t.errand.request) // strings cannot fail
	t.post(wire.Request, string(request))
}

func (t *thread) receive(event app.Value) {
	if t.hasEnded {
		return
	}
	message := event.Get("data")
	if !message.Truthy() { // an error, or the end of the program
		t.fail()
		return
	}
	body := message.Get("body")
	switch message.Get("kind").String() {
	case wire.Started:
		t.hasStarted = true
		t.overdue.Clear()
		t.owner.sendWanted()
	case wire.Progress:
		t.owner.progressed(body.Get("doing").String(), body.Get("done").Float())
	case wire.Result:
		t.takeResult(body)
	case wire.Draws:
		t.unfilled.Fill(t.bytesOf(body))
	case wire.Finished:
		t.finish()
	}
}

// bytesOf copies a Uint8Array into a buffer that the next call uses again.
func (t *thread) bytesOf(array app.Value) []byte {
	if size := array.Length(); size > len(t.piece) {
		t.piece = make([]byte, size)
	}
	return t.piece[:app.CopyBytesToGo(t.piece, array)]
}

func (t *thread) takeResult(encoded app.Value) {
	var err error
	t.result, t.unfilled, err = wire.Decode(t.bytesOf(encoded))
	if err != nil {
		t.fail()
	}
}

func (t *thread) finish() {
	if len(t.unfilled) > 0 {
		t.fail()
		return
	}
	finished, result := t.errand, t.result
	t.errand, t.result, t.unfilled, t.piece = nil, reading.Result{}, nil, nil
	t.owner.finished(finished, result)
}

func (t *thread) fail() {
	if t.hasStarted {
		t.owner.failed(workerStopped)
	} else {
		t.owner.failed(workerNotStarted)
	}
}
