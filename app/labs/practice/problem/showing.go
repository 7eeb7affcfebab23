package problem

import (
	"bayeslab/app/chart"
	"bayeslab/app/number"
	"bayeslab/app/panels/coin"
	"bayeslab/stats"
)

// How problems show their curves and numbers.

func rateChart(curves ...chart.Curve) chart.Density {
	density := coin.Chart(curves...)
	density.Reach = chart.Unit
	return density
}

func priorCurve(d stats.Distribution) chart.Curve { return chart.CurveOf("prior", "Prior", d) }

func likelihoodCurve(d stats.Distribution) chart.Curve {
	return chart.CurveOf("likelihood", "Likelihood (rescaled)", d)
}

func posteriorCurve(d stats.Distribution) chart.Curve {
	return chart.CurveOf("posterior", "Posterior", d)
}

func twoPlaces(x float64) string { return number.Fixed(x, 2) }

func fourPlaces(x float64) string { return number.Fixed(x, 4) }

func rangeText(i stats.Interval) string {
	return number.Fixed(i.Low, 3) + " to " + number.Fixed(i.High, 3)
}
