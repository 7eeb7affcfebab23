// Package reftest holds what tests against reference tables have in common.
package reftest

import (
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"testing"
)

// Load reads a JSON table from the testdata folder.
func Load[Table any](t testing.TB, name string) Table {
	t.Helper()
	var table Table
	content, err := os.ReadFile(filepath.Join("testdata", name))
	if err == nil {
		err = json.Unmarshal(content, &table)
	}
	if err != nil {
		t.Fatal(err)
	}
	return table
}

// A Reporter is a test of either the standard or the property kind.
type Reporter interface {
	Helper()
	Errorf(format string, args ...any)
}

// Near fails the test unless got is within the tolerance of want.
// NaN, which stands for "no answer", matches only itself.
func Near(t Reporter, what string, got, want, tolerance float64) {
	t.Helper()
	if got != want && !(math.Abs(got-want) <= tolerance) && (!math.IsNaN(got) || !math.IsNaN(want)) {
		t.Errorf("%s = %.17g, want %.17g within %.2g", what, got, want, tolerance)
	}
}

// Relative is Near with a tolerance that is a share of want.
func Relative(t Reporter, what string, got, want, share float64) {
	t.Helper()
	Near(t, what, got, want, share*math.Abs(want)+1e-250)
}

// Log compares logarithms, to 1e-9 of max(1, |want|).
func Log(t Reporter, what string, got, want float64) {
	t.Helper()
	Near(t, what, got, want, 1e-9*max(1, math.Abs(want)))
}

// OrNaN reads a number that a table may give as null.
func OrNaN(x *float64) float64 {
	if x == nil {
		return math.NaN()
	}
	return *x
}
