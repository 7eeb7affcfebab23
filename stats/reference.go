package stats

import (
	"math"
	"slices"
)

// The usual reference priors. All but the Dirichlet are improper limits of their
// families: they can be updated, but have no density, quantiles or evidence.
var (
	// ReferenceForCounts is proportional to 1/√rate. Any exposure makes the posterior proper.
	ReferenceForCounts = Gamma{Shape: 0.5}
	// ReferenceForWaits is proportional to 1/rate. One finished wait makes the posterior proper.
	ReferenceForWaits = Gamma{}
	// ReferenceForMean is flat. One measurement makes the posterior proper.
	ReferenceForMean = Normal{Sigma: math.Inf(1)}
	// ReferenceForMeanAndSD is proportional to 1/σ. Two different measurements make the
	// posterior proper, and the mean is then Student's t with n − 1 degrees of freedom.
	ReferenceForMeanAndSD = NormalInverseGamma{Alpha: -0.5}
)

// ReferenceForShares is Dirichlet(1/2, …, 1/2).
func ReferenceForShares(categories int) Dirichlet { return slices.Repeat([]float64{0.5}, categories) }
