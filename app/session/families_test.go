package session

import (
	"strings"
	"testing"

	"bayeslab/app/labs"
	"bayeslab/app/setting"
	"bayeslab/app/table"
	"bayeslab/app/view"
	ref "bayeslab/stats/reftest"
)

const sixValues = "12, 14.5, 13, 17.5, 15, 14"

// afterExample is a visit that has just tried an example or a lesson's link.
func afterExample(name, link string) *Visit {
	return &Visit{State: Open("", labs.Named(name)).Try(setting.ParseLink(link))}
}

func pasteInto(t *testing.T, v *Visit, text string) {
	t.Helper()
	for _, block := range Build(v.State, desktop).Panel {
		if importer, ok := block.(view.Importer); ok {
			request := table.Request{Files: []table.File{table.Text("pasted cells", text)}, Progress: func(float64) {}}
			imported, err := importer.Read(request, &table.Report{})
			if err != nil {
				t.Fatal(err)
			}
			v.Import(imported.Changes, nil)
			v.Finish()
		}
	}
}

// wholePage is the markup of the panel, any problem and all the results.
func wholePage(state State) string {
	page := unfoldAll(state, desktop)
	return shown(&Page{Parts: []Part{{Blocks: page.Panel}}}) + page.Problem + shown(page)
}

func expectOnPage(t *testing.T, state State, text string, want bool) {
	t.Helper()
	if strings.Contains(wholePage(state), text) != want {
		t.Errorf("%s: whether the page says %q should be %v", state.Hash(nil), text, want)
	}
}

func TestReferencePriorsAgainstSciPy(t *testing.T) {
	const sample = "&n=6&mean=14.333333333333&sd=1.888562063229"
	for link, wants := range map[string]map[string]float64{
		"poisson":                    {"mean": 3.9, "lower": 2.365432456, "upper": 5.812005973, "next-sd": 2.163330765},
		"poisson&count=0&exposure=7": {"mean": 0.07142857143, "lower": 7.014779408e-05, "upper": 0.3588490134},
		"exponential":                {"lower": 0.06641984955, "upper": 0.2773591416, "next-mean": 7.428571429, "next-upper": 30.46332511},
		"normal" + sample:            {"mean": 14.33333333, "lower": 12.82219672, "upper": 15.84446994, "next-upper": 18.331425},
		"normal-unknown" + sample: {
			"mean": 14.33333333, "lower": 12.351409, "upper": 16.31525767, "next-upper": 19.57701225,
			"variance-mean": 5.944444444, "variance-lower": 1.389700414, "variance-upper": 21.45462484,
		},
		"categorical": {"mean-3": 0.1325301205, "lower-3": 0.04870676685, "upper-3": 0.2496232884, "log-evidence": -7.377960549},
	} {
		state := Open("lab=families&reference=1&shape=9&mu=9&prior=9,9&family="+link, labs.Home)
		got := numbers(unfoldAll(state, desktop))
		for name, want := range wants {
			ref.Relative(t, link+" "+name, got[name], want, 1e-8)
		}
		expectOnPage(t, state, "There is no", link != "categorical")
		expectOnPage(t, state, "Switch it off", true)
	}
}

func TestAnImproperPosteriorIsRefused(t *testing.T) {
	for _, link := range []string{
		"poisson&count=0&exposure=0", "exponential&n=0", "normal&n=0", "normal-unknown&n=1", "normal-unknown&sd=0",
	} {
		expectOnPage(t, Open("lab=families&reference=1&family="+link, labs.Home), "before there is a posterior", true)
	}
}

func TestOwnDataLeaveTheFamiliesExamplesBehind(t *testing.T) {
	for _, c := range []struct {
		example, data, story, stat string
		want                       float64
	}{
		{"family=poisson", "3\n4\n", "help desk", "mean", 7.5 / 2},
		{"family=exponential&shape=0.5&rate=5&n=0&total=12", "3\n5\n", "a bus", "mean", 2.0 / 8},
		{"family=normal&mu=250&tau=2&sd=8&n=4&mean=235", sixValues, "bags", "lower", 12.82219672},
		{"family=normal-unknown", sixValues, "bags", "mean", 86.0 / 6},
		{"family=categorical&prior=1,1,1,1&counts=14,9,5,0", "tea,3\ncoffee,1\n", "A poll", "mean-1", 3.5 / 5},
	} {
		v := afterExample("families", c.example)
		expectOnPage(t, v.State, c.story, true)
		pasteInto(t, v, c.data)
		ref.Relative(t, c.example, numbers(unfoldAll(v.State, desktop))[c.stat], c.want, 1e-8)
		expectOnPage(t, v.State, c.story, false)
		v.Choose("reference", "0")
		expectOnPage(t, v.State, c.story, false)
		expectOnPage(t, v.State, "accepts", false)
	}
}

func TestAChosenPriorAndSDStay(t *testing.T) {
	v := afterExample("families", "family=normal")
	v.Type("mean", "14")
	expectOnPage(t, v.State, "still the example’s", true)
	pasteInto(t, v, sixValues)
	expectOnPage(t, v.State, "taken from your sample", true)

	v.Choose("reference", "0")
	v.Type("mu", "15")
	v.Type("sd", "3")
	pasteInto(t, v, "1, 2, 3")
	if v.On("reference") || v.Text("mu") != "15" || v.Text("sd") != "3" {
		t.Errorf("the link is %s", v.Hash(nil))
	}
	expectOnPage(t, v.State, "taken from your sample", false)
}

