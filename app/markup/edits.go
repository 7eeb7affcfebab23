package markup

import (
	"slices"
	"strconv"
	"strings"
)

// An Edit changes one node of a document.
type Edit struct {
	Path      Path
	Kind      EditKind
	Attribute string
	Value     string
}

// A Path leads to a node by each one's place among its parent's children, as in "/0/3". That of the root is empty.
type Path string

// Split gives the path of a node's parent, and the node's place there.
func (p Path) Split() (parent Path, place int) {
	at := strings.LastIndexByte(string(p), '/')
	place, _ = strconv.Atoi(string(p[at+1:]))
	return p[:at], place
}

// An EditKind says what of a node an edit's value replaces.
type EditKind int

// Text and attributes are given as plain text, and content as markup.
const (
	EditText EditKind = iota
	EditAttribute
	EditContent
)

// A Tree is markup that has been taken apart. It reads only what this program writes: tags are closed and values
// are in double quotes. That takes a few lines, where a whole HTML parser would add to every download.
type Tree struct {
	tag      string // the opening one, without its brackets; "" for text, and for the root
	content  string
	children []Tree
}

// Parse takes markup apart.
func Parse(h HTML) Tree {
	root, _ := parseContent("", string(h))
	return root
}

// parseContent reads up to the tag that closes it, and returns what follows.
func parseContent(tag, source string) (element Tree, rest string) {
	element.tag, rest = tag, source
	for rest != "" && !strings.HasPrefix(rest, "</") {
		var child Tree
		child, rest = parseNode(rest)
		element.children = append(element.children, child)
	}
	element.content = source[:len(source)-len(rest)]
	_, rest, _ = strings.Cut(rest, ">")
	return element, rest
}

var voidElements = []string{"br", "col", "hr", "img", "input", "wbr"}

func parseNode(source string) (node Tree, rest string) {
	if source[0] != '<' {
		text, _, _ := strings.Cut(source, "<")
		return Tree{content: text}, source[len(text):]
	}
	tag, rest, _ := strings.Cut(source[1:], ">")
	name, _, _ := strings.Cut(tag, " ")
	if strings.HasSuffix(tag, "/") || slices.Contains(voidElements, name) {
		return Tree{tag: tag}, rest
	}
	return parseContent(tag, rest)
}

// EditsTo turns a document that holds this markup into one that holds the other. It keeps each node that it can.
func (t Tree) EditsTo(other Tree) []Edit { return appendContentEdits(nil, "", t, other) }

func appendContentEdits(edits []Edit, path Path, from, to Tree) []Edit {
	if from.content == to.content {
		return edits
	}
	earlier, whole := len(edits), Edit{Path: path, Kind: EditContent, Value: to.content}
	if len(from.children) != len(to.children) {
		return append(edits, whole)
	}
	for i, child := range to.children {
		old := from.children[i]
		if old.tag == child.tag && old.content == child.content {
			continue
		}
		var isPossible bool
		edits, isPossible = appendNodeEdits(edits, path+"/"+Path(strconv.Itoa(i)), old, child)
		if !isPossible {
			return append(edits[:earlier], whole)
		}
	}
	return edits
}

// appendNodeEdits leaves to the browser any value that has an entity in it.
func appendNodeEdits(edits []Edit, path Path, from, to Tree) (_ []Edit, isPossible bool) {
	if from.tag == "" || to.tag == "" {
		edit := Edit{Path: path, Kind: EditText, Value: to.content}
		return append(edits, edit), from.tag == to.tag && !strings.Contains(to.content, "&")
	}
	for oldTag, tag := from.tag, to.tag; oldTag != tag; {
		var oldName, name, oldValue, value string
		oldName, oldValue, oldTag = cutAttribute(oldTag)
		name, value, tag = cutAttribute(tag)
		if name != oldName || value != oldValue && strings.Contains(value, "&") {
			return edits, false
		}
		if value != oldValue {
			name = name[strings.LastIndexByte(name, ' ')+1:]
			edits = append(edits, Edit{Path: path, Kind: EditAttribute, Attribute: name, Value: value})
		}
	}
	return appendContentEdits(edits, path, from, to), true
}

// cutAttribute cuts round the first value in a tag.
func cutAttribute(tag string) (before, value, after string) {
	before, after, _ = strings.Cut(tag, `="`)
	value, after, _ = strings.Cut(after, `"`)
	return before, value, after
}
