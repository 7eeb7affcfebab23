package table

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"strings"
)

// This file keeps from xlsxreader v1.2.8 what it would misread in silence, or crash on.

// walk visits the tokens of a part until the visitor returns false.
func walk(part *zip.File, visit func(xml.Token) bool) error {
	content, err := part.Open()
	if err != nil {
		return err
	}
	defer func() { _ = content.Close() }()
	decoder := xml.NewDecoder(content)
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil || !visit(token) {
			return err
		}
	}
}

func attribute(element xml.StartElement, name string) (value string) {
	for _, attribute := range element.Attr {
		if attribute.Name.Local == name {
			value = attribute.Value
		}
	}
	return value
}

func isEmptySheet(part *zip.File) bool {
	isEmpty := true
	err := walk(part, func(token xml.Token) bool {
		element, _ := token.(xml.StartElement)
		isEmpty = element.Name.Local != "v" && element.Name.Local != "is"
		return isEmpty
	})
	return isEmpty && err == nil
}

// checkSheet counts the rows. The library takes broken XML between rows for the end of the sheet, panics on a negative
// index of a shared string, and keeps only the first piece of an inline string in mixed styles.
func checkSheet(part *zip.File) (rows int, fault error) {
	isShared, pieces, depth, cellDepth := false, 0, 0, 0
	err := walk(part, func(token xml.Token) bool {
		switch token := token.(type) {
		case xml.StartElement:
			depth++
			switch token.Name.Local {
			case "row":
				rows++
			case "c":
				if cellDepth > 0 {
					fault = errDamaged
				}
				isShared, pieces, cellDepth = attribute(token, "t") == "s", 0, depth
			case "t":
				pieces++
			}
		case xml.EndElement:
			if depth == cellDepth {
				isShared, cellDepth = false, 0
			}
			depth--
		case xml.CharData:
			if isShared && bytes.HasPrefix(token, []byte("-")) {
				fault = errDamaged
			}
		}
		if pieces > 1 && cellDepth > 0 {
			fault = errors.New("A cell has text in mixed styles, in a form that cannot be read here. Save the sheet as CSV.")
		}
		return fault == nil
	})
	if err != nil {
		return 0, errDamaged
	}
	return rows, fault
}

// mendSharedStrings gives the archive a plain list of its strings. The library would take a Japanese name's
// pronunciation (rPh) for the name, and reserve room for as many strings as the list claims to have.
func mendSharedStrings(archive *zip.Reader) error {
	for i, part := range archive.File {
		if !strings.EqualFold(part.Name, "xl/sharedStrings.xml") {
			continue
		}
		list, err := plainStrings(part)
		if err != nil {
			return err
		}
		archive.File[i], err = newPart(part.Name, list)
		if err != nil {
			return err
		}
	}
	return nil
}

// supplyStyles adds an empty list of styles. The format makes that part optional, and the library does not.
func supplyStyles(archive *zip.Reader) error {
	styles, err := newPart("xl/styles.xml", []byte("<styleSheet/>"))
	archive.File = append(archive.File, styles) // the library takes the first part of a name
	return err
}

func newPart(name string, content []byte) (*zip.File, error) {
	var packed bytes.Buffer
	writer := zip.NewWriter(&packed)
	part, err := writer.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store})
	if err != nil {
		return nil, err
	}
	_, err = part.Write(content)
	if err := errors.Join(err, writer.Close()); err != nil {
		return nil, err
	}
	archive, err := zip.NewReader(bytes.NewReader(packed.Bytes()), int64(packed.Len()))
	if err != nil {
		return nil, err
	}
	return archive.File[0], nil
}

func plainStrings(part *zip.File) ([]byte, error) {
	list := bytes.NewBufferString("<sst>")
	isOpen := map[string]bool{}
	err := walk(part, func(token xml.Token) bool {
		switch token := token.(type) {
		case xml.StartElement:
			isOpen[token.Name.Local] = true
			if token.Name.Local == "si" {
				list.WriteString("<si><t>")
			}
		case xml.EndElement:
			delete(isOpen, token.Name.Local)
			if token.Name.Local == "si" {
				list.WriteString("</t></si>")
			}
		case xml.CharData:
			if isOpen["t"] && !isOpen["rPh"] {
				xml.Escape(list, token)
			}
		}
		return list.Len() <= maxUnpacked
	})
	if list.Len() > maxUnpacked {
		return nil, errTooManyCells
	}
	list.WriteString("</sst>")
	return list.Bytes(), err
}
