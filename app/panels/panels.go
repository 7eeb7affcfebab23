// Package panels holds small pieces that several labs show. Its folders hold the larger ones.
package panels

import "bayeslab/app/setting"

// Kinds of number that several labs have.
var (
	// Shape is a shape parameter, as of a beta or a gamma.
	Shape = setting.Number{Min: 0.01, Max: setting.MaxCount, Track: setting.Log(0.1, 200)}
	// Share runs from 0 to 1.
	Share = setting.Number{Max: 1, Track: setting.Linear(0, 1, 0.005)}
	// InnerShare leaves out 0 and 1.
	InnerShare = setting.Number{Max: 1, Open: true, Track: setting.Linear(0.005, 0.995, 0.005)}
)

// Level is the setting for the mass of intervals.
var Level = setting.Setting{
	Key: "level", Label: "Level", Default: "0.95", Role: "posterior", Shared: "level", Help: "Level of the intervals",
	Kind: setting.Number{Min: 0.5, Max: 0.999, Track: append(setting.Linear(0.5, 0.99, 0.002), 0.995, 0.999)},
}

// Seed is the setting from which all of a lab's random numbers follow.
var Seed = setting.Setting{
	Key: "seed", Label: "Seed", Default: "1", Kind: setting.Count(100), Help: "Picks the random numbers",
}
