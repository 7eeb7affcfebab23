package ui

import "runtime"

// The ballast raises the heap size at which Go collects garbage, which otherwise
// happens every few frames of a drag. Its pages are never touched.
const ballastSize = 20 << 20

// A heap has garbage collected between events. Go would do it all within one, in the middle of a move.
type heap struct {
	ballast []byte
	soon    alarm
}

// The share of the room that may be used before a collection. A resting page makes room for the next drag.
const (
	usedWhileBusy = 0.7
	usedWhileIdle = 0.25
)

func (h *heap) tidy(isIdle bool) {
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	live := float64(memory.NextGC) / 2 // at the last collection; Go lets the heap double
	used := float64(memory.HeapAlloc)/live - 1
	if used > usedWhileBusy || isIdle && used > usedWhileIdle {
		h.soon.Set(0, runtime.GC)
	}
}
