package formats_test

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"bayeslab/app/importer/formats"
	"bayeslab/app/reading"
	"bayeslab/app/table"
	"bayeslab/mcmc/draws"
)

func read(files []reading.File, answers reading.Answers) (reading.Result, error) {
	ask := &reading.Asker{Answers: answers}
	var sheets []*table.Sheet
	for _, file := range files {
		sheet, err := table.Read(file, ask, nil)
		if err != nil {
			return reading.Result{}, err
		}
		sheets = append(sheets, sheet)
	}
	result, err := formats.Read(sheets, ask, func(float64) {})
	result.Choices, result.Notes = ask.Choices, ask.Notes
	return result, err
}

// pasted makes a file of each part between form feeds.
func pasted(text string) (files []reading.File) {
	for i, part := range strings.Split(text, "\f") {
		files = append(files, reading.File{Name: fmt.Sprint("file", i+1), Content: []byte(part)})
	}
	return files
}

func opened(t testing.TB, folder string, names ...string) (files []reading.File) {
	t.Helper()
	for _, name := range names {
		content, err := os.ReadFile(filepath.Join(folder, name))
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, reading.File{Name: name, Content: content})
	}
	return files
}

// answersIn reads "key=value;key=value".
func answersIn(text string) reading.Answers {
	answers := reading.Answers{}
	for pair := range strings.SplitSeq(text, ";") {
		key, value, _ := strings.Cut(pair, "=")
		answers[key] = value
	}
	return answers
}

// describe gives the error, or else the questions, the draws and whatever the file says of them.
func describe(result reading.Result, err error) string {
	if err != nil {
		return err.Error()
	}
	var words []string
	say := func(isTrue bool, format string, args ...any) {
		if isTrue {
			words = append(words, fmt.Sprintf(format, args...))
		}
	}
	for _, question := range result.Questions() {
		say(true, "asks %s:", question.Key)
	}
	file := result.Data.Draws
	for i, name := range file.Names {
		say(file.Len() <= 10, "%s=%v", name, file.Variable(i))
		say(file.Len() > 10, "%s=%d×%d", name, file.Chains(), file.Len())
	}
	say(file.Method != "", "by %s", file.Method)
	say(file.Warmup > 0, "warm-up %d", file.Warmup)
	say(file.Diverged != nil, "diverged %d", draws.Count(file.Diverged))
	say(file.TreeDepth != nil && file.Len() <= 10, "depth %v", file.TreeDepth)
	say(file.MaxTreeDepth > 0, "at most %d", file.MaxTreeDepth)
	say(file.Energy != nil && file.Len() <= 10, "energy %v", file.Energy)
	return strings.Join(words, " ")
}

