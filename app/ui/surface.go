package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"bayeslab/app/markup"
)

// A surface is an element whose content go-app leaves alone, and what has been written there.
type surface struct {
	element app.Value
	written markup.HTML
	edited  *markup.Tree              // what is written, if it got there by edits
	nodes   map[markup.Path]app.Value // that those have reached
}

// moveTo takes another element for the surface, unless it is the same. A new one must be empty.
func (s *surface) moveTo(element app.Value) {
	if s.element == nil || !s.element.Equal(element) {
		*s = surface{element: element}
	}
}

func (s *surface) show(content markup.HTML, isDragging bool) {
	if isDragging {
		s.edit(content)
	} else {
		s.write(content)
	}
}

// write also replaces the same content if it was edited: a browser's translator may have taken away the very nodes
// that the edits were meant for.
func (s *surface) write(content markup.HTML) {
	if content != s.written || s.edited != nil {
		s.element.Set("innerHTML", string(content))
		*s = surface{element: s.element, written: content}
	}
}

// edit changes only the nodes that differ, which spares the browser styling and laying out the others again.
func (s *surface) edit(content markup.HTML) {
	if content == s.written {
		return
	}
	if s.edited == nil {
		s.edited, s.nodes = new(markup.Parse(s.written)), map[markup.Path]app.Value{}
	}
	tree := markup.Parse(content)
	edits := s.edited.EditsTo(tree)
	s.written, s.edited = content, &tree
	isDone := attempt(func() {
		for _, edit := range edits {
			s.apply(edit)
		}
	})
	if !isDone {
		s.write(content)
	}
}

func (s *surface) apply(edit markup.Edit) {
	switch node := s.node(edit.Path); edit.Kind {
	case markup.EditText:
		node.Set("data", edit.Value)
	case markup.EditAttribute:
		node.Call("setAttribute", edit.Attribute, edit.Value)
	case markup.EditContent:
		node.Set("innerHTML", edit.Value)
		clear(s.nodes)
	}
}

func (s *surface) node(path markup.Path) app.Value {
	if path == "" {
		return s.element
	}
	if s.nodes[path] == nil {
		parent, place := path.Split()
		s.nodes[path] = s.node(parent).Get("childNodes").Index(place)
	}
	return s.nodes[path]
}
