// Package session is one person's visit: the settings they hold, and the page
// built from them. It has no browser in it, and no clock of its own.
package session

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"bayeslab/app/lab"
	"bayeslab/app/setting"
)

// PageSettings apply to every lab.
var PageSettings = []setting.Setting{
	{Key: "lab", Label: "Lab", Kind: labNames(), Help: "Picks the lab, on any page"},
	{Key: "embed", Label: "Embed", Kind: setting.Switch{}, Default: "0", Help: "Drops the navigation and the lesson"},
	{Key: "show", Label: "Show", Kind: setting.Names{}, Help: "The only figures to show"},
	{Key: "lock", Label: "Lock", Kind: setting.Names{}, Help: "Keys that cannot be changed"},
	{Key: "prompt", Label: "Prompt", Kind: setting.Text(1000), Help: "A question to put on top, as plain text"},
	{Key: "theme", Label: "Theme", Kind: setting.Choice{{Value: "light"}, {Value: "dark"}}, Help: "The system’s, if left out"},
	{Key: "open", Label: "Open", Kind: setting.Names{}, Help: "Sections that are unfolded"},
}

func labNames() (names setting.Choice) {
	for _, l := range lab.All {
		names = append(names, setting.Option{Value: l.Name})
	}
	return names
}

// A State is a lab and its link, with all that follows from them.
type State struct {
	Lab  *lab.Lab
	Link setting.Link // as given, with refused values too, but not the lab's name
	setting.Values
	Problems []setting.Problem
}

// Open reads the hash of an address, on a page that belongs to the given lab.
func Open(hash string, page *lab.Lab) State {
	link := setting.ParseLink(hash)
	if named := lab.Named(strings.ToLower(strings.TrimSpace(link["lab"]))); named != nil {
		page = named
		delete(link, "lab")
	}
	return resolve(page, link)
}

func resolve(l *lab.Lab, link setting.Link) State {
	s := State{Lab: l, Link: link}
	s.Values, s.Problems = setting.Resolve(slices.Concat(l.Settings, PageSettings), link)
	for _, key := range s.names("lock") {
		if !slices.ContainsFunc(l.Settings, func(declared setting.Setting) bool { return declared.Key == key }) {
			s.Problems = append(s.Problems, setting.Problem{Key: "lock", Message: "Lock accepts this lab’s keys, but " + setting.Quote(key) + " is not one of them."})
		}
	}
	return s
}

// Hash writes the link, for a page that belongs to the given lab.
func (s State) Hash(page *lab.Lab) string {
	keys, link := []string{"lab"}, s.Link
	if page != s.Lab {
		link = link.With(setting.Link{"lab": s.Lab.Name})
	}
	for _, declared := range s.Settings {
		if !declared.Derived && declared.Key != "lab" {
			keys = append(keys, declared.Key)
		}
	}
	return link.InOrder(keys)
}

// With makes changes, whatever is locked.
func (s State) With(changes setting.Link) State {
	link := s.Link.With(changes)
	// Another option of a choice has settings of its own, though their keys may be the same.
	for _, declared := range s.Settings {
		choice, isChanged := changes[declared.Only.Key]
		if _, isSet := changes[declared.Key]; isChanged && !isSet && !slices.Contains(declared.Only.Options, choice) {
			delete(link, declared.Key)
		}
	}
	return resolve(s.Lab, link)
}

// Change makes changes that came from a control or a button. A place in the
// results, such as a step, that they leave out of range goes back to its default.
func (s State) Change(changes setting.Link) State {
	next := s.With(changes)
	for _, problem := range next.Problems {
		declared, _ := next.Setting(problem.Key)
		if _, isSet := changes[problem.Key]; declared.Place && !isSet && s.Given(problem.Key) {
			next = next.With(setting.Link{problem.Key: ""})
		}
	}
	return next
}

func (s State) names(key string) []string { return setting.SplitNames(s.Text(key)) }

// Allows reports whether the changes would leave every locked value as it is.
func (s State) Allows(changes setting.Link) bool {
	locked := s.names("lock")
	return len(locked) == 0 || s.With(changes).Fingerprint(locked...) == s.Fingerprint(locked...)
}

// Refuses says why the changes, which come from the user's data, cannot be made.
func (s State) Refuses(changes setting.Link) error {
	if !s.Allows(changes) {
		return errors.New("This would change a locked setting.")
	}
	next := s.With(changes)
	for key, text := range changes {
		if declared, applies := next.Setting(key); applies && text != "" {
			if _, err := declared.Kind.Parse(text); err != nil {
				return errors.New(declared.Refusal(text, err, setting.Value{}).Message)
			}
		}
	}
	return nil
}

// Locked reports whether a setting's control is fixed.
func (s State) Locked(declared setting.Setting) bool {
	return slices.ContainsFunc(s.names("lock"), func(key string) bool {
		locked, _ := s.Setting(key)
		return key == declared.Key || declared.Derived && locked.Role == declared.Role
	})
}

// Edit sets one key from text that was typed or slid to.
func (s State) Edit(key, text string) (State, *setting.Problem) {
	declared, exists := s.Setting(key)
	if !exists {
		return s, nil
	}
	changes, err := declared.Edit(text, s.Values)
	if err != nil {
		problem := declared.Refusal(text, err, s.Value(key))
		return s, &problem
	}
	if !s.Allows(changes) {
		return s, &setting.Problem{Key: key, Text: text, Message: declared.Label + " cannot change, since that would change a locked setting."}
	}
	return s.Change(changes), nil
}

// Replacing gives the changes that replace all of the lab's settings with the link's.
func (s State) Replacing(link setting.Link) setting.Link {
	changes := setting.Link{}
	for key := range s.Link {
		if !slices.ContainsFunc(PageSettings, func(p setting.Setting) bool { return p.Key == key }) {
			changes[key] = ""
		}
	}
	maps.Copy(changes, link)
	return changes
}

// unfolded lists the open sections. Until the link lists any, those that it sets a key for are open.
func (s State) unfolded(byDefault []string) []string {
	if !s.Given("open") {
		return byDefault
	}
	return slices.DeleteFunc(s.names("open"), func(key string) bool { return key == "none" })
}
