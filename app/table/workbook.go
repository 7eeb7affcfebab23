package table

import (
	"bytes"
	"errors"

	"bayeslab/app/reading"
)

func isWorkbook(content []byte) bool {
	return bytes.HasPrefix(content, []byte("PK\x03\x04")) || bytes.HasPrefix(content, []byte("\xd0\xcf\x11\xe0"))
}

func workbookText([]byte, *reading.Asker, func(float64)) (string, error) {
	return "", errors.New("This is a workbook. Paste its cells, or save the sheet as CSV.")
}
