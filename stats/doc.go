// Package stats is exact Bayesian inference, by formula or by quadrature.
// Nothing in it is random. Callers validate their input first.
package stats
