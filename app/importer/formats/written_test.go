package formats_test

import (
	"bytes"
	"encoding/csv"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"bayeslab/mcmc/diag"
	"bayeslab/mcmc/draws"
)

// TestFilesThatToolsWrote reads what the scripts in testdata/scripts wrote with CmdStan 2.39, JAGS 4.3, coda,
// posterior 1.4 and ArviZ 1.3.
func TestFilesThatToolsWrote(t *testing.T) { checkWritten(t, "testdata/tools") }

func checkWritten(t *testing.T, folder string) {
	const stanNames, jagsNames = "tau|theta[1,1]|theta[1,2]|y", "mu|b[1]|b[2]"
	const arvizNames = "tau|theta[Choate]|theta[St. Paul's]"
	for _, c := range []struct {
		files, names, summary, method string
		chains, length, warmup        int
	}{
		{"stan-sample-1.csv stan-sample-2.csv", stanNames, "stan-sample.summary", "", 2, 60, 0},
		{"stan-thinned-1.csv stan-thinned-2.csv", stanNames, "stan-thinned.summary", "", 2, 74, 34},
		{"stan-fixed.csv", stanNames, "", "", 1, 20, 0},
		{"stan-optimize.csv", stanNames, "", "optimize", 1, 1, 0},
		{"stan-variational.csv", stanNames, "", "variational", 1, 20, 0},
		{"stan-pathfinder.csv", stanNames, "", "pathfinder", 1, 20, 0},
		{"stan-laplace.csv", stanNames, "", "laplace", 1, 20, 0},
		{"stan-generated.csv", "y", "", "generate_quantities", 1, 60, 0},
		{"jags-chain1.txt jags-chain2.txt jags-index.txt", jagsNames, "jags.summary", "", 2, 60, 0},
		{"coda-matrix.csv", jagsNames, "jags.summary", "", 2, 60, 0},
		{"posterior-df.csv", jagsNames, "jags.summary", "", 2, 60, 0},
		{"posterior-array.csv", jagsNames, "jags.summary", "", 2, 60, 0},
		{"rstan-array.csv", jagsNames, "jags.summary", "", 2, 60, 0},
		{"arviz-wide.csv", arvizNames, "arviz.summary", "", 2, 60, 0},
		{"arviz-long.csv", arvizNames, "arviz.summary", "", 2, 60, 0},
		{"arviz-stats.csv", arvizNames, "arviz.summary", "", 2, 60, 0},
		{"numpy-savetxt.txt", "tau", "arviz.summary", "", 2, 60, 0},
		{"pandas-rows.csv", "", "", "", 2, 60, 0},
	} {
		t.Run(c.files, func(t *testing.T) {
			file := readClean(t, folder, strings.Fields(c.files)...)
			isRight := file.Chains() == c.chains && file.Len() == c.length && file.Warmup == c.warmup
			if !isRight || strings.Join(file.Names, "|") != c.names || file.Method != c.method {
				t.Fatalf("%d × %d of %q, with %d of warm-up, by %q",
					file.Chains(), file.Len(), file.Names, file.Warmup, file.Method)
			}
			if c.summary != "" {
				compare(t, file, figuresIn(t, folder, c.summary))
			}
		})
	}

	t.Run("reports", func(t *testing.T) {
		stan := readClean(t, folder, "stan-sample-1.csv", "stan-sample-2.csv")
		figures, depth := figuresIn(t, folder, "stan-sample.summary"), 0.0
		for _, d := range slices.Concat(stan.TreeDepth...) {
			depth += float64(d) / 120
		}
		checkClose(t, "tree depth", depth, figures["treedepth__"]["Mean"], 1e-6)
		checkClose(t, "divergences", float64(draws.Count(stan.Diverged))/120, figures["divergent__"]["Mean"], 1e-6)
		checkClose(t, "energy", summarise(stan.Energy).Mean, figures["energy__"]["Mean"], 1e-6)
		checkClose(t, "the limit on depth", float64(stan.MaxTreeDepth), 4, 0)

		arviz := readClean(t, folder, "arviz-stats.csv")
		if !slices.EqualFunc(arviz.Diverged, stan.Diverged, slices.Equal) ||
			!slices.EqualFunc(arviz.TreeDepth, stan.TreeDepth, slices.Equal) ||
			!slices.EqualFunc(arviz.Energy, stan.Energy, slices.Equal) {
			t.Error("ArviZ's reports are not Stan's")
		}
	})
}

// readClean allows no question.
func readClean(t *testing.T, folder string, names ...string) *draws.File {
	t.Helper()
	result, err := read(opened(t, folder, names...), nil)
	if err != nil || len(result.Questions()) > 0 {
		t.Fatalf("%v, with the questions %+v", err, result.Questions())
	}
	return result.Data.Draws
}

func summarise(chains [][]float64) diag.Summary { return diag.Summarise(chains, 0.9, func(float64) {}) }

func compare(t *testing.T, file *draws.File, figures map[string]map[string]float64) {
	for i, name := range file.Names {
		got, want := summarise(file.After(file.Warmup).Variable(i)), figures[name]
		checkClose(t, "the mean of "+name, got.Mean, want["Mean"], 1e-6)
		checkClose(t, "R-hat of "+name, got.Rhat, want["R_hat"], 1e-6)
		// For chains that have not mixed, stansummary differs from ArviZ by a few per cent on the same draws.
		share := 1e-6
		if _, isStan := figures["lp__"]; isStan && got.BulkESS < 10 {
			share = 0.1
		}
		checkClose(t, "bulk ESS of "+name, got.BulkESS, want["ESS_bulk"], share)
	}
}

func checkClose(t *testing.T, what string, got, want, share float64) {
	t.Helper()
	if !(math.Abs(got-want) <= share*math.Abs(want)) {
		t.Errorf("%s is %v, but the tool has %v", what, got, want)
	}
}

// figuresIn reads a tool's own summary, by variable and then by heading.
func figuresIn(t *testing.T, folder, name string) map[string]map[string]float64 {
	reader := csv.NewReader(bytes.NewReader(opened(t, folder, name)[0].Content))
	reader.Comment = '#'
	rows, err := reader.ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	figures := map[string]map[string]float64{}
	for _, row := range rows[1:] {
		figures[row[0]] = map[string]float64{}
		for i := 1; i < len(row); i++ {
			figures[row[0]][rows[0][i]], err = strconv.ParseFloat(row[i], 64)
			if err != nil {
				t.Fatal(err)
			}
		}
	}
	return figures
}