func TestAPriorForOtherCategoriesIsSetAside(t *testing.T) {
	v := afterExample("families", "family=categorical")
	v.Type("prior", "5, 6, 7")
	pasteInto(t, v, "tea,3\ncoffee,1\n")
	ref.Near(t, "mean", numbers(unfoldAll(v.State, desktop))["mean-1"], 3.5/5, 1e-12)
	v.Choose("reference", "0")
	if v.Text("prior") != "5,6,7" {
		t.Errorf("the user's shapes have become %s", v.Text("prior"))
	}
}

func TestTheNormalFamiliesShareOwnData(t *testing.T) {
	for _, order := range [][2]string{{"normal", "normal-unknown"}, {"normal-unknown", "normal"}} {
		v := afterExample("families", "family="+order[0])
		pasteInto(t, v, sixValues)
		v.Choose("family", order[1])
		ref.Near(t, "mean", numbers(unfoldAll(v.State, desktop))["mean"], 86.0/6, 1e-9)
		ref.Near(t, "sd", v.Number("sd"), 1.888562063, 1e-9)
	}
}

func TestOwnDataLeaveTheOtherLabsExamplesBehind(t *testing.T) {
	for name, edit := range map[string][2]string{"intervals": {"heads", "3"}, "mcmc": {"heads", "3"}, "ab": {"a", "3/9"}} {
		v := afterExample(name, "alpha=20&beta=20&better=lower&name-a=Old build")
		v.Type(edit[0], edit[1])
		if v.Text("alpha") != "1" || v.Text("better") == "lower" || v.Text("name-a") == "Old build" {
			t.Errorf("the link is %s", v.Hash(nil))
		}
	}
}

func TestFamiliesSlidersFollowTheData(t *testing.T) {
	for link, keys := range map[string][]string{
		"normal&mean=14.33&sd=1.9&mu=15&tau=2":                   {"mean", "sd", "mu", "tau"},
		"normal-unknown&mean=-3e6&sd=4e4&mu=-2e6&beta=3e9":       {"mean", "sd", "mu", "beta"},
		"normal-unknown&mean=0.002&sd=0.0001&mu=0.002&beta=2e-8": {"mean", "sd", "mu", "beta"},
		"poisson&count=9000&exposure=2e6&rate=4e4":               {"count", "exposure", "rate", "next"},
		"exponential&total=0.003&rate=0.0004":                    {"total", "rate"},
	} {
		state := Open("lab=families&family="+link, labs.Home)
		for _, key := range keys {
			declared, _ := state.Setting(key)
			track := declared.Track(state.Values)
			at := declared.Position(state.Values, track)
			if at == 0 || at == len(track)-1 {
				t.Fatalf("%s: %s is at the end of its track", link, key)
			}
			ref.Relative(t, link+": a step of "+key, track[at+1], state.Number(key), 0.08)
		}
	}
}

func TestEveryLabPointsOutAConflict(t *testing.T) {
	for link, change := range map[string]string{
		"lab=update&alpha=20&beta=20&heads=50&tails=50":                  "heads=500",
		"lab=intervals&alpha=20&beta=20&heads=5&tails=5":                 "heads=500",
		"lab=mcmc&alpha=20&beta=20&heads=5&tails=5&draws=200":            "heads=500",
		"lab=priors&prior=triangular&high=0.6&heads=5&tails=5&draws=200": "heads=500",
		"lab=ab&alpha=10&beta=90":                                        "b=300/480",
		"lab=families&family=poisson":                                    "count=90",
		"lab=families&family=exponential":                                "total=5000",
		"lab=families&family=normal":                                     "mean=14",
		"lab=families&family=normal-unknown":                             "sd=0.1",
		"lab=families&family=categorical&prior=30,30,30&counts=10,12,9":  "counts=40,2,9",
	} {
		state := Open(link, labs.Home)
		expectOnPage(t, state, "data-conflict", false)
		expectOnPage(t, state.With(setting.ParseLink(change)), "data-conflict", true)
	}
}

func TestCategoryNames(t *testing.T) {
	named := func(names string) State {
		return Open("lab=families&family=categorical", labs.Home).With(setting.Link{"names": names})
	}
	for names, second := range map[string]string{
		"tea, coffee, none": "coffee", "tea;yes, please;no;": "yes, please", "a,,c": "Category 2",
	} {
		predictive := unfoldAll(named(names), desktop).Figure("predictive")
		if !strings.Contains(string(predictive.SVG), ">"+second+"<") {
			t.Errorf("the chart for %q lacks %q", names, second)
		}
		expectOnPage(t, named(names), "accepts", false)
	}
	expectOnPage(t, named("tea, coffee"), "each of the 3 counts, but it has 2", true)
	expectOnPage(t, named("tea, yes, please, no"), "each of the 3 counts, but it has 4", true)
}

func TestArmsAreNeitherInventedNorLost(t *testing.T) {
	v := afterExample("ab", "")
	press := func(label string) {
		for _, block := range Build(v.State, desktop).Panel {
			row, _ := block.(view.Buttons)
			for _, button := range row.Buttons {
				if button.Label == label {
					v.Press(button.Changes)
				}
			}
		}
	}
	expectArm := func(want string) {
		t.Helper()
		if v.Text("c") != want {
			t.Errorf("arm C is %q, want %q", v.Text("c"), want)
		}
	}
	press("Add an arm")
	expectArm("0/0")
	v.Type("c", "")
	expectArm("0/0")
	v.Type("c", "7/90")
	v.Type("name-c", "Video")
	press("Remove the last")
	expectArm("")
	press("Add an arm")
	expectArm("7/90")
	expectOnPage(t, v.State, "Video", true)
}
