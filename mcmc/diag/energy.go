package diag

import "gonum.org/v1/gonum/stat"

// MinBFMI is the usual standard for a chain's E-BFMI.
const MinBFMI = 0.3

// BFMI is the estimated Bayesian fraction of missing information of one chain (Betancourt 2016):
// the mean squared change in energy, over the energy's variance. It is NaN if the energy never changes.
func BFMI(energy []float64) float64 {
	squares := 0.0
	for i := 1; i < len(energy); i++ {
		change := energy[i] - energy[i-1]
		squares += change * change
	}
	return squares / float64(len(energy)-1) / stat.Variance(energy, nil)
}
