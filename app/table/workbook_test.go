package table

import (
	"archive/zip"
	"bytes"
	"io"
	"os"
	"strings"
	"testing"

	"bayeslab/app/reading"
)

func workbook(t testing.TB, name string) string {
	content, err := os.ReadFile("testdata/" + name + ".xlsx")
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// edited is a workbook with some of its XML replaced.
func edited(t *testing.T, name, old, replacement string) string {
	content := workbook(t, name)
	var packed bytes.Buffer
	writer, isFound := zip.NewWriter(&packed), false
	for _, part := range must(zip.NewReader(strings.NewReader(content), int64(len(content)))).File {
		text := string(must(io.ReadAll(must(part.Open()))))
		isFound = isFound || strings.Contains(text, old)
		must(io.WriteString(must(writer.Create(part.Name)), strings.Replace(text, old, replacement, 1)))
	}
	if err := writer.Close(); err != nil || !isFound {
		t.Fatalf("%s: %v, or it has no %s", name, err, old)
	}
	return packed.String()
}

// without is a workbook that lacks one part.
func without(content, name string) string {
	var packed bytes.Buffer
	writer := zip.NewWriter(&packed)
	for _, part := range must(zip.NewReader(strings.NewReader(content), int64(len(content)))).File {
		if part.Name != name {
			must(0, writer.Copy(part))
		}
	}
	must(0, writer.Close())
	return packed.String()
}

// declaring is an archive of parts that claim a size, and hold nothing.
func declaring(size uint64, names ...string) string {
	var packed bytes.Buffer
	writer := zip.NewWriter(&packed)
	for _, name := range names {
		must(writer.CreateRaw(&zip.FileHeader{Name: name, Method: zip.Deflate, UncompressedSize64: size}))
	}
	must(0, writer.Close())
	return packed.String()
}

func TestWorkbooks(t *testing.T) {
	const visits = `day|arm|bought|spent|twice / 4:2026-03-01|A "old"|TRUE|1.2340|2.4680 / ` +
		`6:2026-03-02|B new|FALSE||#DIV/0! ?sheet`
	const plain, damaged = "arm|n / 2:A|500 / 3:B|#UNCALCULATED!", "This workbook is damaged…"
	cases{
		{workbook(t, "xlsxwriter"), visits},
		{workbook(t, "inline"), "arm|n / 2:# 1|500 / 3:two lines|480"},
		{workbook(t, "openpyxl"), plain},
		{edited(t, "xlsxwriter", `<row r="3" spans="1:1">`, `<row r="3">`+strings.Repeat(" ", 5000)), "x / 2:1 / 3:2 ?sheet"},
		{without(workbook(t, "openpyxl"), "xl/styles.xml"), plain},
		{edited(t, "xlsxwriter", "<t>arm</t>", "<t>arm</t><rPh><t>アーム</t></rPh>"), visits},
		{edited(t, "xlsxwriter", `" count="`, `" count="99999999999`), visits},
		{edited(t, "xlsxwriter", `t="s"><v>1<`, `t="s"><v>-1<`), damaged},
		{edited(t, "xlsxwriter", `t="s"><v>1<`, `t="s"><v>99<`), damaged},
		{edited(t, "inline", "<t>arm</t>", "<r><t>a</t></r><r><t>rm</t></r>"), "A cell has text in mixed styles…"},
		{edited(t, "openpyxl", `<row r="3"`, `<<row r="3"`), damaged},
		{edited(t, "openpyxl", `<row r="3"`, `<row r="3000000000"`), damaged},
		{edited(t, "openpyxl", `r="B3"`, `r="ZZZZZZZZZZZZZZZ3"`), damaged},
		{edited(t, "openpyxl", `r="B3"`, ``), damaged},
		{workbook(t, "openpyxl")[:2000], damaged},
		{declaring(150_000_000, "xl/workbook.xml", "xl/styles.xml"), "This workbook unpacks to more than 200 MB…"},
		{declaring(1<<63, "xl/workbook.xml", "xl/styles.xml"), "This workbook unpacks to more than 200 MB…"},
		{declaring(0, "mimetype", "content.xml"), "This is an OpenDocument file…"},
		{declaring(0, "data.csv"), "This is a zip archive…"},
		{"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "This is an old .xls workbook…"},
	}.check(t, nil, (*Sheet).Grid, layout)
	cases{{workbook(t, "xlsxwriter"), "x / 2:1 / 3:2"}}.check(t, reading.Answers{SheetKey: "Other"}, (*Sheet).Grid, layout)
}

func TestMessagesShowCellsAsTheyWereTyped(t *testing.T) {
	ask := &reading.Asker{}
	must(must(Read(reading.File{Content: []byte("\"Results\"\t\narm\tn\nA\t5\nB\t6\n")}, ask, nil)).Grid(ask, nil))
	if got := strings.Join(ask.Notes, " "); got != "Line 1, “Results”, is taken for a title." {
		t.Error(got)
	}
}
