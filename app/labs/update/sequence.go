package update

import (
	"bytes"
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/panels"
	"bayeslab/app/panels/coin"
	"bayeslab/app/plot"
	"bayeslab/app/setting"
	"bayeslab/app/view"
	"bayeslab/mcmc"
	"bayeslab/stats"
)

var flipCount = setting.Number{Max: setting.MaxFlips, Whole: true, Track: setting.Counts(0, setting.MaxFlips)}

// noOneRate is for flips that were made by hand, or at several rates.
const noOneRate = "none"

var sequenceSettings = []setting.Setting{
	{Key: "flips", Label: "Flips", Kind: setting.Flips{}, Shared: "data", Help: "The flips in order, in place of `heads` and `tails`"},
	{Key: "earlier-heads", Label: "Earlier heads", Kind: setting.Count(0), Default: "0", Help: "Heads, in no known order, from before `flips`"},
	{Key: "earlier-tails", Label: "Earlier tails", Kind: setting.Count(0), Default: "0", Help: "Tails likewise"},
	countOfFlips(coin.Heads.WithDefault("39"), func(f stats.Flips) float64 { return f.Heads }),
	countOfFlips(coin.Tails.WithDefault("11"), func(f stats.Flips) float64 { return f.Tails }),
	{
		Key: "upto", Label: "Show up to flip", Kind: flipCount, Role: "likelihood", Help: "How many of `flips` to use; all, if left out",
		DefaultFrom: func(v setting.Values) string { return strconv.Itoa(len(v.Text("flips"))) },
		Most:        func(v setting.Values) float64 { return float64(len(v.Text("flips"))) },
	},
	{
		Key: "truth", Label: "True rate", Kind: panels.Share, Default: "0.7", Role: "data", Help: "Rate at which the buttons flip",
		Writes: func(v setting.Values, truth setting.Value) (setting.Link, error) {
			if !v.Has("flips") {
				return setting.Link{"truth": truth.Text}, nil
			}
			return setting.Link{"truth": truth.Text, "flipped-at": cmp.Or(v.Text("flipped-at"), noOneRate)}, nil
		},
	},
	{
		Key: "flipped-at", Label: "Flipped at", Kind: setting.Number{Max: 1, Blank: noOneRate},
		Help: "Rate at which all of `flips` were made, which the charts mark; `truth`, if only that is set",
		DefaultFrom: func(v setting.Values) string {
			if v.Given("truth") {
				return v.Text("truth")
			}
			return ""
		},
	},
	panels.Seed,
	{Key: "checkpoints", Label: "Checkpoints", Kind: setting.List{Of: flipCount, Most: 6}, Help: "Numbers of flips at which to overlay the posterior"},
}

// countOfFlips follows the ordered flips where there are any. Editing it drops their order.
func countOfFlips(s setting.Setting, count func(stats.Flips) float64) setting.Setting {
	s.Follows = func(v setting.Values) string {
		if !v.Has("flips") {
			return ""
		}
		return number.Plain(count(sequenceOf(v).all()))
	}
	s.Writes = func(v setting.Values, value setting.Value) (setting.Link, error) {
		changes := setting.Link{}
		if v.Has("flips") {
			changes = sequence{earlier: sequenceOf(v).all()}.link()
		}
		changes[s.Key] = value.Text
		return changes, nil
	}
	return s
}

// A sequence is counts in no known order, followed by flips in order.
type sequence struct {
	earlier stats.Flips
	flips   string
}

func sequenceOf(v setting.Values) sequence {
	if !v.Has("flips") {
		return sequence{earlier: coin.FlipsOf(v)}
	}
	return sequence{stats.Flips{Heads: v.Number("earlier-heads"), Tails: v.Number("earlier-tails")}, v.Text("flips")}
}

func (s sequence) after(flips int) stats.Flips {
	ones := strings.Count(s.flips[:flips], "1")
	return s.earlier.Plus(stats.Flips{Heads: float64(ones), Tails: float64(flips - ones)})
}

func (s sequence) all() stats.Flips { return s.after(len(s.flips)) }

