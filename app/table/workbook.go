package table

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	// To a gzipped WebAssembly program this adds 0.35 MB, and excelize 1.8 MB: more than the worker's whole budget.
	"github.com/thedatashed/xlsxreader"

	"bayeslab/app/reading"
	"bayeslab/app/setting"
)

// The limits of a workbook. Its rows and columns are Excel's own.
const (
	maxUnpacked     = 200_000_000
	maxSheetRows    = 1 << 20
	maxSheetColumns = 1 << 14
)

const saveAgain = " Save the sheet as .xlsx or CSV, or paste its cells."

var (
	errOldWorkbook = errors.New("This is an old .xls workbook, or one with a password." + saveAgain)
	errDamaged     = errors.New("This workbook is damaged, or in a form that cannot be read here." + saveAgain)
)

// The first bytes of a zip archive and of a Microsoft compound file.
var zipSignature, compoundSignature = []byte("PK\x03\x04"), []byte("\xd0\xcf\x11\xe0")

func isWorkbook(content []byte) bool {
	return bytes.HasPrefix(content, zipSignature) || bytes.HasPrefix(content, compoundSignature)
}

// workbookText is one sheet as lines of cells with tabs between them. A row's number is its line's.
func workbookText(content []byte, ask *reading.Asker, progress func(float64)) (string, error) {
	book, err := openWorkbook(content)
	if err != nil {
		return "", err
	}
	name, err := chooseSheet(book, ask)
	if err != nil {
		return "", err
	}
	rowCount, err := checkSheet(book.GetSheetFileForSheetName(name))
	if err != nil {
		return "", err
	}
	var rows []xlsxreader.Row
	isDamaged := false
	for row := range book.ReadRows(name) { // to the end, or the library's goroutine would never stop
		isDamaged = isDamaged || row.Error != nil
		rows = append(rows, row)
		if len(rows)%2000 == 0 {
			progress(min(1, float64(len(rows))/float64(rowCount)))
		}
	}
	if isDamaged {
		return "", errDamaged
	}
	return tabbed(rows)
}

func openWorkbook(content []byte) (*xlsxreader.XlsxFileCloser, error) {
	if bytes.HasPrefix(content, compoundSignature) {
		return nil, errOldWorkbook
	}
	archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	if err != nil {
		return nil, errDamaged
	}
	has := map[string]bool{}
	unpacked := uint64(0)
	for _, part := range archive.File {
		has[part.Name] = true
		unpacked += min(part.UncompressedSize64, maxUnpacked+1) // archive/zip gives no more than a part declares
	}
	switch {
	case has["content.xml"] && has["mimetype"]:
		return nil, errors.New("This is an OpenDocument file, such as .ods." + saveAgain)
	case !has["xl/workbook.xml"]:
		return nil, errors.New("This is a zip archive, but not an .xlsx workbook. Unpack it, or save the table as CSV.")
	case unpacked > maxUnpacked:
		return nil, fmt.Errorf("This workbook unpacks to more than %d MB. Save the sheet as CSV.", maxUnpacked/1_000_000)
	}
	if mendSharedStrings(archive) != nil || supplyStyles(archive) != nil {
		return nil, errDamaged
	}
	book, err := xlsxreader.NewReaderZip(archive)
	if err != nil {
		return nil, errDamaged
	}
	return &xlsxreader.XlsxFileCloser{XlsxFile: *book}, nil // only this type gives a sheet's part
}

// chooseSheet asks if more than one sheet has something in it. The largest is the likeliest: a cover often comes first.
func chooseSheet(book *xlsxreader.XlsxFileCloser, ask *reading.Asker) (string, error) {
	choice := reading.Choice{Key: SheetKey, Label: "Sheet"}
	isSeen, largest := map[*zip.File]bool{}, uint64(0)
	for _, name := range book.Sheets {
		part := book.GetSheetFileForSheetName(name)
		if !isSeen[part] && !isEmptySheet(part) {
			choice.Options = append(choice.Options, setting.Option{Value: name, Label: name})
			if part.UncompressedSize64 > largest {
				choice.Value, largest = name, part.UncompressedSize64
			}
		}
		isSeen[part] = true
	}
	if len(choice.Options) == 0 {
		return "", errEmpty
	}
	if len(choice.Options) > 1 {
		choice.Label, choice.Open = "Which sheet holds the data?", true
	}
	return ask.Decide(choice), nil
}

// tabbed passes over the columns that have nothing in them.
func tabbed(rows []xlsxreader.Row) (string, error) {
	isFilled := map[int]bool{}
	for _, row := range rows {
		for _, cell := range row.Cells {
			isFilled[cell.ColumnIndex()] = true
		}
	}
	columns := slices.Sorted(maps.Keys(isFilled))
	if len(rows)*len(columns) > maxCells {
		return "", errTooManyCells
	}
	var text strings.Builder
	line := 0
	for _, row := range rows {
		if row.Index <= line || row.Index > maxSheetRows {
			return "", errDamaged
		}
		text.WriteString(strings.Repeat("\n", row.Index-line-1))
		line = row.Index
		previous := -1
		for _, cell := range row.Cells {
			place, _ := slices.BinarySearch(columns, cell.ColumnIndex())
			if place <= previous || len(cell.Column) > 3 || cell.Column == "" || cell.ColumnIndex() >= maxSheetColumns {
				return "", errDamaged
			}
			text.WriteString(strings.Repeat("\t", place-max(previous, 0)) + cellText(cell))
			previous = place
			if text.Len() > maxUnpacked { // one long string can be shared by every cell
				return "", errTooManyCells
			}
		}
		text.WriteString(strings.Repeat("\t", len(columns)-1-previous) + "\n")
	}
	return text.String(), nil
}

var asQuotedLine = strings.NewReplacer(`"`, `""`, "\r", " ", "\n", " ")

func cellText(cell xlsxreader.Cell) string {
	isStoredNumber := cell.Type == xlsxreader.TypeNumerical
	switch {
	case cell.Type == xlsxreader.TypeBoolean && cell.Value == "1":
		return "TRUE"
	case cell.Type == xlsxreader.TypeBoolean && cell.Value == "0":
		return "FALSE"
	case isStoredNumber && cell.Value == "": // a formula that no spreadsheet has worked out yet
		return `"#UNCALCULATED!"`
	case isStoredNumber && parseValue(cell.Value).isAmbiguous():
		return cell.Value + "0" // 1.2340 cannot be in the thousands
	case isStoredNumber && isNumber(cell.Value) && !strings.ContainsAny(cell.Value, "\t\r\n"):
		return cell.Value
	}
	return `"` + asQuotedLine.Replace(cell.Value) + `"`
}
