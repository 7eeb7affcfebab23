package session

import (
	"bayeslab/app/markup"
	"bayeslab/app/view"
)

// A Piece is a result that a display can paint between renders, over the last one of its place.
type Piece struct {
	Place   Place
	Content markup.HTML
}

// A Place is the same for a result from one state to the next.
type Place struct {
	Kind string // "chart", "caption", or the class of a block of numbers
	Name string // of the figure, or of the first number; "" where there is none, and so no telling it from others
}

// Chart is the figure's image.
func (f *Figure) Chart() Piece { return Piece{Place{"chart", f.Name}, f.SVG} }

// Caption is the figure's sentence.
func (f *Figure) Caption() Piece { return Piece{Place{"caption", f.Name}, f.Sentence} }

// PieceOf is a block's markup.
func PieceOf(block view.Prose) Piece {
	if len(block.Numbers) == 0 {
		return Piece{Content: block.HTML}
	}
	return Piece{Place{block.Class, block.Numbers[0].Name}, block.HTML}
}

// pieces are the part's figures and its rows of headline numbers.
func (p *Part) pieces() (pieces []Piece) {
	for _, figure := range p.Figures {
		pieces = append(pieces, figure.Chart(), figure.Caption())
	}
	for _, block := range p.Blocks {
		if prose, _ := block.(view.Prose); prose.Class == "numbers" && len(prose.Numbers) > 0 {
			pieces = append(pieces, PieceOf(prose))
		}
	}
	return pieces
}
