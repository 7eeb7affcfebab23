package dist

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"bayeslab/mcmc"
	"bayeslab/mcmc/model/expr"
	"bayeslab/stats/reftest"
)

func (d Distribution) numeric() numeric {
	var values []float64
	for _, n := range d.Nodes() {
		values = append(values, n.Value)
	}
	return numericOf(d.Family, values)
}

func TestDrawsFollowTheirDistribution(t *testing.T) {
	const count = 600
	limit := 2.4 / math.Sqrt(count) // Kolmogorov's, which one case in 50,000 exceeds
	densities, _ := reference(t)
	for i, c := range densities {
		d := c.in(asConstant, nil)
		n := d.numeric()
		draws := d.Draws(count, nil, mcmc.NewRandom(1, i))
		slices.Sort(draws)
		if !(draws[0] >= n.low && draws[count-1] <= n.high) {
			t.Errorf("%v: draws run from %v to %v", c, draws[0], draws[count-1])
		}
		for rank, x := range draws {
			isLastOfItsValue := rank == count-1 || draws[rank+1] > x
			if !isLastOfItsValue || x == 0 && !d.Family.IsDiscrete {
				continue // a draw that underflowed stands for all that is too small to hold
			}
			want := (x - n.low) / (n.high - n.low)
			if d.Family != uniform {
				want = math.Exp(n.logMassUpTo()(x) - n.logMass())
			}
			if got := float64(rank+1) / count; !(math.Abs(got-want) < limit) {
				t.Errorf("%v: %v of the draws are up to %v, want %v", c, got, x, want)
				break
			}
		}
	}
}

func TestEachDrawHasItsOwnArguments(t *testing.T) {
	mean := expr.Input(rows)
	d := Distribution{Family: normal, Args: []*node{mean, one}}
	draws := d.Draws(2, expr.Known{mean: {-100, 100}}, mcmc.NewRandom(1))
	reftest.Near(t, "the first draw", draws[0], -100, 5)
	reftest.Near(t, "the second draw", draws[1], 100, 5)
	reftest.Near(t, "a draw from flat()", Distribution{Family: flat}.Draw(nil, mcmc.NewRandom(1)), math.NaN(), 0)
}

// A sampler that has gone astray may ask for anything.
func TestKeptMassIsAChanceOrHasNoAnswer(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		family := rapid.SampledFrom(Families).Filter(func(f *Family) bool { return f.logTails != nil }).Draw(t, "family")
		wild := rapid.Map(rapid.Float64Range(-720, 720), math.Exp)
		n := numeric{family: family, low: math.Floor(wild.Draw(t, "low")), high: math.Inf(1)}
		for _, argument := range family.Arguments {
			x := wild.Draw(t, argument.Name)
			if argument.Range == Count {
				x = math.Floor(min(x, 50))
			}
			n.args = append(n.args, x)
		}
		if logMass := n.logMass(); logMass > 0 || math.IsInf(logMass, 0) {
			t.Errorf("the log mass is %v", logMass)
		}
	})
}
