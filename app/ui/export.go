package ui

import (
	"io"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"bayeslab/app/plot"
	"bayeslab/app/share"
	"bayeslab/app/view"
)

// byteOrderMark makes Excel read a CSV file as UTF-8.
const byteOrderMark = "\ufeff"

func blob(kind string, pieces ...any) app.Value {
	return global("Blob").New(pieces, map[string]any{"type": kind})
}

// save offers a file. A frame that forbids downloads does so in silence, hence the hint.
func (a *App) save(about, name string, content app.Value) {
	address := global("URL").Call("createObjectURL", content)
	anchor := document().Call("createElement", "a")
	anchor.Set("href", address)
	anchor.Set("download", name)
	anchor.Call("click")
	new(alarm).set(time.Minute, func() { global("URL").Call("revokeObjectURL", address) })
	if isFramed() {
		a.say(about, "If nothing was saved, this site blocks downloads from frames. Open the lab at full size.")
	}
}

func (a *App) say(about, message string) {
	a.feedback = feedback{about, message}
	a.redraw()
}

func (a *App) saveFigure(name, format string) {
	figure := a.builder.Page.CurrentFigure(name)
	if figure == nil || find(`[data-figure="`+name+`"]`).Call("closest", "[aria-busy]").Truthy() {
		a.say(name, "This figure is still being worked out.")
		return
	}
	file := a.state.Lab.Name + "-" + name + "." + format
	switch format {
	case "csv":
		table := figure.Table
		a.saveCSV(name, file, func(w io.Writer, progress func(float64)) {
			_, _ = io.WriteString(w, byteOrderMark) // a blobWriter cannot fail
			_ = table.WriteCSV(w, progress)
		})
	case "svg":
		a.save(name, file, blob("image/svg+xml", standaloneSVG(name)))
	case "png":
		rasterise(standaloneSVG(name), func(png app.Value) {
			if !png.Truthy() {
				a.say(name, "This browser would not make a PNG. The SVG holds the same picture.")
				return
			}
			a.save(name, file, png)
		})
	}
}

var paintProperties = []string{
	"fill", "fill-opacity", "stroke", "stroke-opacity", "stroke-width", "stroke-dasharray", "stroke-linecap", "stroke-linejoin", "opacity",
}

var textProperties = []string{"font-family", "font-size", "font-weight", "text-anchor", "paint-order"}

// standaloneSVG copies a figure with the styles that it has on screen written in,
// under its title, on the page's background and with a margin.
func standaloneSVG(name string) string {
	const margin = 12
	original := find(`[data-figure="` + name + `"] svg`)
	duplicate := original.Call("cloneNode", true)
	sources, copies := original.Call("querySelectorAll", "path, text"), duplicate.Call("querySelectorAll", "path, text")
	for i := range sources.Length() {
		style, properties := app.Window().Call("getComputedStyle", sources.Index(i)), paintProperties
		if sources.Index(i).Get("localName").String() == "text" {
			properties = append(textProperties, properties...)
		}
		for _, property := range properties {
			copies.Index(i).Call("setAttribute", property, style.Call("getPropertyValue", property))
		}
	}

	size := original.Get("viewBox").Get("baseVal")
	left, top := -margin, -margin-addTitle(duplicate, original)
	width, height := size.Get("width").Int()+2*margin, size.Get("height").Int()+margin-top
	page := app.Window().Call("getComputedStyle", document().Get("documentElement")).Get("backgroundColor")
	duplicate.Call("prepend",
		svgElement("title", original.Call("getAttribute", "aria-label").String(), nil),
		svgElement("rect", "", map[string]any{"x": left, "y": top, "width": width, "height": height, "fill": page}))
	duplicate.Call("setAttribute", "width", width)
	duplicate.Call("setAttribute", "height", height)
	duplicate.Call("setAttribute", "viewBox", []any{left, top, width, height})
	return global("XMLSerializer").New().Call("serializeToString", duplicate).String()
}

