// Package course turns the lessons, which are Markdown files, into HTML.
package course

import (
	"bytes"
	"fmt"
	"html"
	"html/template"
	"io/fs"
	"regexp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	goldmarkhtml "github.com/yuin/goldmark/renderer/html"

	"bayeslab/app/labs"
)

// A Doc is a lesson, or a page such as the glossary.
type Doc struct {
	Title string
	HTML  template.HTML
}

// Load reads a lesson for each lab, the glossary and the contents page. It takes the project’s folder.
func Load(project fs.FS) (map[string]Doc, error) {
	docs := map[string]Doc{}
	for i, l := range labs.All {
		doc, err := read(project, "app/labs/"+l.Name+"/lesson")
		if err != nil {
			return nil, err
		}
		doc.HTML = template.HTML(demote.Replace(string(doc.HTML)) + pageTurn(i))
		docs[l.Name] = doc
	}
	for _, name := range []string{"contents", "glossary"} {
		doc, err := read(project, "web/lessons/"+name)
		if err != nil {
			return nil, err
		}
		doc.HTML = template.HTML(asPage.Replace(string(doc.HTML)))
		docs[name] = doc
	}
	return docs, nil
}

// Verbatim is a page of plain text.
func Verbatim(title, text string) Doc {
	return Doc{title, template.HTML(asPage.Replace("<h1>"+html.EscapeString(title)+"</h1>") + `<pre class="plain">` + html.EscapeString(text) + "</pre>")}
}

var (
	// A lesson stands under its lab's heading.
	demote = strings.NewReplacer("<h1", "<h2", "</h1", "</h2", "<h2", "<h3", "</h2", "</h3")
	// Other pages also open in the app's dialog, which takes their title as its name, and focuses an entry.
	asPage = strings.NewReplacer("<h1>", `<h1 id="dialog-title">`, "<h2 id", `<h2 tabindex="-1" id`)

	markdown = goldmark.New(
		goldmark.WithExtensions(extension.Table, extension.Typographer),
		goldmark.WithParserOptions(parser.WithHeadingAttribute()),
		goldmark.WithRendererOptions(goldmarkhtml.WithUnsafe())) // lessons are the site's own source

	title      = regexp.MustCompile(`^# (.+)`)
	prediction = regexp.MustCompile(`(?s)<blockquote>\s*(<p><strong>Predict.*?)<p><strong>Answer\.</strong>(.*?)</blockquote>`)
	decorate   = strings.NewReplacer(
		`<a href="glossary.html#`, `<a class="term" href="glossary.html#`,
		"<table>", `<div class="table" tabindex="0" role="group" aria-label="Table"><table>`, "</table>", "</table></div>")
	comment = regexp.MustCompile(`<!--.*?-->`)
	tryThis = regexp.MustCompile(`<a (href="[^"]*">Try this)`)
)

func read(project fs.FS, name string) (Doc, error) {
	source, err := fs.ReadFile(project, name+".md")
	if err != nil {
		return Doc{}, err
	}
	heading := title.FindSubmatch(source)
	if heading == nil {
		return Doc{}, fmt.Errorf("%s.md must begin with a # heading", name)
	}
	text, restoreFormulas, err := liftFormulas(string(source))
	if err != nil {
		return Doc{}, fmt.Errorf("%s.md: %w", name, err)
	}
	var out bytes.Buffer
	if err := markdown.Convert([]byte(text), &out); err != nil {
		return Doc{}, fmt.Errorf("%s.md: %w", name, err)
	}
	page := prediction.ReplaceAllString(out.String(), `<div class="prediction">$1<details><summary>Show the answer</summary><p>$2</details></div>`)
	page = comment.ReplaceAllString(page, "")
	page = tryThis.ReplaceAllString(decorate.Replace(page), `<a class="try" $1`)
	return Doc{strings.TrimSpace(string(heading[1])), template.HTML(restoreFormulas.Replace(page))}, nil
}

func pageTurn(index int) string {
	link := func(at int, format string) string {
		if at < 0 || at >= len(labs.All) {
			return `<a href="contents.html">Contents</a>`
		}
		return fmt.Sprintf(`<a href="%s.html">`+format+"</a>", labs.All[at].Name, html.EscapeString(labs.All[at].Title))
	}
	return `<nav class="turn" aria-label="Lessons">` + link(index-1, "← Previous: %s") + link(index+1, "Next: %s →") + "</nav>"
}
