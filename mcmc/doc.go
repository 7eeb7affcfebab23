// Package mcmc draws from a distribution that is known only by its log density.
//
// A Kernel takes one step, in any number of dimensions. A Plan runs a kernel in several chains, which an Adapter
// may tune and a Watcher may follow. A Walk is a faster Metropolis for one dimension.
// The same seed always gives the same draws.
package mcmc