// addTitle writes the original's title above its duplicate, and returns the height that it takes.
func addTitle(duplicate, original app.Value) (height int) {
	const lineHeight, gap = 18, 6
	style, width := app.Window().Call("getComputedStyle", original), original.Get("viewBox").Get("baseVal").Get("width").Float()
	lines := plot.WrapBold(original.Call("getAttribute", "aria-label").String(), width)
	height = lineHeight*len(lines) + gap
	for i, line := range lines {
		duplicate.Call("append", svgElement("text", line, map[string]any{
			"y": lineHeight*(i+1) - gap - height, "fill": style.Get("color"),
			"font-family": style.Get("fontFamily"), "font-size": style.Get("fontSize"), "font-weight": 600,
		}))
	}
	return height
}

func svgElement(tag, content string, attributes map[string]any) app.Value {
	element := document().Call("createElementNS", "http://www.w3.org/2000/svg", tag)
	element.Set("textContent", content)
	for name, value := range attributes {
		element.Call("setAttribute", name, value)
	}
	return element
}

// rasterise calls back with a PNG at three times the size on screen, or with null.
func rasterise(svg string, done func(png app.Value)) {
	const scale = 3
	image := global("Image").New()
	image.Set("src", "data:image/svg+xml,"+app.Window().Call("encodeURIComponent", svg).String())
	await(image.Call("decode"), func(_ app.Value, ok bool) {
		if !ok || !attempt(func() {
			width, height := scale*image.Get("width").Int(), scale*image.Get("height").Int()
			canvas := global("OffscreenCanvas").New(width, height)
			canvas.Call("getContext", "2d").Call("drawImage", image, 0, 0, width, height)
			await(canvas.Call("convertToBlob"), func(png app.Value, ok bool) {
				if !ok {
					png = app.Null()
				}
				done(png)
			})
		}) {
			done(app.Null())
		}
	})
}

// blobWriter hands each piece of a large file to the browser, so that Go never holds it whole.
type blobWriter struct{ pieces []any }

func (w *blobWriter) Write(piece []byte) (int, error) {
	bytes := global("Uint8Array").New(len(piece))
	app.CopyBytesToJS(bytes, piece)
	w.pieces = append(w.pieces, blob("", bytes))
	return len(piece), nil
}

func (a *App) saveDownload(name string) {
	download, found := blockOf(&a.builder.Page, func(d view.Download) bool { return d.Name == name && d.Write != nil })
	if found {
		a.saveCSV(name, a.state.Lab.Name+"-"+name+".csv", download.Write)
	}
}

// saveCSV writes a file as a task, with a progress bar, since it may have millions of rows.
func (a *App) saveCSV(name, fileName string, write func(w io.Writer, progress func(float64))) {
	var file blobWriter
	a.startTask("Writing the file", func(progress func(float64)) { write(&file, progress) }, func(fault string) {
		if fault != "" {
			a.say(name, "The file could not be written: "+fault)
			return
		}
		a.save(name, fileName, blob("text/csv", file.pieces...))
	})
}

// saveActivity rebuilds the single file from what the loader kept, so it needs no network.
func (a *App) saveActivity() {
	page := attribute(document().Get("documentElement"), "data-page")
	pieces := []any{share.ActivityStart(page, a.dialog.sharing.state(a, false).Hash(nil)), loader().Get("pristine")}
	parts := loader().Get("parts")
	each(global("Object").Call("keys", parts), func(name app.Value) {
		content := global("JSON").Call("stringify", parts.Get(name.String()))
		escaped := global("String").Get("prototype").Get("replaceAll").Call("call", content, "<", `\u003c`)
		pieces = append(pieces, `<script data-part>bayeslab.receive("`+name.String()+`",`, escaped, ")</script>")
	})
	a.save("activity", "bayeslab-"+a.state.Lab.Name+".html", blob("text/html", pieces...))
}

// copySnippet selects the text where the clipboard is out of reach.
func (a *App) copySnippet(name string) {
	source := find(`[data-snippet="` + name + `"]`)
	finish := func(_ app.Value, copied bool) {
		if copied {
			a.say(name, "Copied.")
			return
		}
		app.Window().Call("getSelection").Call("selectAllChildren", source)
		a.say(name, "Copying is blocked here, so the text is selected: press Ctrl+C or ⌘C.")
	}
	if !attempt(func() {
		await(global("navigator").Get("clipboard").Call("writeText", source.Get("textContent")), finish)
	}) {
		finish(nil, false)
	}
}
