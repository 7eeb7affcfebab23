package site

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/klauspost/compress/gzip"

	"bayeslab/web/course"
)

// goCommand runs the Go tool as it would for the browser.
func goCommand(root string, arguments ...string) (string, error) {
	command := exec.Command("go", arguments...)
	command.Dir, command.Stderr = root, os.Stderr
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "GOWASM=satconv,signext")
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", arguments[0], err)
	}
	return strings.TrimSpace(string(output)), nil
}

func compile(root string) ([]byte, error) {
	folder, err := os.MkdirTemp("", "bayeslab")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	file := filepath.Join(folder, "app.wasm")
	if _, err := goCommand(root, "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-o", file, "."); err != nil {
		return nil, err
	}
	return os.ReadFile(file)
}

// A part is a classic script that hands the loader one piece of the app.
// Unlike a fetch, that works from file://, in a sandbox, and inline.
type part struct {
	name   string
	script []byte
}

// wasmParts pieces give the progress bar its steps, and let compiling overlap the download.
const wasmParts = 10

func newParts(wasm []byte, docs map[string]course.Doc) ([]part, error) {
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	if _, err := packer.Write(wasm); errors.Join(err, packer.Close()) != nil {
		return nil, err
	}

	var parts []part
	add := func(name string, content any) {
		encoded, _ := json.Marshal(content) // bytes become base64; neither they nor strings can fail
		parts = append(parts, part{name, fmt.Appendf(nil, "bayeslab.receive(%q,%s)", name, encoded)})
	}
	for piece := range slices.Chunk(packed.Bytes(), packed.Len()/wasmParts+1) {
		add("wasm"+strconv.Itoa(len(parts)), piece)
	}
	inApp := map[string]string{}
	for name, doc := range docs {
		inApp[name] = string(doc.HTML)
	}
	add("docs", inApp)
	return parts, nil
}

func (p part) file() string {
	return fmt.Sprintf("assets/%s-%.6x.js", p.name, sha256.Sum256(p.script))
}
