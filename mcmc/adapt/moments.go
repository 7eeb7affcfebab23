package adapt

// moments are the running mean and sums of products of some vectors (Welford 1962).
type moments struct {
	count    float64
	mean     []float64
	squares  []float64
	products [][]float64 // below the diagonal; nil unless covariances are wanted
}

func newMoments(dimensions int, withCovariances bool) moments {
	m := moments{mean: make([]float64, dimensions), squares: make([]float64, dimensions)}
	if withCovariances {
		for i := range dimensions {
			m.products = append(m.products, make([]float64, i))
		}
	}
	return m
}

func (m *moments) add(vector []float64) {
	m.count++
	for i, x := range vector {
		deviation := x - m.mean[i]
		m.mean[i] += deviation / m.count
		m.squares[i] += deviation * (x - m.mean[i])
		if m.products != nil {
			for j := range i {
				m.products[i][j] += deviation * (vector[j] - m.mean[j])
			}
		}
	}
}

func (m *moments) reset() {
	m.count = 0
	clear(m.mean)
	clear(m.squares)
	for _, row := range m.products {
		clear(row)
	}
}
