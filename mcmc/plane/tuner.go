package plane

import "math"

// A tuner adapts a chain during its burn-in. The step size follows dual averaging
// (Hoffman and Gelman 2014). The shape is refitted to the draws of three growing windows.
type tuner struct {
	draw    int
	windows []int // where the first begins, and where each ends

	anchor, shortfall, averageLog, updates float64

	count      float64
	mean       Vec
	xx, xy, yy float64
}

func newTuner(c *Chain) *tuner {
	c.stepSize = 0.5
	burnin := c.plan.Burnin
	if burnin == 0 {
		return nil
	}
	t := &tuner{windows: []int{burnin / 10, burnin / 4, burnin / 2, burnin * 17 / 20}}
	t.restart(c.stepSize)
	return t
}

func (t *tuner) restart(stepSize float64) {
	t.anchor, t.shortfall, t.averageLog, t.updates = math.Log(stepSize), 0, math.Log(stepSize), 0
}

func (t *tuner) learn(c *Chain, chance float64) {
	const gain, steadiness, forgetting = 0.1, 10, 0.75
	t.updates++
	t.shortfall += (c.plan.Kernel.Rate - chance - t.shortfall) / (t.updates + steadiness)
	logStep := t.anchor - math.Sqrt(t.updates)/gain*t.shortfall
	t.averageLog += (logStep - t.averageLog) * math.Pow(t.updates, -forgetting)
	c.stepSize = math.Exp(min(max(logStep, -40), 40))

	if t.draw++; t.draw > t.windows[0] {
		t.watch(c.At)
	}
	if len(t.windows) > 1 && t.draw >= t.windows[1] {
		t.refit(c)
		t.windows = t.windows[1:]
	}
	if t.draw == c.plan.Burnin {
		c.stepSize, c.tuner = math.Exp(min(max(t.averageLog, -40), 40)), nil
	}
}

// watch updates the mean and the sums of products (Welford 1962).
func (t *tuner) watch(at Vec) {
	t.count++
	before := at.Plus(-1, t.mean)
	t.mean = t.mean.Plus(1/t.count, before)
	after := at.Plus(-1, t.mean)
	t.xx, t.xy, t.yy = t.xx+before.X*after.X, t.xy+before.X*after.Y, t.yy+before.Y*after.Y
}

// refit shrinks the correlation a little, so that a few draws in a line cannot flatten the shape.
func (t *tuner) refit(c *Chain) {
	const fewest = 20
	if t.count >= fewest && t.xx > 0 && t.yy > 0 {
		c.shape = shapeOf(t.xx/t.count, t.xy/(t.count+0.5), t.yy/t.count)
		c.stepSize = 1
		t.restart(c.stepSize)
	}
	t.count, t.mean, t.xx, t.xy, t.yy = 0, Vec{}, 0, 0, 0
}
