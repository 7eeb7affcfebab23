package lab

import (
	"math"
	"slices"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/setting"
	"bayeslab/app/view"
	"bayeslab/mcmc/diag"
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
	logDensity code // the body of a function of x and y
	importer   *view.Importer
	rowsKey    string // the list with an entry for each row of the data, if there are data
	// data, if set, shows the fit against the data.
	data func(s sampling) []view.Block
}

var modelList = variants[model]{dose, robust, correlated, banana, funnel, twoModes}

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

var samplerList = variants[sampler]{
	{"metropolis", "Random-walk Metropolis", nil, sampler{
		"Metropolis", plane.Metropolis, stats.Interval{Low: 0.1, High: 0.8}, "Proposes a random step in both parameters at once.",
	}},
	{"gibbs", "Metropolis-within-Gibbs", nil, sampler{
		"Gibbs", plane.Gibbs, stats.Interval{Low: 0.15, High: 0.8}, "Takes a Metropolis step in each parameter in turn.",
	}},
	{"hmc", "Hamiltonian (HMC)", []setting.Setting{leapfrogs}, sampler{
		"HMC", plane.HMC, stats.Interval{Low: 0.4, High: 1}, "Kicks the point, and lets it glide along the gradient.",
	}},
	{"nuts", "No-U-turn (NUTS)", nil, sampler{
		"NUTS", plane.NUTS, stats.Interval{Low: 0.4, High: 1}, "Glides until its path would turn back.",
	}},
}

var samplers = &Lab{
	Name:     "samplers",
	Title:    "Samplers",
	Question: "With two unknowns, which sampler explores best?",
	Settings: slices.Concat(
		modelList.declare(setting.Setting{Key: "target", Label: "Target"}),
		samplerList.declare(setting.Setting{Key: "sampler", Label: "Sampler"}),
		[]setting.Setting{{
			Key: "step-size", Label: "Step size", Role: "data", Help: "In the parameters’ units; tuned during the burn-in, if left out",
			Kind: stepSizeRange,
		}},
		chainSettings(maxPlaneDraws, "5000", 5), []setting.Setting{level}),
	Examples: []Example{
		{"Dose and response by HMC", "sampler=hmc"},
		{"An outlier", "target=robust&sampler=nuts"},
		{"Metropolis misses a mode", "target=two-modes&gap=12&step-size=1.5"},
		{"Gibbs crawls along a ridge", "target=correlated&rho=0.999&sampler=gibbs"},
		{"HMC flies off a banana", "target=banana&sampler=hmc&step-size=0.4&leapfrogs=15"},
		{"NUTS in the funnel", "target=funnel&sampler=nuts"},
	},
	View: func(in view.Input) view.View {
		s := sampling{Input: in, model: modelList.named(in.Text("target")), sampler: samplerList.named(in.Text("sampler"))}
		v := view.View{Panel: s.controls()}
		if s.target, v.Problem = s.model.of.target(in.Values); v.Problem != "" {
			return v
		}
		v.Parts = slices.Concat([]view.Part{{Build: s.overview}}, judgedParts(in, s.verdict, s.remedy, s.estimates), []view.Part{
			{Key: "steps", Title: "Step through the sampler", OpenFor: "step", Build: s.steps},
			{Key: "race", Title: "Race all four", Build: s.race},
			codePart(in, s.code),
		})
		return v
	},
}

// DrawsVary reports whether the lab's draws in a browser may differ from those of a native build. A tuned
// chain feeds the last bit of each exponential back into its step size, and machines round that bit differently.
func (l *Lab) DrawsVary() bool { return l == samplers }

// sampling is the samplers lab at one set of settings.
type sampling struct {
	view.Input
	model   variant[model]
	sampler variant[sampler]
	target  plane.Target
}

func (s sampling) controls() []view.Block {
	blocks := []view.Block{
		view.Group("", "sampler"), view.Note("{}", s.sampler.of.story), view.Group("", append([]string{"step-size"}, s.sampler.keys("")...)...),
		view.Group("", "target"), view.Note("{}", s.model.of.story), view.Group("", s.model.keys("")...),
	}
	if s.model.of.importer != nil {
		blocks = append(blocks, *s.model.of.importer)
	}
	return append(blocks, view.Fold{Key: "chains", Title: "Chains, draws and seed", Blocks: []view.Block{view.Group("", "chains", "draws", "burnin", "seed", "level")}})
}

func (s sampling) modelFingerprint() string {
	return s.Fingerprint(append(s.model.stored(), "target")...)
}

func (s sampling) fingerprint() string {
	return s.modelFingerprint() + s.Fingerprint("sampler", "step-size", "leapfrogs", "chains", "draws", "burnin", "seed")
}

func (s sampling) plan() *plane.Plan {
	plan := &plane.Plan{Target: s.target, Kernel: s.sampler.of.kernel, Chains: s.Int("chains"), Draws: s.Int("draws"), Burnin: s.Int("burnin"), Seed: s.Int("seed")}
	if s.Has("step-size") {
		plan.StepSize = s.Number("step-size")
	}
	if s.Has("leapfrogs") {
		plan.Leapfrogs = s.Int("leapfrogs")
	}
	return plan
}

func (s sampling) run() timed[plane.Run] {
	return view.Remember(s.Input, "run", s.fingerprint(), func() timed[plane.Run] {
		view.MakeRoom(2 * s.Int("chains") * s.Int("draws"))
		return timing(s.Input, func() plane.Run { return s.plan().Run(s.Stage("Sampling", 0, 1)) })
	})
}

