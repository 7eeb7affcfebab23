package chart

import (
	"encoding/csv"
	"math"
	"strconv"
	"strings"

	"bayeslab/app/markup"
	"bayeslab/app/number"
	"bayeslab/app/plot"
)

// A Table holds strings and float64s. NaN is an empty cell.
type Table struct {
	Head []string
	Rows [][]any
}

// Add appends a row.
func (t *Table) Add(cells ...any) { t.Rows = append(t.Rows, cells) }

// tableRows is about how many rows a table of a curve has.
const tableRows = 11

// HTML rounds the numbers, to as many digits as it takes to tell the rows apart.
func (t Table) HTML(label string) markup.HTML {
	spreads := make([]plot.Range, len(t.Head))
	for column := range spreads {
		spreads[column] = plot.Empty
		for _, row := range t.Rows {
			if x, isNumber := row[column].(float64); isNumber {
				spreads[column] = spreads[column].Including(x)
			}
		}
	}
	rows := make([][]any, len(t.Rows))
	for i, row := range t.Rows {
		for column, cell := range row {
			if x, isNumber := cell.(float64); isNumber {
				cell = rounded(x, spreads[column].Width())
			}
			rows[i] = append(rows[i], cell)
		}
	}
	return markup.Table(label, t.Head, rows...)
}

func rounded(x, spread float64) string {
	switch size := math.Abs(x); {
	case math.IsNaN(x):
		return ""
	case x == math.Trunc(x) && size < 1e12:
		return number.Exact(x)
	case spread > 0 && spread < size:
		return number.Digits(x, min(4+int(math.Log10(size/spread)), 15))
	}
	return number.Digits(x, 4)
}

// CSV keeps every digit. Text that a spreadsheet would run as a formula gets a leading apostrophe.
func (t Table) CSV() string {
	inert := func(text string) string {
		if start := strings.TrimSpace(text); start != "" && strings.ContainsRune("=+-@", rune(start[0])) {
			return "'" + text
		}
		return text
	}
	records := make([][]string, len(t.Rows)+1)
	for _, heading := range t.Head {
		records[0] = append(records[0], inert(heading))
	}
	for i, row := range t.Rows {
		for _, cell := range row {
			text, _ := cell.(string)
			if x, isNumber := cell.(float64); isNumber && !math.IsNaN(x) {
				text = strconv.FormatFloat(x, 'g', -1, 64)
			} else {
				text = inert(text)
			}
			records[i+1] = append(records[i+1], text)
		}
	}
	var out strings.Builder
	_ = csv.NewWriter(&out).WriteAll(records) // a Builder cannot fail
	return out.String()
}