// link sets every key that describes the data.
func (s sequence) link() setting.Link {
	link := setting.ParseLink("heads=&tails=&earlier-heads=&earlier-tails=&flipped-at=&upto=")
	link["flips"] = s.flips
	switch h, t := number.Plain(s.earlier.Heads), number.Plain(s.earlier.Tails); {
	case s.flips == "":
		link["heads"], link["tails"] = h, t
	case s.earlier.Total() > 0:
		link["earlier-heads"], link["earlier-tails"] = h, t
	}
	return link
}

// flippedSoFar is what new flips are added to. The counts that the lab opens with are an example, and make way.
func (u updating) flippedSoFar() sequence {
	if u.Has("flips") || u.Given("heads") || u.Given("tails") {
		return u.order
	}
	return sequence{}
}

// adding is a button that adds flips, which were made at the given rate or, with noOneRate, by hand.
func (u updating) adding(label, flips, rate string) view.Button {
	sofar := u.flippedSoFar()
	longer := sequence{sofar.earlier, sofar.flips + flips}
	if all := longer.all(); len(longer.flips) > setting.MaxFlips || max(all.Heads, all.Tails) > setting.MaxCount {
		return view.Button{Label: label}
	}
	changes := longer.link()
	if rate != noOneRate {
		changes["truth"] = rate
	}
	isAllAtRate := rate != noOneRate && (sofar.flips == "" || u.Text("flipped-at") == rate)
	if !isAllAtRate && (rate != noOneRate || u.Given("truth")) {
		changes["flipped-at"] = noOneRate
	}
	return view.Button{Label: label, Changes: changes}
}

// flipButtons give each flip its own random number, so ten single flips match one batch of ten.
func (u updating) flipButtons() view.Buttons {
	var row view.Buttons
	for _, count := range []int{1, 10, 100} {
		flips := bytes.Repeat([]byte("0"), count)
		for i := range flips {
			if mcmc.NewRandom(u.Int("seed"), len(u.order.flips)+i).Uniform() < u.Number("truth") {
				flips[i] = '1'
			}
		}
		row.Buttons = append(row.Buttons, u.adding("Flip "+strconv.Itoa(count), string(flips), u.Text("truth")))
	}
	return row
}

func (u updating) flipControls() []view.Block {
	empty := view.Button{Label: "Clear", Changes: sequence{}.link()}
	return []view.Block{
		u.flipButtons(),
		view.Row("", u.adding("+ Head", "1", noOneRate), u.adding("+ Tail", "0", noOneRate), empty),
		view.Group("", "upto", "truth", "seed"),
	}
}

// scrubNote says why the counts in the fields are not those of the results. It stands below the slider that
// brings it up, which would otherwise move under the hand.
func (u updating) scrubNote() view.Block {
	if u.data == u.order.all() {
		return view.Prose{}
	}
	return view.Note("The fields count all {}. The results stop at flip {}, with {}.",
		number.Counted(u.order.all().Total(), "flip"), u.Int("upto"), coin.FlipsName(u.data))
}

func (u updating) posteriorAfter(flips int) stats.Beta { return u.prior.Update(u.order.after(flips)) }

// trueRate is marked only where every flip was made at it.
func (u updating) trueRate() []chart.Rule {
	if !u.Has("flips") || !u.Has("flipped-at") || u.order.earlier.Total() > 0 {
		return nil
	}
	return []chart.Rule{{Role: "data", Label: "True rate", At: u.Number("flipped-at")}}
}

// earlierPosteriors fade with age.
func (u updating) earlierPosteriors() (curves []chart.Curve) {
	const shown = 6
	now := u.Int("upto")
	stride := max(now/(shown+1), 1)
	for age := shown; age >= 1; age-- {
		if flips := now - age*stride; flips >= 0 && u.order.after(flips).Total() > 0 {
			curves = append(curves, chart.CurveOf("thin posterior age-"+strconv.Itoa(age), "", u.posteriorAfter(flips)))
		}
	}
	return curves
}

func (u updating) checkpoints() []int {
	count := len(u.order.flips)
	points := []int{0, count / 10, count * 2 / 5, count}
	if u.Has("checkpoints") {
		points = nil
		for _, at := range u.List("checkpoints") {
			points = append(points, min(int(at), count))
		}
	}
	slices.Sort(points)
	return slices.Compact(points)
}

