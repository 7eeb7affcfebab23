package chrome

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// mockTools leaves nothing on the PATH but stand-ins that log their calls. It returns the log's path.
func mockTools(t *testing.T) string {
	folder := t.TempDir()
	log := filepath.Join(folder, "calls")
	for _, tool := range []string{"sudo", "apt-get"} {
		script := "#!/bin/sh\necho " + tool + ` "$@" >> '` + log + "'\n"
		if err := os.WriteFile(filepath.Join(folder, tool), []byte(script), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("PATH", folder)
	return log
}

func TestOthersAreToldTheCommand(t *testing.T) {
	log := mockTools(t)
	_, err := install(false)
	if err == nil || !strings.Contains(err.Error(), "sudo sh -c 'apt-get update && apt-get install -y chromium'") {
		t.Errorf("got %v", err)
	}
	if calls, _ := os.ReadFile(log); len(calls) > 0 {
		t.Errorf("it ran %s", calls)
	}
}

func TestRootInstallsWithoutSudo(t *testing.T) {
	log := mockTools(t)
	if _, err := install(true); err == nil {
		t.Error("a browser was found, though the stand-in installs none")
	}
	if calls, _ := os.ReadFile(log); string(calls) != "apt-get update\napt-get install -y chromium\n" {
		t.Errorf("it ran %s", calls)
	}
}