func (s sampling) marginals() [2]*stats.Tabulated {
	return view.Remember(s.Input, "marginals", s.modelFingerprint(), func() [2]*stats.Tabulated {
		return [2]*stats.Tabulated{s.target.Joint().Marginal(s.Pause), s.target.Joint().Swapped().Marginal(s.Pause)}
	})
}

func (s sampling) parameters() [2]draws {
	run, exact := s.run().result, s.marginals()
	x := draws{Input: s.Input, name: "x", label: s.model.of.xLabel, fingerprint: s.fingerprint(), all: run.X, burnin: s.Int("burnin"), exact: exact[0]}
	y := x
	y.name, y.label, y.all, y.exact = "y", s.model.of.yLabel, run.Y, exact[1]
	return [2]draws{x, y}
}

// outcome adds what the sampler knows to the evidence from each parameter's draws.
func (k sampler) outcome(evidence [2]diag.Evidence, divergences int) outcome {
	for i := range evidence {
		evidence[i].HealthyRates, evidence[i].Divergences = k.rates, divergences
	}
	return evidence[:]
}

// judge takes the graver of the two parameters' findings.
func (k sampler) judge(evidence [2]diag.Evidence, divergences int) diag.Evidence {
	return k.outcome(evidence, divergences).worst()
}

func (s sampling) outcome() outcome {
	parameters := s.parameters()
	evidence := [2]diag.Evidence{parameters[0].evidence(stats.Interval{}), parameters[1].evidence(stats.Interval{})}
	return s.sampler.of.outcome(evidence, len(s.run().result.Divergences))
}

func (s sampling) verdict() []view.Block {
	return []view.Block{verdictOn(s.outcome().worst(), samplerAdvice, "")}
}

func (s sampling) estimates() []view.Block {
	run, parameters := s.run(), s.parameters()
	divergences := float64(len(run.result.Divergences))
	var rows [][]any
	var figures []view.Block
	for _, d := range parameters {
		summary := d.summary().result
		rows = append(rows, []any{
			d.label, d.data("mean-"+d.name, summary.Mean), d.data("exact-mean-"+d.name, d.exact.Mean()),
			markup.Data("mcse-"+d.name, summary.MCSE, number.Digits(summary.MCSE, 2), noDiagnostics(summary)),
			shortData("sd-"+d.name, summary.SD, "one draw"), shortData("exact-sd-"+d.name, d.exact.SD()),
			rhatData("rhat-"+d.name, summary), essData("ess-bulk-"+d.name, summary.BulkESS, summary),
		})
		trace := d.trace("trace-"+d.name, 170)
		trace.Half, trace.Title = true, "Trace of "+d.name
		figures = append(figures, view.Figure{Name: "marginal-" + d.name, Title: "Marginal of " + d.name, Height: 170, Half: true, Make: func() (chart.Chart, markup.HTML) {
			density := d.histograms("Exact")
			density.Curves[0].Bulk = chart.TamedCurveOf("", "", d.exact).Bulk
			return density, markup.F("The {} interval of the draws is {} to {}.", number.Level(s.Number("level")), d.show(summary.Interval.Low), d.show(summary.Interval.High))
		}}, trace)
	}
	return slices.Concat(figures, []view.Block{
		view.Table("Estimates", []string{"Parameter", "Mean", "Exact mean", "MCSE", "Sd", "Exact sd", "R-hat", "Bulk ESS"}, rows...),
		view.Stats(
			view.Stat{Label: markup.Term("divergence", "Divergences"), Value: markup.Data("divergences", divergences, number.Exact(divergences))},
			view.Stat{Label: "Evaluations", Value: shortData("evaluations", float64(run.result.Evaluations))},
			view.Stat{Label: "Sampling time", Value: run.data("sample-ms")}),
		drawsDownload(parameters[:]...),
	})
}

// code uses a grid that is fine at the centre and coarse in the tails, which copes with a funnel.
func (s sampling) code() code {
	var axes [2]string // each is "centre + scale * "
	for i, d := range s.marginals() {
		middle := stats.Central(d, 0.5)
		centre := number.Round(d.Quantile(0.5), 3+number.DigitsToTell(middle.Low, middle.High))
		if math.Abs(centre) < middle.Width()/1000 {
			centre = 0
		}
		axes[i] = number.Plain(centre) + " + " + number.Plain(number.Round(middle.Width()/20, 1)) + " * "
	}
	return code{
		python: "def log_density(x, y):  # up to a constant\n    " + s.model.of.logDensity.python + `

# With two parameters a grid still gives exact means. This one is finest near the middle.
u, v = np.meshgrid(np.linspace(-9, 9, 1201), np.linspace(-7, 7, 1201))
x, y = ` + axes[0] + "np.sinh(u), " + axes[1] + `np.sinh(v)
with np.errstate(all="ignore"):
    log_mass = log_density(x, y)
mass = np.nan_to_num(np.exp(log_mass - np.nanmax(log_mass))) * np.cosh(u) * np.cosh(v)
print("exact-mean-x", np.average(x, weights=mass))
print("exact-mean-y", np.average(y, weights=mass))`,
		r: "log_density <- function(x, y) {  # up to a constant\n  " + s.model.of.logDensity.r + `
}

# With two parameters a grid still gives exact means. This one is finest near the middle.
grid <- expand.grid(u = seq(-9, 9, length.out = 1201), v = seq(-7, 7, length.out = 1201))
x <- ` + axes[0] + "sinh(grid$u); y <- " + axes[1] + `sinh(grid$v)
log_mass <- log_density(x, y)
mass <- exp(log_mass - max(log_mass)) * cosh(grid$u) * cosh(grid$v)
show(c("exact-mean-x", "exact-mean-y"), c(weighted.mean(x, mass), weighted.mean(y, mass)))`,
	}
}
