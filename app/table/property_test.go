package table

import (
	"encoding/csv"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"bayeslab/app/reading"
)

func TestAnyTableReadsBack(t *testing.T) {
	names := []string{"A", "Grün", "New page", `13" wide`, "a,b", "a;b", "x|y", "two\nlines", "#1"}
	encodings := []encoding.Encoding{unicode.UTF8, unicode.UTF8BOM, charmap.Windows1252,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM)}
	rapid.Check(t, func(t *rapid.T) {
		separator := rapid.SampledFrom([]string{",", ";", "\t", "|", " "}).Draw(t, "separator")
		ending := rapid.SampledFrom([]string{"\n", "\r\n", "\r"}).Draw(t, "ending")
		quotesAll, width := rapid.Bool().Draw(t, "quotes all"), rapid.IntRange(3, 6).Draw(t, "width")
		rows := [][]string{[]string{"name", "b", "c", "d", "e", "g"}[:width]}
		for range rapid.IntRange(2, 8).Draw(t, "rows") {
			row := []string{rapid.SampledFrom(names).Draw(t, "name")}
			for len(row) < width {
				row = append(row, fmt.Sprint(float64(rapid.IntRange(-999, 99999).Draw(t, "number"))/100))
			}
			rows = append(rows, row)
		}
		text, padding := "", rapid.SampledFrom([]string{"", " "}).Draw(t, "padding")
		for _, row := range rows {
			row = slices.Clone(row)
			for i, cell := range row {
				if quotesAll || strings.ContainsAny(cell, separator+"\"\n#") {
					row[i] = `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
				}
			}
			text += strings.Join(row, separator+padding) + ending
		}
		content := must(rapid.SampledFrom(encodings).Draw(t, "encoding").NewEncoder().String(text))
		library := csv.NewReader(strings.NewReader(strings.ReplaceAll(text, "\r", "\n")))
		library.Comma, library.TrimLeadingSpace = rune(separator[0]), true
		want := fmt.Sprintf("%q", must(library.ReadAll())[1:])
		got := outcome(content, nil, (*Sheet).Grid, func(table *Table) (string, error) {
			cells := make([][]string, table.Len())
			for row := range cells {
				for _, column := range table.Columns {
					cells[row] = append(cells[row], column.Text(row))
				}
			}
			return fmt.Sprintf("%q", cells), nil
		})
		if got != want {
			t.Fatalf("%q gave %s", text, got)
		}
	})
}

func TestPlainNumbersAgreeWithStrconv(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 50_000 {
		x := random.NormFloat64() * powersOfTen[random.IntN(12)]
		text := strconv.FormatFloat(x, "ffeg"[random.IntN(4)], random.IntN(18)-1, 64)
		if got := parseValue(text); !got.isNumber || got.withPoint != must(strconv.ParseFloat(text, 64)) {
			t.Fatalf("%s gave %+v", text, got)
		}
	}
}

func TestATotalIsFoundAnywhereAndOnlyThere(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 1000 {
		lines, trials, successes := []string{"day,arm,n,k"}, 0, 0
		for i := range 2 + random.IntN(30) {
			n, k := 100+random.IntN(900), 1+random.IntN(99)
			lines, trials, successes = append(lines, fmt.Sprintf("%d,%c,%d,%d", i/2, 'A'+i%2, n, k)), trials+n, successes+k
		}
		at := 1 + random.IntN(len(lines))
		with := slices.Insert(slices.Clone(lines), at, fmt.Sprintf(",x,%d,%d", trials, successes))
		cases{{strings.Join(lines, "\n"), "[]"}, {strings.Join(with, "\n"), fmt.Sprint([]int{at + 1})}}.
			check(t, nil, (*Sheet).Grid, totals)
	}
}

func FuzzRead(f *testing.F) {
	for i, seed := range []string{"arm,n,k\nA,500,48\nB,480,63\nAll,980,111\n", "sep=;\n# a;b\n1.250;\"x\"\"\n\";3,5 kg\n",
		"Title\n\n[1, 2 3]\nH T\n", "\"x\"\n\"1\" 0.5\r\"2\" \xe9\n", "x\n1\n2\n3\n2\n", workbook(f, "inline")} {
		f.Add(seed, uint8(i))
	}
	f.Fuzz(func(t *testing.T, content string, pick uint8) {
		answers := reading.Answers{FilterKey(0): "a" + reading.FilterSeparator}
		if int(pick) < 2*len(separatorOptions) {
			answers[SeparatorKey], answers[HeadingKey] = separatorOptions[pick/2].Value, "no"
			if pick%2 == 0 {
				answers[HeadingKey] = "yes"
			}
		}
		for _, as := range []shape{(*Sheet).Grid, (*Sheet).List} {
			outcome(content, answers, as, func(table *Table) (string, error) {
				table.LeaveOutSummaries(last(table))
				text, _ := totals(table)
				table.Filter()
				for _, read := range []func(Column) ([]float64, error){Column.Numbers, Column.Counts, Column.YesNo} {
					if values, err := read(last(table)); err == nil && len(values) != table.Len() {
						t.Errorf("%d values for %d rows", len(values), table.Len())
					}
				}
				if used := len(slices.Collect(table.Used())); used != table.CountUsed() {
					t.Errorf("%d rows are in use, but %d are counted", used, table.CountUsed())
				}
				return text, nil
			})
		}
	})
}
