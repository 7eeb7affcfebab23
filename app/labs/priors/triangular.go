package priors

import (
	"bayeslab/app/panels"
	"bayeslab/app/panels/code"
	"bayeslab/app/setting"
	"bayeslab/stats"
)

var triangular = setting.Variant[priorKind]{
	Name: "triangular", Label: "Triangular",
	Settings: []setting.Setting{
		setting.Plain("prior", "low", "Low", panels.Share, "0"),
		setting.Plain("prior", "peak", "Peak", panels.Share, "0.5"),
		setting.Plain("prior", "high", "High", panels.Share, "1"),
	},
	Of: priorKind{
		density: triangularDensity,
		corners: triangleCorners,
		logPrior: code.Program{
			Python: "stats.triang.logpdf(x, ({peak} - {low}) / ({high} - {low}), {low}, {high} - {low})",
			R:      "log(max(0, if (x < {peak}) (x - {low}) / ({peak} - {low}) else ({high} - x) / ({high} - {peak})))",
		},
	},
}

func triangleCorners(v setting.Values) []float64 {
	return []float64{v.Number("low"), v.Number("peak"), v.Number("high")}
}

func triangularDensity(v setting.Values) (stats.Prior, string) {
	low, peak, high := v.Number("low"), v.Number("peak"), v.Number("high")
	isInOrder := low <= peak && peak <= high
	if !isInOrder || high-low < 1e-6 {
		return nil, "Low, peak and high must come in that order, with high at least 0.000001 above low, " +
			"but they are " + v.Text("low") + ", " + v.Text("peak") + " and " + v.Text("high") + "."
	}
	return stats.Polyline([]float64{low, peak, high}, []float64{0, 1, 0}), ""
}
