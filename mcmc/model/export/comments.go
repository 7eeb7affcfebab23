package export

import (
	"strconv"
	"strings"
	"unicode"

	"bayeslab/mcmc/model/syntax"
)

// comments are the user's own, by the statement that they go with.
type comments struct {
	opening []string // those before the first statement, and after the last
	above   map[*syntax.Statement][]string
	beside  map[*syntax.Statement]string
}

func commentsOf(program *syntax.Program) comments {
	c := comments{above: map[*syntax.Statement][]string{}, beside: map[*syntax.Statement]string{}}
	statements, begun, lineStart := program.Statements, 0, 0
	for _, token := range syntax.Tokens(program.Text) {
		for begun < len(statements) && statements[begun].From <= token.From {
			begun++
		}
		if token.Kind == syntax.NewlineToken {
			lineStart = token.To
		}
		text := strings.TrimSpace(strings.TrimLeft(program.Source(token.Span), "#/"))
		switch {
		case token.Kind != syntax.CommentToken || text == "":
		case begun > 0 && statements[begun-1].To > lineStart:
			c.beside[statements[begun-1]] = joinNotes(c.beside[statements[begun-1]], text)
		case begun > 0 && begun < len(statements):
			c.above[statements[begun]] = append(c.above[statements[begun]], text)
		default:
			c.opening = append(c.opening, text)
		}
	}
	return c
}

// joinNotes takes two, either of which may be empty.
func joinNotes(a, b string) string {
	if a == "" || b == "" {
		return a + b
	}
	return a + "; " + b
}

func quoted(text string) string { return strconv.Quote(text) }

// A listing is the text of a program. Users' text enters it only through its comments.
type listing struct {
	strings.Builder
	marker string // that begins a comment
	indent string
}

// line takes a note for a comment at its end, which may be empty.
func (l *listing) line(text, note string) {
	if note != "" && text != "" {
		text += "  "
	}
	if note != "" {
		text += l.marker + " " + strings.Map(visible, note)
	}
	if text != "" {
		l.WriteString(l.indent + text)
	}
	l.WriteByte('\n')
}

func (l *listing) remarks(notes ...string) {
	for _, note := range notes {
		l.line("", note)
	}
}

// visible keeps a comment on its line, and reading from left to right.
func visible(r rune) rune {
	if unicode.IsPrint(r) {
		return r
	}
	return ' '
}
