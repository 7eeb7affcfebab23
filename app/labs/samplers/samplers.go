// Package samplers is the lab on four samplers of two parameters.
package samplers

import (
	"math"
	"slices"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/panels"
	"bayeslab/app/panels/chains"
	"bayeslab/app/panels/code"
	"bayeslab/app/setting"
	"bayeslab/app/view"
	"bayeslab/mcmc/diag"
	"bayeslab/mcmc/draws"
	"bayeslab/mcmc/plane"
	"bayeslab/stats"
)

// maxPlaneDraws is tighter than for one parameter, since a draw may take hundreds of gradients.
const maxPlaneDraws = 200_000

// A model is a target with two parameters.
type model struct {
	story, xLabel, yLabel string
	// target gives the density, or else says why the settings make none.
	target     func(setting.Values) (target plane.Target, problem string)
	logDensity code.Program // the body of a function of x and y
	importer   *view.Importer
	rowsKey    string // the list with an entry for each row of the data, if there are data
	// data, if set, shows the fit against the data.
	data func(s sampling) []view.Block
}

var modelList = setting.Variants[model]{dose, robust, correlated, banana, funnel, twoModes}

type sampler struct {
	short  string // a name that fits beside a chart on a phone
	kernel plane.Kernel
	rates  stats.Interval // healthy shares of steps that move
	story  string
}

var stepSizeRange = setting.Number{Min: 1e-9, Max: 1e6, Blank: "auto", Track: setting.Log(0.01, 10)}

var leapfrogs = setting.Setting{
	Key: "leapfrogs", Label: "Leapfrogs", Help: "Steps along each path; chosen to suit the step size, if left out",
	Kind: setting.Number{Min: 1, Max: 500, Whole: true, Blank: "auto", Track: setting.Counts(1, 60)},
}

var samplerList = setting.Variants[sampler]{
	{Name: "metropolis", Label: "Random-walk Metropolis", Settings: nil, Of: sampler{
		"Metropolis", plane.Metropolis, stats.Interval{Low: 0.1, High: 0.8}, "Proposes a random step in both parameters at once.",
	}},
	{Name: "gibbs", Label: "Metropolis-within-Gibbs", Settings: nil, Of: sampler{
		"Gibbs", plane.Gibbs, stats.Interval{Low: 0.15, High: 0.8}, "Takes a Metropolis step in each parameter in turn.",
	}},
	{Name: "hmc", Label: "Hamiltonian (HMC)", Settings: []setting.Setting{leapfrogs}, Of: sampler{
		"HMC", plane.HMC, stats.Interval{Low: 0.4, High: 1}, "Kicks the point, and lets it glide along the gradient.",
	}},
	{Name: "nuts", Label: "No-U-turn (NUTS)", Settings: nil, Of: sampler{
		"NUTS", plane.NUTS, stats.Interval{Low: 0.4, High: 1}, "Glides until its path would turn back.",
	}},
}

// Lab is its settings, its examples and its view.
var Lab = &view.Lab{
	Name:     "samplers",
	Title:    "Samplers",
	Question: "With two unknowns, which sampler explores best?",
	Settings: slices.Concat(
		modelList.Declare(setting.Setting{Key: "target", Label: "Target"}),
		samplerList.Declare(setting.Setting{Key: "sampler", Label: "Sampler"}),
		[]setting.Setting{{
			Key: "step-size", Label: "Step size", Role: "data", Help: "In the parameters’ units; tuned during the burn-in, if left out",
			Kind: stepSizeRange,
		}},
		chains.Settings(maxPlaneDraws, "5000", 5), []setting.Setting{panels.Level}),
	Examples: []view.Example{
		{Label: "Dose and response by HMC", Link: "sampler=hmc"},
		{Label: "An outlier", Link: "target=robust&sampler=nuts"},
		{Label: "Metropolis misses a mode", Link: "target=two-modes&gap=12&step-size=1.5"},
		{Label: "Gibbs crawls along a ridge", Link: "target=correlated&rho=0.999&sampler=gibbs"},
		{Label: "HMC flies off a banana", Link: "target=banana&sampler=hmc&step-size=0.4&leapfrogs=15"},
		{Label: "NUTS in the funnel", Link: "target=funnel&sampler=nuts"},
	},
	DrawsVary: true,
	View: func(in view.Input) view.View {
		s := sampling{Input: in, model: modelList.Named(in.Text("target")), sampler: samplerList.Named(in.Text("sampler"))}
		v := view.View{Panel: s.controls()}
		if s.target, v.Problem = s.model.Of.target(in.Values); v.Problem != "" {
			return v
		}
		v.Parts = slices.Concat([]view.Part{{Build: s.overview}}, chains.JudgedParts(in, s.verdict, s.remedy, s.estimates), []view.Part{
			{Key: "steps", Title: "Step through the sampler", OpenFor: "step", Build: s.steps},
			{Key: "race", Title: "Race all four", Build: s.race},
			code.Part(in, s.code),
		})
		return v
	},
}

