package lab

import (
	"bayeslab/app/setting"
	"bayeslab/stats"
)

var triangular = variant[priorKind]{"triangular", "Triangular", []setting.Setting{
	declared("prior", "low", "Low", share, "0"),
	declared("prior", "peak", "Peak", share, "0.5"),
	declared("prior", "high", "High", share, "1"),
}, priorKind{
	density: func(v setting.Values) (stats.Prior, string) {
		low, peak, high := v.Number("low"), v.Number("peak"), v.Number("high")
		if low > peak || peak > high || high-low < 1e-6 {
			return nil, "Low, peak and high must come in that order, with high at least 0.000001 above low, but they are " +
				v.Text("low") + ", " + v.Text("peak") + " and " + v.Text("high") + "."
		}
		return stats.Polyline([]float64{low, peak, high}, []float64{0, 1, 0}), ""
	},
	logPrior: code{
		"stats.triang.logpdf(x, ({peak} - {low}) / ({high} - {low}), {low}, {high} - {low})",
		"log(max(0, if (x < {peak}) (x - {low}) / ({peak} - {low}) else ({high} - x) / ({high} - {peak})))",
	},
}}
