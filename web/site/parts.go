package site

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"

	"bayeslab/web/course"
)

// A part is a classic script that hands the loader one piece of the app.
// Unlike a fetch, that works from file://, in a sandbox, and inline.
type part struct {
	name   string
	script []byte
}

// wasmParts is how many pieces the module is cut into.
// They give the progress bar its steps, and let compiling overlap the download.
const wasmParts = 10

func newParts(wasm []byte, docs map[string]course.Doc) []part {
	packed := pack(strideEncode(deltaEncode(wasm)))
	var parts []part
	add := func(name string, content any) {
		encoded, _ := json.Marshal(content) // bytes become base64; neither they nor strings can fail
		parts = append(parts, part{name, fmt.Appendf(nil, "bayeslab.receive(%q,%s)", name, encoded)})
	}
	for piece := range slices.Chunk(packed, len(packed)/wasmParts+1) {
		add("wasm"+strconv.Itoa(len(parts)), piece)
	}
	inApp := map[string]string{}
	for name, doc := range docs {
		inApp[name] = string(doc.HTML)
	}
	add("docs", inApp)
	return parts
}

func (p part) file() string {
	return fmt.Sprintf("assets/%s-%.6x.js", p.name, sha256.Sum256(p.script))
}