// sampling is the samplers lab at one set of settings.
type sampling struct {
	view.Input
	model   setting.Variant[model]
	sampler setting.Variant[sampler]
	target  plane.Target
}

func (s sampling) controls() []view.Block {
	blocks := []view.Block{
		view.Group("", "sampler"), view.Note("{}", s.sampler.Of.story), view.Group("", append([]string{"step-size"}, s.sampler.Keys("")...)...),
		view.Group("", "target"), view.Note("{}", s.model.Of.story), view.Group("", s.model.Keys("")...),
	}
	if s.model.Of.importer != nil {
		blocks = append(blocks, *s.model.Of.importer)
	}
	return append(blocks, view.Fold{Key: "chains", Title: "Chains, draws and seed", Blocks: []view.Block{view.Group("", "chains", "draws", "burnin", "seed", "level")}})
}

func (s sampling) modelFingerprint() string {
	return s.Fingerprint(append(s.model.Stored(), "target")...)
}

func (s sampling) fingerprint() string {
	return s.modelFingerprint() + s.Fingerprint("sampler", "step-size", "leapfrogs", "chains", "draws", "burnin", "seed")
}

func (s sampling) plan() *plane.Plan {
	plan := &plane.Plan{Target: s.target, Kernel: s.sampler.Of.kernel, Chains: s.Int("chains"), Draws: s.Int("draws"), Burnin: s.Int("burnin"), Seed: s.Int("seed")}
	if s.Has("step-size") {
		plan.StepSize = s.Number("step-size")
	}
	if s.Has("leapfrogs") {
		plan.Leapfrogs = s.Int("leapfrogs")
	}
	return plan
}

func (s sampling) run() chains.Timed[plane.Run] {
	return view.Remember(s.Input, "run", s.fingerprint(), func() chains.Timed[plane.Run] {
		view.MakeRoom(2 * s.Int("chains") * s.Int("draws"))
		return chains.Timing(s.Input, func() plane.Run { return s.plan().Run(s.Stage("Sampling", 0, 1)) })
	})
}

func (s sampling) marginals() [2]*stats.Tabulated {
	return view.Remember(s.Input, "marginals", s.modelFingerprint(), func() [2]*stats.Tabulated {
		return [2]*stats.Tabulated{s.target.Joint().Marginal(s.Pause), s.target.Joint().Swapped().Marginal(s.Pause)}
	})
}

// samplingAt is for settings that make a target.
func samplingAt(in view.Input) sampling {
	s := sampling{Input: in, model: modelList.Named(in.Text("target")), sampler: samplerList.Named(in.Text("sampler"))}
	s.target, _ = s.model.Of.target(in.Values)
	return s
}

func (s sampling) parameters() [2]chains.Variable {
	return [2]chains.Variable{sourceX.At(s.Input), sourceY.At(s.Input)}
}

var sourceX, sourceY *chains.Source

func init() {
	sourceX = &chains.Source{
		Draws: func(in view.Input) draws.Array { return draws.Of("x", samplingAt(in).run().Result.X) },
		Label: func(in view.Input) string { return samplingAt(in).model.Of.xLabel },
		Exact: func(in view.Input) stats.Distribution { return samplingAt(in).marginals()[0] },
	}
	sourceY = &chains.Source{
		Draws: func(in view.Input) draws.Array { return draws.Of("y", samplingAt(in).run().Result.Y) },
		Label: func(in view.Input) string { return samplingAt(in).model.Of.yLabel },
		Exact: func(in view.Input) stats.Distribution { return samplingAt(in).marginals()[1] },
	}
}

// outcome adds what the sampler knows to the evidence from each parameter's draws.
func (k sampler) outcome(evidence [2]diag.Evidence, divergences int) chains.Outcome {
	for i := range evidence {
		evidence[i].HealthyRates, evidence[i].Divergences = k.rates, divergences
	}
	return evidence[:]
}

// judge takes the graver of the two parameters' findings.
func (k sampler) judge(evidence [2]diag.Evidence, divergences int) diag.Evidence {
	return k.outcome(evidence, divergences).Worst()
}

