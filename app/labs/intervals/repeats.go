package intervals

import (
	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/panels/coin"
	"bayeslab/app/view"
	"bayeslab/mcmc"
	"bayeslab/stats"
)

func (c comparison) repeats() []view.Block {
	controls := view.Group("", "truth", "seed", "method", "from-prior")
	if c.data.Total() == 0 {
		return []view.Block{controls, view.Text("There is no experiment to repeat until there is a flip.")}
	}
	title := "100 experiments of " + number.Counted(c.data.Total(), "flip")
	return []view.Block{controls, view.Figure{Name: "repeats", Title: title, Height: 280, Make: c.repeatsChart}}
}

// experiment simulates one repeat, from random numbers of its own.
func (c comparison) experiment(repeat int) (data stats.Flips, truth float64) {
	random := mcmc.NewRandom(c.Int("seed"), repeat)
	luck := random.Uniform()
	truth = c.Number("truth")
	if c.On("from-prior") {
		truth = c.prior.Quantile(random.Uniform())
	}
	heads := stats.Binomial{N: c.data.Total(), Rate: truth}.Quantile(luck)
	return stats.Flips{Heads: heads, Tails: c.data.Total() - heads}, truth
}

func (c comparison) repeatsChart() (chart.Chart, markup.HTML) {
	m := intervalMethods.Named(c.Text("method"))
	method := methodOf(c.Values, m)
	picture, hits := chart.Repeats{YLabel: coin.Axis, Method: m.Label}, 0
	for repeat := range 100 {
		c.Pause()
		data, truth := c.experiment(repeat)
		interval := method(data, c.level)
		picture.Estimates = append(picture.Estimates, chart.Estimate{Role: roleOf(m), Interval: interval, Point: truth})
		if interval.Contains(truth) {
			hits++
		}
	}
	sentence := markup.F("{} of these 100 {} intervals contain the true rate.", hits, m.Label)
	if c.On("from-prior") {
		return picture, sentence + markup.F(" When the rate really comes from the prior, "+
			"the credible interval’s long-run coverage is exactly {}.", number.Level(c.level))
	}
	return picture, sentence + markup.F(" In the long run, {} do.", number.Percent(c.coverageAtTruth(m)))
}
