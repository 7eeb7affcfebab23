package session

import (
	"bayeslab/app/lab"
	"bayeslab/app/setting"
)

// A Traveller carries settings from lab to lab.
type Traveller struct {
	left    map[*lab.Lab]setting.Link // each lab as it was left
	carried map[string]string         // the shared settings that the user has set, by group and key
}

// Go leaves one lab for another. The other is as it was last left, with the
// prior, data and level that the user has set since.
func (t *Traveller) Go(from State, to *lab.Lab) State {
	if t.left == nil {
		t.left, t.carried = map[*lab.Lab]setting.Link{}, map[string]string{}
	}
	t.left[from.Lab] = from.Link
	t.pack(from)

	next := resolve(to, t.left[to].With(setting.Link{"theme": from.Text("theme"), "lab": ""}))
	for _, declared := range next.Settings {
		if text, has := t.carried[declared.Shared+" "+declared.Key]; has && declared.Default != "" {
			if text != next.Text(declared.Key) || !next.isSet(declared.Shared) {
				next, _ = next.Edit(declared.Key, text)
			}
		}
	}
	return next
}

// pack takes a group whole if any of it is set: 7 heads mean little without their tails.
func (t *Traveller) pack(from State) {
	for _, declared := range from.Settings {
		if name := declared.Shared + " " + declared.Key; declared.Shared != "" && from.isSet(declared.Shared) {
			t.carried[name] = from.Text(declared.Key)
		} else {
			delete(t.carried, name)
		}
	}
}

func (s State) isSet(group string) bool {
	for _, declared := range s.Settings {
		if declared.Shared == group && s.Given(declared.Key) {
			return true
		}
	}
	return false
}
