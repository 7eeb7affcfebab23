package formats

import (
	"cmp"

	"bayeslab/app/table"
)

// turingInternals are the columns that Turing and AdvancedHMC add to a model's own.
var turingInternals = map[string]role{
	"iteration": drawNumber, "chain": chainNumber,
	"numerical_error": divergence, "tree_depth": treeDepth, "hamiltonian_energy": energy,
	"lp": unused, "logprior": unused, "loglikelihood": unused, "logjoint": unused, "log_density": unused,
	"n_steps": unused, "is_accept": unused, "is_adapt": unused, "acceptance_rate": unused,
	"hamiltonian_energy_error": unused, "max_hamiltonian_energy_error": unused,
	"step_size": unused, "nom_step_size": unused,
}

// readTuring reads the table of an MCMCChains.Chains.
func readTuring(s source) *layout {
	hasInternals := s.hasAny("numerical_error", "hamiltonian_energy", "lp", "logjoint")
	if !s.hasAny("iteration") || !s.hasAny("chain") || !hasInternals {
		return nil
	}
	l := newLayout(s, "Turing’s chains", func(c table.Column) role {
		return cmp.Or(turingInternals[c.Heading], valueRole(c))
	})
	l.settle()
	return l
}
