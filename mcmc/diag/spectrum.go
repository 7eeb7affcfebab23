package diag

import (
	"math"
	"math/bits"
)

// A spectrum finds lagged products at many lags by FFT, in n log n steps.
//
// gonum's transforms cannot be paused, and at the largest run one of them holds
// the page for longer than the 50 ms that a task may take.
type spectrum struct {
	length   int // of a series
	signal   []complex128
	twiddles []complex128 // e^(−2πi k / size) for k below size/2
	power    []float64
	pause    func()
}

// pauseEvery elements, long loops let the caller take a break.
const pauseEvery = 1 << 16

func newSpectrum(length, lags int, pause func()) *spectrum {
	size := 1 << bits.Len(uint(length+min(lags, length)-1)) // padded, so that no product wraps round
	s := &spectrum{length, make([]complex128, size), make([]complex128, size/2), make([]float64, size), pause}
	for k := range s.twiddles {
		if k%pauseEvery == 0 {
			pause()
		}
		sin, cos := math.Sincos(-2 * math.Pi * float64(k) / float64(size))
		s.twiddles[k] = complex(cos, sin)
	}
	return s
}

// lags is how many of them the padding leaves intact.
func (s *spectrum) lags() int { return min(s.length, len(s.signal)-s.length+1) }

// laggedProducts returns Σ x[i] x[i−lag] over an even number of series. Two go
// in each transform, as its real and imaginary parts: the real part of that
// signal's autocovariance is the sum of theirs.
func (s *spectrum) laggedProducts(series [][]float64) []float64 {
	clear(s.power)
	for pair := 0; pair < len(series); pair += 2 {
		s.pause()
		clear(s.signal)
		for i, x := range series[pair] {
			s.signal[i] = complex(x, series[pair+1][i])
		}
		s.toScrambled(s.signal)
		for k, z := range s.signal {
			s.power[k] += real(z)*real(z) + imag(z)*imag(z)
		}
	}
	s.pause()
	for k, power := range s.power {
		s.signal[k] = complex(power/float64(len(s.power)), 0)
	}
	s.fromScrambled(s.signal)
	sums := s.power[:s.lags()]
	for lag := range sums {
		sums[lag] = real(s.signal[lag])
	}
	return sums
}

// toScrambled transforms in place, leaving the frequencies in bit-reversed order.
func (s *spectrum) toScrambled(z []complex128) {
	if len(z) <= pauseEvery/16 {
		for width := len(z); width > 1; width /= 2 {
			s.split(z, width)
		}
		return
	}
	s.pause()
	s.split(z, len(z))
	s.toScrambled(z[:len(z)/2])
	s.toScrambled(z[len(z)/2:])
}

// fromScrambled transforms in place, from bit-reversed order to natural order.
func (s *spectrum) fromScrambled(z []complex128) {
	if len(z) <= pauseEvery/16 {
		for width := 2; width <= len(z); width *= 2 {
			s.merge(z, width)
		}
		return
	}
	s.fromScrambled(z[:len(z)/2])
	s.fromScrambled(z[len(z)/2:])
	s.pause()
	s.merge(z, len(z))
}

// split is one pass of decimation-in-frequency butterflies over blocks of a width.
func (s *spectrum) split(z []complex128, width int) {
	half, stride := width/2, len(s.signal)/width
	for k := range len(z) / 2 {
		offset := k & (half - 1)
		i := 2*k - offset
		a, b := z[i], z[i+half]
		z[i], z[i+half] = a+b, (a-b)*s.twiddles[offset*stride]
	}
}

// merge is one pass of decimation-in-time butterflies.
func (s *spectrum) merge(z []complex128, width int) {
	half, stride := width/2, len(s.signal)/width
	for k := range len(z) / 2 {
		offset := k & (half - 1)
		i := 2*k - offset
		a, b := z[i], z[i+half]*s.twiddles[offset*stride]
		z[i], z[i+half] = a+b, a-b
	}
}
