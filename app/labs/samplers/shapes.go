package samplers

import (
	"bayeslab/app/setting"
	"bayeslab/mcmc/targets"
)

// A shape is a target with no data, and one setting.
type shape struct {
	name, label, story string
	knob               setting.Setting
	plane              func(knob float64) targets.Plane
}

func (s shape) variant() setting.Variant[model] {
	return setting.Variant[model]{
		Name: s.name, Label: s.label, Settings: []setting.Setting{s.knob},
		Of: model{story: s.story, xLabel: "x", yLabel: "y", target: s.target},
	}
}

func (s shape) target(v setting.Values) (targets.Plane, error) {
	return s.plane(v.Number(s.knob.Key)), nil
}

var correlated = shape{
	name: "correlated", label: "Correlated normal", story: "A ridge: steps along the axes soon fall off it.",
	knob: setting.Plain("posterior", "rho", "Correlation",
		setting.Number{Min: -0.999, Max: 0.999, Track: setting.Linear(-0.99, 0.99, 0.01)}, "0.9"),
	plane: targets.Correlated,
}.variant()

var banana = shape{
	name: "banana", label: "Banana", story: "A curved ridge: no one direction suits all of it.",
	knob:  setting.Plain("posterior", "bend", "Bend", setting.Number{Max: 3, Track: setting.Linear(0, 2, 0.01)}, "0.7"),
	plane: targets.Banana,
}.variant()

var funnel = shape{
	name: "funnel", label: "Funnel", story: "A wide mouth and a thin neck: no one step size suits both.",
	knob: setting.Plain("posterior", "depth", "Sd of y",
		setting.Number{Min: 0.2, Max: 3, Track: setting.Linear(0.2, 3, 0.02)}, "2"),
	plane: targets.Funnel,
}.variant()

var twoModes = shape{
	name: "two-modes", label: "Two modes", story: "Two islands, with 70% of the mass on the right.",
	knob:  setting.Plain("posterior", "gap", "Gap", setting.Number{Max: 12, Track: setting.Linear(0, 12, 0.05)}, "4"),
	plane: targets.TwoModes,
}.variant()
