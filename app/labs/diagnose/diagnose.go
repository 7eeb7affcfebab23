// Package diagnose is the lab on judging the user’s own draws.
package diagnose

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"bayeslab/app/number"
	"bayeslab/app/panels"
	"bayeslab/app/panels/chains"
	"bayeslab/app/panels/coin"
	"bayeslab/app/setting"
	"bayeslab/app/table"
	"bayeslab/app/view"
	"bayeslab/mcmc"
	"bayeslab/mcmc/targets"
	"bayeslab/stats"
)

// An exampleRun stands in until the user brings draws. Its target is Beta(a, b).
type exampleRun struct {
	a, b, sigma float64
	starts      []float64
}

var nearStarts = []float64{0.7, 0.75, 0.8, 0.85}

var exampleRuns = setting.Variants[exampleRun]{
	{Name: "healthy", Label: "A healthy run", Of: exampleRun{41, 13, 0.14, nearStarts}},
	{Name: "far-start", Label: "A far start", Of: exampleRun{4001, 1001, 0.012, []float64{0.1, 0.3, 0.6, 0.95}}},
	{Name: "creeping", Label: "Tiny steps", Of: exampleRun{41, 13, 0.005, nearStarts}},
	{Name: "sticky", Label: "Huge steps", Of: exampleRun{41, 13, 4, nearStarts}},
}

// Lab is its settings, its examples and its view.
var Lab = &view.Lab{
	Name:     "diagnose",
	Title:    "Diagnose",
	Question: "You wrote a sampler. Did it work?",
	Settings: []setting.Setting{
		exampleRuns.Declare(setting.Setting{Key: "example", Label: "Example", Help: "Draws to show in place of your own"})[0],
		{
			Key: "own", Label: "Your own draws", Kind: setting.Switch{}, Default: "0", Place: true,
			Help: "Asks for draws, and shows no example until they are brought",
		},
		{
			Key: "burnin", Label: "Burn-in", Default: "0", Help: "Draws to discard from each chain",
			Kind: setting.Number{Max: chains.MaxDraws - 1, Whole: true, Track: setting.Counts(0, 1500)},
		},
		exactShape("alpha", "Alpha", "41", "First shape of the exact Beta; none with `own`"),
		exactShape("beta", "Beta", "13", "Its second shape"),
		{
			Key: "compare", Label: "Compare with an exact Beta", Kind: setting.Switch{},
			Help:        "On if `alpha` or `beta` is set, and otherwise off",
			DefaultFrom: func(v setting.Values) string { return strconv.FormatBool(v.Given("alpha") || v.Given("beta")) },
		},
		panels.Level, chains.Focus,
	},
	View: func(in view.Input) view.View {
		controls := view.Group("", "burnin", "compare", "alpha", "beta")
		if wantsOwnDraws(in.Values) && in.Brought == nil {
			return askForDraws(in, controls)
		}
		source, example, back := drawsFor(in), view.Group("", "example"), view.Row("")
		if source == in.Brought {
			example, back = view.Group(""), exampleButton(in)
		} else if in.Brought != nil {
			back = view.Row("", view.Button{Label: "Back to your draws", Changes: setting.Link{"example": "", "own": "1"}})
		}
		panel := []view.Block{drawsImporter(in), example, back, controls}
		if length := len(source.Chains[0]); in.Int("burnin") >= length {
			return view.View{Panel: panel, Problem: "Burn-in (burnin) accepts a whole number from 0 to " + number.Exact(float64(length-1)) +
				" here, since each chain has " + number.Counted(float64(length), "draw") + "."}
		}
		d := diagnosis{ownDraws(in, source), source}
		return view.View{Panel: panel, Parts: slices.Concat(
			[]view.Part{{Build: d.overview}},
			chains.JudgedParts(in, d.verdict, d.remedy, d.AgainstTruth),
			[]view.Part{{Key: "diagnostics", Title: "Diagnostics", Build: d.Diagnostics}})}
	},
}

func wantsOwnDraws(v setting.Values) bool { return v.On("own") && !v.Given("example") }

