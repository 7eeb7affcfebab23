package site

// A deltaField is the bytes that follow a four-byte context.
type deltaField struct {
	context uint32
	width   int
}

// Go's code for WebAssembly repeats a few sequences that differ only in a number, which steps along from
// one to the next. The numbers are new each time, and so cut gzip's matches short; their differences are not.
// undoDeltas in unpack.js has the same list.
var deltaFields = []deltaField{
	{0x086b2201, 10}, // before a call: its return address
	{0x0021010d, 1},  // after a call: how many blocks to leave if the stack is unwinding
	{0x0021000c, 1},  // a jump: how many blocks to leave
}

// deltaEncode replaces each field's bytes by their differences from the last such field, as xz's
// branch filters do for machine code. It needs no parsing, and the loader undoes it exactly, whatever the input.
func deltaEncode(wasm []byte) []byte {
	lastSeen := make([][]byte, len(deltaFields))
	for i, field := range deltaFields {
		lastSeen[i] = make([]byte, field.width)
	}
	encoded := make([]byte, len(wasm))
	var context uint32
	var expected []byte // the last values of what remains of the current field
	for at, value := range wasm {
		encoded[at] = value
		context = context<<8 | uint32(value)
		if len(expected) > 0 {
			encoded[at] -= expected[0]
			expected[0] = value
			expected = expected[1:]
			continue
		}
		for i, field := range deltaFields {
			if field.context == context {
				expected = lastSeen[i]
			}
		}
	}
	return encoded
}
