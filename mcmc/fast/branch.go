package fast

// OneIf is 1 or 0. It compiles without a branch, which a coin toss would mispredict.
func OneIf(condition bool) int {
	one := 0
	if condition {
		one = 1
	}
	return one & 1
}
