package setting

import (
	"encoding/hex"
	"maps"
	"net/url"
	"slices"
	"strings"
)

// A Link is the keys and values after the # of an address.
// As a change to another link, an empty value removes its key.
type Link map[string]string

// ParseLink reads key=value&key=value. It never fails: a % that starts no escape
// stands for itself, as in level=95%, and &amp; is the & of a link that was copied from HTML.
func ParseLink(hash string) Link {
	link := Link{}
	for pair := range strings.SplitSeq(strings.TrimPrefix(hash, "#"), "&") {
		if key, value, found := strings.Cut(pair, "="); found {
			key = strings.ToLower(strings.TrimSpace(unescape(key)))
			link[key[strings.LastIndex(key, ";")+1:]] = unescape(value)
		}
	}
	return link
}

func unescape(text string) string {
	pieces := strings.Split(strings.ReplaceAll(text, "+", " "), "%")
	for i, piece := range pieces[1:] {
		if code, err := hex.DecodeString(piece[:min(2, len(piece))]); err == nil && len(code) == 1 {
			pieces[i+1] = string(code) + piece[2:]
		} else {
			pieces[i+1] = "%" + piece
		}
	}
	return strings.ToValidUTF8(strings.Join(pieces, ""), "\ufffd")
}

var readable = strings.NewReplacer("+", "%20", "%2F", "/", "%2C", ",")

// String writes the link with its keys in alphabetical order.
func (l Link) String() string { return l.InOrder(slices.Sorted(maps.Keys(l))) }

// InOrder writes those of the keys that the link has.
func (l Link) InOrder(keys []string) string {
	var pairs []string
	for _, key := range keys {
		if value, has := l[key]; has {
			pairs = append(pairs, url.QueryEscape(key)+"="+readable.Replace(url.QueryEscape(value)))
		}
	}
	return strings.Join(pairs, "&")
}

// With is a copy of the link with the changes made.
func (l Link) With(changes Link) Link {
	changed := make(Link, len(l)+len(changes))
	maps.Copy(changed, l)
	for key, value := range changes {
		changed[key] = value
		if value == "" {
			delete(changed, key)
		}
	}
	return changed
}

// ChangesTo gives the changes that turn the link into another.
func (l Link) ChangesTo(other Link) Link {
	changes := Link{}
	for _, link := range []Link{l, other} {
		for key := range link {
			if l[key] != other[key] {
				changes[key] = other[key]
			}
		}
	}
	return changes
}

// Where is the part of the link whose keys pass the test.
func (l Link) Where(test func(key string) bool) Link {
	part := Link{}
	for key, value := range l {
		if test(key) {
			part[key] = value
		}
	}
	return part
}
