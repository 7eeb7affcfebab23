package dist

import (
	"math"

	"bayeslab/mcmc"
)

// A Given is a distribution at each place of a domain, once its nodes have values.
type Given struct {
	family  *Family
	columns [][]float64
	here    []float64
}

// Given takes the values of the family's Nodes, each with one number or one for each place. It does not copy them.
func (f *Family) Given(columns [][]float64) Given {
	return Given{f, columns, make([]float64, len(columns))}
}

func (g Given) at(place int) numeric {
	for i, column := range g.columns {
		g.here[i] = column[min(place, len(column)-1)]
	}
	return numericOf(g.family, g.here)
}

// Draw is NaN if the distribution is improper or its arguments are bad.
func (g Given) Draw(place int, random *mcmc.Random) float64 { return g.at(place).draw(random) }

// Below is P(X < x) and P(X ≤ x), truncation included, for an x within the bounds.
func (g Given) Below(place int, x float64) (under, upTo float64) {
	n := g.at(place)
	if !n.isValid() {
		return math.NaN(), math.NaN()
	}
	if n.family.logTails == nil {
		share := (x - n.low) / (n.high - n.low)
		return share, share
	}
	logMassUpTo, logMass := n.logMassUpTo(), n.logMass()
	share := func(x float64) float64 {
		if x < n.low || x == n.low && !n.family.IsDiscrete {
			return 0
		}
		return math.Exp(logMassUpTo(x) - logMass)
	}
	upTo = share(x)
	if n.family.IsDiscrete {
		return share(x - 1), upTo
	}
	return upTo, upTo
}
