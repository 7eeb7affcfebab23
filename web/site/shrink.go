package site

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
)

// The format is in the WebAssembly core specification, section 5.5.
const (
	wasmHeader       = "\x00asm\x01\x00\x00\x00"
	dataSection      = 11
	dataCountSection = 12

	// A segment is 0 for the first memory, its address as "i32.const N, end", and its bytes.
	segmentStart      = "\x00\x41"
	segmentAddressEnd = "\x0b"

	largestImage = 1 << 28 // bytes; some fifty times the app's
)

// shrink rewrites the module's data, with no change to the memory that the program starts with.
//
// Go's linker cuts the data into 100,000 segments to skip runs of zeros. Zeros
// compress to almost nothing and the segments' addresses do not, so one segment
// is about 170 KB smaller on the wire.
func shrink(wasm []byte) ([]byte, error) {
	sections, isModule := bytes.CutPrefix(wasm, []byte(wasmHeader))
	if !isModule {
		return nil, errors.New("the compiler's output is not a WebAssembly module")
	}
	out, rest := []byte(wasmHeader), bytes.NewBuffer(sections)
	for rest.Len() > 0 {
		id, _ := rest.ReadByte()
		section, err := readSized(rest)
		switch {
		case err != nil:
		case id == dataSection:
			section, err = mergeSegments(section)
		case id == dataCountSection:
			err = errors.New("the code may refer to data segments by number")
		}
		if err != nil {
			return nil, fmt.Errorf("section %d of the compiled module: %w", id, err)
		}
		out = appendSized(append(out, id), section)
	}
	return out, nil
}

func mergeSegments(section []byte) ([]byte, error) {
	segments := bytes.NewBuffer(section)
	count, err := binary.ReadUvarint(segments)
	if err != nil {
		return nil, err
	}
	var image []byte
	for range count {
		address, content, err := readSegment(segments)
		if err != nil {
			return nil, err
		}
		growth := max(0, address+len(content)-len(image))
		image = append(image, make([]byte, growth)...)
		copy(image[address:], content)
	}
	if segments.Len() > 0 {
		return nil, errors.New("bytes follow the last data segment")
	}
	const oneSegmentAtZero = "\x01" + segmentStart + "\x00" + segmentAddressEnd
	return appendSized([]byte(oneSegmentAtZero), image), nil
}

func readSegment(from *bytes.Buffer) (address int, content []byte, err error) {
	errForm := errors.New("a data segment has an unknown form")
	if string(from.Next(len(segmentStart))) != segmentStart {
		return 0, nil, errForm
	}
	unsigned, length := binary.Uvarint(from.Bytes())
	if length <= 0 {
		return 0, nil, errForm
	}
	const signBit = 0x40 // of a signed number's last byte
	isNegative := from.Next(length)[length-1]&signBit != 0
	if isNegative || unsigned > largestImage {
		return 0, nil, errors.New("a data segment's address is out of range")
	}
	if string(from.Next(len(segmentAddressEnd))) != segmentAddressEnd {
		return 0, nil, errForm
	}
	content, err = readSized(from)
	return int(unsigned), content, err
}

// readSized reads a length, and then that many bytes.
func readSized(from *bytes.Buffer) ([]byte, error) {
	size, err := binary.ReadUvarint(from)
	if err != nil || size > uint64(from.Len()) {
		return nil, io.ErrUnexpectedEOF
	}
	return from.Next(int(size)), nil
}

func appendSized(to, content []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(content))), content...)
}
