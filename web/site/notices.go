package site

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// notices gathers the licences of Go and of every module that is linked into the app.
func notices(root string) (string, error) {
	goRoot, err := goCommand(root, "env", "GOROOT")
	if err != nil {
		return "", err
	}
	listed, err := goCommand(root, "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}", ".")
	if err != nil {
		return "", err
	}
	modules := slices.Compact(slices.Sorted(slices.Values(strings.FieldsFunc(listed, func(r rune) bool { return r == '\n' }))))

	text := "Bayes Lab includes the following software.\n"
	for _, module := range slices.Insert(modules, 0, "Go\t"+goRoot) {
		name, folder, _ := strings.Cut(module, "\t")
		files, _ := filepath.Glob(filepath.Join(folder, "LICENSE*"))
		if name == "Go" && files == nil { // where Homebrew and Linux distributions keep it
			for _, pattern := range []string{filepath.Join(folder, "..", "LICENSE"), "/usr/share/doc/golang-*-go/copyright", "/usr/share/licenses/go*/LICENSE"} {
				found, _ := filepath.Glob(pattern)
				files = append(files, found...)
			}
		}
		if files == nil {
			return "", fmt.Errorf("no licence file for %s in %s", name, folder)
		}
		inherited, _ := filepath.Glob(filepath.Join(folder, "THIRD_PARTY_LICENSES", "*"))
		text += "\n\n==== " + name + " ====\n"
		for _, file := range append(files[:1], inherited...) {
			licence, err := os.ReadFile(file)
			if err != nil {
				return "", err
			}
			text += "\n" + string(licence)
		}
	}
	return text, nil
}
