// Package labtest opens labs for their tests.
package labtest

import (
	"math"
	"testing"

	"bayeslab/app/labs"
	"bayeslab/app/session"
	"bayeslab/stats/reftest"
)

// Desktop is the room for figures on a laptop.
var Desktop = session.Screen{Width: 824, MainHeight: 400}

// Open reads a link that names its lab, such as lab=ab&level=0.9.
func Open(link string) session.State { return session.Open(link, labs.Home) }

// Page builds the page of a link.
func Page(link string) *session.Page { return session.Build(Open(link), Desktop) }

// None is the wanted value of a number that has no answer.
var None = math.NaN()

// Wants are values by the names of a page's numbers.
type Wants map[string]float64

// Expect checks some of the numbers on the page of a link.
func Expect(t *testing.T, link string, tolerance float64, wants Wants) {
	t.Helper()
	numbers := Page(link).Numbers()
	for name, want := range wants {
		got, exists := numbers[name]
		if !exists {
			t.Errorf("%s has no %s", link, name)
			continue
		}
		if !got.HasAnswer() {
			got.Value = None
		}
		reftest.Near(t, link+" "+name, got.Value, want, tolerance)
	}
}
