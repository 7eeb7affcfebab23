package session

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"bayeslab/app/labs"
	"bayeslab/app/number"
	"bayeslab/app/setting"
	"bayeslab/app/table"
	"bayeslab/app/view"
	"bayeslab/mcmc/draws"
)

var fullMeasurement = flag.Bool("full", false, "measure verdicts and remedies at the size that docs/methods.md reports")

func quickOrFull(quick, full int) int {
	if *fullMeasurement {
		return full
	}
	return quick
}

var verdictAttribute = regexp.MustCompile(`data-verdict="([a-z-]+)"`)

// A judge builds only the parts about a run's verdict, and remembers what runs share.
type judge struct {
	memo    view.Memo
	brought *draws.File
}

func newJudge() judge { return judge{memo: view.Memo{}} }

func (j judge) input(state State) view.Input {
	return view.Input{Values: state.Values, Brought: j.brought, Memo: j.memo, Pause: func() {}, Report: func(string, float64) {}}
}

func (j judge) part(state State, key string) *Page {
	page := &Page{}
	for _, part := range state.Lab.View(j.input(state)).Parts {
		if part.Key == key {
			page.Parts = append(page.Parts, Part{Blocks: part.Build()})
		}
	}
	return page
}

// verdict is empty if the settings give no run.
func (j judge) verdict(state State) string {
	if match := verdictAttribute.FindStringSubmatch(shown(j.part(state, "verdict"))); match != nil {
		return match[1]
	}
	return ""
}

func (j judge) remedy(state State) (remedy view.Button) {
	for _, block := range j.part(state, "remedy").Parts[0].Blocks {
		remedy = block.(view.Buttons).Buttons[0]
	}
	return remedy
}

// errors are those of each mean and sd that the page shows, in turn, in exact sds.
func (j judge) errors(state State) (errors []float64) {
	shown := numbers(j.part(state, "estimates"))
	for _, suffix := range []string{"", "-x", "-y"} {
		if sd, exists := shown["exact-sd"+suffix]; exists {
			errors = append(errors, math.Abs(shown["mean"+suffix]-shown["exact-mean"+suffix])/sd, math.Abs(shown["sd"+suffix]/sd-1))
		}
	}
	return errors
}

const (
	smallFarHump = "lab=priors&prior=mixture&alpha=60&beta=6&alpha2=6&beta2=60&heads=2&tails=5&sigma=0.06&start=0.1"
	tinyFarHump  = "lab=priors&prior=mixture&weight=0.997&alpha=600&beta=60&alpha2=6&beta2=60&heads=0&tails=0&sigma=0.03"
	drawnHumps   = "lab=priors&heights=0,6,57,75,14,0,0,0,0,0,0,0,0,4,20,58,86,67,26,6,2"
)

func TestVerdictsAndTheirRemedies(t *testing.T) {
	for link, want := range map[string]string{
		"lab=mcmc":                                                       "ok",
		"lab=mcmc&heads=0&tails=0":                                       "ok",
		"lab=mcmc&sigma=0.01":                                            "small-steps",
		"lab=mcmc&sigma=0.01&draws=200000":                               "ok",
		"lab=mcmc&sigma=10":                                              "large-steps",
		"lab=mcmc&draws=50":                                              "too-short",
		"lab=mcmc&sigma=0.0001&draws=300000":                             "small-steps",
		"lab=mcmc&heads=1e9&tails=1e9&start=0.5&sigma=100":               "stuck",
		"lab=mcmc&heads=1e8&tails=3e8&sigma=0.001":                       "large-steps",
		"lab=mcmc&heads=1000&tails=3000&sigma=0.015&start=0.99&burnin=0": "disagree",
		smallFarHump:                                                     "disagree",
		tinyFarHump:                                                      "disagree",
		drawnHumps:                                                       "ok",
		"lab=mcmc&sigma=10&chains=8&draws=150000&heads=1000&tails=3000":     "large-steps",
		"lab=samplers&target=funnel":                                        "disagree",
		"lab=samplers&target=funnel&sampler=nuts":                           "large-steps",
		"lab=samplers&target=two-modes&gap=12&step-size=1.5":                "disagree",
		"lab=samplers&target=correlated&rho=0.999&sampler=gibbs":            "disagree",
		"lab=samplers&target=banana&sampler=hmc&step-size=0.4&leapfrogs=15": "large-steps",
		"lab=diagnose&example=far-start":                                    "disagree",
	} {
		j, state := newJudge(), Open(link, labs.Home)
		verdict, remedy := j.verdict(state), j.remedy(state)
		if verdict != want {
			t.Errorf("%s is %s, want %s", link, verdict, want)
		}
		if (remedy.Name == "remedy") == (verdict == "ok") {
			t.Errorf("%s is %s, with the remedy %q", link, verdict, remedy.Label)
		}
		if after := newJudge().verdict(state.Change(remedy.Changes)); after != "ok" {
			t.Errorf("%s is %s after %q", link, after, remedy.Label)
		}
	}
}

