package grid

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/panels"
	"bayeslab/app/panels/code"
	"bayeslab/app/setting"
	"bayeslab/app/view"
	"bayeslab/stats/discrete"
)

// table is the Bayes table at one set of settings.
type table struct {
	view.Input
	discrete.Update
	names             []string
	prior, likelihood []float64
}

func tableView(in view.Input) view.View {
	t := table{Input: in, names: itemsOf(in.Values, "names")}
	t.prior, t.likelihood = numbersOf(in.Values, "prior"), numbersOf(in.Values, "likelihood")
	if problem := t.unequalLists(); problem != "" {
		return view.View{Panel: t.panel(false), Problem: problem}
	}
	t.Update = discrete.Bayes(t.prior, discrete.Logs(t.likelihood))
	parts := []view.Part{{Build: t.overview}}
	if t.hasAnswer() {
		parts = append(parts, code.Part(in, t.code))
	}
	return view.View{Panel: t.panel(true), Parts: parts}
}

func (t table) hasAnswer() bool { return t.LogPosterior != nil }

func (t table) unequalLists() string {
	var lengths []string
	isUnequal := false
	for i, thing := range []string{"name", "prior", "likelihood"} {
		if count := len(givenItems(t.Values, listKeys[i])); count > 0 {
			lengths = append(lengths, number.Counted(float64(count), thing))
			isUnequal = isUnequal || count != len(t.names)
		}
	}
	if !isUnequal {
		return ""
	}
	return "The lists differ in length: " + setting.And(lengths) + ". Each hypothesis needs one of each."
}

func (t table) overview() []view.Block {
	figure := view.Figure{
		Name: "table", Title: "A Bayes table", Height: 52 + 64*float64(len(t.names)),
		Make: func() (chart.Chart, markup.HTML) { return t.chart(), t.sentence() },
	}
	if keys := t.draggableKeys(); keys != nil {
		figure = panels.Draggable(t.Values, figure, keys[0], "Drag the dots.", t.drag)
	}
	if !t.hasAnswer() {
		return []view.Block{figure, view.Alert(t.whyNoAnswer())}
	}
	chances := make([]view.Stat, len(t.names))
	for row, name := range t.names {
		tinted := view.Say(`<span class="posterior">{}</span>`, posteriorOf(t.Update, row))
		chances[row] = view.Stat{Label: panels.Abridged(name, 24), Value: tinted}
	}
	return []view.Block{figure, view.Stats(chances...), t.working(), t.unusedKeys()}
}

func (t table) whyNoAnswer() string {
	if sum(t.prior) == 0 {
		return "Every prior is 0, so no hypothesis is possible and there is no posterior. Give one a prior above 0."
	}
	return "No hypothesis allows the data: each has a prior or a likelihood of 0, so there is no posterior. " +
		"Raise one of them, or add a hypothesis."
}

func posteriorOf(u discrete.Update, row int) view.Number {
	return view.Named("posterior-"+strconv.Itoa(row+1), math.Exp(u.LogPosterior[row]), chance(u.LogPosterior, row))
}

// chance says 0% or 100% only where that is exactly so.
func chance(logs []float64, row int) string {
	isPossible := func(log float64) bool { return !math.IsInf(log, -1) }
	switch {
	case !isPossible(logs[row]):
		return "0%"
	case !slices.ContainsFunc(logs[:row], isPossible) && !slices.ContainsFunc(logs[row+1:], isPossible):
		return "100%"
	}
	return number.Chance(math.Exp(logs[row]))
}

func (t table) chart() chart.BarTable {
	full, keys := fullBar(t.likelihood), t.draggableKeys()
	prior := chart.BarColumn{Role: "prior", Heading: "Prior", Logs: t.LogPrior, Full: 1}
	likelihood := chart.BarColumn{
		Role: "likelihood", Sign: "× ", Heading: "Likelihood", Logs: discrete.Logs(t.likelihood),
		LogTotal: math.NaN(), Full: full,
	}
	product := chart.BarColumn{Role: "data", Sign: "= ", Heading: "Product", LogTotal: t.LogEvidence, Full: full}
	posterior := chart.BarColumn{Role: "posterior", Sign: "→ ", Heading: "Posterior", Logs: t.LogPosterior, Full: 1}
	prior.Draggable, likelihood.Draggable = slices.Contains(keys, "prior"), slices.Contains(keys, "likelihood")
	if sum(t.prior) == 0 {
		prior.Logs, prior.LogTotal = discrete.Logs(t.prior), math.Inf(-1)
	}
	if !t.hasAnswer() {
		posterior.LogTotal = math.NaN()
	}
	for row, log := range prior.Logs {
		product.Logs = append(product.Logs, log+likelihood.Logs[row])
	}
	return chart.BarTable{
		Heading: "Hypothesis", Names: t.names, Chosen: chosenRow(t.Values),
		Columns: []chart.BarColumn{prior, likelihood, product, posterior},
	}
}

// leaders are the rows with the highest posterior.
func (t table) leaders() (rows []int) {
	const tie = 1e-12
	top := slices.Max(t.LogPosterior)
	for row, log := range t.LogPosterior {
		if log >= top-tie {
			rows = append(rows, row)
		}
	}
	return rows
}

func (t table) sentence() markup.HTML {
	if !t.hasAnswer() {
		return "No hypothesis allows the data."
	}
	story := ""
	if t.Text("names") == opening["names"] && t.Text("likelihood") == opening["likelihood"] {
		story = "Who took the cake? The clue is crumbs all over the floor. "
	}
	leaders := t.leaders()
	best := leaders[0]
	after := markup.Tint("posterior", chance(t.LogPosterior, best))
	if len(leaders) > 1 {
		return markup.F("{}{} hypotheses share the lead, with {} each.", story, len(leaders), after)
	}
	return markup.F("{}{} is the likeliest, with a chance of {} before the data and {} after.",
		story, setting.Quote(t.names[best]), markup.Tint("prior", chance(t.LogPrior, best)), after)
}

func (t table) working() view.Prose {
	scaled := ""
	if total := sum(t.prior); !t.Has("prior") {
		scaled = "With no priors to go on, they are equal. "
	} else if math.Abs(total-1) > 1e-12 {
		shown, _ := number.Apart(total, 1)
		scaled = "The priors add up to " + shown + ", so they were scaled to add up to 1. "
	}
	if !t.Has("likelihood") {
		scaled += "With no likelihoods to go on, each is 1. "
	}
	logTotal := view.Named("log-evidence", t.LogEvidence, number.Fixed(t.LogEvidence, 3))
	return view.Text("{}Each posterior is its product divided by the total of the products, {}. "+
		"That total is the {}, and its natural log is {}.",
		scaled, number.Exp(t.LogEvidence), markup.Term("evidence", "evidence"), logTotal)
}

func (t table) unusedKeys() view.Prose {
	if !hasRateKeys(t.Values) {
		return view.Prose{}
	}
	return view.Note("This link is for a table, so its points, heads and tails are not used.")
}

func (t table) code() code.Program {
	return code.Read(templates, "table").With(
		"{prior}", listed(itemsOf(t.Values, "prior")), "{likelihood}", listed(itemsOf(t.Values, "likelihood")))
}

func listed(items []string) string { return strings.Join(items, ", ") }