func TestSmallFiles(t *testing.T) {
	for name, want := range map[string]string{
		"arviz0-divergences.csv":   "mu=1×600 diverged 60",
		"turing-divergences.csv":   "mu=1×600 diverged 60",
		"arviz1-tuple-index.csv":   "mu=[[0.2 0.4] [5.1 5.3]]",
		"stan-concatenated.csv":    "mu=[[0.2 0.4 0.3] [5.1 5.3 5.2]]",
		"xarray-vector.csv":        "b[0]=[[0.4 0.5]] b[1]=[[2.1 2.3]]",
		"draws-variable-value.csv": "mu=[[0.2 0.4]] tau=[[3.1 3.3]]",
		"coda-chain.txt":           "=[[0.42 0.57 0.31 0.66]]",
		"two-parameters.txt":       "asks orientation: column 1=[[0.9 1.4 0.3 1.1]] column 2=[[11.2 8.7 12.5 9.9]]",
		"draws-run-columns.csv":    "run_time=[[1.2 1.4 1.1]] run_rate=[[40 38 41]]",
		"savetxt-header.csv":       "mu=[[2.9 3.2] [3.1 2.7]]",
		"pandas-row-chains.csv":    "=[[0.1 0.5 0.3 0.4 0.2 0.6 0.3 0.5 0.2 0.4] [0.3 0.2 0.6 0.1 0.5 0.4 0.2 0.3 0.6 0.5]]",
		"rstan-array.csv":          "mu=[[0.2 0.4] [0.3 0.1]] sd=[[7.1 7.3] [7.4 7.2]]",
		"rstan-warmup.csv":         "mu=[[8 3 0.2 0.4]] warm-up 2",
		"stan-pathfinder.csv":      "mu=1×600 by pathfinder",
		"stan-variational.csv":     "mu=[[0.4 0.7]] by variational",
		"stan-optimize.csv":        "mu=[[2 0.9 0.7]] by optimize",
		"stan-fixed-param.csv":     "y=[[0.1 0.2 0.6 0.7]]",
		"burnin-first.csv":         "mu=[[8 3 0.2 0.4]] warm-up 2",
		"burnin-second.csv":        "mu=[[0.1 0.2 0.6 0.7]]",
		"draws-long-names.csv": "condition:session|participant_id_offset[P01]=[[0.1 0.3] [0.2 0.4]] " +
			"condition:session|participant_id_offset[P02]=[[5.2 5.4] [9.1 9.3]]",
	} {
		if got := describe(read(opened(t, "testdata/small", name), nil)); got != want {
			t.Errorf("%s gave\n%s, not\n%s", name, got, want)
		}
	}
}

const stan = "# num_warmup = 1 (Default)\n#  save_warmup = true\n#  thin = 1\n#  max_depth = 7\n" +
	"lp__,treedepth__,divergent__,energy__,mu,z.1.2\n-1,2,0,4.5,0.5,2\n# Adaptation terminated\n-2,3,1,5.5,0.6,3\n" +
	"#  Elapsed Time: 1, 2\n"

const twoStanChains = "mu=[[0.5 0.6] [0.5 0.6]] z[1,2]=[[2 3] [2 3]] warm-up 1 diverged 2 depth [[2 3] [2 3]] " +
	"at most 7 energy [[4.5 5.5] [4.5 5.5]]"

