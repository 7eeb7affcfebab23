// Package lab holds the labs. Each is a pure function from settings to a view.
package lab

import (
	"slices"

	"bayeslab/app/setting"
	"bayeslab/app/view"
)

// A Lab asks one question and answers it for any settings.
type Lab struct {
	Name     string // in links and file names
	Title    string
	Question string
	Settings []setting.Setting
	Examples []Example
	View     func(view.Input) view.View
	// ForOwnData, if set, gives the changes that part an example's prior and wording from data that the user
	// has just typed or brought. The session leaves out any change to a key that is locked.
	ForOwnData func(v setting.Values, chosen Chosen) setting.Link
}

// Chosen reports whether the user set any of the keys, as opposed to a default, an example or a lesson.
type Chosen func(keys ...string) bool

// An Example is a whole set of settings, written as a link.
type Example struct{ Label, Link string }

// All lists the labs in the order of the course.
var All = []*Lab{bayes, update, intervals, ab, families, metropolis, priors, samplers, diagnose, practiceLab}

// Home is the lab that the site opens on.
var Home = update

// Named finds a lab, or returns nil.
func Named(name string) *Lab {
	if at := slices.IndexFunc(All, func(l *Lab) bool { return l.Name == name }); at >= 0 {
		return All[at]
	}
	return nil
}
