// Package ab is the lab on A/B tests.
package ab

import (
	"cmp"
	"slices"
	"strings"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/panels"
	"bayeslab/app/panels/code"
	"bayeslab/app/panels/coin"
	"bayeslab/app/setting"
	"bayeslab/app/view"
	"bayeslab/stats"
	"bayeslab/stats/arms"
)

var armKeys = []string{"a", "b", "c", "d", "e", "f"}

const maxNameLength = 60

func armSettings() (settings []setting.Setting) {
	for i, key := range armKeys {
		letter := strings.ToUpper(key)
		settings = append(settings,
			setting.Setting{
				Key: key, Label: "Arm " + letter, Kind: setting.Arm{Optional: i >= 2}, Role: chart.SeriesRole(i), Data: true,
				Default: []string{"48/500", "63/480", ""}[min(i, 2)],
			},
			setting.Setting{Key: "name-" + key, Label: "Name of " + letter, Kind: setting.Text(maxNameLength), Default: letter})
	}
	for _, key := range armKeys[2:] {
		letter := strings.ToUpper(key)
		settings = append(settings, setting.Setting{
			Key: "removed-" + key, Label: "Removed arm " + letter, Kind: setting.Arm{Optional: true}, Personal: true,
			Help: "The counts that arm " + letter + " gets back if it is added again",
		})
	}
	return settings
}

// withoutExampleTrial puts aside the prior, the names and the direction that the user did not choose.
func withoutExampleTrial(v setting.Values, chosen view.Chosen) setting.Link {
	changes := coin.WithoutExamplePrior(v, chosen)
	wording := []string{"better"}
	for _, key := range armKeys {
		wording = append(wording, "name-"+key)
	}
	for _, key := range wording {
		if v.Given(key) && !chosen(key) {
			changes[key] = ""
		}
	}
	return changes
}

// Lab is its settings, its examples and its view.
var Lab = &view.Lab{
	Name:     "ab",
	Title:    "A/B test",
	Question: "Which version is better, and by how much?",
	Settings: append(armSettings(), coin.Alpha, coin.Beta, panels.Level,
		setting.Setting{
			Key: "better", Label: "Which rate is better", Default: "higher",
			Kind: setting.Choice{{Value: "higher", Label: "Higher is better"}, {Value: "lower", Label: "Lower is better"}},
		},
		setting.Setting{
			Key: "threshold", Label: "Gain worth having", Default: "0.1", Role: "data", Help: "Relative improvement on arm a whose chance is wanted",
			Kind: setting.Number{Min: -1, Max: 100, Track: setting.Linear(0, 1, 0.005)},
		},
		setting.Setting{
			Key: "simulations", Label: "Simulations", Default: "0", Help: "Random draws for the Monte Carlo estimate",
			Kind: setting.Number{Max: 1e7, Whole: true, Track: setting.Counts(0, 200_000)},
		},
		panels.Seed),
	Examples: []view.Example{
		{Label: "48/500 against 63/480", Link: "a=48/500&b=63/480"},
		{Label: "Ten times the traffic", Link: "a=480/5000&b=630/4800"},
		{Label: "Too early to say", Link: "a=2/25&b=4/24"},
		{Label: "Four arms", Link: "a=120/2000&b=138/2000&c=151/2000&d=104/2000&name-a=Control&name-b=Short form&name-c=Free trial&name-d=Video"},
		{Label: "Error rates", Link: "a=31/9000&b=14/8800&better=lower&name-a=Old build&name-b=New build"},
	},
	ForOwnData: withoutExampleTrial,
	View: func(in view.Input) view.View {
		t := newTrial(in)
		return view.View{
			Panel: t.controls(),
			Parts: []view.Part{
				{Build: t.overview},
				{Key: "gap", Title: "By how much? Difference and lift", Build: t.gaps},
				{Key: "summary", Title: "A summary for your report", Build: t.summary},
				{Key: "tipping", Title: "How much scepticism would change the answer?", Build: t.tipping},
				{Key: "working", Title: "The working", Build: t.working},
				{Key: "simulate", Title: "Check it by simulation", OpenFor: "simulations", Build: t.simulation},
				{Key: "peeking", Title: "What if you peek and stop early?", Build: t.peeking},
				code.Part(in, t.code),
			},
		}
	},
}

type arm struct {
	key, name, role string
	data            stats.Flips
	posterior       stats.Beta
}

// trial is the ab lab at one set of settings. Its first arm is the baseline.
type trial struct {
	view.Input
	arms        []arm
	level       float64
	lowerWins   bool
	fingerprint string
}

func newTrial(in view.Input) trial {
	t := trial{Input: in, level: in.Number("level"), lowerWins: in.Text("better") == "lower"}
	t.fingerprint = in.Fingerprint(append(slices.Clone(armKeys), "alpha", "beta", "better")...)
	for i, key := range armKeys {
		if in.Has(key) {
			counts := in.List(key)
			data := stats.Flips{Heads: counts[0], Tails: counts[1] - counts[0]}
			name := cmp.Or(in.Text("name-"+key), strings.ToUpper(key))
			t.arms = append(t.arms, arm{key, name, chart.SeriesRole(i), data, coin.PriorOf(in.Values).Update(data)})
		}
	}
	return t
}

// merits are the posteriors, turned round if need be so that higher is better.
func (t trial) merits() (merits []stats.Beta) {
	for _, a := range t.arms {
		if t.lowerWins {
			a.posterior = a.posterior.Mirror()
		}
		merits = append(merits, a.posterior)
	}
	return merits
}

func (t trial) standings() []arms.Standing {
	return view.Remember(t.Input, "standings", t.fingerprint, func() []arms.Standing { return arms.Compare(t.merits(), t.Pause) })
}

