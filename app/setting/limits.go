package setting

// The most chains, and draws in each, that a lab makes or reads.
const (
	MaxChains = 8
	MaxDraws  = 1_000_000
)
