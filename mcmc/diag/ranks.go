package diag

import (
	"math"

	"gonum.org/v1/gonum/mathext"

	"bayeslab/mcmc/fast"
)

// A cursor reads the sorted draws by rank, moving only forwards.
type cursor struct {
	sorted
	index, before int
}

// at is the draw that has rank others below it.
func (c *cursor) at(rank int) float64 {
	for c.before+int(c.streaks[c.index].length) <= rank {
		c.before += int(c.streaks[c.index].length)
		c.index++
		if c.index%(8*pauseEvery) == 0 {
			c.pause()
		}
	}
	return c.streaks[c.index].value()
}

// quantile interpolates linearly between draws, as NumPy and R do by default.
func (c *cursor) quantile(p float64) float64 {
	rank, fraction := math.Modf(p * float64(c.count-1))
	below := c.at(int(rank))
	ahead := *c
	return below + fraction*(ahead.at(min(int(rank)+1, c.count-1))-below)
}

// Quantile is the value that a share p of the draws lie below.
func (s sorted) Quantile(p float64) float64 { return (&cursor{sorted: s}).quantile(p) }

func (s sorted) percentiles(into []float64) {
	c := cursor{sorted: s}
	for i := range into {
		into[i] = c.quantile(float64(i) / float64(len(into)-1))
	}
}

// splitDraws is how many of the streaks' draws are in the half chains.
func splitDraws(streaks []streak) (count int) {
	for _, s := range streaks {
		count += int(s.length) * fast.OneIf(s.place != middleDraw)
	}
	return count
}

// A scorer gives groups of tied draws, in rising order, the normal score of
// their average rank r among S draws: Φ⁻¹((r − 3/8) / (S + 1/4)).
type scorer struct {
	*halves
	ranked, groups int
}

func (s *scorer) score(tied, alsoTied []streak) (rank float64) {
	count := splitDraws(tied) + splitDraws(alsoTied)
	rank = float64(s.ranked) + float64(count+1)/2
	s.ranked += count
	score := s.scoreOf(rank)
	s.write(tied, score)
	s.write(alsoTied, score)
	s.groups++
	if s.groups%(pauseEvery/8) == 0 {
		s.pause()
	}
	return rank
}

func (h *halves) scoreOf(rank float64) float64 {
	if h.scores != nil {
		return h.scores[int(2*rank)]
	}
	return mathext.NormalQuantile((rank - 0.375) / (float64(h.size()) + 0.25))
}

// tabulateScores works out the score of every rank, once for all the parameters. Ties have ranks that end in a half.
func (h *halves) tabulateScores() {
	const mostDraws = 1 << 16 // a larger table would not stay in the cache
	if h.size() == 0 || h.size() > mostDraws {
		return
	}
	scores := make([]float64, 2*h.size()+2)
	for twice := 1; twice < len(scores); twice++ {
		scores[twice] = h.scoreOf(float64(twice) / 2)
	}
	h.scores = scores
}

func (s *scorer) write(streaks []streak, score float64) {
	for _, streak := range streaks {
		if streak.place != middleDraw {
			run := s.series[streak.place>>placeBits][streak.place%(1<<placeBits):][:streak.length]
			for i := range run {
				run[i] = score
			}
		}
	}
}

// normalScores writes the draws' scores into h, and returns each chain's rank histogram.
func (s sorted) normalScores(h *halves) [][RankBins]float64 {
	histograms, scores := make([][RankBins]float64, len(h.chains)), scorer{halves: h}
	for from, to := 0, 1; from < len(s.streaks); to++ {
		if to < len(s.streaks) && s.streaks[to].key == s.streaks[from].key {
			continue
		}
		bin := int((scores.score(s.streaks[from:to], nil) - 0.5) / float64(h.size()) * RankBins)
		for ; from < to; from++ {
			if streak := s.streaks[from]; streak.place != middleDraw {
				histograms[streak.place>>placeBits/2][bin] += float64(streak.length) / float64(2*h.length)
			}
		}
	}
	return histograms
}

// foldedNormalScores scores the draws' distances from their median, which shows
// chains that differ in spread. Walking out from the median needs no second sort.
func (s sorted) foldedNormalScores(h *halves) {
	median, right := s.splitMedian(h.size())
	distance := func(i int) float64 {
		if i < 0 || i >= len(s.streaks) {
			return math.Inf(1)
		}
		return math.Abs(s.streaks[i].value() - median)
	}
	scores := scorer{halves: h}
	for left := right; left > 0 || right < len(s.streaks); {
		nearest := min(distance(left-1), distance(right))
		newLeft, newRight := left, right
		for newLeft > 0 && distance(newLeft-1) == nearest {
			newLeft--
		}
		for newRight < len(s.streaks) && distance(newRight) == nearest {
			newRight++
		}
		scores.score(s.streaks[newLeft:left], s.streaks[right:newRight])
		left, right = newLeft, newRight
	}
}

// splitMedian is the median of the half chains' draws, and the index of the first streak above it.
func (s sorted) splitMedian(size int) (median float64, above int) {
	index, seen := -1, 0
	valueAt := func(rank int) float64 {
		for seen < rank {
			index++
			if index%(4*pauseEvery) == 0 {
				s.pause()
			}
			seen += splitDraws(s.streaks[index : index+1])
		}
		return s.streaks[index].value()
	}
	low := valueAt(size / 2)
	above = index
	median = (low + valueAt(size/2+1)) / 2
	for above < len(s.streaks) && s.streaks[above].value() <= median {
		above++
	}
	return median, above
}
