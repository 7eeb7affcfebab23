package ui

import (
	"errors"
	"io"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	table "bayeslab/app/oldtable"
	"bayeslab/app/view"
)

// takeFiles leaves the bytes with the browser, and copies them a piece at a time.
func (m *importer) takeFiles(list app.Value) {
	size := 0
	each(list, func(file app.Value) { size += file.Get("size").Int() })
	if list.Length() == 0 {
		return
	}
	m.begin(false)
	m.text = ""
	if err := table.CheckSize(size); err != nil {
		m.finish(table.Report{}, view.Imported{}, err)
		return
	}
	m.pending, m.files = true, nil
	m.load(global("Array").Call("from", list), nil)
}

// load fetches the next piece of the first file that is not yet complete, and reads them once all are.
func (m *importer) load(list app.Value, pieces []app.Value) {
	if len(m.files) == list.Length() {
		m.pending = false
		m.read()
		return
	}
	file, at, arrival := list.Index(len(m.files)), len(pieces)*pieceSize, m.loading
	if size := file.Get("size").Int(); at >= size {
		open := func() io.Reader { return &pieceReader{pieces: pieces} }
		m.files = append(m.files, table.File{Name: file.Get("name").String(), Size: size, Open: open})
		m.load(list, nil)
		return
	}
	await(file.Call("slice", at, at+pieceSize).Call("arrayBuffer"), func(piece app.Value, ok bool) {
		switch {
		case arrival != m.loading:
		case ok:
			m.load(list, append(pieces, piece))
		default:
			m.pending, m.files = false, nil
			err := errors.New("The browser could not open that. It must be a file, not a folder.")
			m.finish(table.Report{}, view.Imported{}, err)
		}
	})
}

// Loading a large file whole would hold up the page.
const pieceSize = 1 << 20

type pieceReader struct {
	pieces []app.Value // ArrayBuffers
	at     int
}

func (r *pieceReader) Read(into []byte) (int, error) {
	index := r.at / pieceSize
	if index == len(r.pieces) || r.at%pieceSize == r.pieces[index].Get("byteLength").Int() {
		return 0, io.EOF
	}
	count := app.CopyBytesToGo(into, global("Uint8Array").New(r.pieces[index], r.at%pieceSize))
	r.at += count
	return count, nil
}
