package samplers

import (
	"cmp"
	"errors"
	"slices"
	"sort"

	"gonum.org/v1/gonum/stat"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/panels/code"
	"bayeslab/app/plot"
	"bayeslab/app/setting"
	"bayeslab/app/table"
	"bayeslab/app/view"
	"bayeslab/mcmc/plane"
	"bayeslab/stats"
)

const maxDoses = 30

var (
	measurement = setting.Number{Min: -1e6, Max: 1e6}
	animals     = setting.List{Of: setting.Number{Max: 1e6, Whole: true}, Fewest: 2, Most: maxDoses}
)

// observations is a list that holds a target's data.
func observations(key, label string, kind setting.List, byDefault string) setting.Setting {
	return setting.Setting{Role: "likelihood", Key: key, Label: label, Kind: kind, Default: byDefault, Data: true}
}

// The default data are from Racine, Grieve, Flühler and Smith (1986).
var dose = setting.Variant[model]{Name: "dose", Label: "Dose and response", Settings: []setting.Setting{
	observations("doses", "Log doses", setting.List{Of: measurement, Fewest: 2, Most: maxDoses}, "-0.86,-0.3,-0.05,0.73"),
	observations("animals", "Animals", animals, "5,5,5,5"),
	observations("deaths", "Deaths", animals, "0,1,3,5"),
}, Of: model{
	story: "A toxicity trial: logit P(death) = x + y × log dose, with a flat prior.", xLabel: "Intercept x", yLabel: "Slope y",
	target: func(v setting.Values) (plane.Target, string) {
		groups, err := doseGroups(v)
		if err != nil {
			return plane.Target{}, err.Error()
		}
		target, err := plane.DoseResponse(groups)
		if err != nil {
			return target, "With a flat prior these data have no posterior (it is improper), because " + err.Error() +
				": an ever steeper curve fits at least as well. Some animal must die at a lower dose than another survives, and some at a higher one."
		}
		if _, err := plane.DoseResponse(blurred(groups)); err != nil {
			return target, "Deaths and survivals overlap only between log doses (doses) that differ by under a millionth of the largest, " +
				"so rounding would decide the fit. Subtract a common amount from the doses, or add data at others."
		}
		return target, ""
	},
	logDensity: code.Program{
		Python: `rows = zip([{doses}], [{animals}], [{deaths}])
    return sum(deaths * (x + y * dose) - n * np.logaddexp(0, x + y * dose) for dose, n, deaths in rows)`,
		R: `term <- function(dose, n, deaths) deaths * (x + y * dose) + n * plogis(-x - y * dose, log.p = TRUE)
  Reduce("+", Map(term, c({doses}), c({animals}), c({deaths})))`,
	},
	importer: &view.Importer{Hint: "A row for each dose.", Example: "log dose,animals,deaths\n-0.86,5,0\n-0.3,5,1", Read: readDoses},
	data:     doseCurves,
	rowsKey:  "doses",
}}

func doseGroups(v setting.Values) (groups []plane.Group, err error) {
	doses, sizes, deaths := v.List("doses"), v.List("animals"), v.List("deaths")
	if len(sizes) != len(doses) || len(deaths) != len(doses) {
		return nil, errors.New("Log doses (doses), animals and deaths must be lists of one length, but they have " +
			number.Exact(float64(len(doses))) + ", " + number.Exact(float64(len(sizes))) + " and " + number.Counted(float64(len(deaths)), "number") + ".")
	}
	for i := range doses {
		if deaths[i] > sizes[i] {
			return nil, errors.New("Deaths accepts at most the number of animals, but at dose " + number.Exact(doses[i]) + " it has more.")
		}
		groups = append(groups, plane.Group{Dose: doses[i], Animals: sizes[i], Deaths: deaths[i]})
	}
	return groups, nil
}

