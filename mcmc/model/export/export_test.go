package export_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"bayeslab/mcmc/model/dist"
	"bayeslab/mcmc/model/export"
	"bayeslab/mcmc/model/modeltest"
	"bayeslab/mcmc/model/syntax"
)

var table = modeltest.Table("y,k,g,h\n1.5,2,b,7\n,1,c,7\n-3e10,0,a,3\n2,5,b,7")

func TestAnyModelCanBeWritten(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text, table := modeltest.Random(t)
		if written := write(t, modeltest.Check(t, text, table)); written.data != "" && !json.Valid([]byte(written.data)) {
			t.Fatalf("the data are not JSON: %s", written.data)
		}
	})
}

func TestEveryFamilyHasANameInBoth(t *testing.T) {
	for _, family := range dist.Families {
		args := []string{"3", "4", "5"}[:len(family.Arguments)]
		text := "x ~ " + family.Name + "(" + strings.Join(args, ", ") + ")\ny ~ normal(x, 1)"
		if family.IsDiscrete {
			args[len(args)-1] = "x"
			text = "1 ~ " + family.Name + "(" + strings.Join(args, ", ") + ")\nx ~ beta(2, 2)"
		}
		written := write(t, modeltest.Check(t, text, table))
		if strings.Contains(written.stan, "~ (") || strings.Contains(written.pymc, "pm.(") {
			t.Errorf("%s is missing from\n%s%s", family.Name, written.stan, written.pymc)
		}
	}
}

// These are the texts that make test-export has run.
func TestProgramsAreAsTheyWereRun(t *testing.T) {
	for _, c := range ownCases(t) {
		written := write(t, c.Model)
		expectAsStored(t, "testdata/"+c.name+".stan", written.stan)
		expectAsStored(t, "testdata/"+c.name+".py", written.pymc)
	}
}

func TestTraps(t *testing.T) {
	for _, c := range []struct{ term, stan, pymc string }{
		{"1 / 2", "1.0 / 2", "1 / 2"},
		{"(1 + 2) / (3 + 4)", "1.0 * (1 + 2) / (3 + 4)", "(1 + 2) / (3 + 4)"},
		{"(b > 0) / 2", "1.0 * (b > 0) / 2", `(b > 0).astype("float64") / 2`},
		{"100000 * 100000", "100000.0 * 100000", "1.0 * (100000 * 100000)"},
		{"-b^2", "-(b^2)", "-(b ** 2)"},
		{"(-2)^2", "(-2)^2", "(-2.0) ** 2"},
		{"b^b^-1", "b^(b^(-1))", "b ** (b ** (-1))"},
		{"b - (b - 1)", "b - (b - 1)", "b - (b - 1)"},
		{"sd(k)", "sd(to_vector(k))", "k.astype(float).std(ddof=1)"},
		{"(b == 1)", "b == 1", "pm.math.eq(b, 1)"},
	} {
		written := write(t, modeltest.Check(t, "k ~ poisson(b)\nb ~ exponential(1)\nd = b + log1p("+c.term+")", table))
		if !strings.Contains(written.stan, "log1p("+c.stan+")") || !strings.Contains(written.pymc, "log1p("+c.pymc) {
			t.Errorf("%s became\n%s%s", c.term, written.stan, written.pymc)
		}
	}
}

func TestDataAreTheRowsThatAreUsed(t *testing.T) {
	const text = "y ~ normal(a[g], 1)\na[g] ~ normal(b[h], 1)\nb[h] ~ normal(0, 1)"
	got := write(t, modeltest.Check(t, text, table)).data
	const want = `{
  "N": 3,
  "N_h": 2,
  "h_id labels": ["3", "7"],
  "N_g": 2,
  "g labels": ["b", "a"],
  "h_id": [2, 1, 2],
  "first_of_g": [1, 2],
  "y": [1.5, -3e+10, 2],
  "g": [1, 2, 1]
}
`
	if got != want {
		t.Errorf("the data are %s", got)
	}
}

func TestWhatStanCannotTakeIsRefused(t *testing.T) {
	doubling := "d0 ~ normal(0, 1)\nx ~ normal(d60, 1) T[d60, ]"
	for i := range 60 {
		doubling += fmt.Sprintf("\nd%d = d%d + abs(d%[2]d)", i+1, i)
	}
	for text, want := range map[string]string{
		"k ~ poisson(3) T[, top]\ntop ~ exponential(1)": "truncate counts",
		"y ~ flat() T[, top]\ntop ~ exponential(1)":     "no flat distribution",
		"y ~ student_t(3, m, 1) T[m, ]\nm ~ flat()":     "half of Student's t",
		doubling: "too long",
	} {
		_, refusal := export.New(modeltest.Check(t, text, table)).Stan()
		if refusal == nil || !strings.Contains(refusal.Error(), want) {
			t.Errorf("%s gives %v", text, refusal)
		}
	}
}

func TestChangedNamesAreInComments(t *testing.T) {
	for name, want := range map[string]string{"σ₁": "sigma1", "Größe (m)": "Grose_m", "2nd": "x2nd", "in": "in_"} {
		written := write(t, modeltest.Check(t, syntax.Written(name)+" ~ normal(0, 1)", nil))
		if !strings.Contains(written.stan, "real "+want+`;  // "`+name+`"`) || !strings.Contains(written.pymc, name+`"`) {
			t.Errorf("%s became\n%s%s", name, written.stan, written.pymc)
		}
	}
}
