package mcmc

// Noise is a chain's randomness. It makes normals and log uniforms in blocks, which is cheaper than one by one.
type Noise struct {
	random                       Random
	normals, logUniforms         []float64
	usedNormals, usedLogUniforms int
}

// NewNoise continues a stream, for a kernel with the given number of dimensions.
func NewNoise(random Random, dimensions int) *Noise {
	const block = 256
	normals := max(block, dimensions)
	return &Noise{random, make([]float64, normals), make([]float64, block), normals, block}
}

// Normals gives standard normal draws, at most one for each dimension. They last until the next call.
func (n *Noise) Normals(count int) []float64 {
	if n.usedNormals+count > len(n.normals) {
		n.random.Normals(n.normals)
		n.usedNormals = 0
	}
	n.usedNormals += count
	return n.normals[n.usedNormals-count : n.usedNormals]
}

// LogUniform is the logarithm of a uniform draw.
func (n *Noise) LogUniform() float64 {
	if n.usedLogUniforms == len(n.logUniforms) {
		n.random.LogUniforms(n.logUniforms)
		n.usedLogUniforms = 0
	}
	n.usedLogUniforms++
	return n.logUniforms[n.usedLogUniforms-1]
}

// Uniform is strictly between 0 and 1.
func (n *Noise) Uniform() float64 { return n.random.Uniform() }