// blurred gives one dose to the groups whose doses differ by under a millionth of the largest.
func blurred(groups []plane.Group) []plane.Group {
	groups = slices.SortedFunc(slices.Values(groups), func(a, b plane.Group) int { return cmp.Compare(a.Dose, b.Dose) })
	resolution := 1e-6 * max(-groups[0].Dose, groups[len(groups)-1].Dose, 1e-3)
	for i := 1; i < len(groups); i++ {
		if groups[i].Dose-groups[i-1].Dose < resolution {
			groups[i].Dose = groups[i-1].Dose
		}
	}
	return groups
}

func readDoses(request table.Request, report *table.Report) (view.Imported, error) {
	var doses, sizes, deaths []float64
	err := table.ReadNumbers(request, report, []table.Field{
		{Label: "Log dose", Headings: "dose doses logdose x concentration", Logarithm: true},
		{Label: "Deaths", Headings: "deaths dead died y k responses successes", Count: true},
		{Label: "Animals", Headings: "animals n total trials subjects", Rest: "alive survived survivors survivals failures", Count: true},
	}, func(values []float64) error {
		switch {
		case values[1] > values[2]:
			return errors.New("there are more deaths than animals.")
		case len(doses) == maxDoses:
			return errors.New("there are more than 30 doses, which is the limit.")
		}
		doses, sizes, deaths = append(doses, values[0]), append(sizes, values[2]), append(deaths, values[1])
		return nil
	})
	return view.Imported{
		Summary: number.Counted(float64(len(doses)), "dose") + ".",
		Changes: setting.Link{"doses": setting.Join(doses), "animals": setting.Join(sizes), "deaths": setting.Join(deaths)},
	}, err
}

func doseCurves(s sampling) []view.Block {
	var halfway []float64 // the LD50: the dose at which the logit is 0
	for _, draw := range s.thinned(4000) {
		if draw.Y != 0 {
			halfway = append(halfway, -draw.X/draw.Y)
		}
	}
	slices.Sort(halfway)
	quantile := func(p float64) float64 { return stat.Quantile(p, stat.LinInterp, halfway, nil) }
	tail, resolution := (1-s.Number("level"))/2, (quantile(0.75)-quantile(0.25))/50
	data := func(name string, p float64) markup.HTML {
		return markup.Data(name, quantile(p), number.To(quantile(p), resolution))
	}
	return []view.Block{
		view.Figure{Name: "curves", Title: "Curves from the posterior, over the data", Height: 190, Make: func() (chart.Chart, markup.HTML) {
			groups, _ := doseGroups(s.Values)
			observed := chart.Series{Role: "data", Label: "Share that died", Style: chart.Dots}
			for _, g := range groups {
				if g.Animals > 0 {
					observed.Points = append(observed.Points, plot.Point{X: g.Dose, Y: g.Deaths / g.Animals})
				}
			}
			sort.Slice(observed.Points, func(i, j int) bool { return observed.Points[i].X < observed.Points[j].X })
			doses := stats.Empty.Including(s.List("doses")...).Padded(0.1)
			return chart.Lines{
				X: plot.Axis{Label: "Log dose", Interval: doses}, Y: plot.Axis{Label: "Chance of death", Interval: chart.Unit, Percent: true},
				Series: []chart.Series{observed},
				Annotate: func(p *plot.Plot) {
					for _, draw := range s.thinned(20) {
						p.Line("thin posterior age-3", chart.Points(doses.Evenly(45), func(at float64) float64 { return stats.Logistic(draw.X + draw.Y*at) })...)
					}
					p.RuleX("data", "LD50", quantile(0.5))
				},
			}, "Each draw is a whole curve. The LD50, the dose that kills half, is −x/y for each."
		}},
		view.Stats(
			view.Stat{Label: "LD50, as a log dose: median", Value: data("ld50", 0.5)},
			view.Stat{Label: number.Level(s.Number("level")) + " interval", Value: data("ld50-lower", tail) + " to " + data("ld50-upper", 1-tail)}),
	}
}
