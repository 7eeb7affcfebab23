package mcmc

// Random is a seeded stream of random numbers: SplitMix64 (Steele, Lea and
// Flood 2014). Links depend on its output, so that must never change.
//
// In WebAssembly math/rand/v2 emulates a 128-bit multiply behind an interface
// call, which alone makes sampling slower than plain JavaScript.
type Random struct{ state uint64 }

const goldenGamma = 0x9e3779b97f4a7c15

// NewRandom starts the stream that a seed and a path of indexes name.
// Different paths give independent streams.
func NewRandom(seed int, path ...int) *Random {
	state := scramble(uint64(seed) + goldenGamma)
	for _, index := range path {
		state = scramble(state ^ scramble(uint64(index)+goldenGamma))
	}
	return &Random{state}
}

func scramble(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Uint64 returns 64 random bits.
func (r *Random) Uint64() uint64 {
	r.state += goldenGamma
	return scramble(r.state)
}

// Uniform is strictly between 0 and 1.
func (r *Random) Uniform() float64 { return (float64(int64(r.Uint64()>>12)) + 0.5) / (1 << 52) }

// Between is a whole number from low to high, both included.
func (r *Random) Between(low, high int) int { return low + int(r.Uniform()*float64(high-low+1)) }

// Normals fills a slice with standard normal draws.
func (r *Random) Normals(draws []float64) { normalZiggurat.fill(r, draws) }

// LogUniforms fills a slice with logarithms of uniform draws. These are
// negated exponential draws, so no logarithm need be taken.
func (r *Random) LogUniforms(draws []float64) { logUniformZiggurat.fill(r, draws) }

// Normal is one standard normal draw.
func (r *Random) Normal() float64 {
	var draw [1]float64
	r.Normals(draw[:])
	return draw[0]
}