func (s sampling) outcome() chains.Outcome {
	parameters := s.parameters()
	evidence := [2]diag.Evidence{parameters[0].Evidence(stats.Interval{}), parameters[1].Evidence(stats.Interval{})}
	return s.sampler.Of.outcome(evidence, len(s.run().Result.Divergences))
}

func (s sampling) verdict() []view.Block {
	return []view.Block{chains.VerdictOn(s.outcome().Worst(), samplerAdvice, "")}
}

func (s sampling) estimates() []view.Block {
	run, parameters := s.run(), s.parameters()
	divergences := float64(len(run.Result.Divergences))
	var rows [][]any
	var figures []view.Block
	for _, d := range parameters {
		summary := d.Summary()
		rows = append(rows, []any{
			d.Label, d.Named("mean-"+d.Name, summary.Mean), d.Named("exact-mean-"+d.Name, d.Exact.Mean()),
			chains.MCSE("mcse-"+d.Name, summary),
			panels.ShortData("sd-"+d.Name, summary.SD, "one draw"), panels.ShortData("exact-sd-"+d.Name, d.Exact.SD()),
			chains.Rhat("rhat-"+d.Name, summary), chains.ESS("ess-bulk-"+d.Name, summary.BulkESS, summary),
		})
		trace := d.Trace("trace-"+d.Name, 170)
		trace.Half, trace.Title = true, "Trace of "+d.Name
		figures = append(figures, view.Figure{Name: "marginal-" + d.Name, Title: "Marginal of " + d.Name, Height: 170, Half: true, Make: func() (chart.Chart, markup.HTML) {
			density := d.Histograms("Exact")
			density.Curves[0].Bulk = chart.TamedCurveOf("", "", d.Exact).Bulk
			return density, markup.F("The {} interval of the draws is {} to {}.", number.Level(s.Number("level")), d.Show(summary.Interval.Low), d.Show(summary.Interval.High))
		}}, trace)
	}
	return slices.Concat(figures, []view.Block{
		view.Table("Estimates", []string{"Parameter", "Mean", "Exact mean", "MCSE", "Sd", "Exact sd", "R-hat", "Bulk ESS"}, rows...),
		view.Stats(
			view.Stat{Label: markup.Term("divergence", "Divergences"), Value: markup.Data("divergences", divergences, number.Exact(divergences))},
			view.Stat{Label: "Evaluations", Value: panels.ShortData("evaluations", float64(run.Result.Evaluations))},
			view.Stat{Label: "Sampling time", Value: run.Time("sample-ms")}),
		chains.Download(parameters[:]...),
	})
}

// code uses a grid that is fine at the centre and coarse in the tails, which copes with a funnel.
func (s sampling) code() code.Program {
	var axes [2]string // each is "centre + scale * "
	for i, d := range s.marginals() {
		middle := stats.Central(d, 0.5)
		centre := number.Round(d.Quantile(0.5), 3+number.DigitsToTell(middle.Low, middle.High))
		if math.Abs(centre) < middle.Width()/1000 {
			centre = 0
		}
		axes[i] = number.Plain(centre) + " + " + number.Plain(number.Round(middle.Width()/20, 1)) + " * "
	}
	return code.Program{
		Python: "def log_density(x, y):  # up to a constant\n    " + s.model.Of.logDensity.Python + `

# With two parameters a grid still gives exact means. This one is finest near the middle.
u, v = np.meshgrid(np.linspace(-9, 9, 1201), np.linspace(-7, 7, 1201))
x, y = ` + axes[0] + "np.sinh(u), " + axes[1] + `np.sinh(v)
with np.errstate(all="ignore"):
    log_mass = log_density(x, y)
mass = np.nan_to_num(np.exp(log_mass - np.nanmax(log_mass))) * np.cosh(u) * np.cosh(v)
print("exact-mean-x", np.average(x, weights=mass))
print("exact-mean-y", np.average(y, weights=mass))`,
		R: "log_density <- function(x, y) {  # up to a constant\n  " + s.model.Of.logDensity.R + `
}

# With two parameters a grid still gives exact means. This one is finest near the middle.
grid <- expand.grid(u = seq(-9, 9, length.out = 1201), v = seq(-7, 7, length.out = 1201))
x <- ` + axes[0] + "sinh(grid$u); y <- " + axes[1] + `sinh(grid$v)
log_mass <- log_density(x, y)
mass <- exp(log_mass - max(log_mass)) * cosh(grid$u) * cosh(grid$v)
show(c("exact-mean-x", "exact-mean-y"), c(weighted.mean(x, mass), weighted.mean(y, mass)))`,
	}
}