// leader is the arm likeliest to be best. A tie goes to the earlier arm.
func (t trial) leader() (index int) {
	for i, standing := range t.standings() {
		if standing.Best > t.standings()[index].Best+1e-9 {
			index = i
		}
	}
	return index
}

// claim is "B beats A", or with more arms "B is best".
func (t trial) claim(index int) string {
	if len(t.arms) == 2 {
		return t.arms[index].name + " beats " + t.arms[1-index].name
	}
	return t.arms[index].name + " is best"
}

func (t trial) controls() []view.Block {
	counts, names := view.Group("Successes / visitors"), view.Group("")
	for _, a := range t.arms {
		counts.Keys, counts.Labels = append(counts.Keys, a.key), append(counts.Labels, a.name)
		names.Keys = append(names.Keys, "name-"+a.key)
	}
	add, remove := view.Button{Label: "Add an arm"}, view.Button{Label: "Remove the last"}
	if free := slices.IndexFunc(armKeys, func(key string) bool { return !t.Has(key) }); free >= 0 {
		key := armKeys[free]
		add.Changes = setting.Link{key: cmp.Or(t.Text("removed-"+key), "0/0"), "removed-" + key: ""}
	}
	if last := t.arms[len(t.arms)-1].key; len(t.arms) > 2 {
		remove.Changes = setting.Link{last: "", "removed-" + last: t.Text(last)}
	}
	return []view.Block{
		counts, view.Row("", add, remove), view.Group("", "better"), armsImporter,
		view.Fold{Key: "names", Title: "Name the arms", Blocks: []view.Block{names}},
		view.Fold{
			Key: "prior", Title: "Prior " + coin.BetaName(coin.PriorOf(t.Values)) + ", level " + number.Level(t.level),
			Blocks: []view.Block{view.Group("", "alpha", "beta"), coin.PriorPresets(t.Input), view.Group("", "level")},
		},
	}
}

func (t trial) overview() []view.Block {
	standings, leader := t.standings(), t.leader()
	density := chart.Density{XLabel: "Rate of success", Support: chart.Unit}
	var rows [][]any
	for i, a := range t.arms {
		interval, sd := stats.Central(a.posterior, t.level), a.posterior.SD()
		density.Curves = append(density.Curves, chart.CurveOf(a.role, a.name, a.posterior).Focused(interval))
		rows = append(rows, []any{
			a.name, panels.RateData("mean-"+a.key, a.posterior.Mean(), sd), panels.RateEnds("lower-"+a.key, "upper-"+a.key, interval, sd),
			panels.ChanceData("best-"+a.key, standings[i].Best), markup.Data("loss-"+a.key, standings[i].Loss, perThousand(standings[i].Loss)),
		})
	}
	density.ZoomBelow = 0.3
	runnerUp := 0
	if leader == 0 {
		runnerUp = 1
	}
	return []view.Block{
		view.Figure{Name: "posterior", Title: "Each arm’s posterior, with its " + number.Level(t.level) + " interval", Height: 300, Make: func() (chart.Chart, markup.HTML) {
			chance := markup.Tint("posterior", number.ChanceBeside(standings[leader].Best, t.level))
			return density, markup.F("The chance that {} is {}.{}", t.claim(leader), chance, t.caveat())
		}},
		panels.Conflict(slices.ContainsFunc(t.arms, func(a arm) bool { return coin.PriorOf(t.Values).Conflicts(a.data, len(t.arms)) })),
		view.Table("The arms", []string{"Arm", "Mean", number.Level(t.level) + " interval", "Chance it is best", "Expected loss per 1,000"}, rows...),
		view.Text("The {} weighs how likely a choice is to be wrong by how much that would cost. {} {}",
			markup.Term("expected-loss", "expected loss"), t.lossInWords(leader), t.lossInWords(runnerUp)),
	}
}

func (t trial) working() []view.Block {
	blocks := []view.Block{view.Text("Each arm’s posterior is the prior plus its successes and failures.")}
	leader, others := t.leader(), markup.HTML("")
	for i, a := range t.arms {
		letter := strings.ToUpper(a.key)
		x, y := a.posterior.Shapes()
		blocks = append(blocks, view.Formula(markup.Row(letter, "∼", coin.BetaUpdate(coin.PriorOf(t.Values), a.data)), markup.Row("=", markup.TintMath("posterior", "Beta (", x, ",", y, ")"))))
		if i != leader {
			others += markup.Row("P (", letter, map[bool]string{false: "<", true: ">"}[t.lowerWins], "x )")
		}
	}
	letter := strings.ToUpper(t.arms[leader].key)
	return append(blocks,
		view.Text("For each rate x that the leader might have, take the chance that the rest do worse, and average over its density f."),
		view.Formula(markup.Row("P (", letter, "_is_best )"), markup.Row("= ∫ f ( x )", others, "d x"), markup.Row("=", markup.Number(number.Chance(t.standings()[leader].Best)))))
}

// caveat warns where an arm's standing comes from the prior alone.
func (t trial) caveat() string {
	if at := slices.IndexFunc(t.arms, func(a arm) bool { return a.data.Total() == 0 }); at >= 0 {
		return " " + t.arms[at].name + " has no data, so its part in that comes from the prior alone."
	}
	return ""
}

func perThousand(rate float64) string {
	if rate < 1e-12 {
		return "< 10⁻⁹"
	}
	return number.Short(1000 * rate)
}

func (t trial) lossInWords(index int) string {
	cost := " fewer successes"
	if t.lowerWins {
		cost = " more events"
	}
	return "Choose " + t.arms[index].name + ", and expect " + perThousand(t.standings()[index].Loss) + cost + " per 1,000 visitors than with the truly best arm."
}
