package draws

// A File is draws that were read from outside, and what their source says about them.
type File struct {
	Array
	Source string // where they came from, in words
	Warmup int    // the draws in each chain that the source marks as warm-up
	Unread int    // the variables in the source that are not in the array
}