func TestFunnelWithAThirdOfItsSpreadIsNotPassed(t *testing.T) {
	if newJudge().verdict(Open("lab=samplers&target=funnel&depth=3&sampler=gibbs&seed=8", labs.Home)) == "ok" {
		t.Error("an sd of 3.2, against 9.5, is passed")
	}
}

func TestPresetsFailAsAdvertised(t *testing.T) {
	for name, wants := range map[string][]string{
		"priors":   {"ok", "disagree", "disagree", "ok", "ok"},
		"samplers": {"ok", "ok", "disagree", "disagree", "large-steps", "large-steps"},
	} {
		l := labs.Named(name)
		for i, example := range append(l.Examples, view.Example{Label: "Defaults"}) {
			if verdict := newJudge().verdict(Open(example.Link, l)); verdict != append(wants, "ok")[i] {
				t.Errorf("%s is judged %s", example.Label, verdict)
			}
		}
	}
	for example, want := range map[string]string{"healthy": "ok", "creeping": "small-steps", "sticky": "large-steps"} {
		verdict := shown(newJudge().part(Open("lab=diagnose&example="+example, labs.Home), "verdict"))
		if !strings.Contains(verdict, `"`+want+`"`) || !strings.Contains(verdict, "example draws") {
			t.Errorf("the example %s gets %s", example, verdict)
		}
	}
}

// With -v -full, this prints the second table of misjudged runs in docs/methods.md.
func TestLabVerdictsOverManySeeds(t *testing.T) {
	seeds := quickOrFull(10, 200)
	for _, c := range []struct {
		link    string
		healthy bool
	}{
		{"lab=mcmc&heads=0&tails=0", true},
		{"lab=priors", true},
		{"lab=priors&prior=logit-normal&heads=39&tails=11&sigma=0.14", true},
		{"lab=priors&prior=triangular&low=0.2&peak=0.3&high=0.5&heads=90&tails=10&sigma=0.025", true},
		{"lab=priors&prior=mixture&heads=2&tails=2&sigma=0.6", true},
		{"lab=samplers", true},
		{"lab=samplers&sampler=hmc", true},
		{"lab=samplers&target=robust&sampler=nuts", true},
		{"lab=samplers&target=correlated", true},
		{"lab=samplers&target=two-modes&sampler=gibbs", true},
		{smallFarHump, false},
		{tinyFarHump, false},
		{"lab=samplers&target=two-modes&gap=12&step-size=1.5", false},
		{"lab=samplers&target=funnel", false},
		{"lab=samplers&target=funnel&depth=3&sampler=gibbs", false},
		{"lab=samplers&target=banana", false},
	} {
		j, tally, worstPassed := newJudge(), map[string]int{}, 0.0
		for seed := 1; seed <= seeds; seed++ {
			state := Open(c.link+"&seed="+strconv.Itoa(seed), labs.Home)
			verdict := j.verdict(state)
			tally[verdict]++
			if verdict == "ok" {
				worstPassed = max(worstPassed, slices.Max(j.errors(state)))
			}
		}
		t.Logf("%s: %v; the worst that passed is out by %.2f sd", c.link, tally, worstPassed)
		if c.healthy && seeds-tally["ok"] > seeds/40 {
			t.Errorf("%s is healthy, but gets %v", c.link, tally)
		}
		if worstPassed > 0.2 {
			t.Errorf("%s passed, with a mean or an sd that is out by %.2f sd", c.link, worstPassed)
		}
	}
}

func generatedRun(random *rand.Rand) string {
	between := func(low, high float64) string {
		return number.Plain(number.Round(low*math.Pow(high/low, random.Float64()), 2))
	}
	pick := func(options ...string) string { return options[random.IntN(len(options))] }
	seed := fmt.Sprint("&seed=", 1+random.IntN(1000))
	if random.IntN(4) == 0 {
		return "lab=samplers&target=" + pick("dose", "robust", "correlated&rho="+between(0.5, 0.99), "banana&bend="+between(0.1, 2),
			"funnel&depth="+between(0.5, 3), "two-modes&gap="+between(2, 12)) +
			"&sampler=" + pick("metropolis", "gibbs", "hmc", "nuts") + pick("", "&step-size="+between(0.05, 5)) + pick("", "&draws=500") + seed
	}
	heights := make([]float64, 21)
	for range 2 {
		centre, width, top := 20*random.Float64(), 0.5+2*random.Float64(), 20+80*random.Float64()
		for i := range heights {
			heights[i] += math.Round(top * math.Exp(-math.Pow((float64(i)-centre)/width, 2)))
		}
	}
	prior := pick("heights="+setting.Join(heights), "heights="+setting.Join(heights),
		"prior=mixture&weight="+between(0.01, 0.9)+"&alpha="+between(5, 600)+"&beta2="+between(5, 600),
		"prior=truncated-normal&sd="+between(0.003, 0.3))
	return fmt.Sprint("lab=priors&", prior, "&heads=", random.IntN(12), "&tails=", random.IntN(12), "&sigma=", between(0.003, 5),
		pick("", "", "&draws=300", "&chains=1", "&burnin=0"), seed)
}

