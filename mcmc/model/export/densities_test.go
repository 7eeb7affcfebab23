//go:build export

package export_test

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"testing"

	"pgregory.net/rapid"

	"bayeslab/mcmc/model"
	"bayeslab/mcmc/model/export"
	"bayeslab/mcmc/model/expr"
	"bayeslab/mcmc/model/modeltest"
	"bayeslab/web/cmdstan"
)

func generated(count int, generate func(*rapid.T) *model.Model) (cases []modelCase) {
	for seed := range count {
		cases = append(cases, modelCase{fmt.Sprint("random", seed), rapid.Custom(generate).Example(seed)})
	}
	return cases
}

func randomModel(t *rapid.T) *model.Model {
	text, table := modeltest.Random(t)
	return modeltest.Check(t, text, table)
}

// truncatedPriors have bounds at their centres and far from them, known or not, on one parameter and on several.
func truncatedPriors(t *testing.T) (cases []modelCase) {
	for _, family := range []string{
		"normal(c, 2)", "student_t(3, c, 2)", "cauchy(c, 2)", "laplace(c, 2)", "half_student_t(3, 2)", "half_cauchy(2)",
		"lognormal(c, 1)", "exponential(2)", "gamma(1, 2)", "gamma(c, 2)", "inv_gamma(3, 1)", "weibull(2, 1)", "beta(2, 2)",
	} {
		for _, bounds := range []string{"0.5, ", ", 0.5", "0.8, 0.9", "c, ", ", c", "c, c + 0.1"} {
			prior := family + " T[" + bounds + "]"
			text := fmt.Sprintf("c ~ uniform(0.4, 0.6)\nb ~ %s\na[g] ~ %[1]s\ny ~ normal(a[g], 1)", prior)
			cases = append(cases, modelCase{family + bounds, modeltest.Check(t, text, table)})
		}
	}
	return cases
}

func TestStanAcceptsAnyModel(t *testing.T) {
	stanc := filepath.Join(os.Getenv("CMDSTAN"), "bin", "stanc")
	_, err := os.Stat(stanc)
	must(t, err)
	for _, c := range append(generated(400, randomModel), generated(200, awkwardModel)...) {
		file := filepath.Join(save(t, c.Model), export.StanFile)
		if err := cmdstan.Run(stanc, file); err != nil {
			t.Errorf("%s\n%v", c.Text, err)
		}
	}
}

func TestStanDensities(t *testing.T) {
	for _, c := range append(allCases(t), generated(8, randomModel)...) {
		t.Run(c.name, func(t *testing.T) {
			// Short paths from the start give a few different points.
			file, points := runStan(t, c, "sample", "num_warmup=0", "num_samples=5", "adapt", "engaged=0",
				"algorithm=hmc", "engine=nuts", "max_depth=3", "stepsize=0.002", "init=1")
			_, found := runStan(t, c, "log_prob", "jacobian=0", "constrained_params="+file)
			points["lp__"] = found["lp__"]
			compareDensities(t, c.Model, points, false)
		})
	}
}

func TestPyMCDensities(t *testing.T) {
	cases := append(append(allCases(t), generated(100, randomModel)...), generated(30, awkwardModel)...)
	cases = append(cases, truncatedPriors(t)...)
	var folders []string
	for _, c := range cases {
		folders = append(folders, save(t, c.Model))
	}
	var results []struct {
		Points map[string][]float64
		Error  string
	}
	runPython(t, &results, "densities.py", folders...)
	for i, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			if results[i].Error != "" {
				t.Fatalf("%s\n%s", write(t, c.Model).pymc, results[i].Error)
			}
			compareDensities(t, c.Model, results[i].Points, true)
		})
	}
}

// compareDensities allows for a constant, which Stan drops. It compares the derived quantities too.
func compareDensities(t *testing.T, m *model.Model, points map[string][]float64, isOfRaw bool) {
	t.Helper()
	e, theirs := export.New(m), points["lp__"]
	if len(theirs) < 2 {
		t.Fatalf("there are %d points, for\n%s", len(theirs), m.Text)
	}
	isNear := func(a, b, size float64) bool { return math.Abs(a-b) <= 1e-6*(1+math.Abs(size)) }
	density, constant := densityOf(m, isOfRaw), 0.0
	for point, want := range theirs {
		known := expr.Known{}
		for _, parameter := range m.Parameters {
			for _, heading := range headings(e, parameter.Quantity) {
				known[parameter.Node] = append(known[parameter.Node], points[heading][point])
			}
		}
		got := expr.Evaluate(density, known)[0]
		if point == 0 {
			constant = got - want
		}
		if !isNear(got-constant, want, math.Abs(want)+math.Abs(theirs[0])) {
			t.Fatalf("the log density moves by %v, but ours by %v, in\n%s", want-theirs[0], got-constant-theirs[0], m.Text)
		}
		for _, quantity := range m.Derived {
			for group, heading := range headings(e, quantity) {
				if ours := expr.Evaluate(quantity.Node, known)[group]; !isNear(ours, points[heading][point], ours) {
					t.Fatalf("%s is %v, but ours is %v, in\n%s", heading, points[heading][point], ours, m.Text)
				}
			}
		}
	}
}

// densityOf has the Jacobians of what the programs sample in place of a pooled parameter: the log of a lognormal,
// and in PyMC a raw variable.
func densityOf(m *model.Model, isOfRaw bool) *expr.Node {
	total := expr.Constant(0)
	for _, parameter := range m.Parameters {
		density := parameter.Prior.LogDensity(parameter.Node)
		if standard, ok := parameter.Prior.Standard(); ok && standard.Scale.Varies {
			if standard.IsOfLog {
				density = expr.Add(density, expr.Log(parameter.Node))
			}
			if isOfRaw {
				density = expr.Add(density, expr.Log(standard.Scale))
			}
		}
		total = expr.Add(total, expr.Sum(density, parameter.Node.Domain))
	}
	for _, observation := range m.Observations {
		total = expr.Add(total, expr.Sum(observation.Likelihood.LogDensity(observation.Value), observation.Domain))
	}
	return total
}
