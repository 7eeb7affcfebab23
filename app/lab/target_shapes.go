package lab

import (
	"bayeslab/app/setting"
	"bayeslab/mcmc/plane"
)

// teachingShape is a target with one setting.
func teachingShape(name, label, story string, knob setting.Setting, target func(float64) plane.Target, logDensity code) variant[model] {
	logDensity.python = "return " + logDensity.python
	return variant[model]{name, label, []setting.Setting{knob}, model{
		story: story, xLabel: "x", yLabel: "y", logDensity: logDensity,
		target: func(v setting.Values) (plane.Target, string) { return target(v.Number(knob.Key)), "" },
	}}
}

var correlated = teachingShape("correlated", "Correlated normal", "A ridge: steps along the axes soon fall off it.",
	declared("posterior", "rho", "Correlation", setting.Number{Min: -0.999, Max: 0.999, Track: setting.Linear(-0.99, 0.99, 0.01)}, "0.9"), plane.Correlated,
	code{"-(x**2 - 2 * {rho} * x * y + y**2) / (2 * (1 - ({rho})**2))", "-(x^2 - 2 * {rho} * x * y + y^2) / (2 * (1 - ({rho})^2))"})

var banana = teachingShape("banana", "Banana", "A curved ridge: no one direction suits all of it.",
	declared("posterior", "bend", "Bend", setting.Number{Max: 3, Track: setting.Linear(0, 2, 0.01)}, "0.7"), plane.Banana,
	code{"-x**2 / 2 - 2 * (y - {bend} * (x**2 - 1))**2", "-x^2 / 2 - 2 * (y - {bend} * (x^2 - 1))^2"})

var funnel = teachingShape("funnel", "Funnel", "A wide mouth and a thin neck: no one step size suits both.",
	declared("posterior", "depth", "Sd of y", setting.Number{Min: 0.2, Max: 3, Track: setting.Linear(0.2, 3, 0.02)}, "2"), plane.Funnel,
	code{"-(y / {depth})**2 / 2 - y / 2 - x**2 * np.exp(-y) / 2", "-(y / {depth})^2 / 2 - y / 2 - x^2 * exp(-y) / 2"})

var twoModes = teachingShape("two-modes", "Two modes", "Two islands, with 70% of the mass on the right.",
	declared("posterior", "gap", "Gap", setting.Number{Max: 12, Track: setting.Linear(0, 12, 0.05)}, "4"), plane.TwoModes,
	code{
		"np.log(0.3 * np.exp(-(x + {gap} / 2)**2 / 2) + 0.7 * np.exp(-(x - {gap} / 2)**2 / 2)) - y**2 / 2",
		"log(0.3 * dnorm(x, -{gap} / 2) + 0.7 * dnorm(x, {gap} / 2)) - y^2 / 2",
	})
