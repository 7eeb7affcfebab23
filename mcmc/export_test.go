package mcmc

// NoiseOfWalk gives a kernel the very numbers that one chain of a Walk would use.
func NoiseOfWalk(seed, chain, length int) *Noise {
	noise, block := new(Noise), new(walkNoise)
	for from := 0; from < length; from += walkBlock {
		block.fill(seed, chain, from/walkBlock)
		noise.normals = append(noise.normals, block.normals[:]...)
		noise.logUniforms = append(noise.logUniforms, block.logUniforms[:]...)
	}
	return noise
}
