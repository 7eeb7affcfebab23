package samplers

import (
	"errors"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/panels"
	"bayeslab/app/panels/code"
	"bayeslab/app/plot"
	"bayeslab/app/setting"
	"bayeslab/app/table"
	"bayeslab/app/view"
	"bayeslab/mcmc/plane"
	"bayeslab/stats"
)

const maxMeasurements = 100

var robust = setting.Variant[model]{Name: "robust", Label: "Location with an outlier", Settings: []setting.Setting{
	// With fewer than five values, the location's variance is infinite or barely finite.
	observations("values", "Values", setting.List{Of: measurement, Fewest: 5, Most: maxMeasurements}, "9.2,9.6,9.8,10,10.1,10.3,10.7,11,16"),
	{
		Role: "likelihood", Key: "outlier", Label: "Last value", Derived: true,
		Kind:      setting.Number{Min: measurement.Min, Max: measurement.Max},
		TrackFrom: lastValueTrack,
		Follows:   func(v setting.Values) string { return number.Plain(v.List("values")[len(v.List("values"))-1]) },
		Writes: func(v setting.Values, last setting.Value) (setting.Link, error) {
			return withValue(v, len(v.List("values"))-1, last.Numbers[0]), nil
		},
	},
	setting.Plain("prior", "freedom", "Degrees of freedom", setting.Number{Min: 1, Max: 1000, Track: setting.Log(1, 100)}, "4"),
}, Of: model{
	story: "Values with Student-t errors, and a flat prior on the location and the log scale.", xLabel: "Location x", yLabel: "Log scale y",
	target: func(v setting.Values) (plane.Target, string) {
		target, err := plane.Robust(v.List("values"), v.Number("freedom"))
		if err != nil {
			return target, "With a flat prior these data have no usable posterior (it is improper, or nearly so), because " + err.Error() + ": an ever smaller scale fits them better."
		}
		return target, ""
	},
	logDensity: code.Program{
		Python: "return sum(stats.t.logpdf(value, {freedom}, x, np.exp(y)) for value in [{values}])",
		R:      `Reduce("+", lapply(c({values}), function(value) dt((value - x) / exp(y), {freedom}, log = TRUE) - y))`,
	},
	importer: &view.Importer{Hint: "A column or a list of 5 to 100 values.", Example: "9.2, 9.6, 10.1, 10.3, 16", Read: func(request table.Request, report *table.Report) (view.Imported, error) {
		var all []float64
		err := table.ReadNumbers(request, report, []table.Field{{Label: "Value", Headings: "value values"}}, func(values []float64) error {
			if all = append(all, values[0]); len(all) > maxMeasurements {
				return errors.New("there are more than 100 values, which is the limit.")
			}
			return nil
		})
		return view.Imported{Summary: number.Counted(float64(len(all)), "value") + ".", Changes: setting.Link{"values": setting.Join(all)}}, err
	}},
	data:    measurements,
	rowsKey: "values",
}}

// lastValueTrack reaches well beyond the other values, so that the last can be made an outlier.
func lastValueTrack(v setting.Values) setting.Track {
	values := v.List("values")
	others := slices.Sorted(slices.Values(values[:len(values)-1]))
	centre, last := others[len(others)/2], values[len(values)-1]
	track := setting.Around(centre, max(others[len(others)-1]-others[0], math.Abs(last-centre)/3))
	return slices.DeleteFunc(track, func(stop float64) bool { return stop < measurement.Min || stop > measurement.Max })
}

func withValue(v setting.Values, index int, value float64) setting.Link {
	values := slices.Clone(v.List("values"))
	values[index] = value
	return setting.Link{"values": setting.Join(values)}
}

func measurements(s sampling) []view.Block {
	values, location := s.List("values"), s.marginals()[0].Mean()
	span := stats.Empty.Including(values...).Padded(0.35)
	fit := stats.StudentT{Freedom: s.Number("freedom"), Location: location, Scale: math.Exp(s.marginals()[1].Mean())}
	figure := view.Figure{
		Name: "data", Title: "The values, and the fitted t", Height: 170,
		Make: func() (chart.Chart, markup.HTML) {
			average := stat.Mean(values, nil)
			return chart.Density{
					XLabel: "Value", Reach: span, Curves: []chart.Curve{chart.TamedCurveOf("posterior", "Fit", fit).Focused()},
					Rules: []chart.Rule{{Role: "likelihood", Label: "Plain average", At: average}},
					Annotate: func(p *plot.Plot) {
						p.Dots("ring data", 6, chart.Points(values, func(float64) float64 { return p.Y.At(0.1) })...)
					},
				}, markup.F("The plain average is {}, and the location {}: heavy tails let a far value go.",
					number.To(average, fit.Scale/50), markup.Tint("posterior", number.To(location, fit.Scale/50)))
		},
	}
	return []view.Block{panels.Draggable(s.Values, figure, "values", "Drag a value.", moveNearestValue)}
}

func moveNearestValue(v setting.Values, stroke view.Stroke) setting.Link {
	values, nearest := v.List("values"), 0
	for i, value := range values {
		if math.Abs(value-stroke.From.X) <= math.Abs(values[nearest]-stroke.From.X) {
			nearest = i
		}
	}
	// Rounding finely keeps the held value the nearest one, as it passes others.
	grain := plot.NiceStep(stats.Empty.Including(values...).Width() / 5000)
	return withValue(v, nearest, min(max(number.Round(math.Round(stroke.To.X/grain)*grain, 12), measurement.Min), measurement.Max))
}
