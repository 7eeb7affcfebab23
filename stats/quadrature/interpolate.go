package quadrature

import "math"

// barycentric are the weights for interpolating through the fine rule's nodes (Wang and Xiang 2012).
var barycentric = barycentricWeights(fineRule)

func barycentricWeights(r Rule) []float64 {
	weights, sign := make([]float64, len(r.Nodes)), 1.0
	for i, node := range r.Nodes {
		weights[i] = sign * math.Sqrt(node*(1-node)*r.Weights[i])
		sign = -sign
	}
	return weights
}

// Interpolate gives the polynomial through f at the nodes of one of its panels, to stand in for it there.
func Interpolate(f func(float64) float64, low, high float64) func(float64) float64 {
	heights := make([]float64, len(fineRule.Nodes))
	for i, node := range fineRule.Nodes {
		heights[i] = f(low + node*(high-low))
	}
	return func(t float64) float64 {
		share := (t - low) / (high - low)
		var numerator, denominator float64
		for i, node := range fineRule.Nodes {
			if share == node {
				return heights[i]
			}
			numerator += heights[i] * barycentric[i] / (share - node)
			denominator += barycentric[i] / (share - node)
		}
		return numerator / denominator
	}
}