func TestRemediesHelp(t *testing.T) {
	random, tally := rand.New(rand.NewPCG(1, 2)), map[string]int{}
	for range quickOrFull(60, 600) {
		link := generatedRun(random)
		j, state := newJudge(), Open(link, labs.Home)
		if verdict := j.verdict(state); verdict == "ok" {
			tally[state.Lab.Name+" ok"]++
			continue
		}
		if !strings.Contains(shown(j.part(state, "verdict")), `class="advice"`) {
			t.Errorf("%s gives no advice", link)
		}
		remedy, before := j.remedy(state), j.errors(state)
		if remedy.Changes == nil {
			tally[state.Lab.Name+" advice only"]++
			t.Log("no remedy for", link)
			continue
		}
		tally[state.Lab.Name+" mended"]++
		pressed, fresh := state.Change(remedy.Changes), newJudge()
		if verdict := fresh.verdict(pressed); verdict != "ok" || pressed.Problems != nil {
			t.Errorf("%s is %s after %q %v", link, verdict, remedy.Label, pressed.Problems)
		}
		for i, after := range fresh.errors(pressed) {
			allowed := before[i]
			if isSD := i%2 == 1; isSD {
				allowed = slices.Max(before)
			}
			if after > max(allowed, 0.05) {
				t.Errorf("%s was out by %.3f sd, and after %q by %.3f", link, before[i], remedy.Label, after)
			}
		}
	}
	t.Log(tally)
	for _, name := range []string{"priors", "samplers"} {
		if tally[name+" mended"] <= 2*tally[name+" advice only"] {
			t.Errorf("too few runs in %s have a remedy: %v", name, tally)
		}
	}
}

func TestOwnDrawsAreAskedForAgain(t *testing.T) {
	page := shown(Build(Open("lab=diagnose&own=1&burnin=5000&alpha=3", labs.Home), desktop))
	if !strings.Contains(page, "data-question") || strings.Contains(page, "data-verdict") || strings.Contains(page, "<data") {
		t.Errorf("the page shows %s", page)
	}
}

func TestNewDrawsLeaveOtherDrawsSettingsBehind(t *testing.T) {
	earlier := &draws.File{Source: "Your draws: old.csv", Array: draws.Of("", [][]float64{make([]float64, 900)})}
	for _, c := range []struct {
		link    string
		brought *draws.File
		want    string
	}{
		{"example=healthy&alpha=37&beta=15&burnin=1000", nil, "own=1"},
		{"own=1&burnin=500&alpha=11&beta=31", earlier, "own=1&alpha=11&beta=31"},
		{"own=1&burnin=2&alpha=11&beta=31", nil, "own=1&burnin=2&alpha=11&beta=31"},
		{"compare=1", nil, "own=1&compare=1"},
	} {
		j, state := judge{view.Memo{}, c.brought}, Open("lab=diagnose&"+c.link, labs.Home)
		importer := state.Lab.View(j.input(state)).Panel[0].(view.Importer)
		request := table.Request{Files: []table.File{table.Text("new.csv", "x\n0.1\n0.5\n0.3\n0.2\n0.4\n")}, Progress: func(float64) {}}
		imported, err := importer.Read(request, &table.Report{})
		if err != nil {
			t.Fatal(err)
		}
		state = state.Change(imported.Changes)
		if got := state.Hash(state.Lab); got != c.want {
			t.Errorf("%s becomes %s, want %s", c.link, got, c.want)
		}
		_, compared := numbers(judge{view.Memo{}, imported.Draws}.part(state, "estimates"))["exact-mean"]
		if compared != state.Given("alpha") {
			t.Errorf("after %s, comparing with a Beta is %v", c.link, compared)
		}
	}
}

func TestPositiveDrawsGetNoBarBelowZero(t *testing.T) {
	random, chain := rand.New(rand.NewPCG(1, 2)), make([]float64, 4000)
	for i := range chain {
		chain[i] = 3 * random.ExpFloat64()
	}
	j := judge{view.Memo{}, &draws.File{Array: draws.Of("", [][]float64{chain})}}
	figure := j.part(Open("lab=diagnose&own=1", labs.Home), "").Parts[0].Blocks[0].(view.Figure)
	picture, _ := figure.Make()
	frame := desktop.frame(figure, true)
	frame.Pause = func() {}
	if low := picture.Draw(frame).Plot.X.Low; low != 0 {
		t.Errorf("the axis begins at %v", low)
	}
}

func TestCloseDataAreRefusedOnlyIfTheyDecideTheFit(t *testing.T) {
	for link, refused := range map[string]bool{
		"target=robust&values=9.2,9.6,10.000001,10.000002,10.7,11": false,
		"doses=-0.86,-0.3,-0.3000001,0.73&deaths=1,1,3,4":          false,
		"doses=-0.86,-0.3,-0.2999999,0.73&deaths=0,1,3,5":          true,
		"target=robust&values=10,10.000000000001,10,10,10,10.7":    true,
	} {
		state := Open("lab=samplers&"+link, labs.Home)
		if problem := state.Lab.View(newJudge().input(state)).Problem; (problem != "") != refused || state.Problems != nil {
			t.Errorf("%s gives %q %v", link, problem, state.Problems)
		}
	}
}
