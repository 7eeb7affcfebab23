package syntax

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

const noLoops = "Loops are not in this language, and none is needed: a line holds for every row. " +
	"Write y ~ normal(mu, sigma) for all of y, and a[g] for one of each group."

// refuseOtherLanguages knows the lines of Stan, BUGS and R that are not statements at all.
func (p *parser) refuseOtherLanguages() {
	first, second := p.source(p.peek(0).Span), p.peek(1)
	isDefined := second.defines() || second.sign == "["
	switch {
	case isDefined:
	case first == "for" || first == "while":
		p.fail(p.peek(0).Span, noLoops)
	case strings.HasSuffix(p.source(p.whole()), "{"):
		p.fail(p.whole(), "A model here has no blocks in braces. Write only its statements, one to a line.")
	case first == "target" && second.sign == "+":
		p.fail(p.peek(0).Span, "“target +=” is not in this language. Write each distribution with ~.")
	case first == "matrix" || first == "vector" || first == "real" || first == "int" || first == "array":
		p.fail(p.peek(0).Span, "Names need no declaring here: a parameter and its bounds follow from its prior.")
	}
}

// refuseAlist knows a model as Statistical Rethinking wraps it: m <- quap(alist(…), data = d).
func refuseAlist(text string) []Problem {
	if !strings.Contains(text, "alist") {
		return nil
	}
	var name, whole, inside Span
	depth, depthInside := 0, 0
	for _, line := range linesOf(text) {
		for i, w := range line {
			if depthInside == 0 && depth == 0 && i == 0 {
				whole.From = w.From
			}
			depth = max(depth+w.deepens(), 0)
			switch {
			case depthInside == 0 && i > 0 && w.sign == "(" && text[line[i-1].From:line[i-1].To] == "alist":
				name, inside.From, depthInside = line[i-1].Span, w.To, depth
			case depth < depthInside && inside.To == 0:
				inside.To = w.From
			}
			if inside.To > 0 && depth == 0 {
				whole.To = w.To
				unwrap := Repair{"Keep only those lines", whole, unindented(text[inside.From:inside.To])}
				const message = "A model here is just the lines within alist( ), with no R around them."
				return []Problem{NewProblem(text, name, message, unwrap)}
			}
		}
	}
	return nil
}

func unindented(text string) string {
	lines := strings.Split(strings.TrimSpace(text), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimSpace(line)
	}
	return strings.Join(lines, "\n")
}

// missSign explains a line with no ~ or = after its left side.
func (p *parser) missSign() {
	w := p.peek(0)
	switch {
	case w.sign == "==":
		p.fail(w.Span, "== compares two things. To define a name, write one =.", Write(w.Span, "="))
	case p.isDone() || IsComparison(w.sign):
		p.fail(p.whole(), "A line needs ~, as in b ~ normal(0, 1), or =, as in mu = a + b * x.")
	case w.sign == ",":
		p.fail(w.Span, "Give each name a line of its own.")
	case w.Kind == NameToken && p.at == 1 && p.peek(1).sign == "(":
		gap := Span{p.last().To, w.From}
		p.fail(w.Span, "A ~ or = is missing before this.", Repair{"Write ~", gap, " ~ "}, Repair{"Write =", gap, " = "})
	default:
		p.unexpected()
	}
}

func (p *parser) missDistribution(term *Term) {
	calls := 0
	term.Walk(func(t *Term) {
		if t.Kind == Call && len(t.Args) > 1 {
			calls++
		}
	})
	const help = "After ~ comes one distribution, such as normal(mu, sigma). "
	switch {
	case calls > 1:
		p.fail(term.Span, help+"Mixtures and sums of distributions are not in this language.")
	case calls == 1:
		p.fail(term.Span, help+"Any arithmetic goes inside its brackets.")
	case term.Kind == Name && strings.HasSuffix(strings.ToLower(term.Name), "flat"):
		p.fail(term.Span, "A distribution needs its brackets, even empty ones.", Write(term.Span, term.Name+"()"))
	case term.Kind == Name || term.Kind == Indexed:
		p.fail(term.Span, help+"Its arguments go in round brackets. A predictor goes in its mean: mu = a + b * x.")
	default:
		p.fail(term.Span, help+"A formula is written with =, and with each coefficient named: mu = a + b * x.")
	}
}

// missOperand explains why no number or name stands where one must.
func (p *parser) missOperand() *Term {
	w := p.peek(0)
	switch {
	case p.isDone():
		return p.fail(p.last().Span, "Something must follow this "+p.source(p.last().Span)+".")
	case w.Kind == BadToken:
		return p.badToken()
	case w.sign == "[":
		return p.fail(w.Span, "Square brackets only pick a group, as in a[g]. Use round ones in a sum. "+
			"Vectors and matrices are not in this language: data come from the table.")
	case p.at == 0 && p.previous != nil && w.wantsMore() && !w.defines():
		return p.fail(w.Span, "A line goes on only after an operator, so this "+p.source(w.Span)+
			" belongs at the end of the line above.", p.joinLines()...)
	}
	return p.fail(w.Span, "A number or a name is missing before this "+p.source(w.Span)+".")
}

