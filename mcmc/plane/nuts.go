package plane

import "math"

// A tree is a stretch of a path.
type tree struct {
	first, last Vec // the momenta at its ends
	sum         Vec // of all its momenta
	chosen      State
	weight      float64 // the sum of e^(height − the start's height)
}

// turns reports whether either end has begun to head back towards the other.
func (t *tree) turns() bool { return t.sum.Dot(t.first) <= 0 || t.sum.Dot(t.last) <= 0 }

// extend adds the stretch that follows, and takes its choice with the given chance.
func (t *tree) extend(next *tree, uniform, chance float64) {
	if uniform < chance {
		t.chosen = next.chosen
	}
	t.last, t.sum, t.weight = next.last, t.sum.Plus(1, next.sum), t.weight+next.weight
}

// A growth is one step's path, as it doubles.
type growth struct {
	*Chain
	startHeight        float64
	chances, leapfrogs float64
}

// grow takes 2^depth leapfrogs from the tip. It fails if they diverge or turn.
func (g *growth) grow(t *tree, tip *particle, size float64, depth int) bool {
	if depth == 0 {
		g.leapfrogs++
		if !g.leapfrog(tip, size, g.startHeight) {
			return false
		}
		*t = tree{tip.momentum, tip.momentum, tip.momentum, tip.State, math.Exp(min(tip.height()-g.startHeight, 600))}
		g.chances += min(t.weight, 1)
		return true
	}
	var next tree
	if !g.grow(t, tip, size, depth-1) || !g.grow(&next, tip, size, depth-1) {
		return false
	}
	t.extend(&next, g.random.Uniform(), next.weight/(t.weight+next.weight))
	return !t.turns()
}

// NUTS doubles the path, forwards or backwards at random, until it turns back on itself,
// and draws from along it (Hoffman and Gelman 2014; the multinomial form of Betancourt 2017).
var NUTS = Kernel{Rate: 0.9, step: func(c *Chain) float64 {
	const mostDoublings = 9
	start := c.kick()
	g, tips := growth{Chain: c, startHeight: start.height()}, [2]particle{start, start}
	whole := tree{sum: start.momentum, chosen: c.State, weight: 1}
	c.beginPath()
	for depth := range mostDoublings {
		side := c.random.Between(0, 1)
		var next tree
		if !g.grow(&next, &tips[side], float64(2*side-1)*c.stepSize, depth) {
			break
		}
		whole.first = tips[1-side].momentum
		if whole.extend(&next, c.random.Uniform(), next.weight/whole.weight); whole.turns() {
			break
		}
	}
	c.State = whole.chosen
	return g.chances / g.leapfrogs
}}
