package families

import (
	"cmp"
	"math"

	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/reading"
	"bayeslab/app/setting"
	"bayeslab/app/view"
	"bayeslab/stats"
)

// What the two normal families have in common: a sample of measurements.

var (
	location = setting.Number{Min: -1e9, Max: 1e9}

	sampleSize = ofBothNormals(observed("n", "Sample size", setting.Count(200), "6"))
	sampleMean = ofBothNormals(tracking(observed("mean", "Sample mean", location, "244"), aroundSampleMean))
	sampleSD   = setting.Setting{
		Key: "sd", Label: "Sample sd", Role: "likelihood", Default: "8", Data: true, Same: "normal sd",
		Kind: setting.Number{Max: 1e9, Track: positive.Track},
	}
	priorMean = tracking(ofPrior("mu", "Mean μ", location, "250"), func(v setting.Values) setting.Track {
		gap := math.Abs(v.Number("mu") - v.Number("mean"))
		return setting.Around(v.Number("mean"), max(scaleOfSample(v)/2, gap/3))
	})
)

func aroundSampleMean(v setting.Values) setting.Track {
	return setting.Around(v.Number("mean"), scaleOfSample(v)/2)
}

// ofBothNormals keeps a value when the user changes from one normal family to the other.
func ofBothNormals(s setting.Setting) setting.Setting {
	s.Same = "normal " + s.Key
	return s
}

// scaleOfSample is its sd, or a stand-in where that is 0.
func scaleOfSample(v setting.Values) float64 {
	return cmp.Or(v.Number("sd"), math.Abs(v.Number("mean"))/10, 1)
}

// meanInFormula keeps the digits of a sample's mean that its sd supports, and a few more.
func meanInFormula(data stats.Sample, sd float64) markup.HTML {
	digits := 5 + math.Log10(max(math.Abs(data.Mean)/max(sd, positive.Min), 1))
	return markup.Number(number.Digits(data.Mean, int(min(digits, 13))))
}

func sampleImporter(sdKey string) view.Importer {
	apply := func(data reading.Data) view.Imported {
		s := data.Sample
		return view.Imported{
			Summary: number.Counted(s.N, "value") + " with mean " + number.Digits(s.Mean, 6) +
				" and sd " + number.Digits(s.SD, 4) + ".",
			Changes: setting.Link{"n": totalText(s.N), "mean": totalText(s.Mean), sdKey: totalText(s.SD)},
		}
	}
	return view.Importer{
		Hint: "A column or a list of measurements.", Example: "12.5, 14, 13.2", Reads: reading.Sample, Apply: apply,
	}
}
