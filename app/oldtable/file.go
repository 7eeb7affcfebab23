// Package table reads the tables that users bring. Where there are two sensible
// readings it asks, and it reports what it understood.
package table

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"bayeslab/app/number"
	"bayeslab/app/setting"
)

// MaxBytes is the most that is read at once.
const MaxBytes = 100 << 20

// A File is bytes that can be read more than once.
type File struct {
	Name string
	Size int
	Open func() io.Reader
}

// Text makes a file of a string.
func Text(name, content string) File {
	return File{name, len(content), func() io.Reader { return strings.NewReader(content) }}
}

// CheckSize refuses files that are too large, before any of them is read.
func CheckSize(total int) error {
	if total > MaxBytes {
		const megabyte = 1 << 20
		size := number.Beside(float64(total)/megabyte, MaxBytes/megabyte, 1)
		return errors.New("That is " + size +
			" MB, and the limit is 100 MB. Keep only the columns that you need, or add up the counts first.")
	}
	return nil
}

// A Request is what the user has brought, and said about it.
type Request struct {
	Files    []File
	Answers  map[string]string // by the key of a Choice
	Progress func(float64)
}

// A Choice is a decision about how to read the data. With no Value it is an open question.
type Choice struct {
	Key, Label, Value string
	Options           []setting.Option
}

// option is one way to decide.
func option(value, label string) setting.Option { return setting.Option{Value: value, Label: label} }

// A Report says what was understood.
type Report struct {
	Notes   []string
	Choices []Choice
}

// ErrUndecided means that one of the report's choices must be made first.
var ErrUndecided = errors.New("a choice must be made")

// A reading is one attempt to understand a request.
type reading struct {
	Request
	*Report
	done, total int // bytes, over all passes
}

func newReading(request Request, report *Report) *reading {
	r := &reading{Request: request, Report: report}
	for _, file := range request.Files {
		r.total += 2 * file.Size
	}
	return r
}

// choose gives the user's answer, or else the guess, which may be "".
func (r *reading) choose(key, label, guess string, options ...setting.Option) string {
	for _, option := range options {
		if answer, given := r.Answers[key]; given && option.Value == answer {
			guess = answer
		}
	}
	for _, made := range r.Choices {
		if made.Key == key {
			return guess
		}
	}
	r.Choices = append(r.Choices, Choice{key, label, guess, options})
	return guess
}

func (r *reading) note(text string) { r.Notes = append(r.Notes, text) }

func (r *reading) onlyFile() (File, error) {
	if len(r.Files) != 1 {
		return File{}, errors.New("This lab reads one file at a time.")
	}
	return r.Files[0], nil
}

func lineError(line int, message string) error {
	return errors.New("Line " + strconv.Itoa(line) + ": " + message)
}

// text decodes a file, and starts at the given line.
func (r *reading) text(file File, line int, filter lines) *bufio.Reader {
	filter.Reader = transform.NewReader(&metered{file.Open(), r}, unicode.BOMOverride(unicode.UTF8.NewDecoder()))
	text := bufio.NewReaderSize(&filter, 1<<15)
	for line > 1 {
		if _, err := text.ReadSlice('\n'); !errors.Is(err, bufio.ErrBufferFull) {
			line--
		}
	}
	return text
}

type metered struct {
	io.Reader
	*reading
}

func (m *metered) Read(into []byte) (int, error) {
	m.Progress(min(float64(m.done)/float64(m.total+1), 1))
	count, err := m.Reader.Read(into)
	m.done += count
	return count, err
}

var errLongLine = errors.New("A line is longer than 2 MB, so this is not a table that can be read. " +
	"Put each row on a line of its own.")

// lines turns each lone \r into \n, since encoding/csv does not know that ending.
type lines struct {
	io.Reader
	longest      int
	dropComments bool // cut each "# comment" down to its #, since it may hold stray quotes

	length    int // of the line so far
	previous  byte
	inComment bool
}

func (l *lines) Read(into []byte) (int, error) {
	count, err := l.Reader.Read(into)
	if text := into[:count]; l.needsNoChange(text) {
		if end := bytes.LastIndexByte(text, '\n'); end >= 0 {
			l.length = -end - 1
		}
		l.length, l.previous = l.length+count, text[count-1]
	} else {
		count = l.rewrite(text)
	}
	if l.length > l.longest {
		return count, errLongLine
	}
	return count, err
}

func (l *lines) needsNoChange(text []byte) bool {
	return len(text) > 0 && !l.inComment && l.previous != '\r' && l.previous != '#' && bytes.IndexByte(text, '#') < 0 &&
		(bytes.IndexByte(text, '\r') < 0 || bytes.Count(text, []byte("\r")) == bytes.Count(text, []byte("\r\n")))
}

func (l *lines) rewrite(text []byte) (kept int) {
	for _, b := range text {
		l.inComment = l.inComment || l.dropComments && l.length == 1 && l.previous == '#' && (b == ' ' || b == '#')
		skip := l.inComment
		if l.length++; b == '\r' || b == '\n' {
			skip, l.length, l.inComment = b == '\n' && l.previous == '\r', 0, false
		}
		if l.previous = b; b == '\r' {
			b = '\n'
		}
		if !skip {
			text[kept] = b
			kept++
		}
	}
	return kept
}

// omissions counts the rows that were left out, by reason.
type omissions []omission

type omission struct {
	reason string
	count  int
	lines  []string
}

func (o *omissions) add(line int, reason string) {
	at := 0
	for at < len(*o) && (*o)[at].reason != reason {
		at++
	}
	if at == len(*o) {
		*o = append(*o, omission{reason: reason})
	}
	if (*o)[at].count++; len((*o)[at].lines) < 5 {
		(*o)[at].lines = append((*o)[at].lines, strconv.Itoa(line))
	}
}

func (r *reading) noteOmissions(left omissions) {
	for _, o := range left {
		where := "lines " + strings.Join(o.lines, ", ")
		switch {
		case o.count == 1:
			where = "line " + o.lines[0]
		case o.count > len(o.lines):
			where += "…"
		}
		r.note("Left out " + number.Counted(float64(o.count), "row") + " " + o.reason + " (" + where + ").")
	}
}
