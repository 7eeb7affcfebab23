package diagnose_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"

	"bayeslab/app/chart"
	"bayeslab/app/labs/labtest"
	"bayeslab/app/session"
	"bayeslab/app/setting"
	"bayeslab/app/view"
	"bayeslab/mcmc/draws"
)

// healthyFile has 4 chains of 500 independent draws. The mean of x[i] is i.
func healthyFile(count int) *draws.File {
	random, names := rand.New(rand.NewPCG(1, 2)), make([]string, count)
	for i := range names {
		names[i] = "x[" + strconv.Itoa(i) + "]"
	}
	file := &draws.File{Array: draws.New(names, 4, 500), Source: "Your draws"}
	for variable := range names {
		for _, chain := range file.Variable(variable) {
			for i := range chain {
				chain[i] = float64(variable) + random.NormFloat64()
			}
		}
	}
	return file
}

func own(link string) session.State { return labtest.Open("lab=diagnose&own=1&" + link) }

func pageOf(file *draws.File, link string) *session.Page {
	state := own("open=diagnostics&" + link)
	state.OwnDraws = file
	return session.Build(state, labtest.Desktop)
}

func htmlOf(page *session.Page) (html string) {
	for _, prose := range session.BlocksOf[view.Prose](page) {
		html += string(prose.HTML)
	}
	return html + page.Problem
}

func expectWords(t *testing.T, page *session.Page, all ...string) {
	t.Helper()
	for _, words := range all {
		if !strings.Contains(htmlOf(page), words) {
			t.Errorf("the page does not say %q", words)
		}
	}
}

func expectChosen(t *testing.T, page *session.Page, name string) {
	t.Helper()
	numbers := page.Numbers()
	if got, want := numbers["rhat"].Value, numbers["rhat-"+name].Value; got != want || got == 0 {
		t.Errorf("R-hat is %v, and that of %s is %v", got, name, want)
	}
}

// rowsOf lists the indices of the parameters on show.
func rowsOf(page *session.Page) (indices []string) {
	for _, row := range strings.Split(htmlOf(page), `id="parameter-`)[1:] {
		index, _, _ := strings.Cut(row, `"`)
		indices = append(indices, index)
	}
	return indices
}

func TestTheWorstParameterLeads(t *testing.T) {
	file := healthyFile(45)
	floats.AddConst(5, file.Chain(31, 2))
	page := pageOf(file, "")
	if page.Verdict() != "disagree" || rowsOf(page)[0] != "31" {
		t.Errorf("the verdict is %s, and the rows are %v", page.Verdict(), rowsOf(page))
	}
	expectWords(t, page, "1 of 45 parameters. The worst is “x[31]”")
	expectChosen(t, page, "x[31]")
	for _, name := range file.Names {
		if page.Numbers()["ess-bulk-"+name].Value <= 0 {
			t.Errorf("%s has no ESS", name)
		}
	}
	other := pageOf(file, "parameter=x[7]")
	expectChosen(t, other, "x[7]")
	expectWords(t, other, "The worst is “x[31]”")
	expectWords(t, pageOf(file, "parameter=X[7]&against=y"), "no parameter “X[7]”, so “x[31]”", "no parameter “y”")
}

func TestSortingAndPaging(t *testing.T) {
	for link, want := range map[string][]string{
		"sort=name&page=3": {"40", "41"}, "sort=-mean&page=9": {"1", "0"}, "sort=interval&page=3": {"40", "41"},
	} {
		if got := rowsOf(pageOf(healthyFile(42), link)); !slices.Equal(got, want) {
			t.Errorf("%s shows %v, want %v", link, got, want)
		}
	}
}

func TestNamesAreExactAndStayText(t *testing.T) {
	file := healthyFile(3)
	file.Names[1] = `<img src=x>  "{}&a=%41+` + strings.Repeat("long", 200)
	link := setting.Link{"parameter": file.Names[1]}.String()
	page := pageOf(file, link)
	expectChosen(t, page, file.Names[1])
	expectWords(t, page, `data-about="`+link+`"`)
	if strings.Contains(htmlOf(page), "<img") {
		t.Error("a name became markup")
	}
}

