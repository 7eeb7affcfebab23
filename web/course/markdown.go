package course

import (
	"bytes"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	extensionast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

var (
	lessonMarkdown = newMarkdown(demote)
	pageMarkdown   = newMarkdown(markForDialog)
)

func newMarkdown(adjustHeading func(*ast.Heading)) goldmark.Markdown {
	const afterTables = 1000
	return goldmark.New(
		goldmark.WithExtensions(extension.Table, extension.Typographer, formulas{}),
		goldmark.WithParserOptions(
			parser.WithHeadingAttribute(),
			parser.WithASTTransformers(util.Prioritized(houseStyle{adjustHeading}, afterTables))),
		goldmark.WithRendererOptions(renderer.WithNodeRenderers(util.Prioritized(wrapperRenderer{}, 0))))
}

// demote lets a lesson stand under its lab's heading.
func demote(heading *ast.Heading) { heading.Level++ }

const dialogTitle = "dialog-title"

// markForDialog lets a page open in the app's dialog, which takes the title as its name, and focuses an entry.
func markForDialog(heading *ast.Heading) {
	if heading.Level == 1 {
		heading.SetAttributeString("id", dialogTitle)
	} else if _, isEntry := heading.AttributeString("id"); isEntry {
		heading.SetAttributeString("tabindex", "-1")
	}
}

// houseStyle turns the lessons' conventions into the markup that the style sheet expects.
type houseStyle struct{ adjustHeading func(*ast.Heading) }

// Transform implements parser.ASTTransformer.
func (s houseStyle) Transform(document *ast.Document, reader text.Reader, _ parser.Context) {
	source := reader.Source()
	for _, node := range descendants(document) {
		switch node := node.(type) {
		case *ast.Heading:
			s.adjustHeading(node)
		case *ast.Link:
			classify(node, source)
		case *ast.Blockquote:
			foldAnswer(node, source)
		case *ast.Paragraph:
			displayFormula(node)
		case *extensionast.Table:
			scroller := newWrapper(`<div class="table" tabindex="0" role="group" aria-label="Table">`, "</div>")
			replace(node, scroller)
			scroller.AppendChild(scroller, node)
		case *ast.RawHTML:
			if bytes.HasPrefix(node.Segments.Value(source), []byte("<!--")) { // it names a quoted number, for the tests
				node.Parent().RemoveChild(node.Parent(), node)
			}
		}
	}
}

func classify(link *ast.Link, source []byte) {
	switch {
	case bytes.HasPrefix(link.Destination, []byte("glossary.html#")):
		link.SetAttributeString("class", "term")
	case strings.HasPrefix(wordsOf(link, source), "Try this"):
		link.SetAttributeString("class", "try")
	}
}

// foldAnswer takes a quotation that opens with **Predict**, and hides it from **Answer.** on.
func foldAnswer(quotation *ast.Blockquote, source []byte) {
	if !opensInBold(quotation.FirstChild(), "Predict", source) {
		return
	}
	answer := quotation.FirstChild()
	for answer != nil && !opensInBold(answer, "Answer.", source) {
		answer = answer.NextSibling()
	}
	if answer == nil {
		return
	}
	answer.RemoveChild(answer, answer.FirstChild())
	fold := newWrapper("<details><summary>Show the answer</summary>", "</details>")
	moveSiblings(answer, fold)
	prediction := newWrapper(`<div class="prediction">`, "</div>\n")
	moveSiblings(quotation.FirstChild(), prediction)
	prediction.AppendChild(prediction, fold)
	replace(quotation, prediction)
}

func opensInBold(paragraph ast.Node, words string, source []byte) bool {
	if !ast.IsParagraph(paragraph) {
		return false
	}
	emphasis, isEmphasis := paragraph.FirstChild().(*ast.Emphasis)
	return isEmphasis && emphasis.Level == 2 && strings.HasPrefix(wordsOf(emphasis, source), words)
}
