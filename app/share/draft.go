package share

// A Draft is what an instructor has entered for one lab, such as a question and locks.
// Where nothing has been entered, the lab's link speaks.
type Draft map[string]entry

type entry struct {
	text     string
	replaces string // what the link said at the time
}

// Enter keeps text for a key, for which the link now says linked.
func (d Draft) Enter(key, text, linked string) { d[key] = entry{text, linked} }

// Text is what was entered for a key, unless the link has since come to say something new.
func (d Draft) Text(key, linked string) string {
	if entered, exists := d[key]; exists && (linked == "" || linked == entered.replaces) {
		return entered.text
	}
	return linked
}