// exactShape has the example's value only while an example is shown.
func exactShape(key, label, forExample, help string) setting.Setting {
	kind := panels.Shape
	kind.Blank = "none"
	return setting.Setting{Key: key, Label: label, Kind: kind, Role: "posterior", Help: help, DefaultFrom: func(v setting.Values) string {
		if wantsOwnDraws(v) {
			return ""
		}
		return forExample
	}}
}

func exampleButton(in view.Input) view.Buttons {
	return view.Row("", view.Button{Label: "Show an example", Changes: setting.Link{"example": in.Text("example")}})
}

// askForDraws has no figure, so with a link that lists its figures the question stands in the panel.
func askForDraws(in view.Input, controls view.Block) view.View {
	question := view.Prose{Class: "prose", HTML: `<p data-question="draws">Bring your draws. ` +
		`They are too many for a link, so this page does not have them. Choose the file, or paste them in.</p>`}
	if in.Has("show") {
		return view.View{Panel: []view.Block{drawsImporter(in), question, exampleButton(in), controls}}
	}
	return view.View{
		Panel: []view.Block{drawsImporter(in), view.Group(""), exampleButton(in), controls},
		Parts: []view.Part{{Build: func() []view.Block { return []view.Block{question} }}},
	}
}

func drawsImporter(in view.Input) view.Importer {
	return view.Importer{
		Hint:    "One column, a column for each chain, long form with a chain column, or several CmdStan files. Draws stay out of the link.",
		Example: "chain,draw,theta\n1,1,0.52\n1,2,0.61", Several: true, Unfolded: true,
		Read: func(request table.Request, report *table.Report) (view.Imported, error) {
			d, err := table.ReadDraws(request, report)
			if err != nil {
				return view.Imported{}, err
			}
			d.Source = "Your draws: " + d.Source
			imported := view.Imported{Summary: "Your draws are in.", Draws: d, Changes: setting.Link{"own": "1", "chain": "", "example": ""}}
			isReread := in.Brought != nil && in.Brought.Source == d.Source && len(request.Answers) > 0
			for _, key := range leftBehind(in, isReread) {
				imported.Changes[key] = ""
			}
			if d.Warmup > 0 {
				imported.Changes["burnin"] = number.Plain(float64(d.Warmup))
				imported.Summary += " The burn-in is set to the warm-up that the file declares."
			}
			return imported, nil
		},
	}
}

// leftBehind lists the settings that were for the draws on show, and not for the next ones.
// Those that a link sets before any draws are chosen, or locks, are meant for whatever is brought.
func leftBehind(in view.Input, isReread bool) (keys []string) {
	switch {
	case in.Given("example"):
		keys = []string{"burnin", "alpha", "beta", "compare"}
	case in.Brought != nil && !isReread:
		keys = []string{"burnin"}
	}
	return slices.DeleteFunc(keys, func(key string) bool { return panels.IsLocked(in.Values, key) })
}

func drawsFor(in view.Input) *table.Draws {
	if in.Brought != nil && !in.Given("example") {
		return in.Brought
	}
	example := exampleRuns.Named(in.Text("example"))
	return view.Remember(in, "example", example.Name, func() *table.Draws {
		run := mcmc.Walk{Target: targets.Coin(example.Of.a, example.Of.b), Sigma: example.Of.sigma}.Run(example.Of.starts, 2000, 1, func(float64) {})
		return &table.Draws{Source: "Example draws: " + strings.ToLower(example.Label), Parameter: "theta", Chains: run.Draws.Variable(0)}
	})
}

func ownDraws(in view.Input, source *table.Draws) chains.Variable {
	d := chains.Variable{
		Input: in, Label: cmp.Or(source.Parameter, "Value"), All: source.Chains, Burnin: in.Int("burnin"),
		Source: source.Source,
	}
	if in.On("compare") && in.Has("alpha") && in.Has("beta") {
		d.Exact = coin.PriorOf(in.Values)
	}
	// Going by percentiles keeps a few wild draws from setting the scale.
	d.Reach = func() stats.Interval {
		s := d.Summary().Result
		return stats.Interval{Low: s.Percentiles[1], High: s.Percentiles[99]}.Padded(0.4).Within(stats.Interval{Low: s.Percentiles[0], High: s.Percentiles[100]}.Padded(0))
	}
	return d
}