func (u updating) checkpointName(flips int) string {
	if earlier := u.order.earlier.Total(); earlier > 0 {
		return number.Exact(earlier) + " earlier + " + number.Counted(float64(flips), "flip")
	}
	return number.Counted(float64(flips), "flip")
}

func (u updating) sequence() []view.Block {
	buttons := u.flipButtons()
	buttons.Buttons = append(buttons.Buttons, view.Button{Label: "Start from no flips", Changes: sequence{}.link()})
	if !u.Has("flips") {
		return []view.Block{buttons, view.Text("Counts do not say in what order the flips came. Add some flips to watch the posterior change with each one.")}
	}
	earlier := view.Prose{}
	if u.order.earlier.Total() > 0 {
		earlier = view.Text("These flips come after an earlier {}, in no known order. Every posterior here includes those.", coin.FlipsName(u.order.earlier))
	}
	points, chance := u.checkpoints(), u.Number("level")
	var rows [][]any
	for _, flips := range points {
		d := u.posteriorAfter(flips)
		rows = append(rows, []any{u.checkpointName(flips), coin.BetaName(d), number.Rate(d.Mean(), d.SD()), coin.RateRange(stats.Central(d, chance), d.SD())})
	}
	return []view.Block{
		buttons, earlier, view.Group("", "checkpoints"),
		view.Figure{Name: "checkpoints", Title: "The posterior at each checkpoint", Height: 260, Make: func() (chart.Chart, markup.HTML) {
			density := coin.Chart()
			density.Rules = u.trueRate()
			for i, flips := range points {
				density.Curves = append(density.Curves,
					chart.CurveOf(chart.SeriesRole(i), u.checkpointName(flips), u.posteriorAfter(flips)).Focused())
			}
			return density, "Each posterior is the prior for the flips that follow. The order changes the path, but not where it ends."
		}},
		view.Table("Checkpoints", []string{"After", "Posterior", "Mean", number.Level(chance) + " central interval"}, rows...),
		view.Figure{Name: "narrowing", Title: "The interval as flips come in", Height: 240, Make: u.narrowing},
	}
}

func (u updating) narrowing() (chart.Chart, markup.HTML) {
	count := len(u.order.flips)
	band := chart.Series{Role: "posterior", Label: number.Level(u.Number("level")) + " interval", Style: chart.Band}
	mean := chart.Series{Role: "posterior", Label: "Mean"}
	after := func(flips float64) stats.Beta { return u.posteriorAfter(int(flips)) }
	band.At = func(flips float64) float64 { return stats.Central(after(flips), u.Number("level")).Low }
	band.UpperAt = func(flips float64) float64 { return stats.Central(after(flips), u.Number("level")).High }
	mean.At = func(flips float64) float64 { return after(flips).Mean() }
	var widths []float64
	for _, at := range (stats.Interval{High: float64(count)}).Evenly(min(count+1, 120)) {
		at = math.Round(at)
		d := after(at)
		interval := stats.Central(d, u.Number("level"))
		band.Points, band.Upper = append(band.Points, plot.Point{X: at, Y: interval.Low}), append(band.Upper, plot.Point{X: at, Y: interval.High})
		mean.Points, widths = append(mean.Points, plot.Point{X: at, Y: d.Mean()}), append(widths, interval.Width())
	}
	lines := chart.Lines{
		X: plot.Axis{Label: "Flips", Whole: true}, Y: plot.Axis{Label: coin.Axis},
		Series: []chart.Series{band, mean}, RulesY: u.trueRate(),
	}
	if widths[0] > 0.3 {
		lines.Y.Interval = chart.Unit
	}
	if u.Int("upto") < count {
		lines.RulesX = []chart.Rule{{Role: "muted", Label: "Shown above", At: u.Number("upto")}}
	}
	return lines, markup.F("The interval’s width goes from {} to {}. In the long run, four times the flips make it half as wide.",
		number.Short(widths[0]), number.Short(widths[len(widths)-1]))
}
