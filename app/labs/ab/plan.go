package ab

import (
	"math"
	"slices"
	"strings"

	"bayeslab/app/chart"
	"bayeslab/app/labs/ab/outcome"
	"bayeslab/app/number"
	"bayeslab/app/plot"
	"bayeslab/app/setting"
	"bayeslab/app/view"
	"bayeslab/stats"
)

// How long to run: the settings, and the sizes and days that both of its parts share.

const fromFirstArm = "arm A’s"

var planSettings = []setting.Setting{
	{
		Key: "baseline", Label: "Baseline rate", Only: onlyFor(outcome.Rate),
		Help: "The true rate that a plan starts from",
		Kind: setting.Number{Max: 1, Open: true, Blank: fromFirstArm, Track: setting.Log(0.001, 0.98)},
	},
	{
		Key: "baseline", Label: "Baseline, events per unit", Only: onlyFor(outcome.Count),
		Help: "The true rate that a plan starts from", TrackFrom: trackAround(observed),
		Kind: setting.Number{Min: 1e-12, Max: 1e12, Blank: fromFirstArm},
	},
	{
		Key: "baseline", Label: "Baseline mean", Only: onlyFor(outcome.Mean),
		Help: "The true mean that a plan starts from", TrackFrom: trackAround(observed),
		Kind: setting.Number{Min: -1e15, Max: 1e15, Blank: fromFirstArm},
	},
	{
		Key: "baseline-sd", Label: "Sd of the values", Only: onlyFor(outcome.Mean),
		Help:      "The true sd that a plan gives every arm",
		TrackFrom: trackAround(func(v setting.Values) float64 { return dataOf(v, armKeys[0]).SD }),
		Kind:      setting.Number{Min: 1e-12, Max: 1e15, Blank: fromFirstArm},
	},
	{
		Key: "power", Label: "Chance of deciding", Default: "0.8", Role: "posterior",
		Help: "The chance of a decision that a plan aims for",
		Kind: setting.Number{Min: 0.5, Max: 0.999, Track: setting.Linear(0.5, 0.99, 0.01)},
	},
	{
		Key: "daily", Label: "Traffic a day", Only: onlyFor(outcome.Rate, outcome.Mean),
		Help: "Visitors a day, over all arms. Without it a plan gives no days",
		Kind: setting.Number{Min: 1e-9, Max: 1e15, Grouped: true, Blank: "unset", Track: setting.Log(10, 1e5)},
	},
	{
		Key: "daily", Label: "Traffic a day", Only: onlyFor(outcome.Count),
		Help: "Exposure a day, over all arms. Without it a plan gives no days",
		Kind: setting.Number{Min: 1e-9, Max: 1e15, Blank: "unset", Track: setting.Log(10, 1e5)},
	},
	{
		Key: "more", Label: "Wait for this many more", Only: onlyFor(outcome.Rate, outcome.Mean),
		Help:      "Further visitors, over all arms, whose worth is wanted. By default, as many again",
		TrackFrom: trackAround(sizeSoFar), Kind: setting.Number{Min: 1e-9, Max: 1e15, Grouped: true, Blank: "as so far"},
	},
	{
		Key: "more", Label: "Wait for this many more", Only: onlyFor(outcome.Count),
		Help:      "Further exposure, over all arms, whose worth is wanted. By default, as much again",
		TrackFrom: trackAround(sizeSoFar), Kind: setting.Number{Min: 1e-9, Max: 1e15, Blank: "as so far"},
	},
}

// trackAround runs for two powers of ten on each side of a value in the data.
func trackAround(value func(setting.Values) float64) func(setting.Values) setting.Track {
	return func(v setting.Values) setting.Track {
		power := 0
		if size := math.Abs(value(v)); size > 0 {
			power = min(max(int(math.Round(math.Log10(size))), -7), 13)
		}
		return setting.Log(math.Pow10(power-2), math.Pow10(power+2))
	}
}

// sizeOf is an arm's visitors or exposure.
func sizeOf(v setting.Values, key string) float64 {
	if outcome.Chosen(v) == outcome.Count {
		return dataOf(v, key).Exposure
	}
	return dataOf(v, key).N
}

func sizeSoFar(v setting.Values) (size float64) {
	for _, key := range armKeys {
		if v.Has(key) {
			size += sizeOf(v, key)
		}
	}
	return size
}

