package site

import (
	"bytes"
	"compress/flate"
	"slices"
)

// undoStrides in unpack.js has the same two numbers.
const (
	blockSize  = 4096
	mostBlocks = 8192 // any more are left as they are
)

// strideEncode helps gzip with tables of rising numbers, wherever they are, as PNG's Sub filter does with
// gradients. In a block where it pays, each byte becomes its difference from the byte one stride before.
// The result opens with every block's stride, which is 0 for a block that is unchanged.
func strideEncode(content []byte) []byte {
	var packed bytes.Buffer
	packer, _ := flate.NewWriter(&packed, flate.BestSpeed) // neither the level nor writing to memory can fail
	packedSize := func(block []byte) int {
		packed.Reset()
		packer.Reset(&packed)
		_, _ = packer.Write(block)
		_ = packer.Close()
		return packed.Len()
	}

	encoded := append(make([]byte, mostBlocks), content...)
	strides, blocks := encoded[:mostBlocks], slices.Collect(slices.Chunk(encoded[mostBlocks:], blockSize))
	for i, block := range blocks[:min(len(blocks), mostBlocks)] {
		best, toBeat := block, packedSize(block)*9/10 // a changed block loses its matches with its neighbours
		for _, stride := range []int{2, 4, 8} {
			trial := differences(block, stride)
			if size := packedSize(trial); size < toBeat {
				best, toBeat, strides[i] = trial, size, byte(stride)
			}
		}
		copy(block, best)
	}
	return encoded
}

func differences(block []byte, stride int) []byte {
	result := bytes.Clone(block)
	for at := stride; at < len(block); at++ {
		result[at] -= block[at-stride]
	}
	return result
}
