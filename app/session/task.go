package session

// A task is slow work apart from the page, such as reading or writing a file.
type task struct {
	Progress
	job   *job
	ended func(fault string)
}

// StartTask runs work in slices, ahead of the page and in place of any other task. The work
// calls progress every millisecond or so. Unless it is cancelled, ended hears of any panic in it.
func (s *Scheduler) StartTask(doing string, work func(progress func(done float64)), ended func(fault string)) {
	s.dropTask()
	t := &task{Progress: Progress{Doing: doing}, ended: ended}
	t.job = newJob(s.clock.Now, func() { work(t.report) })
	s.task, s.began = t, s.clock.Now()
	s.display.MarkBusy()
	s.wake()
}

// HasTask reports whether a task is under way.
func (s *Scheduler) HasTask() bool { return s.task != nil }

func (t *task) report(done float64) {
	t.Done = done
	t.job.pause()
}

func (s *Scheduler) continueTask() {
	t := s.task
	if !t.job.run(taskSlice) {
		return
	}
	s.task = nil
	t.ended(t.job.fault)
	s.display.Redraw()
}

func (s *Scheduler) dropTask() {
	if s.task != nil {
		s.task.job.stop()
		s.task = nil
	}
}