// sizeRange is how many times its least size a test is followed to.
const sizeRange = 1e9

// intendedShares add up to 1, with one for each arm that has a control. If the split does not fit, it says why.
func (t trial) intendedShares() (shares []float64, problem string) {
	count := len(t.presentKeys())
	shares = slices.Clone(t.List("split"))
	if len(shares) == 0 {
		shares = slices.Repeat([]float64{1}, count)
	}
	if len(shares) != count {
		return nil, "The intended split has " + number.Counted(float64(len(shares)), "share") + ", and the test has " +
			number.Counted(float64(count), "arm") + ". Give each arm a share."
	}
	total := 0.0
	for _, share := range shares {
		total += share
	}
	for i := range shares {
		shares[i] /= total
	}
	if slices.Min(shares) < 1e-6 {
		return nil, "The intended split gives an arm under a millionth of the traffic, which is too little to plan for."
	}
	return shares, ""
}

func (t trial) splitInWords() string {
	if len(t.List("split")) == 0 {
		return "equally"
	}
	return strings.ReplaceAll(t.Text("split"), ",", ":")
}

// units are what a size counts.
func (t trial) units() string {
	if t.outcome == outcome.Count {
		return "units of exposure"
	}
	return "visitors"
}

// sizeLabel names a size, to open a label.
func (t trial) sizeLabel() string {
	if t.outcome == outcome.Count {
		return "Exposure"
	}
	return "Visitors"
}

// size is shown to three digits. Visitors come whole.
func (t trial) size(name string, size float64) view.Number {
	if t.outcome != outcome.Count {
		size = math.Ceil(size)
	}
	return view.Named(name, size, number.Short(number.Round(size, 3)))
}

// days are those that a size takes, in whole days. There are none without a daily traffic.
func (t trial) days(name string, size float64) view.Number {
	if !t.Has("daily") {
		return view.Named(name, math.NaN(), "give the traffic")
	}
	return view.Short(name, math.Ceil(size/t.Number("daily")))
}

func (t trial) daysInWords(size float64) string {
	days := t.days("", size)
	switch {
	case !days.HasAnswer():
		return ""
	case days.Value <= 1:
		return " (within a day)"
	}
	return " (" + days.Text + " days)"
}

// needed words a size that a search gave, and its days, where the search may have met its limits.
func (t trial) needed(name, daysName string, found, least float64) (size, days view.Number) {
	size, days = t.size(name, found), t.days(daysName, found)
	switch {
	case math.IsInf(found, 1):
		size.Text, days.Text = "over "+t.size("", least*sizeRange).Text, "too many"
	case found == least:
		size.Text += " or fewer"
		if days.Value > 1 {
			days.Text += " or fewer"
		}
	}
	return size, days
}

// sizesAround are evenly spaced on a log axis. It ends at powers of ten, so that it mostly holds still in a drag.
func sizesAround(low, high, least float64) []float64 {
	low = max(math.Pow10(int(math.Floor(math.Log10(low)))), least)
	high = math.Pow10(int(math.Ceil(math.Log10(max(high, 10*low)))))
	return chart.Geometric(low, high, 37)
}

func (t trial) curve(role, label string, sizes []float64, at func(size float64) float64) chart.Series {
	points := chart.Points(sizes, func(size float64) float64 {
		t.Pause()
		return at(size)
	})
	return chart.Series{Role: role, Label: label, Points: points}
}

// againstSize draws curves on a log axis of sizes. With a daily traffic, a week and a year are marked on it.
func (t trial) againstSize(label string, y plot.Axis, curves []chart.Series) chart.Lines {
	points := curves[0].Points
	sizes := stats.Interval{Low: points[0].X, High: points[len(points)-1].X}
	lines := chart.Lines{X: plot.Axis{Label: label, Log: true, Interval: sizes}, Y: y, Series: curves}
	if !t.Has("daily") {
		return lines
	}
	for _, stretch := range []chart.Rule{{Label: "A week", At: 7}, {Label: "A year", At: 365}} {
		stretch.Role, stretch.At = "muted", stretch.At*t.Number("daily")
		if sizes.Contains(stretch.At) {
			lines.RulesX = append(lines.RulesX, stretch)
		}
	}
	return lines
}

var chanceAxis = plot.Axis{Label: "Chance", Percent: true, Interval: chart.Unit}
