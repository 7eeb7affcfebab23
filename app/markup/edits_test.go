package markup

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
	"pgregory.net/rapid"
)

// anyMarkup has few shapes and few values, so that two draws have much in common.
func anyMarkup(t *rapid.T, depth int) (h HTML) {
	texts := rapid.SampledFrom([]string{"a", "0.5", `<b x="1">`, "a & b", "θ’s"})
	for range rapid.IntRange(0, min(depth, 2)).Draw(t, "children") {
		one, other := texts.Draw(t, "value"), texts.Draw(t, "other value")
		switch rapid.IntRange(0, 5).Draw(t, "kind") {
		case 0:
			h += Escape(one)
		case 1:
			h += F(`<svg><path class="{}" d="{}"/></svg>`, one, other)
		case 2:
			h += F(`<br><div hidden title="{}">{}</div>`, one, anyMarkup(t, depth-1))
		default:
			h += F(`<div class="{}" id="{}">{}</div>`, one, other, anyMarkup(t, depth-1))
		}
	}
	return h
}

func setContent(t *rapid.T, parent *html.Node, content string) {
	nodes, err := html.ParseFragment(strings.NewReader(content), parent)
	if err != nil {
		t.Fatal(err)
	}
	for parent.FirstChild != nil {
		parent.RemoveChild(parent.FirstChild)
	}
	for _, node := range nodes {
		parent.AppendChild(node)
	}
}

func documentOf(t *rapid.T, content HTML) *html.Node {
	root := &html.Node{Type: html.ElementNode, Data: "div", DataAtom: atom.Div}
	setContent(t, root, string(content))
	return root
}

func nodeAt(root *html.Node, path Path) *html.Node {
	if path == "" {
		return root
	}
	parent, place := path.Split()
	return slices.Collect(nodeAt(root, parent).ChildNodes())[place]
}

func textOf(t *rapid.T, root *html.Node) string {
	var out strings.Builder
	if err := html.Render(&out, root); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestEditsGiveWhatAnHTMLParserWould(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for range 30 {
			from, to := anyMarkup(t, 3), anyMarkup(t, 3)
			root := documentOf(t, from)
			for _, edit := range Parse(from).EditsTo(Parse(to)) {
				switch node := nodeAt(root, edit.Path); edit.Kind {
				case EditText:
					node.Data = edit.Value
				case EditAttribute:
					at := slices.IndexFunc(node.Attr, func(a html.Attribute) bool { return a.Key == edit.Attribute })
					node.Attr[at].Val = edit.Value
				case EditContent:
					setContent(t, node, edit.Value)
				}
			}
			if got, want := textOf(t, root), textOf(t, documentOf(t, to)); got != want {
				t.Fatalf("from %s, got %s, want %s", from, got, want)
			}
		}
	})
}

func TestEditsLeaveAloneWhatIsTheSame(t *testing.T) {
	const image = `<svg><text x="1">0</text><g><path class="line" d="{}"/></g><text x="9">{}</text></svg>`
	got := Parse(F(image, "M0 0", "5%")).EditsTo(Parse(F(image, "M1 1", "6%")))
	want := []Edit{{"/0/1/0", EditAttribute, "d", "M1 1"}, {"/0/2/0", EditText, "", "6%"}}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
