package site

import (
	"bytes"
	"encoding/json"
	"errors"
	"html/template"
	"os"
	"path/filepath"
	"regexp"

	"bayeslab/app/view"
	"bayeslab/web/course"
)

// A shell is the page round the app. Its styles and its loader are inline, so
// that the first chart needs one request.
type shell struct {
	template *template.Template
	Styles   template.CSS
	Runtime  template.JS
	Loader   template.JS
	Manifest template.JS // the name and the file of each part
}

// asides are indentation and whole-line comments, which need not delay the first chart.
var asides = regexp.MustCompile(`(?m)^[ \t]*(//.*\n|/\*.*\*/\n)?`)

// The contents of these files are the project's own, or Go's.
func newShell(root string, parts []part) (*shell, error) {
	goRoot, err := goCommand(root, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	assets := filepath.Join(root, "web", "assets")
	styles, stylesErr := readAll(filepath.Join(assets, "*.css"))
	runtime, runtimeErr := readAll(filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js"))
	loader, loaderErr := readAll(filepath.Join(assets, "loader.js"))
	layout, layoutErr := template.ParseFiles(filepath.Join(assets, "page.html"))
	if err := errors.Join(stylesErr, runtimeErr, loaderErr, layoutErr); err != nil {
		return nil, err
	}
	var manifest [][2]string
	for _, p := range parts {
		manifest = append(manifest, [2]string{p.name, p.file()})
	}
	encoded, _ := json.Marshal(manifest) // strings cannot fail
	return &shell{
		template: layout,
		Styles:   template.CSS(styles),
		Runtime:  template.JS(runtime),
		Loader:   template.JS(loader),
		Manifest: template.JS(encoded),
	}, nil
}

// readAll joins the files that match a pattern, without their asides.
func readAll(pattern string) (string, error) {
	files, _ := filepath.Glob(pattern)
	if files == nil {
		return "", &os.PathError{Op: "open", Path: pattern, Err: os.ErrNotExist}
	}
	var joined []byte
	for _, file := range files {
		content, err := os.ReadFile(file)
		if err != nil {
			return "", err
		}
		joined = append(joined, content...)
	}
	return asides.ReplaceAllString(string(joined), ""), nil
}

type page struct {
	*shell
	Title, Description string
	Lab                *view.Lab // nil on a page with no app
	App                template.HTML
	Doc                course.Doc
	Inline             []template.JS
}

// labPage holds the given parts inline, or else loads them.
func (s *shell) labPage(l *view.Lab, lesson course.Doc, inline []part) ([]byte, error) {
	app, err := prerender(l)
	if err != nil {
		return nil, err
	}
	p := page{shell: s, Title: l.Title, Description: l.Question, Lab: l, App: app, Doc: lesson}
	for _, part := range inline {
		p.Inline = append(p.Inline, template.JS(part.script))
	}
	return p.render()
}

func (s *shell) docPage(doc course.Doc) ([]byte, error) {
	return page{shell: s, Title: doc.Title, Description: doc.Title + " of Bayes Lab", Doc: doc}.render()
}

func (p page) render() ([]byte, error) {
	var out bytes.Buffer
	err := p.template.Execute(&out, p)
	return out.Bytes(), err
}
