package families

import (
	"cmp"
	"math"

	"bayeslab/app/setting"
)

// Settings that the families have in common.

var (
	positive = setting.Number{Min: 1e-9, Max: 1e9, Track: setting.Log(0.1, 100)}
	amount   = setting.Number{Max: 1e12, Track: setting.Log(0.5, 1000)}

	reference = setting.Setting{
		Key: "reference", Label: "Use the reference prior", Kind: setting.Switch{}, Default: "0", Role: "prior",
		Help: "The usual reference prior, in place of the prior’s keys",
	}
)

// observed declares a part of the data.
func observed(key, label string, kind setting.Kind, byDefault string) setting.Setting {
	s := setting.Plain("likelihood", key, label, kind, byDefault)
	s.Data = true
	return s
}

// ofPrior declares a parameter of the conjugate prior, which the reference prior sets aside.
func ofPrior(key, label string, kind setting.Kind, byDefault string) setting.Setting {
	s := setting.Plain("prior", key, label, kind, byDefault)
	s.Unless = reference.Key
	return s
}

// tracking gives a setting a slider that follows the scale of the data.
func tracking(s setting.Setting, track func(setting.Values) setting.Track) setting.Setting {
	s.TrackFrom = track
	return s
}

// decades is a log track that reaches about ten times beyond two sizes. A size of 0 says nothing of the scale.
func decades(small, large float64) setting.Track {
	power := func(size float64) int { return int(math.Round(math.Log10(max(cmp.Or(size, 1), positive.Min)))) }
	return setting.Log(math.Pow10(power(small)-1), math.Pow10(power(large)+1))
}
