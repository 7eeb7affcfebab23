package chains

import (
	"bayeslab/app/setting"
	"bayeslab/app/view"
	"bayeslab/mcmc/diag"
	"bayeslab/mcmc/draws"
	"bayeslab/stats"
)

// A Source says where one variable's draws come from, at any settings.
// Make each one once, at package level: what is worked out from its draws is remembered under its address.
type Source struct {
	// Draws gives the whole run, burn-in included. It is called often, so it should remember the run.
	Draws   func(view.Input) draws.Array
	Index   int // of the variable in that array
	Support stats.Interval
	Label   func(view.Input) string // on axes
	// Exact gives the true distribution, or nil where that is unknown.
	Exact func(view.Input) stats.Distribution
}

// A Variable is a source's draws at one set of settings, and the figures and numbers about them.
type Variable struct {
	view.Input
	Name    string // in files
	Label   string // on axes
	Support stats.Interval
	All     [][]float64 // by chain, burn-in included
	Burnin  int
	Exact   stats.Distribution // nil where the truth is unknown

	source *Source
}

// At makes the draws for some settings.
func (s *Source) At(in view.Input) Variable {
	array := s.Draws(in)
	return Variable{
		Input: in, Name: array.Names[s.Index], Label: s.Label(in), Support: s.Support,
		All: array.Variable(s.Index), Burnin: in.Int("burnin"), Exact: s.Exact(in), source: s,
	}
}

func (s *Source) kept(in view.Input) [][]float64 {
	return s.Draws(in).After(in.Int("burnin")).Variable(s.Index)
}

func (v Variable) kept() [][]float64 { return v.source.kept(v.Input) }

var summaryOf = view.RememberedFor(func(in view.Input, source *Source) Timed[diag.Summary] {
	all, kept := source.Draws(in), source.kept(in)
	view.MakeRoom(all.Chains() * all.Len())
	in.Reserve(diag.BytesPerDraw * len(kept) * len(kept[0]))
	return Timing(in, func() diag.Summary {
		return diag.Summarise(kept, in.Number("level"), in.Stage("Diagnosing", 0.2, 1))
	})
})

// Summary describes the draws after the burn-in.
func (v Variable) Summary() diag.Summary { return summaryOf(v.Input, v.source).Result }

// Evidence is what a verdict on the draws rests on.
func (v Variable) Evidence(healthyRates stats.Interval) diag.Evidence {
	return diag.Evidence{Summary: v.source.Summary(v.Input), HealthyRates: healthyRates, Exact: v.Exact}
}

// Summary leaves out the interval, which is all that the level affects,
// so a search for a remedy need not run again when the level changes.
func (s *Source) Summary(in view.Input) diag.Summary {
	in.Values = unwatched(in.Values, "level")
	summary := summaryOf(in, s).Result
	summary.Interval = stats.Interval{}
	return summary
}

// unwatched hides the reading of one key from whatever computation is being remembered.
func unwatched(values setting.Values, hidden string) setting.Values {
	return values.Watched(func(key string) {
		if key != hidden {
			values.Value(key)
		}
	})
}
