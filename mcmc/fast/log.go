// Package fast has a logarithm, an exponential and other arithmetic that are small enough to inline.
// In WebAssembly the standard ones are several calls deep, and took half of a sampler's time.
package fast

import "math"

// logTable holds log c for the centre c of each slice of [1, 2), and 1/c in units of the last bit.
var logTable [1 << 11]struct{ inverse, log float64 }

func init() {
	for i := range logTable {
		centre := 1 + (float64(i)+0.5)/float64(len(logTable))
		logTable[i].inverse, logTable[i].log = 1/centre/(1<<52), math.Log(centre)
	}
}

// Log is log x for a normal, positive x, to 2e-15 of max(1, |log x|).
// It writes x as 2^e c (1+r), with r below 2^-12.
func Log(x float64) float64 {
	bits := math.Float64bits(x)
	c := &logTable[bits<<12>>53]
	r := float64(int64(bits%(1<<41))-1<<40) * c.inverse
	return float64(int64(bits>>52)-1023)*math.Ln2 + c.log + r + r*r*(r*(1.0/3)-0.5)
}
