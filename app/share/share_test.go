package share

import (
	"strings"
	"testing"
)

func TestSnippetsTitleTheirFrame(t *testing.T) {
	embed := Embed{Address: "https://example.org/ab.html#a=1/10&embed=1", Title: "Bayes Lab: Which?", Height: 560}
	for _, host := range Hosts {
		wants := []string{`title="Bayes Lab: Which?"`, `allow="clipboard-write"`}
		if host.Name == "myst" { // its directive takes no other attributes
			wants = []string{"\n:title: Bayes Lab: Which?\n"}
		}
		for _, want := range wants {
			if snippet := host.Snippet(embed); !strings.Contains(snippet, want) {
				t.Errorf("the snippet for %s lacks %q:\n%s", host.Label, want, snippet)
			}
		}
	}
}

func TestDraftGivesWayOnlyToANewLink(t *testing.T) {
	draft := Draft{}
	draft.Enter("prompt", "Typed", "Old")
	draft.Enter("lock", "", "heads")
	for _, c := range []struct{ key, linked, want string }{
		{"prompt", "Old", "Typed"},
		{"prompt", "", "Typed"},
		{"prompt", "New", "New"},
		{"lock", "heads", ""},
		{"show", "posterior", "posterior"},
	} {
		if got := draft.Text(c.key, c.linked); got != c.want {
			t.Errorf("%s with %q in the link is %q, want %q", c.key, c.linked, got, c.want)
		}
	}
}
