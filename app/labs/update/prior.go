package update

import (
	"errors"
	"math"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/panels"
	"bayeslab/app/panels/coin"
	"bayeslab/app/panels/walk"
	"bayeslab/app/setting"
	"bayeslab/app/view"
	"bayeslab/stats"
)

// sureLevel is the 90% of "I am 90% sure that it lies between x and y".
const sureLevel = 0.9

// However the prior is set, the link holds only alpha and beta.
var priorSettings = []setting.Setting{
	coin.Alpha.WithDefault("2"), coin.Beta.WithDefault("2"),
	{
		Key: "prior-by", Label: "Set the prior by", Default: "shapes", Help: "Which controls set the prior",
		Kind: setting.Choice{{Value: "shapes", Label: "Shapes"}, {Value: "mean", Label: "Mean"}, {Value: "range", Label: "90% range"}},
	},
	priorControl("mean", "prior-mean", "Mean", panels.InnerShare, stats.Beta.Mean,
		func(old stats.Beta, mean float64) stats.Beta { return withMean(mean, old.Strength()) }),
	priorControl("mean", "prior-strength", "Strength, in flips", setting.Number{Min: 0.02, Max: 2 * setting.MaxCount, Track: setting.Log(0.5, 1000)},
		stats.Beta.Strength, func(old stats.Beta, strength float64) stats.Beta { return withMean(old.Mean(), strength) }),
	priorControl("range", "sure-low", "90% sure it lies between", panels.InnerShare, sureLow,
		func(old stats.Beta, low float64) stats.Beta { return withRange(low, sureHigh(old)) }),
	priorControl("range", "sure-high", "and", panels.InnerShare, sureHigh,
		func(old stats.Beta, high float64) stats.Beta { return withRange(sureLow(old), high) }),
}

func withMean(mean, strength float64) stats.Beta {
	return stats.NewBeta(mean*strength, (1-mean)*strength)
}

func sureLow(d stats.Beta) float64  { return stats.Central(d, sureLevel).Low }
func sureHigh(d stats.Beta) float64 { return stats.Central(d, sureLevel).High }

// withRange gives the zero Beta where the range is backwards.
func withRange(low, high float64) stats.Beta {
	if low >= high {
		return stats.Beta{}
	}
	return stats.BetaWithInterval(stats.Interval{Low: walk.InsideUnit(low), High: walk.InsideUnit(high)}, sureLevel)
}

// priorControl reads one feature of the prior, and refits the prior when it is edited.
func priorControl(mode, key, label string, kind setting.Number, read func(stats.Beta) float64, refit func(stats.Beta, float64) stats.Beta) setting.Setting {
	digits := func(d stats.Beta) int { return 5 + int(math.Log10(max(d.Strength(), 1))/2) }
	return setting.Setting{
		Key: key, Label: label, Kind: kind, Role: "prior", Derived: true,
		Only: setting.Condition{Key: "prior-by", Options: []string{mode}},
		Follows: func(v setting.Values) string {
			return number.Plain(number.Round(read(coin.PriorOf(v)), digits(coin.PriorOf(v))-1))
		},
		Writes: func(v setting.Values, value setting.Value) (setting.Link, error) {
			prior := refit(coin.PriorOf(v), value.Numbers[0])
			if prior == (stats.Beta{}) {
				return nil, errors.New("would put the lower end at or above the upper one")
			}
			a, b := prior.Shapes()
			a, b = tidied(a, digits(prior)+2), tidied(b, digits(prior)+2)
			if !(min(a, b) >= panels.Shape.Min && max(a, b) <= panels.Shape.Max) {
				return nil, errors.New("would need an alpha or beta outside 0.01 to 1,000,000,000")
			}
			return setting.Link{"alpha": number.Plain(a), "beta": number.Plain(b)}, nil
		},
	}
}

// tidied rounds a shape, and further where that stays within the error that rounding the last one left:
// a third of 30 flips is 10, and not 9.999998.
func tidied(shape float64, digits int) float64 {
	if short := number.Round(shape, digits-3); math.Abs(short/shape-1) < math.Pow10(1-digits) {
		return short
	}
	return number.Round(shape, digits)
}

func (u updating) priorControls() []view.Block {
	keys := map[string][]string{
		"shapes": {"alpha", "beta"}, "mean": {"prior-mean", "prior-strength"}, "range": {"sure-low", "sure-high"},
	}[u.Text("prior-by")]
	return []view.Block{view.Group("Prior", append(keys, "prior-by")...), coin.PriorPresets(u.Input)}
}

// weights shows the posterior mean as a weighted average, and other priors on the same data.
func (u updating) weights() []view.Block {
	sd, weight := u.posterior.SD(), u.prior.Strength()/u.posterior.Strength()
	blocks := []view.Block{view.Text("With no flips, the prior has all the weight.")}
	if u.data.Total() > 0 {
		part := func(role string, flips, rate float64) markup.HTML {
			return markup.TintMath(role, markup.Frac(flips, u.posterior.Strength()), "×", markup.Number(number.Rate(rate, sd)))
		}
		blocks = []view.Block{
			view.Text("The posterior mean is an average of the prior’s mean and the share of heads. The prior is worth {}, so it gets {} of the weight.",
				markup.Tint("prior", number.Counted(u.prior.Strength(), "flip")), panels.ChanceData("prior-weight", weight)),
			view.Formula(
				part("prior", u.prior.Strength(), u.prior.Mean()),
				markup.Row("+", part("likelihood", u.data.Total(), u.data.MLE())),
				markup.Row("=", markup.TintMath("posterior", markup.Number(number.Rate(u.posterior.Mean(), sd))))),
		}
	}

	var rows [][]any
	var curves []func() chart.Curve
	lowest, highest := 1.0, 0.0
	add := func(role, label string, prior stats.Beta) {
		d := prior.Update(u.data)
		lowest, highest = min(lowest, d.Mean()), max(highest, d.Mean())
		rows = append(rows, []any{label + ", " + coin.BetaName(prior), number.Rate(d.Mean(), sd), coin.RateRange(stats.Central(d, u.Number("level")), sd)})
		curves = append(curves, func() chart.Curve { return chart.CurveOf(role, label, d).Focused() })
	}
	for i, p := range coin.NamedPriors {
		add("thin "+chart.SeriesRole(i), p.Label, stats.NewBeta(p.Alpha, p.Beta))
	}
	add("posterior", "Yours", u.prior)
	return append(blocks,
		view.Figure{Name: "priors", Title: "Posteriors from five priors", Height: 260, Make: func() (chart.Chart, markup.HTML) {
			density := coin.Chart()
			for _, curve := range curves {
				density.Curves = append(density.Curves, curve())
			}
			return density, markup.F("On the same data, these priors give means from {}.", coin.RateRange(stats.Interval{Low: lowest, High: highest}, sd))
		}},
		view.Table("Posteriors from five priors", []string{"Prior", "Posterior mean", number.Level(u.Number("level")) + " central interval"}, rows...))
}
