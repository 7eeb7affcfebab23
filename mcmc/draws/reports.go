package draws

// Reports say how the step that made each draw went. Each column is by chain and then by draw,
// and is nil where the sampler or the file does not give it.
type Reports struct {
	Accepted    [][]bool    // the chain moved
	Diverged    [][]bool    // the path flew off
	Energy      [][]float64 // the Hamiltonian at the draw
	TreeDepth   [][]uint8   // how many times NUTS doubled its path
	Evaluations [][]int32   // of the log density or its gradient
}

// Column makes a column of zeros.
func Column[T any](chains, length int) [][]T {
	column := make([][]T, chains)
	for chain := range column {
		column[chain] = make([]T, length)
	}
	return column
}

// Count is the number of steps of which a column is true.
func Count(column [][]bool) int {
	count := 0
	for _, chain := range column {
		for _, happened := range chain {
			if happened {
				count++
			}
		}
	}
	return count
}

// TotalEvaluations is the work of every step together.
func (r Reports) TotalEvaluations() int {
	total := 0
	for _, chain := range r.Evaluations {
		for _, evaluations := range chain {
			total += int(evaluations)
		}
	}
	return total
}

func (r Reports) after(burnin int) Reports {
	return Reports{
		Accepted:    skip(r.Accepted, burnin),
		Diverged:    skip(r.Diverged, burnin),
		Energy:      skip(r.Energy, burnin),
		TreeDepth:   skip(r.TreeDepth, burnin),
		Evaluations: skip(r.Evaluations, burnin),
	}
}

func skip[T any](column [][]T, burnin int) (rest [][]T) {
	for _, chain := range column {
		rest = append(rest, chain[burnin:])
	}
	return rest
}
