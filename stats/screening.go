package stats

// A Screening is a yes-or-no test for a condition.
type Screening struct {
	Prevalence  float64 // P(ill)
	Sensitivity float64 // P(positive | ill)
	Specificity float64 // P(negative | well)
}

// Outcomes are the four joint chances, which add up to 1.
type Outcomes struct{ TruePositive, FalseNegative, FalsePositive, TrueNegative float64 }

// Outcomes splits the population by condition and result.
func (s Screening) Outcomes() Outcomes {
	ill, well := s.Prevalence, 1-s.Prevalence
	return Outcomes{
		TruePositive:  ill * s.Sensitivity,
		FalseNegative: ill * (1 - s.Sensitivity),
		FalsePositive: well * (1 - s.Specificity),
		TrueNegative:  well * s.Specificity,
	}
}

// GivenPositive is P(ill | positive), or NaN if nobody tests positive.
func (s Screening) GivenPositive() float64 {
	o := s.Outcomes()
	return o.TruePositive / (o.TruePositive + o.FalsePositive)
}

// GivenNegative is P(ill | negative), or NaN if nobody tests negative.
func (s Screening) GivenNegative() float64 {
	o := s.Outcomes()
	return o.FalseNegative / (o.FalseNegative + o.TrueNegative)
}
