package app

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

func TestTopLevelIsFixed(t *testing.T) {
	allowed := strings.Fields("app web stats mcmc docs main.go Makefile go.mod go.sum README.md CHANGELOG.md dist")
	entries, err := os.ReadDir("..")
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), ".") && !slices.Contains(allowed, entry.Name()) {
			t.Errorf("%s does not belong at the top level", entry.Name())
		}
	}
}

// A package may import only those before it here.
var layers = strings.Fields(`stats stats/reftest mcmc/fast mcmc/diag mcmc mcmc/plane app/number app/markup app/setting app/table
	app/plot app/chart app/view app/practice app/lab app/session app/share app/ui app`)

func TestImportsRunOneWay(t *testing.T) {
	listed, err := exec.Command("go", "list", "-deps", "-f", `{{.ImportPath}} {{join .Deps " "}}`, "./...", "../stats/...", "../mcmc/...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(listed)) {
		names := strings.Fields(line)
		name, ours := strings.CutPrefix(names[0], "bayeslab/")
		if !ours {
			continue
		}
		if !slices.Contains(layers, name) {
			t.Errorf("%s has no place among the layers", name)
		}
		for _, dependency := range names[1:] {
			inner, ours := strings.CutPrefix(dependency, "bayeslab/")
			if at := slices.Index(layers, inner); ours && (at < 0 || at > slices.Index(layers, name)) {
				t.Errorf("%s must not depend on %s", name, inner)
			}
			if strings.Contains(dependency, "go-app") && name != "app" && name != "app/ui" {
				t.Errorf("%s must not know go-app", name)
			}
		}
	}
}