// A want that ends in … is a beginning.
var cases = []struct{ text, answers, want string }{
	{"0.5\n0.25\n1e-3\n", "", "=[[0.5 0.25 0.001]]"},
	{"0.5 0.25 0.1\n", "", "=[[0.5 0.25 0.1]]"},
	{"theta\n0,5\n0,25\n", "", "theta=[[0.5 0.25]]"},
	{"0,5\n0,25\n", "", "asks layout separator:…"},
	{"1,1.37\n1,1.2\n2,0.9\n2,0.8\n", "", "=[[1.37 1.2] [0.9 0.8]]"},
	{"1 1 1.37\n1 2 1.2\n2 1 0.9\n2 2 0.8\n", "", "=[[1.37 1.2] [0.9 0.8]]"},
	{"0.5 0.6\n0.25 0.4\n", "", "asks orientation: =[[0.5 0.25] [0.6 0.4]]"},
	{strings.Repeat("0.1 0.52\n0.5 0.88\n0.9 0.12\n", 10), "", "=2×30"},
	{strings.Repeat("0.1 0.8\n0.5 1.2\n0.9 1.6\n", 10), "", "asks orientation:…"},
	{"0.5 0.6\n0.25 0.7\n", "orientation=chains", "=[[0.5 0.25] [0.6 0.7]]"},
	{"0.5 0.6\n0.25 0.7\n", "orientation=rows", "=[[0.5 0.6] [0.25 0.7]]"},
	{",0,1\n0,0.5,0.6\n1,0.25,0.7\n", "orientation=chains", "=[[0.5 0.25] [0.6 0.7]]"},
	{"chain1;chain2\n0,5;0,6\n0,25;0,7\n", "", "=[[0.5 0.25] [0.6 0.7]]"},
	{"mu,sigma\n0.5,0.6\n0.25,0.7\n", "", "mu=[[0.5 0.25]] sigma=[[0.6 0.7]]"},
	{"mu,sigma\n0.5,0.6\n0.25,0.7\n", "role 0=unused", "sigma=[[0.6 0.7]]"},
	{"a,b\n0.5,0.6\n0.2,0.7\n\fb,a\n1.6,1.5\n1.7,1.2\n", "role 0=unused", "b=[[0.6 0.7] [1.6 1.7]]"},
	{"theta1,theta2\n0.5,0.6\n0.25,0.7\n", "", "asks orientation:…"},
	{"walker,step,x\n0,0,.5\n0,1,.6\n1,0,.7\n1,1,.8\n", "", "asks chains in walker: x=[[0.5 0.6] [0.7 0.8]]"},
	{"i,step,x\n0,0,.5\n0,1,.6\n1,0,.7\n1,1,.8\n", "chains in i=dimension", "x[0]=[[0.5 0.6]] x[1]=[[0.7 0.8]]"},
	{"walker,x\n7,0.5\n7,0.6\n3,0.7\n3,0.8\n", "role 0=chain", "x=[[0.5 0.6] [0.7 0.8]]"},
	{"1 2 3 4 5 6 7 8 9.5\n9 8 7 6 5 4 3 2 1\n", "", "=[[1 2 3 4 5 6 7 8 9.5] [9 8 7 6 5 4 3 2 1]]"},
	{"chain,draw,theta\n0,0,0.5\n1,0,0.7\n0,1,0.6\n1,1,0.8\n", "", "theta=[[0.5 0.6] [0.7 0.8]]"},
	{"chain,x\n1,0.5\n1,0.6\n2,0.7\n", "table filter 0=2\x1f", "x=[[0.5 0.6]]"},

	// Bookkeeping is known by the format, and by what it holds.
	{"step,draw,energy,lp\n0.5,0.2,1.5,2.5\n0.4,0.3,1.6,2.6\n", "",
		"step=[[0.5 0.4]] draw=[[0.2 0.3]] energy=[[1.5 1.6]] lp=[[2.5 2.6]]"},
	{"chain,step,x\n1,1,0.5\n1,2,0.6\n2,1,0.7\n2,2,0.8\n", "", "x=[[0.5 0.6] [0.7 0.8]]"},
	{",mu\n500,0.5\n17,0.6\n", "", "mu=[[0.5 0.6]]"},
	{"Unnamed: 0,mu\n0,0.5\n1,0.6\n", "", "mu=[[0.5 0.6]]"},
	{"mu,model\n0.5,first\n0.6,first\n", "", "mu=[[0.5 0.6]]"},

	{stan + "\f" + stan, "", twoStanChains},
	{stan + stan, "", twoStanChains},
	{"lp__,log_p__,log_g__,mu\n0,0,0,0.5\n0,-3.1,-0.2,0.4\n0,-3,-1,0.3\n", "", "mu=[[0.4 0.3]] by variational"},
	{"chain__,iter__,draw__,lp__,z.1.real\n1,1,1,-1,0.5\n1,2,2,-1,0.6\n2,1,3,-1,0.7\n2,2,4,-1,0.8\n", "",
		"z[1].real=[[0.5 0.6] [0.7 0.8]]"},
	{`"","mu",".chain",".iteration",".draw"` + "\n1,0.5,1,1,1\n2,0.6,1,2,2\n3,0.7,2,1,3\n4,0.8,2,2,4\n", "",
		"mu=[[0.5 0.6] [0.7 0.8]]"},
	{"i,.chain,.iteration,.draw,.variable,.value\n1,1,1,1,b,0.1\n1,1,2,2,b,0.2\n2,1,1,1,b,0.3\n2,1,2,2,b,0.4\n" +
		"NA,1,1,1,s,0.5\nNA,1,2,2,s,0.6\n", "", "b[1]=[[0.1 0.2]] b[2]=[[0.3 0.4]] s=[[0.5 0.6]]"},
	{"1.mu,2.mu,1.lp__,2.lp__\n0.5,0.7,-1,-1\n0.6,0.8,-2,-2\n", "", "mu=[[0.5 0.6] [0.7 0.8]]"},
	{`chain,draw,"('posterior', 'b[0]', 'A')","('log_likelihood', 'y[0]', 0)","('sample_stats', 'lp')"` +
		"\n0,0,0.5,-1,-2\n0,1,0.6,-1,-2\n", "", "b[0]=[[0.5 0.6]]"},
	{"chain,draw,i,j,a,b\n0,0,0,0,.1,.5\n0,0,0,1,.1,.6\n0,0,1,0,.2,.5\n0,0,1,1,.2,.6\n" +
		"0,1,0,0,.3,.7\n0,1,0,1,.3,.8\n0,1,1,0,.4,.7\n0,1,1,1,.4,.8\n", "",
		"a[0]=[[0.1 0.3]] a[1]=[[0.2 0.4]] b[0]=[[0.5 0.7]] b[1]=[[0.6 0.8]]"},
	{"11 0.5\n12 0.6\n11 1.5\n12 1.6\n\fa 1 2\nb[1,2] 3 4\n", "", "a=[[0.5 0.6]] b[1,2]=[[1.5 1.6]]"},
	{"11 0.5\n12 0.6\n11 1.5\n12 1.6\n", "", "asks restarts: parameter 1=[[0.5 0.6]] parameter 2=[[1.5 1.6]]"},
	{"11 0.5\n12 0.6\n11 1.5\n12 1.6\n", "restarts=chain", "=[[0.5 0.6] [1.5 1.6]]"},

	{"x,y\ninf,0.5\n0.1,0.6\n", "", "y=[[0.5 0.6]]"},
	{"x\n0.5\nNaN\n0.2\n", "", "Line 3: “NaN” in “x” is not a finite number."},
	{"NaN\n0.5\n0.2\n", "", "Line 1: “NaN” in column 1 is not a finite number."},
	{"inf\n0.5\n0.2\n", "", "Line 1: “inf” in column 1 is not a finite number."},
	{"x\n0.5\n0.1\n-Inf\n0.3\n", "", "Line 4: “-Inf” in “x” is not a finite number."},
	{"x\n0.5\n1e200\n", "", "Line 3: “1e200” in “x” is beyond 1e100, which is the limit."},
	{"x,y\n0.5,inf\n0.1,oops\n0.2,1\n0.3,2\n0.4,3\n", "", "Line 3: “oops” in “y” is not a number."},
	{"x,y\n0.5*,1\n0.1*,2\n", "", "Line 2: “0.5*” in “x” is not a number."},
	{"x,y\n0.5,1\n0.1,\n0.2,1\n", "", "Line 3: “y” is empty."},
	{"x\n0.5\n0.6\n0.1\n\fx\n0.5\n0.7\n0..1\n", "", "file2. Line 4: “0..1” in “x” is not a number."},
	{"chain,x\n1,0.5\n1,0.6\n2,0.7\n", "",
		"The chains are of unequal length: chain 1 of “file1” has 2 draws, but chain 2 of “file1” has 1.…"},
	{"chain1,chain2\n0.5,0.6\n0.25,\n", "", "The chains are of unequal length: “chain1” of “file1” has 2 draws…"},
	{"a,b\n0.5,0.6\n\fa\n0.1\n", "", "There is no “b” in “file2”.…"},
	{"chain,draw,x\n1,2,0.5\n1,1,0.6\n", "", "Line 3: draw 1 comes after draw 2 in its chain.…"},
	{"draw,x\n1,0.5\n2,0.6\n1,0.7\n2,0.8\n", "", "Line 4: draw 1 comes after draw 2 in its chain.…"},
	{"11 0.5\n12 0.6\n\fa 1 2\nb 3 4\n", "", "It has 2 lines, but the CODA index describes 4."},
	{"a 1 2\nb 3 4\n", "", "There are no draws in it. Pick a CODA index…"},
	{stan + "\f# method = optimize\nlp__,mu\n-1,0.5\n", "", "file2. It was made by optimize, but “file1” by MCMC."},
	{"# num_warmup = 9\n# save_warmup = 1\nlp__,mu\n-1,0.5\n", "", "There is only warm-up in it…"},
	{strings.Repeat("x\n0.5\n0.6\n\f", 8) + "x\n0.5\n0.6\n", "", "file9. There are more than 8 chains…"},
	{strings.Repeat("x\n0.5\n0.6\n", 9), "", "Line 26: there are more than 8 chains…"},
}

