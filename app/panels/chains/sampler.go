package chains

import (
	"math"
	"slices"
	"strconv"

	"gonum.org/v1/gonum/stat"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/plot"
	"bayeslab/app/view"
	"bayeslab/mcmc/diag"
	"bayeslab/mcmc/draws"
	"bayeslab/stats"
)

// A Sampler is what a Hamiltonian sampler reports of its own steps.
type Sampler struct {
	Divergences int

	reports          draws.Reports
	bfmi             []float64 // by chain
	deepest, atLimit int
	depthLimit       int // 0 if unknown
}

// NewSampler reads the reports of the kept draws. The limit on the tree depth is 0 if unknown.
func NewSampler(reports draws.Reports, depthLimit int) Sampler {
	s := Sampler{Divergences: draws.Count(reports.Diverged), reports: reports, depthLimit: depthLimit}
	for _, energy := range reports.Energy {
		s.bfmi = append(s.bfmi, diag.BFMI(energy))
	}
	for _, chain := range reports.TreeDepth {
		for _, depth := range chain {
			s.deepest = max(s.deepest, int(depth))
			if depthLimit > 0 && int(depth) >= depthLimit {
				s.atLimit++
			}
		}
	}
	return s
}

// IsHamiltonian reports whether there is anything to tell.
func (s Sampler) IsHamiltonian() bool {
	return s.reports.Diverged != nil || s.reports.Energy != nil || s.reports.TreeDepth != nil
}

func (s Sampler) lowEnergy() (chains int) {
	for _, bfmi := range s.bfmi {
		if bfmi < diag.MinBFMI {
			chains++
		}
	}
	return chains
}

// besides gives the warnings that a verdict with this finding has not given already.
func (s Sampler) besides(finding diag.Finding) (warnings markup.HTML) {
	if s.Divergences > 0 && finding != diag.Diverged {
		warnings += markup.F(" Also, {} diverged.", number.Counted(float64(s.Divergences), "step"))
	}
	if low := s.lowEnergy(); low > 0 && finding != diag.LowEnergy {
		warnings += markup.F(" Also, the E-BFMI is under 0.3 in {}.", number.Counted(float64(low), "chain"))
	}
	if s.atLimit > 0 {
		warnings += markup.F(" The tree depth reached its limit of {} in {}, which makes a run slow but not wrong.",
			s.depthLimit, number.Counted(float64(s.atLimit), "step"))
	}
	return warnings
}

// Numbers are those that the reports allow.
func (s Sampler) Numbers() []view.Block {
	var list []view.Stat
	count := func(label markup.HTML, name string, value int) {
		list = append(list, view.Stat{Label: label, Value: view.Exact(name, float64(value))})
	}
	if s.reports.Diverged != nil {
		count(markup.Term("divergence", "Divergences"), "divergences", s.Divergences)
	}
	if s.reports.TreeDepth != nil {
		count("Deepest tree", "tree-depth", s.deepest)
		if s.depthLimit > 0 {
			count("Trees at the limit", "tree-depth-hits", s.atLimit)
		}
	}
	var each view.Phrase
	for chain, bfmi := range s.bfmi {
		value := view.Named("bfmi-"+strconv.Itoa(chain+1), bfmi, number.Beside(bfmi, diag.MinBFMI, 2)).Or("none")
		if chain > 0 {
			each.HTML += ", "
		}
		each = view.Say("{}{}", each, value)
	}
	if s.bfmi != nil {
		list = append(list, view.Stat{Label: "E-BFMI of each chain", Value: each})
	}
	if list == nil {
		return nil
	}
	return []view.Block{view.Stats(list...)}
}

// Energy is the figure of the energies, if there are some that change.
func (s Sampler) Energy() []view.Block {
	if !slices.ContainsFunc(s.bfmi, func(bfmi float64) bool { return bfmi > 0 }) {
		return nil
	}
	return []view.Block{view.Figure{Name: "energy", Title: "Energy", Height: 220, Make: s.energy}}
}

func (s Sampler) energy() (chart.Chart, markup.HTML) {
	var levels, changes []float64
	for _, chain := range s.reports.Energy {
		mean := stat.Mean(chain, nil)
		for i, energy := range chain {
			levels = append(levels, energy-mean)
			if i > 0 {
				changes = append(changes, energy-chain[i-1])
			}
		}
	}
	const sds = 4
	reach := sds * max(stat.StdDev(levels, nil), stat.PopStdDev(changes, nil))
	lines := chart.Lines{X: plot.Axis{Label: "Energy"}, Y: plot.Axis{Label: "Density"}, Series: []chart.Series{
		{Role: "posterior", Label: "About its mean", Points: densityWithin(reach, levels)},
		{Role: "likelihood", Label: "Change in a step", Points: densityWithin(reach, changes)},
	}}
	return lines, "The two should be about as wide. If the changes are much narrower, the tails are explored slowly."
}

// densityWithin is the tops of a histogram's bars, from −reach to reach.
func densityWithin(reach float64, values []float64) []plot.Point {
	const bins = 41
	centres := stats.Interval{Low: -reach, High: reach}.Evenly(bins)
	points, width := chart.Points(centres, func(float64) float64 { return 0 }), 2*reach/(bins-1)
	for _, x := range values {
		if bin := math.Round((x + reach) / width); bin >= 0 && bin < bins {
			points[int(bin)].Y += 1 / (width * float64(len(values)))
		}
	}
	return points
}
