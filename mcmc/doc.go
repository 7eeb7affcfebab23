// Package mcmc draws from a distribution that is known only by its log density.
// The same seed always gives the same draws.
package mcmc
