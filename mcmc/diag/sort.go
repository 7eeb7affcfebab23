package diag

import (
	"math"
	"math/bits"
)

// A streak is a run of equal draws in one half chain. A Metropolis chain repeats
// most of its draws, so there are far fewer streaks than draws to sort.
type streak struct {
	key    uint64 // sorts as the value does
	place  uint32 // the half chain in the top bits, and below that the first draw
	length uint32
}

const (
	placeBits  = 26
	middleDraw = math.MaxUint32 // the place of a draw that splitting drops
	signBit    = 1 << 63
)

func keyOf(x float64) uint64 {
	if x < 0 {
		return ^math.Float64bits(x)
	}
	return math.Float64bits(x) | signBit
}

func (s streak) value() float64 {
	if s.key < signBit {
		return math.Float64frombits(^s.key)
	}
	return math.Float64frombits(s.key &^ signBit)
}

// sorted is all the draws in ascending order.
type sorted struct {
	streaks []streak
	count   int
	pause   func()
}

func sortDraws(h *halves) sorted {
	changes := 0
	for _, draws := range h.draws {
		h.pause()
		changes += countMoves(draws)
	}
	if most := changes + len(h.draws) + len(h.chains); most > cap(h.streaks) {
		h.streaks = make([]streak, 0, most)
	}
	streaks := h.streaks
	for half, draws := range h.draws {
		for first, next := 0, 1; first < len(draws); next++ {
			if next%pauseEvery == 1 {
				h.pause()
			}
			if next == len(draws) || draws[next] != draws[first] {
				streaks = append(streaks, streak{keyOf(draws[first]), uint32(half<<placeBits | first), uint32(next - first)})
				first = next
			}
		}
	}
	for _, chain := range h.chains {
		if len(chain)%2 == 1 {
			streaks = append(streaks, streak{keyOf(chain[h.length]), middleDraw, 1})
		}
	}
	h.sorter.sort(streaks, 0)
	return sorted{streaks, len(h.chains) * len(h.chains[0]), h.pause}
}

// A sorter is an in-place radix sort on the leading bits in which keys differ.
// slices.SortFunc takes several times as long in a browser, and cannot be paused.
type sorter struct {
	pause   func()
	handled int
	buckets [][2 << bucketBits]int32 // by depth: each bucket's next free place, and its end
}

const bucketBits = 11

func (s *sorter) sort(streaks []streak, depth int) {
	s.handled += len(streaks)
	if s.handled > pauseEvery {
		s.handled = 0
		s.pause()
	}
	low, high := uint64(math.MaxUint64), uint64(0)
	for i, streak := range streaks {
		if i%pauseEvery == pauseEvery-1 {
			s.pause()
		}
		low, high = min(low, streak.key), max(high, streak.key)
	}
	if low == high {
		return
	}
	shift := uint(max(0, bits.Len64(high-low)-min(bucketBits, bits.Len(uint(len(streaks))))))
	count := int((high-low)>>shift) + 1
	if depth == len(s.buckets) {
		s.buckets = append(s.buckets, [2 << bucketBits]int32{})
	}
	next, ends := s.buckets[depth][:count], s.buckets[depth][count:2*count]
	s.distribute(streaks, low, shift, next, ends)

	const few = 16
	from, unsorted := int32(0), int32(0)
	for _, end := range ends {
		if end-from > few {
			insertionSort(streaks[unsorted:from])
			s.sort(streaks[from:end], depth+1)
			unsorted = end
		}
		from = end
	}
	insertionSort(streaks[unsorted:])
}

// distribute moves each streak to its bucket.
func (s *sorter) distribute(streaks []streak, low uint64, shift uint, next, ends []int32) {
	shift &= 63
	clear(ends)
	for i, streak := range streaks {
		if i%pauseEvery == pauseEvery-1 {
			s.pause()
		}
		ends[(streak.key-low)>>shift]++
	}
	total := int32(0)
	for bucket, size := range ends {
		next[bucket], ends[bucket] = total, total+size
		total += size
	}
	for bucket, end := range ends {
		for next[bucket] < end {
			here := &streaks[next[bucket]]
			home := &next[(here.key-low)>>shift]
			*here, streaks[*home] = streaks[*home], *here
			*home++
			s.handled++
			if s.handled%pauseEvery == 0 {
				s.pause()
			}
		}
	}
}

func insertionSort(streaks []streak) {
	for i, moving := range streaks {
		for ; i > 0 && streaks[i-1].key > moving.key; i-- {
			streaks[i] = streaks[i-1]
		}
		streaks[i] = moving
	}
}
