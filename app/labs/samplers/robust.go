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
	"bayeslab/app/plot"
	"bayeslab/app/reading"
	"bayeslab/app/setting"
	"bayeslab/app/view"
	"bayeslab/mcmc/targets"
	"bayeslab/stats"
)

const maxMeasurements = 100

// With fewer than five values, the location's variance is infinite or barely finite.
var measurements = setting.List{Of: measurement, Fewest: 5, Most: maxMeasurements}

var robustSettings = []setting.Setting{
	observations("values", "Values", measurements, "9.2,9.6,9.8,10,10.1,10.3,10.7,11,16"),
	lastValue,
	setting.Plain("prior", "freedom", "Degrees of freedom",
		setting.Number{Min: 1, Max: 1000, Track: setting.Log(1, 100)}, "4"),
}

var lastValue = setting.Setting{
	Role: "likelihood", Key: "outlier", Label: "Last value", Derived: true, Kind: measurement, TrackFrom: lastValueTrack,
	Follows: func(v setting.Values) string {
		values := v.List("values")
		return number.Plain(values[len(values)-1])
	},
	Writes: func(v setting.Values, last setting.Value) (setting.Link, error) {
		return withValue(v, len(v.List("values"))-1, last.Numbers[0]), nil
	},
}

var valuesImporter = &view.Importer{
	Hint: "A column or a list of 5 to 100 values.", Example: "9.2, 9.6, 10.1, 10.3, 16",
	Reads: reading.Values, Apply: applyValues,
}

var robust = setting.Variant[model]{
	Name: "robust", Label: "Location with an outlier", Settings: robustSettings,
	Of: model{
		story:  "Values with Student-t errors, and a flat prior on the location and the log scale.",
		xLabel: "Location x", yLabel: "Log scale y",
		target: robustTarget, importer: valuesImporter, rowsKey: "values", showFit: valuesUnderFit,
	},
}

func robustTarget(v setting.Values) (targets.Plane, error) {
	target, err := targets.Robust(v.List("values"), v.Number("freedom"))
	if err != nil {
		return target, errors.New("With a flat prior these data have no usable posterior " +
			"(it is improper, or nearly so), because " + err.Error() + ": an ever smaller scale fits them better.")
	}
	return target, nil
}

func applyValues(data reading.Data) view.Imported {
	return view.Imported{
		Summary: number.Counted(float64(len(data.Values)), "value") + ".",
		Changes: setting.Link{"values": setting.Join(data.Values)},
	}
}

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

func valuesUnderFit(f fit) []view.Block {
	values, exact := f.List("values"), f.marginals(f.Input)
	fitted := stats.StudentT{Freedom: f.Number("freedom"), Location: exact[0].Mean(), Scale: math.Exp(exact[1].Mean())}
	figure := view.Figure{Name: "data", Title: "The values, and the fitted t", Height: 170}
	figure.Make = func() (chart.Chart, markup.HTML) { return valuesChart(values, fitted) }
	return []view.Block{panels.Draggable(f.Values, figure, "values", "Drag a value.", moveNearestValue)}
}

func valuesChart(values []float64, fitted stats.StudentT) (chart.Chart, markup.HTML) {
	average, resolution := stat.Mean(values, nil), fitted.Scale/50
	picture := chart.Density{
		XLabel: "Value", Reach: stats.Empty.Including(values...).Padded(0.35),
		Curves: []chart.Curve{chart.TamedCurveOf("posterior", "Fit", fitted).Focused()},
		Rules:  []chart.Rule{{Role: "likelihood", Label: "Plain average", At: average}},
	}
	picture.Annotate = func(p *plot.Plot) {
		var dots []plot.Point
		for _, value := range values {
			dots = append(dots, plot.Point{X: value, Y: p.Y.At(0.1)})
		}
		p.Dots("ring data", 6, dots...)
	}
	return picture, markup.F("The plain average is {}, and the location {}: heavy tails let a far value go.",
		number.To(average, resolution), markup.Tint("posterior", number.To(fitted.Location, resolution)))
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
	rounded := number.Round(math.Round(stroke.To.X/grain)*grain, 12)
	return withValue(v, nearest, min(max(rounded, measurement.Min), measurement.Max))
}
