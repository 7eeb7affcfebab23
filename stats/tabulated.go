package stats

import (
	"math"
	"sort"
)

// Tabulated is a distribution that is known by quadrature, not by formula.
type Tabulated struct {
	// LogTotal is the log of the integral that normalises the density.
	LogTotal float64

	density  func(t float64) float64 // normalised
	onLogit  bool                    // t is the logit of x, and not x itself
	panels   []Interval
	below    []float64 // the mass before each panel
	mean, sd float64
}

// tabulate integrates e^(logDensity − peak) between the breaks. Moments are
// taken about the mode, to keep their digits.
func tabulate(logDensity func(float64) float64, peak, mode float64, breaks []float64, onLogit bool, tolerance float64) *Tabulated {
	d := &Tabulated{onLogit: onLogit}
	origin := d.valueAt(mode)
	pieces, totals := panels(func(t float64, values []float64) {
		mass, offset := math.Exp(logDensity(t)-peak), d.valueAt(t)-origin
		values[0], values[1], values[2], values[3] = mass, mass*max(offset, 0), mass*min(offset, 0), mass*offset*offset
	}, 4, breaks, tolerance)

	sort.Slice(pieces, func(i, j int) bool { return pieces[i].Low < pieces[j].Low })
	sum := 0.0
	for _, p := range pieces {
		d.panels, d.below = append(d.panels, p.Interval), append(d.below, sum/totals[0])
		sum += p.fine[0]
	}
	shift := (totals[1] + totals[2]) / totals[0]
	d.LogTotal, d.mean, d.sd = peak+math.Log(totals[0]), origin+shift, math.Sqrt(max(totals[3]/totals[0]-shift*shift, 0))
	d.density = func(t float64) float64 { return math.Exp(logDensity(t)-peak) / totals[0] }
	return d
}

func (d *Tabulated) valueAt(t float64) float64 {
	if d.onLogit {
		return Logistic(t)
	}
	return t
}

// Mean is the expected value.
func (d *Tabulated) Mean() float64 { return d.mean }

// SD is the standard deviation.
func (d *Tabulated) SD() float64 { return d.sd }

// PDF is the density. For a rate, its value at 0 and 1 is taken from just inside.
func (d *Tabulated) PDF(x float64) float64 {
	switch {
	case !d.onLogit:
		return d.density(x)
	case x < 0 || x > 1:
		return 0
	}
	r := rateAtLogit(min(max(Logit(x), -40), 40))
	height := d.density(r.logit) / (r.p * r.q)
	if nearer := rateAtLogit(2 * r.logit); (x == 0 || x == 1) && d.density(nearer.logit)/(nearer.p*nearer.q) > 1.01*height {
		return math.Inf(1)
	}
	return height
}

func (d *Tabulated) panelAt(t float64) int {
	return min(sort.Search(len(d.panels), func(i int) bool { return d.panels[i].High >= t }), len(d.panels)-1)
}

func (d *Tabulated) massBelow(t float64) float64 {
	i := d.panelAt(t)
	sum, value := []float64{d.below[i]}, []float64{0}
	part := Interval{d.panels[i].Low, min(max(t, d.panels[i].Low), d.panels[i].High)}
	fineRule.apply(func(t float64, values []float64) { values[0] = d.density(t) }, part, sum, value)
	return min(sum[0], 1)
}

// CDF is P(X ≤ x).
func (d *Tabulated) CDF(x float64) float64 {
	if d.onLogit {
		x = Logit(x)
	}
	return d.massBelow(x)
}

// Quantile is the x with CDF(x) = p.
func (d *Tabulated) Quantile(p float64) float64 {
	span := d.panels[max(sort.SearchFloat64s(d.below, p)-1, 0)]
	return d.valueAt(Solve(func(t float64) float64 { return d.massBelow(t) - p }, span.Low, span.High, 1e-11*span.Width()))
}

// interpolate replaces a costly density by the polynomial through each panel's nodes.
func (d *Tabulated) interpolate() {
	nodes, heights := fineRule.nodes, make([][]float64, len(d.panels))
	weights := make([]float64, len(nodes)) // barycentric
	for i, node := range nodes {
		weights[i] = math.Sqrt(node*(1-node)*fineRule.weights[i]) * float64(1-2*(i%2))
		for p, span := range d.panels {
			heights[p] = append(heights[p], d.density(span.Low+node*span.Width()))
		}
	}
	d.density = func(t float64) float64 {
		p := d.panelAt(t)
		if !d.panels[p].Contains(t) {
			return 0
		}
		share, top, bottom := (t-d.panels[p].Low)/d.panels[p].Width(), 0.0, 0.0
		for i, node := range nodes {
			if share == node {
				return heights[p][i]
			}
			top, bottom = top+heights[p][i]*weights[i]/(share-node), bottom+weights[i]/(share-node)
		}
		return max(top/bottom, 0)
	}
}
