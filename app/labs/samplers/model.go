package samplers

import (
	"bayeslab/app/plot"
	"bayeslab/app/setting"
	"bayeslab/app/view"
	"bayeslab/mcmc/targets"
	"bayeslab/stats"
)

var modelList = setting.Variants[model]{dose, robust, correlated, banana, funnel, twoModes}

var parameterNames = []string{"x", "y"}

// A model is a target with two parameters.
type model struct {
	story, xLabel, yLabel string
	// target gives the density, or else says why the settings make none.
	target func(setting.Values) (targets.Plane, error)

	// The rest are for a model with data.
	importer *view.Importer
	rowsKey  string // the list with an entry for each row
	showFit  func(fit) []view.Block
}

// A fit is what a model may show against its data. Neither result is worked out until it is asked for.
type fit struct {
	view.Input
	thinned   func(count int) []plot.Point
	marginals func(view.Input) marginals
}

// marginals are the exact distributions of x and of y.
type marginals [2]*stats.Tabulated

var measurement = setting.Number{Min: -1e6, Max: 1e6}

// observations is a list that holds a target's data.
func observations(key, label string, kind setting.List, byDefault string) setting.Setting {
	return setting.Setting{Role: "likelihood", Key: key, Label: label, Kind: kind, Default: byDefault, Data: true}
}

func modelOf(in view.Input) setting.Variant[model] { return modelList.Named(in.Text("target")) }

// targetOf is for settings that are known to make one.
func targetOf(in view.Input) targets.Plane {
	target, _ := modelOf(in).Of.target(in.Values)
	return target
}

var marginalsOf = view.Remembered(func(in view.Input) marginals {
	joint := targetOf(in).Joint()
	joint.IsRough = in.Workers != nil && in.Workers.AffordableShare() < 1 // which makes the page a preview
	return marginals{joint.Marginal(in.Pause), joint.Swapped().Marginal(in.Pause)}
})
