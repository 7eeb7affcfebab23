package families

import (
	"cmp"

	"bayeslab/app/setting"
	"bayeslab/app/view"
)

// withReferencePrior is what a family does about the user's own data.
func withReferencePrior(v setting.Values, chosen view.Chosen) setting.Link {
	f, changes := familyList.Named(v.Text("family")), setting.Link{}
	if f.Of.forOwnData != nil {
		changes = f.Of.forOwnData(v, chosen)
	}
	if !chosen(f.Keys("prior")...) {
		changes[reference.Key] = "1"
	}
	return changes
}

// hasExampleData reports whether the data are the family's default, or those of its example.
func hasExampleData(v setting.Values, example view.Example) bool {
	return hasDataOf(v, setting.Link{}) || hasDataOf(v, setting.ParseLink(example.Link))
}

func hasDataOf(v setting.Values, link setting.Link) bool {
	for _, s := range v.Settings {
		isStoredData := s.Data && !s.Derived
		if isStoredData && v.Text(s.Key) != cmp.Or(link[s.Key], s.Default) {
			return false
		}
	}
	return true
}
