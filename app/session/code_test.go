//go:build code

package session

import (
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"bayeslab/app/labs"
	"bayeslab/app/view"
	ref "bayeslab/stats/reftest"
)

var interpreters = map[string]string{"python": "python3", "r": "Rscript"}

func TestGeneratedCode(t *testing.T) {
	links := []string{
		"lab=update&heads=0&tails=0&level=0.8", "lab=update&interval=hdi", "lab=intervals&heads=0&tails=0", "lab=families&family=exponential",
		"lab=families&family=normal&mu=-3&mean=-0.5&tau=0.25", "lab=families&family=normal-unknown&mu=-3&mean=-1", "lab=priors&prior=triangular&peak=0",
		"lab=samplers&target=correlated&rho=-0.5", "lab=samplers&target=robust&freedom=30",
	}
	for _, family := range []string{"poisson", "exponential", "normal&mean=-2&sample-sd=0.3", "normal-unknown&mean=-2", "categorical"} {
		links = append(links, "lab=families&reference=1&family="+family)
	}
	for _, l := range labs.All {
		for _, example := range append(l.Examples, view.Example{}) {
			if l.Name != "diagnose" && l.Name != "practice" {
				links = append(links, "lab="+l.Name+"&"+example.Link)
			}
		}
	}
	for _, link := range links {
		page, programs := Build(Open(link, labs.Home), desktop), 0
		for _, part := range page.Parts {
			for _, block := range part.Blocks {
				if snippet, ok := block.(view.Snippet); ok && snippet.Code {
					programs++
					t.Run(snippet.Name+" "+link, func(t *testing.T) {
						t.Parallel()
						compare(t, page, run(t, snippet))
					})
				}
			}
		}
		if programs != len(interpreters) {
			t.Errorf("%s has %d programs", link, programs)
		}
	}
}

func run(t *testing.T, snippet view.Snippet) string {
	file := filepath.Join(t.TempDir(), "program")
	if err := os.WriteFile(file, []byte(snippet.Text), 0o600); err != nil {
		t.Fatal(err)
	}
	output, err := exec.Command(interpreters[snippet.Name], file).CombinedOutput()
	if err != nil || len(output) == 0 {
		t.Fatalf("%v\n%s\n%s", err, output, snippet.Text)
	}
	return string(output)
}

func compare(t *testing.T, page *Page, output string) {
	ours := numbers(page)
	for line := range strings.Lines(output) {
		name, text, _ := strings.Cut(strings.TrimSpace(line), " ")
		theirs, err := strconv.ParseFloat(text, 64)
		want, exists := ours[name]
		if err != nil || !exists {
			t.Fatalf("unexpected output: %s", output)
		}
		tolerance := 2e-6 * max(math.Abs(want), 1) // the other libraries lose digits at a billion
		switch _, isSampled := ours["acceptance"]; {
		case isSampled && name == "acceptance":
			tolerance = 0.04
		case isSampled && strings.Contains(shown(page), `data-verdict="disagree"`): // such a run's mean is a matter of luck
			tolerance = 3 * max(ours["exact-sd"], ours["sd"])
		case isSampled:
			tolerance = 4 * math.Sqrt2 * ours["mcse"]
		case strings.HasPrefix(name, "exact-mean-"):
			tolerance = 1e-3 * ours[strings.Replace(name, "mean", "sd", 1)]
		}
		ref.Near(t, name, theirs, want, tolerance)
	}
}
