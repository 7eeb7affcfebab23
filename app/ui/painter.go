package ui

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"bayeslab/app/session"
	"bayeslab/app/view"
)

// A painter writes results into the empty elements that go-app has made for them. It can do so between renders, so
// charts follow a drag even where a whole render would not fit in a frame.
type painter struct {
	rendered []*canvas // in this render
	mounted  []*canvas
}

// A canvas is an element whose content is left to the painter.
type canvas struct {
	app.Compo
	Tag, Class string
	Traits     []string // attributes, each of which names the figure
	Piece      session.Piece

	painter  *painter
	surface  surface
	isListed bool
}

func (p *painter) prose(block view.Prose) app.UI {
	return &canvas{painter: p, Tag: "div", Class: block.Class, Piece: session.PieceOf(block)}
}

func (p *painter) chart(f *session.Figure, traits []string) app.UI {
	return &canvas{painter: p, Tag: "div", Class: "canvas", Traits: traits, Piece: f.Chart()}
}

func (p *painter) caption(f *session.Figure) app.UI {
	return &canvas{painter: p, Tag: "figcaption", Piece: f.Caption()}
}

func (c *canvas) Render() app.UI {
	element := el(c.Tag, c.Class)
	for _, trait := range c.Traits {
		element.Attr(trait, c.Piece.Place.Name)
	}
	if app.IsServer { // go-app takes markup only as one whole element
		closing := "</" + c.Tag + ">"
		return app.Raw(strings.TrimSuffix(app.HTMLString(element), closing) + string(c.Piece.Content) + closing)
	}
	c.painter.rendered = append(c.painter.rendered, c)
	return element
}

// afterRender fills the canvases that are new or have changed. After a drag, it writes whole all that it edited.
func (p *painter) afterRender(isDragging bool) {
	for _, c := range p.rendered {
		c.surface.moveTo(c.JSValue())
		if !c.isListed {
			p.mounted, c.isListed = append(p.mounted, c), true
		}
	}
	p.rendered = nil
	p.mounted = slices.DeleteFunc(p.mounted, func(c *canvas) bool { return !c.Mounted() })
	for _, c := range p.mounted {
		c.surface.show(c.Piece.Content, isDragging)
	}
}

// follow shows a piece, if it has a canvas already.
func (p *painter) follow(piece session.Piece) {
	for _, c := range p.mounted {
		if c.Piece.Place == piece.Place {
			c.Piece = piece
			c.surface.edit(piece.Content)
		}
	}
}
