package families

import (
	"math"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/view"
	"bayeslab/stats"
)

// spreadOf is a scale for rounding that exists even where the sd does not. For a normal, it is the sd.
func spreadOf(d chart.Distribution) float64 { return (d.Quantile(0.75) - d.Quantile(0.25)) / 1.35 }

// valueText writes a value of a distribution to the digits that its spread supports,
// or to three digits where the spread is no guide.
func valueText(x float64, d chart.Distribution) string {
	size, spread := math.Abs(x), spreadOf(d)
	isSpreadLostInRounding := spread < 1e-13*size
	isNearZero := size < spread/100
	isFarInATail := size > 1e3*spread && math.Abs(d.Quantile(0.5)) < 10*spread
	if isSpreadLostInRounding || isNearZero || isFarInATail {
		return number.Digits(x, 3)
	}
	return number.To(x, spread/100)
}

// valueOf names a value of a distribution.
func valueOf(name string, x float64, d chart.Distribution) view.Number {
	whyNot := "does not exist"
	if math.IsInf(x, 0) {
		whyNot = "beyond 10³⁰⁸"
	}
	return view.Named(name, x, valueText(x, d)).Or(whyNot)
}

func valueEnds(prefix string, interval stats.Interval, d chart.Distribution) view.Phrase {
	return view.Between(valueOf(prefix+"lower", interval.Low, d), valueOf(prefix+"upper", interval.High, d))
}

// approx is a computed number within a formula.
func approx(x float64) markup.HTML { return markup.Number(number.Digits(x, 5)) }

// totalText is a total from a file, without the noise that adding decimals leaves.
func totalText(x float64) string { return number.Plain(number.Round(x, 14)) }
