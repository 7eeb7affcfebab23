package samplers

import (
	"bayeslab/app/panels/code"
	"bayeslab/app/setting"
	"bayeslab/mcmc/plane"
)

// teachingShape is a target with one setting.
func teachingShape(name, label, story string, knob setting.Setting, target func(float64) plane.Target, logDensity code.Program) setting.Variant[model] {
	logDensity.Python = "return " + logDensity.Python
	return setting.Variant[model]{Name: name, Label: label, Settings: []setting.Setting{knob}, Of: model{
		story: story, xLabel: "x", yLabel: "y", logDensity: logDensity,
		target: func(v setting.Values) (plane.Target, string) { return target(v.Number(knob.Key)), "" },
	}}
}

var correlated = teachingShape("correlated", "Correlated normal", "A ridge: steps along the axes soon fall off it.",
	setting.Plain("posterior", "rho", "Correlation", setting.Number{Min: -0.999, Max: 0.999, Track: setting.Linear(-0.99, 0.99, 0.01)}, "0.9"), plane.Correlated,
	code.Program{Python: "-(x**2 - 2 * {rho} * x * y + y**2) / (2 * (1 - ({rho})**2))", R: "-(x^2 - 2 * {rho} * x * y + y^2) / (2 * (1 - ({rho})^2))"})

var banana = teachingShape("banana", "Banana", "A curved ridge: no one direction suits all of it.",
	setting.Plain("posterior", "bend", "Bend", setting.Number{Max: 3, Track: setting.Linear(0, 2, 0.01)}, "0.7"), plane.Banana,
	code.Program{Python: "-x**2 / 2 - 2 * (y - {bend} * (x**2 - 1))**2", R: "-x^2 / 2 - 2 * (y - {bend} * (x^2 - 1))^2"})

var funnel = teachingShape("funnel", "Funnel", "A wide mouth and a thin neck: no one step size suits both.",
	setting.Plain("posterior", "depth", "Sd of y", setting.Number{Min: 0.2, Max: 3, Track: setting.Linear(0.2, 3, 0.02)}, "2"), plane.Funnel,
	code.Program{Python: "-(y / {depth})**2 / 2 - y / 2 - x**2 * np.exp(-y) / 2", R: "-(y / {depth})^2 / 2 - y / 2 - x^2 * exp(-y) / 2"})

var twoModes = teachingShape("two-modes", "Two modes", "Two islands, with 70% of the mass on the right.",
	setting.Plain("posterior", "gap", "Gap", setting.Number{Max: 12, Track: setting.Linear(0, 12, 0.05)}, "4"), plane.TwoModes,
	code.Program{
		Python: "np.log(0.3 * np.exp(-(x + {gap} / 2)**2 / 2) + 0.7 * np.exp(-(x - {gap} / 2)**2 / 2)) - y**2 / 2",
		R:      "log(0.3 * dnorm(x, -{gap} / 2) + 0.7 * dnorm(x, {gap} / 2)) - y^2 / 2",
	})
