package quadrature

import "math"

// Solve finds where a monotone f crosses zero between low and high, to within
// the tolerance. If it does not cross, the end nearer to zero is returned.
//
// gonum exports no root finder. This is Chandrupatla's (1997): inverse
// quadratic interpolation where that is safe, and bisection elsewhere.
func Solve(f func(float64) float64, low, high, tolerance float64) float64 {
	a, fa := low, f(low)   // the newest point
	b, fb := high, f(high) // the other side of the root
	for step := 0.5; haveOppositeSigns(fa, fb); {
		margin := (tolerance + 4e-16*math.Abs(a)) / math.Abs(b-a)
		if !(margin < 0.5) {
			break
		}
		x := a + min(max(step, margin), 1-margin)*(b-a)
		fx := f(x)
		c, fc := a, fa // the point that drops out
		if (fx < 0) != (fa < 0) {
			c, fc, b, fb = b, fb, a, fa
		}
		a, fa = x, fx

		step = 0.5
		xi, phi := (a-b)/(c-b), (fa-fb)/(fc-fb)
		isInterpolationSafe := phi*phi < xi && (1-phi)*(1-phi) < 1-xi
		if isInterpolationSafe {
			step = fa/(fb-fa)*fc/(fb-fc) + (c-a)/(b-a)*fa/(fc-fa)*fb/(fc-fb)
		}
	}
	if math.Abs(fa) < math.Abs(fb) {
		return a
	}
	return b
}

func haveOppositeSigns(a, b float64) bool { return a != 0 && b != 0 && (a < 0) != (b < 0) }
