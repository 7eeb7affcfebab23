package mcmc

import "math"

const layers = 256

// A ziggurat covers a falling density with layers of equal area, so that most
// draws need one random word and one comparison (Marsaglia and Tsang 2000).
type ziggurat struct {
	density      func(float64) float64
	tail         func(r *Random, from float64) float64
	edge, height [layers + 1]float64
	// These two are indexed by layer and, above that, one bit for the sign.
	scale [2 * layers]float64 // from 53 random bits to a point in the layer
	inner [2 * layers]int64   // below this, the point is surely under the curve
}

var normalZiggurat = newZiggurat(3.6541528853610088, 0.004928673233974658, 1,
	func(x float64) float64 { return math.Exp(-x * x / 2) },
	func(y float64) float64 { return math.Sqrt(-2 * math.Log(y)) },
	func(r *Random, from float64) float64 {
		for {
			if x := -math.Log(r.Uniform()) / from; -2*math.Log(r.Uniform()) > x*x {
				return from + x
			}
		}
	})

var logUniformZiggurat = newZiggurat(7.69711747013105, 0.003949659822581557, -1,
	func(x float64) float64 { return math.Exp(-x) },
	func(y float64) float64 { return -math.Log(y) },
	func(r *Random, from float64) float64 { return from - math.Log(r.Uniform()) })

// newZiggurat stacks layers of the given area from where the tail starts.
// Half of all draws are negative, and the other half take otherSign.
func newZiggurat(tailStart, area, otherSign float64, density, inverse func(float64) float64,
	tail func(*Random, float64) float64,
) *ziggurat {
	z := &ziggurat{density: density, tail: tail}
	z.edge[0], z.edge[1] = area/density(tailStart), tailStart
	for i := 2; i < layers; i++ {
		z.edge[i] = inverse(density(z.edge[i-1]) + area/z.edge[i-1])
	}
	for i := range layers {
		z.height[i+1] = density(z.edge[i+1])
		z.scale[i], z.scale[layers+i] = -z.edge[i]/(1<<53), otherSign*z.edge[i]/(1<<53)
		z.inner[i] = int64(z.edge[i+1] / z.edge[i] * (1 << 53))
		z.inner[layers+i] = z.inner[i]
	}
	return z
}

func (z *ziggurat) fill(r *Random, draws []float64) {
	state := r.state
	for i := range draws {
		state += goldenGamma
		bits := scramble(state)
		slot, place := bits%(2*layers), int64(bits>>11)
		draws[i] = float64(place) * z.scale[slot]
		if place >= z.inner[slot] {
			r.state = state
			draws[i] = z.nearEdge(r, slot%layers, draws[i])
			state = r.state
		}
	}
	r.state = state
}

// nearEdge settles the one draw in fifty that may lie above the curve.
func (z *ziggurat) nearEdge(r *Random, layer uint64, x float64) float64 {
	if layer == 0 {
		return math.Copysign(z.tail(r, z.edge[1]), x)
	}
	bottom, top := z.height[layer], z.height[layer+1]
	if bottom+r.Uniform()*(top-bottom) < z.density(math.Abs(x)) {
		return x
	}
	var again [1]float64
	z.fill(r, again[:])
	return again[0]
}
