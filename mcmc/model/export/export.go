// Package export writes a checked model as a Stan program and as PyMC code, with one file of data that both read.
//
// The statements are first turned into a plan, which has only what the two languages share: vectors, arrays of
// positions, and safe names. Each language then prints that.
package export

import "bayeslab/mcmc/model"

// The names under which the files are to be saved.
const (
	StanFile = "model.stan"
	PyMCFile = "model.py"
	DataFile = "data.json"
)

// An Export is a model, ready to be written.
type Export struct{ plan *plan }

// New does no work for each row, so it is quick whatever the table.
func New(m *model.Model) Export { return Export{newPlan(m)} }

// HasData reports whether the programs read a file of data.
func (e Export) HasData() bool { return e.plan.Rows != nil }

// A Refusal is a sentence that says why a language cannot take a model.
type Refusal string

func (r Refusal) Error() string { return string(r) }
