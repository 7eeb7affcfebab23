package families

import (
	"cmp"
	"math"
	"slices"

	"bayeslab/app/setting"
	"bayeslab/app/view"
)

// Settings that the families have in common, and what tells an example's data from the user's.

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

// withReferencePrior is what a family does about the user's own data.
func withReferencePrior(v setting.Values, chosen view.Chosen) setting.Link {
	f, changes := familyList.Named(v.Text("family")), setting.Link{}
	if !chosen(f.Keys("prior")...) {
		changes[reference.Key] = "1"
	}
	if v.Given("prior") && len(v.List("prior")) != len(v.List("counts")) { // it was for other categories
		changes[reference.Key] = "1"
		if !chosen("prior") {
			changes["prior"] = ""
		}
	}
	if v.Given("names") && !chosen("names") {
		changes["names"] = ""
	}
	if v.Given("sample-sd") && v.Given("sd") && !chosen("sd") {
		changes["sd"] = ""
	}
	return changes
}

// hasExampleData reports whether the data are the family's default, or those of one of its examples.
func hasExampleData(v setting.Values) bool {
	return slices.ContainsFunc(append([]view.Example{{Link: "family=" + v.Text("family")}}, familyExamples...), func(e view.Example) bool {
		link := setting.ParseLink(e.Link)
		differs := func(s setting.Setting) bool {
			return s.Data && !s.Derived && v.Text(s.Key) != cmp.Or(link[s.Key], s.Default)
		}
		return link["family"] == v.Text("family") && !slices.ContainsFunc(v.Settings, differs)
	})
}
