package course

import (
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/util"
)

// descendants lists a node and all below it, in order. The tree can then change while the list is read.
func descendants(node ast.Node) []ast.Node {
	nodes := []ast.Node{node}
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		nodes = append(nodes, descendants(child)...)
	}
	return nodes
}

func wordsOf(parent ast.Node, source []byte) (words string) {
	for _, node := range descendants(parent) {
		if text, isText := node.(*ast.Text); isText {
			words += string(text.Value(source))
		}
	}
	return words
}

func replace(old, with ast.Node) { old.Parent().ReplaceChild(old.Parent(), old, with) }

// moveSiblings moves a node, and those after it, to the end of another parent.
func moveSiblings(node, parent ast.Node) {
	for node != nil {
		next := node.NextSibling()
		parent.AppendChild(parent, node)
		node = next
	}
}

// A wrapper puts fixed HTML round its children.
type wrapper struct {
	ast.BaseBlock
	before, after string
}

var wrapperKind = ast.NewNodeKind("Wrapper")

func newWrapper(before, after string) *wrapper { return &wrapper{before: before, after: after} }

// Kind implements ast.Node.
func (*wrapper) Kind() ast.NodeKind { return wrapperKind }

// Dump implements ast.Node.
func (w *wrapper) Dump(source []byte, level int) { ast.DumpHelper(w, source, level, nil, nil) }

type wrapperRenderer struct{}

// RegisterFuncs implements renderer.NodeRenderer.
func (wrapperRenderer) RegisterFuncs(registry renderer.NodeRendererFuncRegisterer) {
	registry.Register(wrapperKind, renderWrapper)
}

func renderWrapper(out util.BufWriter, _ []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
	html := node.(*wrapper).after
	if entering {
		html = node.(*wrapper).before
	}
	_, err := out.WriteString(html)
	return ast.WalkContinue, err
}
