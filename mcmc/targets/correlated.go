package targets

// Correlated is a pair of standard normals with correlation rho.
func Correlated(rho float64) Plane {
	density := func(position, gradient []float64) float64 {
		x, y := position[0], position[1]
		gradient[0], gradient[1] = (rho*y-x)/(1-rho*rho), (rho*x-y)/(1-rho*rho)
		return (gradient[0]*x + gradient[1]*y) / 2
	}
	return Plane{Density: density, X: standard, Y: standard, Correlation: rho}
}
