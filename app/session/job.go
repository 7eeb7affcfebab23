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

func newJob(now func() time.Duration, work func()) *job {
	j := &job{now: now}
	j.next, j.stop = iter.Pull(func(yield func(struct{}) bool) {
		defer func() {
			if cause := recover(); cause != nil && cause != (cancellation{}) {
				j.fault = fmt.Sprint(cause)
			}
		}()
		j.yield = yield
		work()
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
