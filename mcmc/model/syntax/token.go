package syntax

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A TokenKind is what a token is.
type TokenKind uint8

// The kinds of token.
const (
	NameToken TokenKind = iota // in backticks or not
	NumberToken
	TextToken // in quotes
	OperatorToken
	CommentToken
	NewlineToken
	BadToken
)

// A Token is one word or sign.
type Token struct {
	Span
	Kind TokenKind
}

// signs lists the ways to write each operator, its plain form first. Longer ones come before their own beginnings.
var signs = [][]string{
	{"^", "**", "ˆ"}, {"<-", "←", "<−"}, {"<=", "≤", "⩽"}, {">=", "≥", "⩾"}, {"=="}, {"!=", "≠"},
	{"~", "∼", "˜", "～"}, {"=", ":=", "≔"}, {"+"}, {"-", "−", "–", "‐", "‑"}, {"*", "×", "·", "⋅", "∗", "∙"},
	{"/", "÷", "∕"}, {"<"}, {">"}, {"("}, {")"}, {"["}, {"]"}, {","}, {";"},
}

// signAt gives the plain form and the length of the operator with which a text begins, if there is one.
func signAt(text string) (plain string, length int) {
	for _, forms := range signs {
		for _, form := range forms {
			if text != "" && text[0] == form[0] && strings.HasPrefix(text, form) {
				return forms[0], len(form)
			}
		}
	}
	return "", 0
}

// Tokens splits any text, however broken. What lies between tokens is white space.
func Tokens(text string) (tokens []Token) {
	for at := 0; at < len(text); {
		r, size := utf8.DecodeRuneInString(text[at:])
		if isSpace(r) {
			at += size
			continue
		}
		kind, length := firstToken(text[at:])
		if kind == CommentToken && r == '/' && !isBetweenStatements(text, tokens) {
			kind = BadToken // since Python's 7 // 2 is a division
		}
		tokens = append(tokens, Token{Span{at, at + length}, kind})
		at += length
	}
	return tokens
}

func isBetweenStatements(text string, before []Token) bool {
	if len(before) == 0 {
		return true
	}
	last := before[len(before)-1]
	return last.Kind == NewlineToken || text[last.From] == ';'
}

func firstToken(text string) (kind TokenKind, length int) {
	r, size := utf8.DecodeRuneInString(text)
	switch {
	case strings.HasPrefix(text, "\r\n"):
		return NewlineToken, 2
	case isNewline(r):
		return NewlineToken, 1
	case r == '#' || strings.HasPrefix(text, "//"):
		return CommentToken, lengthWhile(text, func(r rune) bool { return !isNewline(r) })
	case isDigit(r) || r == '.' && lengthWhile(text[1:], isDigit) > 0:
		return NumberToken, numberLength(text)
	case beginsName(r):
		return NameToken, lengthWhile(text, continuesName)
	case r == '`':
		return backticked(text)
	case closersOf(r) != "":
		return quoted(text, size, closersOf(r))
	case strings.HasPrefix(text, "%*%"):
		return BadToken, 3
	}
	if _, length := signAt(text); length > 0 {
		return OperatorToken, length
	}
	return BadToken, size
}

// closersOf gives the marks that can end a text, given the mark that begins it.
func closersOf(opener rune) string {
	switch opener {
	case '"', '\'':
		return string(opener)
	case '“', '”', '„':
		return `”“"`
	case '‘', '’':
		return "’'"
	}
	return ""
}

// quoted runs to the closing mark. Without one, the rest of the line is bad.
func quoted(text string, start int, closers string) (kind TokenKind, length int) {
	isInside := func(r rune) bool { return !isNewline(r) && !strings.ContainsRune(closers, r) }
	end := start + lengthWhile(text[start:], isInside)
	closer, size := utf8.DecodeRuneInString(text[end:])
	if size == 0 || isNewline(closer) {
		return BadToken, end
	}
	return TextToken, end + size
}

// backticked reads a name in which two backticks stand for one.
func backticked(text string) (kind TokenKind, length int) {
	for strings.HasPrefix(text[length:], "`") {
		kind, more := quoted(text[length:], 1, "`")
		length += more
		if kind == BadToken {
			return BadToken, length
		}
	}
	return NameToken, length
}

func numberLength(text string) int {
	length := lengthWhile(text, isDigit)
	if strings.HasPrefix(text[length:], ".") {
		length += 1 + lengthWhile(text[length+1:], isDigit)
	}
	if length == len(text) || text[length] != 'e' && text[length] != 'E' {
		return length
	}
	exponent := length + 1
	if sign, size := signAt(text[exponent:]); sign == "-" || sign == "+" {
		exponent += size
	}
	if digits := lengthWhile(text[exponent:], isDigit); digits > 0 {
		return exponent + digits
	}
	return length
}

func lengthWhile(text string, holds func(rune) bool) int {
	for at, r := range text {
		if !holds(r) {
			return at
		}
	}
	return len(text)
}

func isNewline(r rune) bool { return r == '\n' || r == '\r' }
func isDigit(r rune) bool   { return '0' <= r && r <= '9' }

// isSpace includes the marks of no width that come with text from a web page or a PDF.
func isSpace(r rune) bool {
	isInvisible := '\u200b' <= r && r <= '\u200f' || '\u2060' <= r && r <= '\u2061' || r == '\ufeff'
	return unicode.IsSpace(r) && !isNewline(r) || isInvisible
}

// beginsName leaves out the caret of a PDF, which Unicode counts as a letter.
func beginsName(r rune) bool { return r == '_' || unicode.IsLetter(r) && r != 'ˆ' }

func continuesName(r rune) bool {
	return beginsName(r) || r == '.' || unicode.IsDigit(r) || unicode.IsMark(r) || '₀' <= r && r <= '₉'
}

// Written is a column's name as a model must write it: in backticks, if it needs them.
func Written(name string) string {
	first, _ := utf8.DecodeRuneInString(name)
	if beginsName(first) && lengthWhile(name, continuesName) == len(name) {
		return name
	}
	return "`" + strings.ReplaceAll(name, "`", "``") + "`"
}

// Quoted is a group's label as a model must write it.
func Quoted(label string) string {
	if strings.Contains(label, `"`) {
		return "'" + label + "'"
	}
	return `"` + label + `"`
}

// Unquoted is what a name or a text stands for, given its token's source.
func Unquoted(source string) string {
	first, opener := utf8.DecodeRuneInString(source)
	_, closer := utf8.DecodeLastRuneInString(source)
	switch {
	case len(source) < opener+closer:
		return source
	case first == '`':
		return strings.ReplaceAll(source[1:len(source)-1], "``", "`")
	case closersOf(first) != "":
		return source[opener : len(source)-closer]
	}
	return source
}

// Sign is the plain form of an operator, given its token's source: ~ for ∼. It is "" for any other token.
func Sign(source string) string {
	plain, _ := signAt(source)
	return plain
}
