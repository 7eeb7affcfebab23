package fast

import "math"

// OneIf is 1 or 0. It compiles without a branch, which a coin toss would mispredict.
func OneIf(condition bool) int {
	one := 0
	if condition {
		one = 1
	}
	return one & 1
}

// AtMost is the lesser of two finite numbers, to within rounding of the larger in size.
// In WebAssembly the built-in min is a call, with several branches.
func AtMost(x, limit float64) float64 { return (x + limit - math.Abs(x-limit)) / 2 }
