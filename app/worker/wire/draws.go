package wire

import (
	"unsafe"

	"bayeslab/mcmc/draws"
)

// An outline is all of a file of draws but its numbers.
type outline struct {
	File           draws.File // of its array, only the names
	Chains, Length int

	HasAccepted, HasDiverged, HasEnergy, HasTreeDepth, HasEvaluations bool
}

func outlineOf(file *draws.File) *outline {
	bare := *file
	bare.Array = draws.Array{Names: file.Names}
	return &outline{
		File: bare, Chains: file.Chains(), Length: file.Len(),
		HasAccepted:    file.Accepted != nil,
		HasDiverged:    file.Diverged != nil,
		HasEnergy:      file.Energy != nil,
		HasTreeDepth:   file.TreeDepth != nil,
		HasEvaluations: file.Evaluations != nil,
	}
}

func (o *outline) blankFile() *draws.File {
	file := o.File
	file.Array = draws.New(file.Names, o.Chains, o.Length)
	file.Reports = draws.Reports{
		Accepted:    blankColumn[bool](o, o.HasAccepted),
		Diverged:    blankColumn[bool](o, o.HasDiverged),
		Energy:      blankColumn[float64](o, o.HasEnergy),
		TreeDepth:   blankColumn[uint8](o, o.HasTreeDepth),
		Evaluations: blankColumn[int32](o, o.HasEvaluations),
	}
	return &file
}

func blankColumn[T any](o *outline, isPresent bool) [][]T {
	if !isPresent {
		return nil
	}
	return draws.Column[T](o.Chains, o.Length)
}

// Spans are the memory that holds some draws, in a fixed order. Both programs lay numbers out alike.
type Spans [][]byte

func spansOf(array draws.Array) Spans {
	spans := make(Spans, 0, len(array.Names)*array.Chains())
	for variable := range array.Names {
		spans = appendSpans(spans, array.Variable(variable))
	}
	spans = appendSpans(spans, array.Accepted)
	spans = appendSpans(spans, array.Diverged)
	spans = appendSpans(spans, array.Energy)
	spans = appendSpans(spans, array.TreeDepth)
	return appendSpans(spans, array.Evaluations)
}

func appendSpans[T bool | uint8 | int32 | float64](spans Spans, chains [][]T) Spans {
	for _, chain := range chains {
		if len(chain) > 0 {
			size := len(chain) * int(unsafe.Sizeof(chain[0]))
			spans = append(spans, unsafe.Slice((*byte)(unsafe.Pointer(&chain[0])), size))
		}
	}
	return spans
}

// Take copies the next bytes into a piece, and gives the part of it that they fill.
func (s *Spans) Take(piece []byte) []byte {
	taken := 0
	for len(*s) > 0 && taken < len(piece) {
		taken += s.advance(copy(piece[taken:], (*s)[0]))
	}
	return piece[:taken]
}

// Fill copies a piece over the next bytes.
func (s *Spans) Fill(piece []byte) {
	for len(*s) > 0 && len(piece) > 0 {
		piece = piece[s.advance(copy((*s)[0], piece)):]
	}
}

func (s *Spans) advance(count int) int {
	(*s)[0] = (*s)[0][count:]
	if len((*s)[0]) == 0 {
		*s = (*s)[1:]
	}
	return count
}
