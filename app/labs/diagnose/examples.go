package diagnose

import (
	"strings"

	"bayeslab/app/setting"
	"bayeslab/app/view"
	"bayeslab/mcmc"
	"bayeslab/mcmc/draws"
	"bayeslab/mcmc/targets"
)

// An exampleRun stands in until the user brings draws. Its target is Beta(a, b).
type exampleRun struct {
	a, b, sigma float64
	starts      []float64
}

var (
	nearStarts = []float64{0.7, 0.75, 0.8, 0.85}
	farStarts  = []float64{0.1, 0.3, 0.6, 0.95}
)

var exampleRuns = setting.Variants[exampleRun]{
	{Name: "healthy", Label: "A healthy run", Of: exampleRun{41, 13, 0.14, nearStarts}},
	{Name: "far-start", Label: "A far start", Of: exampleRun{4001, 1001, 0.012, farStarts}},
	{Name: "creeping", Label: "Tiny steps", Of: exampleRun{41, 13, 0.005, nearStarts}},
	{Name: "sticky", Label: "Huge steps", Of: exampleRun{41, 13, 4, nearStarts}},
}

var exampleChoice = exampleRuns.Declare(setting.Setting{
	Key: "example", Label: "Example", Help: "Draws to show in place of your own",
})[0]

var exampleFile = view.Remembered(func(in view.Input) *draws.File {
	const length, seed = 2000, 1
	example := exampleRuns.Named(in.Text("example"))
	kernel := mcmc.Walk{Target: targets.Coin(example.Of.a, example.Of.b), Sigma: example.Of.sigma}
	run := kernel.Run(example.Of.starts, length, seed, func(float64) {})
	return &draws.File{Array: run.Draws, Source: "Example draws: " + strings.ToLower(example.Label)}
})