func TestShapes(t *testing.T) {
	for _, c := range cases {
		got := describe(read(pasted(c.text), answersIn(c.answers)))
		beginning, isBeginning := strings.CutSuffix(c.want, "…")
		if got != c.want && !(isBeginning && strings.HasPrefix(got, beginning)) {
			t.Errorf("%q gave\n%s, not\n%s", c.text, got, c.want)
		}
	}
}

func TestAParameterThatIsLeftOutIsNamed(t *testing.T) {
	result, err := read(pasted("x,y\n0.1,0.5\nnan,0.6\n"), nil)
	want := "Left out and not judged: “x”. In “file1”: Line 3: “nan” in “x” is not a finite number."
	if err != nil || !slices.Contains(result.Notes, want) {
		t.Errorf("the notes are %q, with %v", result.Notes, err)
	}
}

func TestThePreviewShowsRolesAndTheFault(t *testing.T) {
	result, err := read(pasted(stan+"\f"+strings.Replace(stan, "0.6", "x", 1)), nil)
	var roles []string
	for _, column := range result.Preview.Columns {
		roles = append(roles, column.Role.Value)
	}
	if want := []string{"unused", "tree depth", "divergence", "energy", "draws", "draws"}; !slices.Equal(roles, want) {
		t.Errorf("the roles are %q", roles)
	}
	if row := result.Preview.Rows[1]; err == nil || !row.IsAtFault || row.Cells[4] != "x" {
		t.Errorf("the second row is %+v, with %v", row, err)
	}
}

