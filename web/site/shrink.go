package site

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
)

const (
	wasmHeaderSize = 8
	dataSection    = 11
)

// shrink rewrites the module's data, with no change to what the program does.
//
// Go's linker cuts the data into 100,000 segments to skip runs of zeros. Zeros
// compress to almost nothing and the segments' addresses do not, so one segment
// is about 170 KB smaller on the wire.
func shrink(wasm []byte) ([]byte, error) {
	out, rest := bytes.Clone(wasm[:wasmHeaderSize]), bytes.NewBuffer(wasm[wasmHeaderSize:])
	for rest.Len() > 0 {
		id, _ := rest.ReadByte()
		section, err := sized(rest)
		if err == nil && id == dataSection {
			section, err = oneSegment(section)
		}
		if err != nil {
			return nil, errors.Join(errors.New("reading the compiled module"), err)
		}
		out = append(binary.AppendUvarint(append(out, id), uint64(len(section))), section...)
	}
	return out, nil
}

// sized reads a length, and then that many bytes.
func sized(from *bytes.Buffer) ([]byte, error) {
	size, err := binary.ReadUvarint(from)
	if err == nil && size > uint64(from.Len()) {
		err = io.ErrUnexpectedEOF
	}
	return from.Next(int(size)), err
}

// A segment is 0 for the first memory, its address as "i32.const N, end", and its bytes.
const segmentStart, segmentAddressEnd = "\x00\x41", "\x0b"

func oneSegment(section []byte) ([]byte, error) {
	var memory []byte
	segments := bytes.NewBuffer(section)
	for count, _ := binary.ReadUvarint(segments); count > 0; count-- {
		start := string(segments.Next(len(segmentStart)))
		address, _ := binary.ReadUvarint(segments)
		end := string(segments.Next(len(segmentAddressEnd)))
		content, err := sized(segments)
		if err != nil || start != segmentStart || end != segmentAddressEnd {
			return nil, errors.New("a data segment has an unknown form")
		}
		memory = append(memory, make([]byte, max(0, int(address)+len(content)-len(memory)))...)
		copy(memory[address:], content)
	}
	dropSourcePositions(memory)
	header := []byte("\x01" + segmentStart + "\x00" + segmentAddressEnd)
	return append(binary.AppendUvarint(header, uint64(len(memory))), memory...), nil
}
