package ui

import (
	"errors"
	"io"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"bayeslab/app/table"
	"bayeslab/app/view"
)

// takeFiles leaves the bytes with the browser, and copies them a piece at a time.
func (m *importing) takeFiles(a *App, list app.Value) {
	var files []table.File
	var loads []any
	size := 0
	each(list, func(file app.Value) { size += file.Get("size").Int() })
	if list.Length() == 0 {
		return
	}
	m.begin(a)
	m.text, m.undo = "", nil
	if err := table.CheckSize(size); err != nil {
		m.finish(a, table.Report{}, view.Imported{}, err)
		return
	}
	each(list, func(file app.Value) {
		var pieces []any
		for at := 0; at < file.Get("size").Int(); at += pieceSize {
			pieces = append(pieces, file.Call("slice", at, at+pieceSize).Call("arrayBuffer"))
		}
		files = append(files, table.File{Name: file.Get("name").String(), Size: file.Get("size").Int()})
		loads = append(loads, global("Promise").Call("all", pieces))
	})
	arrival := m.loading
	m.pending = true
	await(global("Promise").Call("all", loads), func(buffers app.Value, ok bool) {
		if arrival != m.loading {
			return
		}
		if m.pending, m.files = false, nil; !ok {
			m.finish(a, table.Report{}, view.Imported{}, errors.New("The browser could not open that. It must be a file, not a folder."))
			return
		}
		for i := range files {
			files[i].Open = func() io.Reader { return &pieceReader{pieces: buffers.Index(i)} }
		}
		m.files = files
		m.read(a)
	})
}

// Loading a large file whole would hold up the page.
const pieceSize = 1 << 20

type pieceReader struct {
	pieces app.Value // ArrayBuffers
	at     int
}

func (r *pieceReader) Read(into []byte) (int, error) {
	piece := r.pieces.Index(r.at / pieceSize)
	if !piece.Truthy() || r.at%pieceSize == piece.Get("byteLength").Int() {
		return 0, io.EOF
	}
	count := app.CopyBytesToGo(into, global("Uint8Array").New(piece, r.at%pieceSize))
	r.at += count
	return count, nil
}
