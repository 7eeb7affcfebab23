package stats

import "gonum.org/v1/gonum/floats"

// Dirichlet is a distribution over the shares of two or more categories, with a shape for each.
type Dirichlet []float64

// Update is the conjugate rule: add each count to its shape.
func (d Dirichlet) Update(counts []float64) Dirichlet {
	return floats.AddTo(make([]float64, len(d)), d, counts)
}

// Share is the marginal distribution of one category's share.
func (d Dirichlet) Share(category int) Beta {
	return NewBeta(d[category], floats.Sum(d[:category])+floats.Sum(d[category+1:]))
}

// LogEvidence is the log chance of the counts, with the multinomial coefficient.
// Each category in turn is a coin: this one, or a later one?
func (d Dirichlet) LogEvidence(counts []float64) (sum float64) {
	for i := range len(d) - 1 {
		sum += d[i:].Share(0).LogEvidence(Flips{counts[i], floats.Sum(counts[i+1:])})
	}
	return sum
}