// joinLines is offered unless it would lose a comment.
func (p *parser) joinLines() []Repair {
	gap := Span{p.previous.To, p.words[0].From}
	if strings.TrimSpace(p.source(gap)) != "" {
		return nil
	}
	return []Repair{{"Join the lines", gap, " "}}
}

// unexpected explains a word, or the end of the line, that follows a whole term.
func (p *parser) unexpected() {
	w := p.peek(0)
	isInside := len(p.open) > 0
	switch {
	case p.problem != nil:
	case p.isDone():
		p.missCloser()
	case w.Kind == BadToken:
		p.badToken()
	case w.closes() && isInside:
		opener := p.open[len(p.open)-1]
		p.fail(w.Span, "This "+w.sign+" does not match the "+opener.sign+" before it.", Write(w.Span, closerOf(opener)))
	case w.closes():
		p.fail(w.Span, "This "+w.sign+" closes no bracket.", Repair{"Remove it", w.Span, ""})
	case w.sign == "=" && isInside:
		p.fail(w.Span, "Arguments go by their order, without names, as in normal(0, 1). To compare two things, write ==.")
	case w.defines():
		p.fail(w.Span, "A line has just one ~ or =. Put each statement on its own line, and compare with ==.")
	case w.sign == ";":
		p.fail(w.Span, "Commas go between arguments.", Write(w.Span, ","))
	case w.sign == ",":
		p.fail(w.Span, "A comma only goes between arguments. Write a number as 1234.5, and one statement to a line.")
	case w.sign == "[":
		p.fail(w.Span, "Square brackets can only follow a name, as in a[g]. "+truncationHelp)
	default:
		p.missOperator()
	}
}

func (p *parser) missCloser() {
	closers := ""
	for _, opener := range p.open {
		closers = closerOf(opener) + closers
	}
	opener := p.open[len(p.open)-1]
	p.fail(opener.Span, "This "+opener.sign+" is never closed.",
		Repair{"Add " + closers + " at the end", p.peek(0).Span, closers})
}

func (p *parser) missOperator() {
	before, w := p.last(), p.peek(0)
	gap := Span{before.To, w.From}
	message := "Something is missing between " + p.source(before.Span) + " and " + p.source(w.Span) + "."
	if p.source(w.Span) == "T" && p.peek(1).opens() {
		p.fail(w.Span, "A truncation can only follow a distribution, on a line with ~.")
		return
	}
	if before.Kind == NameToken && w.Kind == NameToken {
		message += " A name with spaces goes in backticks: `body mass`."
	}
	repairs := []Repair{{"Multiply with *", gap, " * "}}
	if len(p.open) > 0 && gap.From < gap.To {
		repairs = append(repairs, Repair{"Add a comma", gap, ", "})
	}
	p.fail(w.Span, message, repairs...)
}

func (p *parser) badToken() *Term {
	span := p.peek(0).Span
	source := p.source(span)
	r, _ := utf8.DecodeRuneInString(source)
	switch source {
	case "%*%", "@":
		return p.fail(span, "Matrices are not in this language. Write the sum out: a + b1 * x1 + b2 * x2.")
	case "²", "³":
		power := "^2"
		if source == "³" {
			power = "^3"
		}
		return p.fail(span, "A power is written "+power+". Mind that normal takes the sd, not the variance.",
			Write(span, power))
	case "{", "}":
		return p.fail(span, "Braces are not in this language. Use round brackets in a sum, and a[g] for a group.")
	case "|":
		return p.fail(span, "| is not in this language. Leave out what is given, write abs(x) for |x|, "+
			"and a[g] for an effect of each group.")
	case "&":
		return p.fail(span, "& is not in this language. To ask whether both hold, multiply: (a > 0) * (b > 0).")
	case ":", "…":
		return p.fail(span, "Ranges are not in this language: a line holds for every row. Multiply with *.")
	case "$":
		return p.fail(span, "Write a column's name by itself, without its table or $.")
	case "%":
		return p.fail(span, "% is not in this language. Write 5% as 0.05.")
	case "√":
		return p.fail(span, "A square root is written sqrt(x).")
	case "∞":
		return p.fail(span, "There is no infinity here. Leave that end of a truncation empty, as in T[0, ].")
	}
	switch {
	case r == '/':
		slashes := Span{span.From, span.From + 2}
		return p.fail(slashes, "A comment begins with #, and a division takes one /.", Write(slashes, "#"))
	case r == '.':
		return p.fail(span, "A full stop has no meaning here.", Repair{"Remove it", span, ""})
	case r == '`' || closersOf(r) != "":
		return p.fail(span, "This "+string(r)+" is never closed.")
	case !unicode.IsGraphic(r) || r == utf8.RuneError:
		code := strconv.QuoteRuneToASCII(r)
		return p.fail(span, "There is a stray character here, "+code+".", Repair{"Remove it", span, ""})
	}
	return p.fail(span, source+" has no meaning in a model. If it is part of a column's name, put the name in backticks.")
}
