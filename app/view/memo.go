package view

import "slices"

// A Memo keeps the latest result of each costly computation, with the settings that it read.
type Memo map[slot]memory

type slot struct{ computation, subject any }

type memory struct {
	result   any
	keys     []string
	snapshot string // of their values
}

// Remembered makes a computation that runs again only when a setting that it read has changed.
//
// Declare it as a package-level variable. There it can capture nothing that varies,
// so all that it depends on passes through its Input, where the reading is seen.
func Remembered[T any](compute func(Input) T) func(Input) T {
	each := RememberedFor(func(in Input, _ struct{}) T { return compute(in) })
	return func(in Input) T { return each(in, struct{}{}) }
}

// RememberedFor is Remembered, with a result for each of a few fixed subjects, such as the arms of a test.
func RememberedFor[S comparable, T any](compute func(Input, S) T) func(Input, S) T {
	computation := &compute // functions cannot be compared, and their addresses can
	return func(in Input, subject S) T {
		return in.remember(slot{computation, subject}, func(in Input) any { return compute(in, subject) }).(T)
	}
}

// remember takes each snapshot through the caller's Input, so a computation
// that uses another is seen to read all that the other does.
func (in Input) remember(at slot, compute func(Input) any) any {
	if kept, ok := in.Memo[at]; ok && in.Snapshot(kept.keys...) == kept.snapshot {
		return kept.result
	}
	delete(in.Memo, at) // the old result may be large

	var keys []string
	isFinished, watched := false, in
	watched.Values = in.Watched(func(key string) {
		if slices.Contains(keys, key) {
			return
		}
		if isFinished {
			panic("view: a remembered result read " + key + " after it was made")
		}
		keys = append(keys, key)
	})
	result := compute(watched)
	isFinished = true
	in.Memo[at] = memory{result, keys, in.Snapshot(keys...)}
	return result
}
