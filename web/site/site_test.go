package site

import (
	"bytes"
	"encoding/binary"
	"strings"
	"sync"
	"testing"

	"bayeslab/app/labs"
)

const project = "../.."

var compiled = sync.OnceValues(func() ([]byte, error) { return compile(project) })

func TestEveryPageIsWithinTheBudget(t *testing.T) {
	const budget = 2_600_000 // bytes, gzipped, for a page that opens no file and fits no model
	built, err := Build(project)
	if err != nil {
		t.Fatal(err)
	}
	assets := 0
	for name, content := range built.Files {
		if strings.HasPrefix(name, "assets/") {
			assets += len(pack(content))
		}
	}
	if assets == 0 {
		t.Fatal("the site has no assets")
	}
	for _, l := range labs.All {
		total := len(pack(built.Files[l.Name+".html"])) + assets
		t.Logf("%s: %d bytes", l.Name, total)
		if total > budget {
			t.Errorf("%s is %d bytes over the budget", l.Name, total-budget)
		}
	}
}

func TestStackTracesHaveNamesAndFiles(t *testing.T) {
	wasm, err := compiled()
	if err == nil {
		wasm, err = shrink(wasm)
	}
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"bayeslab/app/chart.Density.Draw\x00", "bayeslab/app/chart/density.go\x00"} {
		if !bytes.Contains(wasm, []byte(name)) {
			t.Errorf("the module does not name %q", name)
		}
	}
}

func TestDeltasReplaceOnlyTheirFields(t *testing.T) {
	const jump = "\x00\x21\x00\x0c"
	got := deltaEncode([]byte("ab" + jump + "\x09c" + jump + "\x08d" + jump + "\x0b" + jump))
	if want := "ab" + jump + "\x09c" + jump + "\xffd" + jump + "\x03" + jump; string(got) != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestStridesChangeOnlyTheBlocksThatGain(t *testing.T) {
	content := bytes.Repeat([]byte("a"), blockSize)
	for i := range uint16(blockSize / 2) {
		content = binary.LittleEndian.AppendUint16(content, i)
	}
	encoded := strideEncode(content)
	strides, body := encoded[:mostBlocks], encoded[mostBlocks:]
	if strides[0] != 0 || strides[1] == 0 {
		t.Fatalf("the strides are %v", strides[:2])
	}
	stride := int(strides[1])
	for at := blockSize + stride; at < len(body); at++ {
		body[at] += body[at-stride]
	}
	if !bytes.Equal(body, content) {
		t.Error("adding up the differences does not restore the content")
	}
}
