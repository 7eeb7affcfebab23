//go:build tools

package formats_test

import (
	"os/exec"
	"path/filepath"
	"testing"
)

// TestRealTools runs CmdStan, JAGS, R and ArviZ, and reads what they write.
func TestRealTools(t *testing.T) {
	folder := t.TempDir()
	scripts, err := filepath.Abs("testdata/scripts")
	if err != nil {
		t.Fatal(err)
	}
	for _, step := range []struct{ program, script string }{
		{"sh", "stan.sh"}, {"sh", "jags.sh"}, {"Rscript", "write.R"}, {"python3", "write.py"},
	} {
		command := exec.Command(step.program, filepath.Join(scripts, step.script))
		command.Dir = folder
		if output, err := command.CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%s", step.script, err, output)
		}
	}
	checkWritten(t, folder)
}
