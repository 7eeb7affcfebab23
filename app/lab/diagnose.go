package lab

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/plot"
	"bayeslab/app/setting"
	"bayeslab/app/table"
	"bayeslab/app/view"
	"bayeslab/mcmc"
	"bayeslab/mcmc/diag"
)

// An exampleRun stands in until the user brings draws. Its target is Beta(a, b).
type exampleRun struct {
	a, b, sigma float64
	starts      []float64
}

var nearStarts = []float64{0.7, 0.75, 0.8, 0.85}

var exampleRuns = variants[exampleRun]{
	{name: "healthy", label: "A healthy run", of: exampleRun{41, 13, 0.14, nearStarts}},
	{name: "far-start", label: "A far start", of: exampleRun{4001, 1001, 0.012, []float64{0.1, 0.3, 0.6, 0.95}}},
	{name: "creeping", label: "Tiny steps", of: exampleRun{41, 13, 0.005, nearStarts}},
	{name: "sticky", label: "Huge steps", of: exampleRun{41, 13, 4, nearStarts}},
}

var diagnose = &Lab{
	Name:     "diagnose",
	Title:    "Diagnose",
	Question: "You wrote a sampler. Did it work?",
	Settings: []setting.Setting{
		exampleRuns.declare(setting.Setting{Key: "example", Label: "Example", Help: "Draws to show in place of your own"})[0],
		{
			Key: "burnin", Label: "Burn-in", Default: "0", Help: "Draws to discard from each chain",
			Kind: setting.Number{Max: maxDraws - 1, Whole: true, Track: setting.Counts(0, 1500)},
		},
		{Key: "alpha", Label: "Alpha", Kind: shape, Default: "41", Role: "posterior", Help: "First shape of the exact Beta"},
		{Key: "beta", Label: "Beta", Kind: shape, Default: "13", Role: "posterior", Help: "Its second shape"},
		{
			Key: "compare", Label: "Compare with an exact Beta", Kind: setting.Switch{},
			Help:        "On if `alpha` or `beta` is set, and otherwise off",
			DefaultFrom: func(v setting.Values) string { return strconv.FormatBool(v.Given("alpha") || v.Given("beta")) },
		},
		level, chainFocus,
	},
	View: func(in view.Input) view.View {
		source, example, back := drawsFor(in), view.Group("", "example"), view.Row("")
		if source == in.Brought {
			example, back = view.Group(""), view.Row("", view.Button{Label: "Show an example", Changes: setting.Link{"example": in.Text("example")}})
		} else if in.Brought != nil {
			back = view.Row("", view.Button{Label: "Back to your draws", Changes: setting.Link{"example": ""}})
		}
		panel := []view.Block{drawsImporter, example, back, view.Group("", "burnin", "compare", "alpha", "beta")}
		if length := len(source.Chains[0]); in.Int("burnin") >= length {
			return view.View{Panel: panel, Problem: "Burn-in (burnin) accepts a whole number from 0 to " + number.Exact(float64(length-1)) +
				" here, since each chain has " + number.Of(float64(length), "draw") + "."}
		}
		d := ownDraws(in, source)
		return view.View{Panel: panel, Parts: []view.Part{
			{Build: func() []view.Block {
				return []view.Block{
					view.Figure{Name: "posterior", Title: source.Source, Height: 250, Make: func() (chart.Chart, markup.HTML) {
						return d.histograms("Exact " + betaName(priorOf(in.Values))), markup.F("{} of {}, after the burn-in. Their histograms should agree.",
							number.Of(float64(len(d.all)), "chain"), number.Of(float64(len(d.all[0])-d.burnin), "draw"))
					}},
					d.trace("trace", 180),
				}
			}},
			{Key: "verdict", Build: func() []view.Block { return ownVerdict(d, source) }},
			{Key: "diagnostics", Title: "Diagnostics", Build: d.diagnostics},
		}}
	},
}

var drawsImporter = view.Importer{
	Hint:    "One column, a column for each chain, long form with a chain column, or several CmdStan files. Draws stay out of the link.",
	Example: "chain,draw,theta\n1,1,0.52\n1,2,0.61", Several: true, Unfolded: true,
	Read: func(request table.Request, report *table.Report) (view.Imported, error) {
		d, err := table.ReadDraws(request, report)
		if err != nil {
			return view.Imported{}, err
		}
		imported := view.Imported{Summary: "Your draws are in.", Draws: d, Changes: setting.Link{"chain": "", "example": ""}}
		if d.Warmup > 0 {
			imported.Changes["burnin"] = number.Plain(float64(d.Warmup))
			imported.Summary += " The burn-in is set to the warm-up that the file declares."
		}
		d.Source = "Your draws: " + d.Source
		return imported, nil
	},
}

func drawsFor(in view.Input) *table.Draws {
	if in.Brought != nil && !in.Given("example") {
		return in.Brought
	}
	example := exampleRuns.named(in.Text("example"))
	return view.Remember(in, "example", example.name, func() *table.Draws {
		run := mcmc.Metropolis{Target: mcmc.BetaTarget(example.of.a, example.of.b), Sigma: example.of.sigma}.Run(example.of.starts, 2000, 1, func(float64) {})
		return &table.Draws{Source: "Example draws: " + strings.ToLower(example.label), Parameter: "theta", Chains: run.Draws}
	})
}

func ownDraws(in view.Input, source *table.Draws) draws {
	d := draws{
		Input: in, label: cmp.Or(source.Parameter, "Value"), all: source.Chains, burnin: in.Int("burnin"),
		fingerprint: source.Source,
	}
	if in.On("compare") {
		d.exact = priorOf(in.Values)
	}
	// Going by percentiles keeps a few wild draws from setting the scale.
	d.reach = func() plot.Range {
		s := d.summary().result
		return plot.Range{Low: s.Percentiles[1], High: s.Percentiles[99]}.Padded(0.4).Within(plot.Range{Low: s.Percentiles[0], High: s.Percentiles[100]}.Padded(0))
	}
	return d
}

func ownVerdict(d draws, source *table.Draws) []view.Block {
	// Gibbs and Hamiltonian samplers move at every step, which is a fault only if they also creep.
	const creeping = 0.9
	e := d.evidence(diag.RandomWalkRates)
	if !(e.LagOne > creeping) {
		e.HealthyRates.High = 1
	}
	for _, at := range source.Divergent {
		if at >= d.burnin {
			e.Divergences++
		}
	}
	remedy, advice := view.Button{}, ""
	switch e.Finding() {
	case diag.Stuck:
		advice = "Check that your sampler starts where the density is positive and works in logs. Then shrink its steps."
	case diag.Diverged:
		advice = "Lower the step size (raise adapt_delta in Stan), or write the model in a non-centred form."
	case diag.SmallSteps:
		advice = "Make your proposal wider, until a little under half of its steps are accepted."
	case diag.LargeSteps:
		advice = "Make your proposal narrower, until a little under half of its steps are accepted."
	case diag.Unsettled, diag.Disagree:
		advice = "If a longer burn-in does not help, run for longer, or look for a second hump."
		if half := len(d.all[0]) / 2; d.burnin < half {
			remedy = view.Button{Label: "Discard the first half", Changes: setting.Link{"burnin": number.Plain(float64(half))}}
		}
	case diag.MissedMass:
		advice = "Check your log density, and that a rejected step records the old value again."
	case diag.TooShort:
		advice = "Run your sampler for longer."
	case diag.NoProblems:
	}
	return slices.Concat(verdictOn(e, remedy), []view.Block{view.Text("{}", advice)}, d.againstTruth())
}
