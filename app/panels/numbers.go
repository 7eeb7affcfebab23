package panels

import (
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/stats"
)

// RateData is a rate shown to the digits that its sd supports.
func RateData(name string, x, sd float64, whyNot ...string) markup.HTML {
	return markup.Data(name, x, number.Rate(x, sd), whyNot...)
}

func ShortData(name string, x float64, whyNot ...string) markup.HTML {
	return markup.Data(name, x, number.Short(x), whyNot...)
}

func ChanceData(name string, p float64, whyNot ...string) markup.HTML {
	return markup.Data(name, p, number.Chance(p), whyNot...)
}

// RateEnds shows an interval whose ends have the given names.
func RateEnds(lower, upper string, interval stats.Interval, sd float64) markup.HTML {
	return RateData(lower, interval.Low, sd) + " to " + RateData(upper, interval.High, sd)
}
