//go:build hosts

package e2e

import (
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

func TestMkDocs(t *testing.T) {
	p := open(t, "update.html#heads=7&tails=3").Press("Share")
	p.Type("[data-share=prompt]", "Is *this* <b>fair</b>?")
	p.Wait(`document.querySelector("[data-snippet=embed]").textContent.includes("b%%3E%%3F")`)
	project := t.TempDir()
	if err := os.Mkdir(filepath.Join(project, "docs"), 0o755); err != nil {
		t.Fatal(err)
	}
	for name, content := range map[string]string{
		"mkdocs.yml": "site_name: Statistics 101\ntheme:\n  name: mkdocs\n  highlightjs: false\n",
		"docs/index.md": "# Week 3\n\n" + p.Text("[data-snippet=embed]") + "\n\n" +
			p.Text("[data-snippet=resizer]") + "\n\nAfter the lab.\n",
	} {
		if err := os.WriteFile(filepath.Join(project, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	build := exec.Command("mkdocs", "build", "--strict", "-f", filepath.Join(project, "mkdocs.yml"))
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}

	host := newPage(t).Visit(serve(t, http.FileServer(http.Dir(filepath.Join(project, "site"))).ServeHTTP))
	frame := host.Frame(0).Ready()
	expect(t, "prompt", frame.Text(".prompt"), "Is *this* <b>fair</b>?")
	expect(t, "posterior alpha", frame.Stat("post-alpha"), 9)
	frame.Wait(`innerHeight > 560 && document.body.scrollHeight <= innerHeight`)
	expectWithin(t, "the page after the frame", host.Text("p"), "After the lab.")
}
