package quadrature

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// HighestPoint finds the peak of a function that has only one, by golden-section search.
func HighestPoint(f func(float64) float64, low, high, tolerance float64) float64 {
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

// WithPeaks adds breaks round each peak that the first ones only straddle.
func WithPeaks(logDensity func(float64) float64, breaks []float64, width, depth float64) []float64 {
	more := slices.Clone(breaks)
	for i := 1; i < len(breaks)-1; i++ {
		if logDensity(breaks[i]) > max(logDensity(breaks[i-1]), logDensity(breaks[i+1])) {
			mode := HighestPoint(logDensity, breaks[i-1], breaks[i+1], 1e-4*(breaks[i+1]-breaks[i-1]))
			more = append(more, Outwards(logDensity, mode, width, depth)...)
		}
	}
	slices.Sort(more)
	return more
}

// WithHiddenPeaks adds breaks round each of the places that stands well above
// the breaks on both sides of it. It also returns the greatest height at any break.
func WithHiddenPeaks(
	logDensity func(float64) float64, breaks, places []float64, width, depth float64,
) ([]float64, float64) {
	heights := heightsAt(logDensity, breaks)
	for _, place := range places {
		height := logDensity(place)
		next, _ := slices.BinarySearch(breaks, place)
		beside := floats.Max(heights[max(next-1, 0):min(next+1, len(heights))])
		isOutside := next == 0 || next == len(breaks)
		matters, isHidden := height > floats.Max(heights)-depth, isOutside || height > beside+1
		if matters && isHidden {
			breaks = slices.Concat(breaks, Outwards(logDensity, place, width, depth))
			slices.Sort(breaks)
			heights = heightsAt(logDensity, breaks)
		}
	}
	return breaks, floats.Max(heights)
}

func heightsAt(f func(float64) float64, places []float64) []float64 {
	heights := make([]float64, len(places))
	for i, at := range places {
		heights[i] = f(at)
	}
	return heights
}

// HighestOf is the greatest value of f at any of the places.
func HighestOf(f func(float64) float64, places []float64) float64 {
	return floats.Max(heightsAt(f, places))
}
