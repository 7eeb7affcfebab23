package mcmc

// A Point is a place on a line and the log density there, up to a constant.
type Point struct{ X, LogDensity float64 }

// A WalkTarget fills in the log density of each point: −Inf where the density is zero.
// It takes several at once because calls are dear in WebAssembly.
type WalkTarget func(points []Point)

// At evaluates the target at one place.
func (t WalkTarget) At(x float64) Point {
	point := []Point{{X: x}}
	t(point)
	return point[0]
}
