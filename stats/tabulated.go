package stats

import (
	"math"
	"sort"

	"bayeslab/stats/quadrature"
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
func tabulate(
	logDensity func(float64) float64, peak, mode float64, breaks []float64, onLogit bool, tolerance float64,
) *Tabulated {
	// The first moment is in two parts that cannot cancel, so that a relative tolerance suits each.
	const mass, momentAbove, momentBelow, secondMoment, count = 0, 1, 2, 3, 4
	d := &Tabulated{onLogit: onLogit}
	origin := d.valueAt(mode)
	panels, totals := quadrature.Adaptive(func(t float64, values []float64) {
		height, offset := math.Exp(logDensity(t)-peak), d.valueAt(t)-origin
		values[mass] = height
		values[momentAbove] = height * max(offset, 0)
		values[momentBelow] = height * min(offset, 0)
		values[secondMoment] = height * offset * offset
	}, count, breaks, tolerance)

	sort.Slice(panels, func(i, j int) bool { return panels[i].Low < panels[j].Low })
	total, sum := totals[mass], 0.0
	for _, p := range panels {
		d.panels = append(d.panels, Interval{p.Low, p.High})
		d.below = append(d.below, sum/total)
		sum += p.Integrals[mass]
	}
	shift := (totals[momentAbove] + totals[momentBelow]) / total
	d.LogTotal = peak + math.Log(total)
	d.mean = origin + shift
	d.sd = math.Sqrt(max(totals[secondMoment]/total-shift*shift, 0))
	d.density = func(t float64) float64 { return math.Exp(logDensity(t)-peak) / total }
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
	logit := min(max(Logit(x), -40), 40)
	height := d.densityOfRate(logit)
	isAtEnd := x == 0 || x == 1
	if isAtEnd && d.densityOfRate(2*logit) > 1.01*height { // it is still rising
		return math.Inf(1)
	}
	return height
}

func (d *Tabulated) densityOfRate(logit float64) float64 {
	x := ProportionAtLogit(logit)
	return d.density(logit) / (x.P * x.Q)
}

func (d *Tabulated) panelAt(t float64) int {
	return min(sort.Search(len(d.panels), func(i int) bool { return d.panels[i].High >= t }), len(d.panels)-1)
}

func (d *Tabulated) massBelow(t float64) float64 {
	i := d.panelAt(t)
	panel := d.panels[i]
	return min(quadrature.WithinPanel(d.below[i], d.density, panel.Low, panel.Clamp(t)), 1)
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
	panel := d.panels[max(sort.SearchFloat64s(d.below, p)-1, 0)]
	excess := func(t float64) float64 { return d.massBelow(t) - p }
	return d.valueAt(quadrature.Solve(excess, panel.Low, panel.High, 1e-11*panel.Width()))
}

// interpolate replaces a costly density by the polynomial through each panel's nodes.
func (d *Tabulated) interpolate() {
	polynomials := make([]func(float64) float64, len(d.panels))
	for i, panel := range d.panels {
		polynomials[i] = quadrature.Interpolate(d.density, panel.Low, panel.High)
	}
	d.density = func(t float64) float64 {
		i := d.panelAt(t)
		if !d.panels[i].Contains(t) {
			return 0
		}
		return max(polynomials[i](t), 0)
	}
}
