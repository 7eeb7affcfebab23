package course

import (
	"strings"
	"testing"
	"testing/fstest"
)

func convert(source string) (Doc, error) {
	return read(fstest.MapFS{"a.md": {Data: []byte(source)}}, "a.md", lessonMarkdown)
}

func TestConventions(t *testing.T) {
	const x = "<mrow><mi>x</mi></mrow></math>"
	for source, want := range map[string]string{
		"## Part":                      "<h3>Part</h3>",
		"0.5<!--mean--> of it":         "<p>0.5 of it</p>",
		"[prior](glossary.html#prior)": `<p><a href="glossary.html#prior" class="term">prior</a></p>`,
		"[Try this](a.html)":           `<p><a href="a.html" class="try">Try this</a></p>`,
		"$x$":                          "<p><math>" + x + "</p>",
		"so $$x$$":                     "<p>so <math>" + x + "</p>",
		"`$x$` costs $ 5":              "<p><code>$x$</code> costs $ 5</p>",
		"> **Predict.** Why?":          "<blockquote><p><strong>Predict.</strong> Why?</p></blockquote>",
		"$$x$$": `<div class="equation" tabindex="0" role="group" aria-label="Equation">` +
			`<math display="block">` + x + "</div>",
		"|a|\n|-|": `<div class="table" tabindex="0" role="group" aria-label="Table">` +
			"<table><thead><tr><th>a</th></tr></thead></table></div>",
		"> **Predict.** Why?\n>\n> **Answer.** So.\n>\n> More.": `<div class="prediction">` +
			"<p><strong>Predict.</strong> Why?</p>" +
			"<details><summary>Show the answer</summary><p> So.</p><p>More.</p></details></div>",
	} {
		doc, err := convert("# Title\n\n" + source)
		got := strings.ReplaceAll(string(doc.HTML), "\n", "")
		if err != nil || doc.Title != "Title" || got != "<h2>Title</h2>"+want {
			t.Errorf("%q gives %s, %v", source, got, err)
		}
	}
}

func TestFaultsAreNamed(t *testing.T) {
	for source, cause := range map[string]string{
		"":                       "a.md must begin with a # heading",
		"## Part":                "a.md must begin with a # heading",
		"# Title\n\n$\\unknown$": `a.md: $\unknown$: \unknown is not a known command`,
	} {
		if _, err := convert(source); err == nil || err.Error() != cause {
			t.Errorf("%q gives %v", source, err)
		}
	}
}
