package draws

// A File is draws that were read from outside, and what their source says about them.
type File struct {
	Array
	Source string // where they came from, in words
	Warmup int    // the draws in each chain that the source marks as warm-up
	// Method names what made the draws, such as "pathfinder", if that was not MCMC.
	Method string
	// MaxTreeDepth is the sampler's limit, or 0 if the source does not give it.
	MaxTreeDepth int
}