func TestLookingAroundJudgesNothingAgain(t *testing.T) {
	judge := &labtest.Judge{OwnDraws: healthyFile(30)}
	floats.AddConst(5, judge.OwnDraws.Chain(3, 0)[:200])
	look := func(link string) {
		judge.Verdict(own(link))
		judge.Part(own(link), "parameters")
		if judge.Remedy(own(link)).Changes["burnin"] != "250" {
			t.Errorf("%s has no remedy", link)
		}
	}
	look("")
	judge.Reports = 0
	for _, link := range []string{"parameter=x[9]", "sort=-sd", "page=2", "level=0.5", "against=x[2]"} {
		look(link)
	}
	if judge.Reports > 0 {
		t.Error("the parameters were judged again")
	}
}

func TestARemedyMustMendEveryParameter(t *testing.T) {
	file := healthyFile(5)
	floats.AddConst(9, file.Chain(3, 0)[:240])
	floats.AddConst(0.9, file.Chain(1, 0))
	if remedy := (&labtest.Judge{OwnDraws: file}).Remedy(own("")); remedy.Changes != nil {
		t.Errorf("%q is offered", remedy.Label)
	}
}

func TestAConstantIsNotStuck(t *testing.T) {
	file := healthyFile(2)
	for _, chain := range file.Variable(0) {
		clear(chain)
	}
	for _, link := range []string{"", "parameter=x[0]"} {
		page := pageOf(file, link)
		expectWords(t, page, `data-verdict="ok"`, "<td>Constant</td>")
		if svg := page.Figure("pairs").SVG; strings.Contains(string(svg), "NaN") {
			t.Errorf("the pairs plot is %s", svg)
		}
	}
	floats.AddConst(1, file.Chain(0, 3))
	expectWords(t, pageOf(file, ""), `data-verdict="stuck"`)
}

func TestASamplersReportsAreJudged(t *testing.T) {
	file := healthyFile(3)
	file.Energy, file.TreeDepth, file.MaxTreeDepth = healthyFile(1).Variable(0), draws.Column[uint8](4, 500), 10
	file.TreeDepth[1][7], file.TreeDepth[2][9] = 10, 9
	expectWords(t, pageOf(file, ""), `data-verdict="ok"`, "limit of 10 in 1")

	floats.CumSum(file.Energy[2], file.Energy[2])
	expectWords(t, pageOf(file, ""), `data-verdict="low-energy"`)

	file.Diverged = draws.Column[bool](4, 500)
	file.Diverged[0][3], file.Diverged[3][400] = true, true
	floats.AddConst(5, file.Chain(1, 2))
	page := pageOf(file, "")
	expectWords(t, page, `data-verdict="large-steps"`, "The worst is “x[1]”", "E-BFMI is under 0.3")
	numbers := page.Numbers()
	if numbers["divergences"].Value != 2 || numbers["tree-depth-hits"].Value != 1 || numbers["bfmi-1"].Value < 1 {
		t.Errorf("the numbers are %v", numbers)
	}
	if page.Figure("energy") == nil {
		t.Error("there is no figure of the energy")
	}
	figure := session.BlocksOf[view.Figure]((&labtest.Judge{OwnDraws: file}).Part(own("against=x[2]"), "pairs"))[0]
	picture, _ := figure.Make()
	if got := picture.(chart.Plane).Marks[1].Points[1]; got.X != file.Chain(1, 3)[400] || got.Y != file.Chain(2, 3)[400] {
		t.Errorf("the second divergence is at %v", got)
	}
}

func TestOtherMethodsGetNoVerdict(t *testing.T) {
	for method, number := range map[string]string{"pathfinder": "mean", "optimize": "value-x[1]"} {
		file := healthyFile(2)
		file.Method = method
		page := pageOf(file, "")
		expectWords(t, page, "“"+method+"”, not by MCMC")
		_, hasEstimate := page.Numbers()[number]
		if page.Verdict() != "" || strings.Contains(htmlOf(page), "rhat") || !hasEstimate {
			t.Errorf("%s shows %s", method, htmlOf(page))
		}
	}
}
