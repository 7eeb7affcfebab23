package mcmc

// Accepts is the Metropolis rule: move if a uniform draw falls below the ratio of
// the candidate's density to the current one. All three are given as logarithms.
func Accepts(current, candidate, logUniform float64) bool { return logUniform < candidate-current }
