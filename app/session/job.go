package session

import (
	"fmt"
	"iter"
	"time"
)

// A job runs ordinary, sequential code a slice at a time. It is also the one
// place where a panic in a lab is caught.
type job struct {
	next     func() (struct{}, bool)
	stop     func()
	yield    func(struct{}) bool
	now      func() time.Duration // nil to run without pausing
	deadline time.Duration
	resumed  time.Duration
	worked   time.Duration
	fault    string
}

type cancellation struct{}

func newJob(now func() time.Duration, work func(*job)) *job {
	j := &job{now: now}
	j.next, j.stop = iter.Pull(func(yield func(struct{}) bool) {
		defer func() {
			if cause := recover(); cause != nil && cause != (cancellation{}) {
				j.fault = fmt.Sprint(cause)
			}
		}()
		j.yield = yield
		work(j)
	})
	return j
}

// run works for about the given time, and reports whether the job has ended.
func (j *job) run(slice time.Duration) (ended bool) {
	if j.now != nil {
		j.resumed = j.now()
		j.deadline = j.resumed + slice
	}
	_, more := j.next()
	if j.now != nil {
		j.worked += j.now() - j.resumed
	}
	return !more
}

// pause hands control back if the slice is used up.
func (j *job) pause() {
	if j.now != nil && j.now() >= j.deadline {
		j.rest()
	}
}

func (j *job) rest() {
	if !j.yield(struct{}{}) {
		panic(cancellation{})
	}
}

// clock is the time spent working.
func (j *job) clock() time.Duration { return j.worked + j.now() - j.resumed }

// A Task is slow work apart from the page, such as reading or writing a file.
type Task struct {
	job  *job
	Done float64
}

// NewTask prepares work that calls progress every millisecond or so.
func NewTask(now func() time.Duration, work func(progress func(float64))) *Task {
	t := &Task{}
	t.job = newJob(now, func(j *job) {
		work(func(done float64) {
			t.Done = done
			j.pause()
		})
	})
	return t
}

// Work runs one slice. The fault, if any, is that of a task that has ended.
func (t *Task) Work(slice time.Duration) (ended bool, fault string) {
	return t.job.run(slice), t.job.fault
}

// Cancel abandons the task.
func (t *Task) Cancel() { t.job.stop() }
