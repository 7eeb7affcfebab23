// Package check holds a model's data against the data that the model itself would make (Gelman et al. 2013, chapter 6).
package check

import (
	"math"
	"slices"

	"bayeslab/app/labs/model/sheaf"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/mcmc/model"
	"bayeslab/mcmc/model/expr"
)

// A Check is one observation, with draws from which to replicate it.
type Check struct {
	sheaf.Posterior
	*model.Observation
	Name string
}

// New takes the observation with the given name, or else the first. The model must have one.
func New(posterior sheaf.Posterior, name string) Check {
	observations, names := sheaf.Outcomes(posterior.Model)
	at := max(slices.Index(names, name), 0)
	return Check{posterior, observations[at], names[at]}
}

func (c Check) isYesOrNo() bool { return c.Likelihood.Family.Name == "bernoulli" }

// IsOneNumber holds where the data come to a single number, as the flips of one coin do. They have no shape to check.
func (c Check) IsOneNumber() bool {
	return c.Domain.Len() == 1 || c.isYesOrNo() && c.Likelihood.Args[0].Domain == nil
}

// trials is nil unless the data are counts out of trials that differ. Those are compared as shares.
func (c Check) trials() []float64 {
	if !c.Likelihood.Family.HasTrials() {
		return nil
	}
	node := c.Likelihood.Args[0]
	if node.Varies {
		return nil
	}
	trials := expr.Evaluate(node, nil)
	if slices.Min(trials) == slices.Max(trials) {
		return nil
	}
	return trials
}

// label names what is compared.
func (c Check) label() string {
	if c.trials() == nil {
		return c.Name
	}
	trials := c.Statement.Right.Args[0]
	return c.Name + " / " + c.Text[trials.From:trials.To]
}

// compared turns counts into shares, where there are trials, and leaves out the rows that have none.
func compared(values, trials, room []float64) []float64 {
	if trials == nil {
		return values
	}
	shares := room[:0]
	for i, n := range trials {
		if n > 0 {
			shares = append(shares, values[i]/n)
		}
	}
	return shares
}

func (c Check) observed() []float64 { return compared(expr.Evaluate(c.Value, nil), c.trials(), nil) }

// A run counts the replications that were used, and those left out for a value that could not be drawn.
type run struct{ used, lost int }

// replicate visits up to the most replications, and fewer for a large table.
func (c Check) replicate(most int, visit func(values []float64)) (r run) {
	const budget, fewest = 300_000, 40
	replicator, trials := sheaf.NewReplicator(c.Posterior, c.Observation), c.trials()
	room := make([]float64, len(trials))
	replicator.Each(replicator.Affords(budget, fewest, most), func(values []float64) {
		if slices.ContainsFunc(values, isWild) {
			r.lost++
			return
		}
		r.used++
		visit(compared(values, trials, room))
	})
	return r
}

// isWild holds for what is not a number, or is too large for the squares that an sd adds up.
func isWild(x float64) bool { return !(math.Abs(x) < 1e140) }

func (r run) String() string { return number.Counted(float64(r.used), "replication") }

func (r run) losses() markup.HTML { return sheaf.Lost(float64(r.lost) / float64(r.used+r.lost)) }
