package stats

import (
	"math"
	"slices"
	"sort"
)

// Where to cut an integral, so that quadrature cannot miss a peak.

// A landmark is a place to cut an integral, and the panel width that suits it.
type landmark struct{ at, spacing float64 }

// landmarks walks out from a peak in growing steps, until the log density has
// dropped by depth on each side. Panels between them cannot miss the peak.
func landmarks(logDensity func(float64) float64, mode, width, depth float64) []landmark {
	first := 2.5 * min(width, 1)
	marks := []landmark{{mode, first}}
	floor := logDensity(mode) - depth
	for _, side := range []float64{-1, 1} {
		for reach := first; ; reach *= 2 {
			marks = append(marks, landmark{mode + side*reach, max(first, reach/2)})
			if !(logDensity(mode+side*reach) > floor) {
				break
			}
		}
	}
	return marks
}

// breaksAt sorts landmarks, and drops those that a near neighbour makes needless.
func breaksAt(marks []landmark) []float64 {
	sort.Slice(marks, func(i, j int) bool { return marks[i].at < marks[j].at })
	var breaks []float64
	for i, mark := range marks {
		if i == 0 || i == len(marks)-1 || mark.at-breaks[len(breaks)-1] > mark.spacing/2 {
			breaks = append(breaks, mark.at)
		}
	}
	return breaks
}

// landmarks of the logit, where every beta density is bounded and log-concave.
func (d Beta) landmarks(depth float64) []landmark {
	mode, width := d.logitPeak()
	return landmarks(func(t float64) float64 { return d.logKernel(rateAtLogit(t)) }, mode, width, depth)
}

// highestPoint finds the peak of a function that has only one, by golden-section search.
func highestPoint(f func(float64) float64, low, high, tolerance float64) float64 {
	const ratio = 1 / math.Phi
	left, right := high-ratio*(high-low), low+ratio*(high-low)
	atLeft, atRight := f(left), f(right)
	for high-low > tolerance+1e-15*math.Abs(low) {
		if atLeft < atRight {
			low, left, atLeft = left, right, atRight
			right = low + ratio*(high-low)
			atRight = f(right)
		} else {
			high, right, atRight = right, left, atLeft
			left = high - ratio*(high-low)
			atLeft = f(left)
		}
	}
	return (low + high) / 2
}

// outwards gives sorted breaks on both sides of a start near a peak of unknown width.
// Each side's first step shrinks until it is gentle. Steps then double until the
// log density is depth below the highest that was seen, or the limits are reached.
func outwards(logDensity func(float64) float64, start, width, depth float64, limits Interval) []float64 {
	breaks, atStart := []float64{start}, logDensity(start)
	for _, side := range []float64{-1, 1} {
		place := func(reach float64) float64 { return min(max(start+side*reach, limits.Low), limits.High) }
		reach := 2.5 * width
		for reach > 1e-11*width && atStart-logDensity(place(reach)) > 8 {
			reach /= 2
		}
		for highest := atStart; reach < 1e15*width; reach *= 2 {
			at := place(reach)
			height := logDensity(at)
			breaks, highest = append(breaks, at), max(highest, height)
			if !(height > highest-depth) || at == limits.Low || at == limits.High {
				break
			}
		}
	}
	slices.Sort(breaks)
	return breaks
}
