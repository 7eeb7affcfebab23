package site

import (
	"bytes"
	"encoding/binary"
)

// tableMagic begins the function table of Go 1.20 and later, for WebAssembly.
const tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

// Places in the table's header (runtime.pcHeader), and in each function's record (runtime._func).
const (
	functionCount, namesAt, filesAt, valuesAt, recordsAt = 8, 32, 40, 56, 64

	recordName, recordStack, recordFile, recordLine = 4, 16, 20, 24
	recordOtherCount, recordUnit, recordStartLine   = 28, 32, 36
	recordDataCount, recordOthers                   = 43, 44

	// Entries of the two lists that end a record (internal/abi), which only print arguments.
	argumentLiveness, argumentLayout, argumentLivenessData = 3, 5, 6
)

// dropSourcePositions blanks the function names, file names and line numbers that
// only stack traces use, and that -ldflags=-s leaves in: about 300 KB on the wire.
// What the garbage collector and recover need stays, as do the runtime's own names.
// A table in any other format is left alone.
func dropSourcePositions(memory []byte) {
	start := bytes.Index(memory, []byte(tableMagic))
	if start < 0 {
		return
	}
	table := memory[start:]
	word := func(from []byte, at int) int { return int(binary.LittleEndian.Uint32(from[at:])) }
	names, values := table[word(table, namesAt):word(table, filesAt)], table[word(table, valuesAt):word(table, recordsAt)]
	keptNames, keptValues := make([]byte, len(names)), make([]byte, len(values))
	keep := func(at int) {
		if at != 0 {
			copy(keptValues[at:], values[at:at+valuesSize(values[at:])])
		}
	}

	records := table[word(table, recordsAt):]
	for i := range word(table, functionCount) {
		record := records[word(records, 8*i+4):]
		blank := []int{recordFile, recordLine, recordUnit, recordStartLine}
		if name, _, _ := bytes.Cut(names[word(record, recordName):], []byte{0}); bytes.HasPrefix(name, []byte("runtime.")) {
			copy(keptNames[word(record, recordName):], name)
		} else {
			blank = append(blank, recordName)
		}
		for _, field := range blank {
			clear(record[field : field+4])
		}
		keep(word(record, recordStack))
		others := word(record, recordOtherCount)
		for other := range others {
			if other == argumentLiveness {
				clear(record[recordOthers+4*other:][:4])
			}
			keep(word(record, recordOthers+4*other))
		}
		for _, data := range []int{argumentLayout, argumentLivenessData} {
			if data < int(record[recordDataCount]) {
				copy(record[recordOthers+4*(others+data):], "\xff\xff\xff\xff") // which means none
			}
		}
	}
	copy(names, keptNames)
	copy(values, keptValues)
	clear(table[word(table, filesAt):word(table, valuesAt)])
}

// valuesSize measures one table of values by position: pairs of varints, ended by a later zero.
func valuesSize(values []byte) (size int) {
	for size == 0 || values[size] != 0 {
		for range 2 {
			_, length := binary.Uvarint(values[size:])
			size += length
		}
	}
	return size
}
