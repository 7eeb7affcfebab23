package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"bayeslab/app/setting"
	"bayeslab/app/worker/wire"
)

// A delivery has the browser read files a piece at a time, and transfers each piece to a thread.
// The thread cannot be given the files themselves: from file://, WebKit lets no worker read one.
type delivery struct {
	to          *thread
	files       app.Value
	sent, total int // bytes
}

const deliveryPiece = 4 << 20

func startDelivery(to *thread, files app.Value) {
	d := &delivery{to: to, files: files}
	each(files, func(file app.Value) { d.total += file.Get("size").Int() })
	d.sendFile(0)
}

func (d *delivery) sendFile(index int) {
	if index == d.files.Length() {
		d.to.postRequest()
		return
	}
	file := d.files.Index(index)
	d.to.post(wire.File, map[string]any{"name": file.Get("name"), "size": file.Get("size")})
	d.sendPiece(index, 0)
}

func (d *delivery) sendPiece(index, at int) {
	file := d.files.Index(index)
	size := file.Get("size").Int()
	end := min(at+deliveryPiece, size)
	slice := file // a folder may seem to be an empty file, and a slice of one can be read
	if size > deliveryPiece {
		slice = file.Call("slice", at, end)
	}
	await(slice.Call("arrayBuffer"), func(piece app.Value, isRead bool) {
		if d.to.hasEnded {
			return
		}
		if !isRead || piece.Get("byteLength").Int() != end-at {
			d.to.owner.failed(couldNotOpen(file))
			return
		}
		d.to.post(wire.Content, piece, piece)
		d.sent += end - at
		if end == size {
			d.sendFile(index + 1)
			return
		}
		d.sendPiece(index, end)
		d.to.owner.progressed("Opening", float64(d.sent)/float64(d.total))
	})
}

func couldNotOpen(file app.Value) string {
	return "The browser could not open " + setting.Quote(file.Get("name").String()) +
		". It may be a folder, or have been moved or changed. Pick it again."
}