func TestLimits(t *testing.T) {
	long := "x\n" + strings.Repeat("1\n", 1_000_001)
	want := "Line 1000002: a chain has more than 1,000,000 draws, which is the limit."
	if got := describe(read(pasted(long), nil)); got != want {
		t.Errorf("a long chain gave %s", got)
	}

	ask := &reading.Asker{}
	row := strings.Repeat("5,", 9_999) + "5\n"
	sheet, err := table.Read(reading.File{Content: []byte(strings.Repeat(row, 313))}, ask, nil)
	if err != nil {
		t.Fatal(err)
	}
	_, err = formats.Read(slices.Repeat([]*table.Sheet{sheet}, 8), ask, func(float64) { t.Error("it began to parse") })
	if err == nil || !strings.Contains(err.Error(), "more than 25,000,000 values") {
		t.Errorf("too many values gave %v", err)
	}
}

func FuzzRead(f *testing.F) {
	for _, c := range cases {
		f.Add(c.text, c.answers)
	}
	f.Fuzz(func(t *testing.T, text, answers string) {
		result, err := read(pasted(text), answersIn(answers))
		if err != nil {
			return
		}
		file := result.Data.Draws
		if len(file.Names) == 0 || file.Chains() < 1 || file.Chains() > 8 || file.Warmup >= file.Len() {
			t.Fatalf("an impossible shape: %s", describe(result, nil))
		}
		for i := range file.Names {
			for _, x := range slices.Concat(file.Variable(i)...) {
				if math.IsNaN(x) || math.IsInf(x, 0) {
					t.Fatalf("a draw is %v", x)
				}
			}
		}
	})
}
