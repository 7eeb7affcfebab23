package session

import (
	"maps"
	"strings"

	"bayeslab/app/setting"
)

// A memory is the links that a visit keeps out of sight, by name: each lab as it was left,
// the options that are not being looked at, and the values that came from examples.
type memory map[string]setting.Link

// with is a copy of the memory in which the name holds the link.
func (m memory) with(name string, link setting.Link) memory {
	changed := make(memory, len(m)+1)
	maps.Copy(changed, m)
	changed[name] = link
	if len(link) == 0 {
		delete(changed, name)
	}
	return changed
}

// without is a copy of the memory with nothing of one lab's.
func (m memory) without(lab string) memory {
	rest := maps.Clone(m)
	maps.DeleteFunc(rest, func(name string, _ setting.Link) bool { return strings.HasPrefix(name, lab+" ") })
	return rest
}

// Memory writes out what the state keeps besides its link, so that it can outlast a reload.
func (s State) Memory() string {
	all := setting.Link{}
	for name, link := range s.memory {
		all[name] = link.String()
	}
	return all.String()
}

// Recall is the state from which to Open an address, after a reload.
func Recall(text string) State {
	s := State{memory: memory{}}
	for name, link := range setting.ParseLink(text) {
		s.memory[name] = setting.ParseLink(link)
	}
	return s
}
