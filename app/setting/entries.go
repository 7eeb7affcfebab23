package setting

import (
	"errors"
	"maps"
	"net/url"
	"slices"
	"strings"
)

// Entries are texts under names that only the user's data decide: "age:40,sex:male".
// A backslash goes before a comma, colon or backslash that belongs to a name or a text.
// Each entry has a control of its own, under its EntryKey.
type Entries struct{}

// Parse puts the entries in order of name.
func (Entries) Parse(text string) (Value, error) {
	entries, err := readEntries(text)
	return Value{Text: WriteEntries(entries)}, err
}

// Accepts gives the form.
func (Entries) Accepts() string { return "name:value pairs with commas between them" }

func readEntries(text string) (map[string]string, error) {
	entries := map[string]string{}
	for strings.TrimSpace(text) != "" {
		var entry string
		entry, text, _ = cutUnescaped(text, ',')
		name, value, hasColon := cutUnescaped(entry, ':')
		if !hasColon {
			return nil, errors.New("has no colon in " + Quote(entry))
		}
		entries[entryUnescaper.Replace(name)] = entryUnescaper.Replace(value)
	}
	return entries, nil
}

var (
	entryEscaper   = strings.NewReplacer(`\`, `\\`, `,`, `\,`, `:`, `\:`)
	entryUnescaper = strings.NewReplacer(`\\`, `\`, `\,`, `,`, `\:`, `:`)
)

func cutUnescaped(text string, separator byte) (before, after string, found bool) {
	for at := 0; at < len(text); at++ {
		switch text[at] {
		case '\\':
			at++
		case separator:
			return text[:at], text[at+1:], true
		}
	}
	return text, "", false
}

// WriteEntries gives the text of some entries. It leaves out those that are empty.
func WriteEntries(entries map[string]string) string {
	var pairs []string
	for _, name := range slices.Sorted(maps.Keys(entries)) {
		if entries[name] != "" {
			pairs = append(pairs, entryEscaper.Replace(name)+":"+entryEscaper.Replace(entries[name]))
		}
	}
	return strings.Join(pairs, ",")
}

// Entries reads a setting of that kind.
func (v Values) Entries(key string) map[string]string {
	entries, _ := readEntries(v.Text(key))
	return entries
}

// EntryKey is the key of the control for one entry. It is never in a link.
func EntryKey(key, name string) string { return key + ":" + url.QueryEscape(name) }

// SplitEntryKey undoes EntryKey.
func SplitEntryKey(entryKey string) (key, name string, isEntry bool) {
	key, name, isEntry = strings.Cut(entryKey, ":")
	if isEntry {
		name = unescape(name)
	}
	return key, name, isEntry
}

// entry is the setting that reads and writes one entry.
func (v Values) entry(key, name string) (Setting, bool) {
	whole, _ := v.Setting(key)
	_, hasEntries := whole.Kind.(Entries)
	write := func(v Values, value Value) (Link, error) {
		entries := v.Entries(key)
		entries[name] = value.Text
		return Link{key: padded(WriteEntries(entries))}, nil // the key stays, and so does a part that it unfolds
	}
	return Setting{Key: EntryKey(key, name), Label: name, Kind: Entry{}, Derived: true, Writes: write}, hasEntries
}

// Entry is the text of one of some Entries. Whoever reads it says what is wrong with it.
type Entry struct{}

// Parse refuses nothing.
func (Entry) Parse(text string) (Value, error) { return Value{Text: text}, nil }

// Accepts gives the form.
func (Entry) Accepts() string { return "any text" }
