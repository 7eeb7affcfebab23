package course

import (
	"regexp"
	"slices"
	"testing"

	"bayeslab/app/labs"
)

func TestPagesTurnInTheOrderOfTheCourse(t *testing.T) {
	docs, order := load(t), []string{"contents"}
	for _, l := range labs.All {
		order = append(order, l.Name)
	}
	order = append(order, "contents")
	turn := regexp.MustCompile(`<a href="(\w+)\.html">(?:← Previous: [^<]+|Contents)</a>` +
		`<a href="(\w+)\.html">(?:Next: [^<]+|Contents)</a></nav>`)
	for i, l := range labs.All {
		got, want := turn.FindStringSubmatch(string(docs[l.Name].HTML)), []string{order[i], order[i+2]}
		if got == nil || !slices.Equal(got[1:], want) {
			t.Errorf("%s turns to %q, want %q", l.Name, got, want)
		}
	}
}
