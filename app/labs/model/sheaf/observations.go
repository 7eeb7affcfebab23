package sheaf

import (
	"slices"

	"bayeslab/mcmc/model"
	"bayeslab/mcmc/model/expr"
)

// Outcomes are the observations that can be chosen, and their names: those that can be drawn, or else all.
func Outcomes(m *model.Model) (observations []*model.Observation, names []string) {
	observations = m.Observations
	if CanDraw(m) {
		isLeftOut := func(o *model.Observation) bool { return !isDrawable(m, o) }
		observations = slices.DeleteFunc(slices.Clone(observations), isLeftOut)
	}
	return observations, NamesOf(m, observations)
}

// NamesOf gives each observation a name of its own.
func NamesOf(m *model.Model, observations []*model.Observation) (names []string) {
	for _, observation := range observations {
		names = append(names, distinct(nameOf(m, observation), names))
	}
	return names
}

func nameOf(m *model.Model, observation *model.Observation) string {
	left := observation.Statement.Left
	if left.Args == nil {
		return left.Name // without its backticks
	}
	return m.Text[left.From:left.To]
}

// distinct tells apart two statements about the same column.
func distinct(name string, taken []string) string {
	for slices.Contains(taken, name) {
		name += "′"
	}
	return name
}

// CanDraw reports whether New gives a figure.
func CanDraw(m *model.Model) bool {
	return slices.ContainsFunc(m.Observations, func(o *model.Observation) bool { return isDrawable(m, o) })
}

// isDrawable leaves out what comes to a single count, as the flips of one coin do.
func isDrawable(m *model.Model, observation *model.Observation) bool {
	if m.Rows.Len() < 2 || observation.Domain != m.Rows {
		return false
	}
	return observation.Likelihood.Family.Name != "bernoulli" || variesByRow(observation.Likelihood.Args)
}

func variesByRow(nodes []*expr.Node) bool {
	return slices.ContainsFunc(nodes, func(n *expr.Node) bool { return n.Domain != nil })
}
