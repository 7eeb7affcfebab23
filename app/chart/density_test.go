package chart

import (
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"bayeslab/stats"
)

func normalCurve(mu, sigma float64) Curve {
	return CurveOf("posterior", "Posterior", stats.Normal{Mu: mu, Sigma: sigma})
}

func normalDraws(count int, mu, sigma float64) []float64 {
	random := rand.New(rand.NewPCG(1, uint64(count)))
	draws := make([]float64, count)
	for i := range draws {
		draws[i] = mu + sigma*random.NormFloat64()
	}
	return draws
}

func shareWithin(draws []float64, r stats.Interval) float64 {
	count := 0.0
	for _, x := range draws {
		if r.Contains(x) {
			count++
		}
	}
	return count / float64(len(draws))
}

func TestHistogramHoldsTheShareInView(t *testing.T) {
	for _, sigma := range []float64{0.3, 1, 4} { // the last spills out of view
		draws := normalDraws(5000, 3.5, sigma)
		samples := []Sample{{"series-1", "Chain 1", draws}}
		p := draw(t, Density{Reach: between(0, 6), Samples: samples})
		outline := p.values(p.strokes("area series-1", 1)[0])
		expectNear(t, "area", area(outline), shareWithin(draws, p.Plot.X.Interval), 0.003)

		steps := p.values(p.strokes("line thin series-1", 1)[0])
		for i := 1; i+2 < len(steps); i += 2 {
			bin := between(steps[i].X, steps[i+1].X)
			expectNear(t, "a bin's area", steps[i].Y*bin.Width(), shareWithin(draws, bin), 0.003)
		}
	}
}

func TestHistogramCountsDrawsOnItsEdges(t *testing.T) {
	heights := bins{Unit, 2}.densities([]float64{0, 1, 1, 7})
	if len(heights) != 2 || heights[0] != 0.5 || heights[1] != 1 {
		t.Errorf("got %v, want 0.5 and 1", heights)
	}
}

func TestCurveAndItsIntervalLandOnTheirPixels(t *testing.T) {
	const mu, sigma, z = 10, 2, 1.959964
	p := draw(t, Density{
		Curves: []Curve{normalCurve(mu, sigma).Focused(between(mu-z*sigma, mu+z*sigma))},
		Rules:  []Rule{{"data", "True", 11}},
	})
	line := p.strokes("line posterior", 1)[0]
	for i, point := range p.values(line) {
		score := (point.X - mu) / sigma
		density := math.Exp(-score*score/2) / (sigma * math.Sqrt(2*math.Pi))
		expectNear(t, "height", line[i].Y, p.Plot.Y.Pixel(density), 0.2)
	}
	shaded := p.strokes("area posterior", 1)[0]
	bottomLeft, topRight := bounds(shaded)
	p.expectAt("lower end", bottomLeft, mu-z*sigma, 0)
	p.expectAt("upper end and peak", topRight, mu+z*sigma, 0.199471)
	expectNear(t, "shaded mass", area(p.values(shaded)), 0.95, 0.001)
	p.expectAt("rule", p.strokes("line rule data", 1)[0][0], 11, 0)
	if topRight.Y < p.Plot.Inner.Top {
		t.Error("the peak is out of view")
	}
}

func TestNarrowPeakSurvives(t *testing.T) {
	p := draw(t, Density{Reach: between(0, 100), Curves: []Curve{normalCurve(31.4159, 0.001).Focused()}})
	_, topRight := bounds(p.strokes("line posterior", 1)[0])
	expectNear(t, "peak", topRight.Y, p.Plot.Y.Pixel(398.942), pixelError)
}

func TestCurveInPercentHasUnitArea(t *testing.T) {
	p := draw(t, Density{Percent: true, Curves: []Curve{normalCurve(0.2, 0.01).Focused(between(0.15, 0.25))}})
	expectNear(t, "area in points", 100*area(p.values(p.strokes("area posterior", 1)[0])), 1, 0.002)
}

func TestTickLabelsAgreeWithTheMarks(t *testing.T) {
	p := draw(t, Density{Support: Unit, Curves: []Curve{normalCurve(0.4, 0.1).Focused()}})
	across, down := p.withClass("tick middle"), p.withClass("tick end")
	if len(across) < 3 || len(down) < 3 {
		t.Fatalf("there are %d and %d ticks", len(across), len(down))
	}
	for _, tick := range across {
		x, _ := strconv.ParseFloat(tick.Text, 64)
		expectNear(t, tick.Text, tick.X, p.Plot.Inner.Left+x*p.Plot.Inner.Width, pixelError)
	}
	const baseline = 4.5
	for _, tick := range down {
		y, _ := strconv.ParseFloat(tick.Text, 64)
		expectNear(t, tick.Text, tick.Y-baseline, p.Plot.Inner.Bottom()-y/p.Plot.Y.High*p.Plot.Inner.Height, pixelError)
	}
}

func TestRateAxisZoomsOnlyWhenItSaysSo(t *testing.T) {
	for sigma, zooms := range map[float64]bool{0.05: false, 0.001: true} {
		p := draw(t, Density{XLabel: "Rate", Support: Unit, Curves: []Curve{normalCurve(0.4, sigma).Focused()}})
		says := strings.Contains(string(p.Sheet.SVG("")), "Rate (zoomed in)")
		if says != zooms || (p.Plot.X.Interval != Unit) != zooms || !p.Plot.X.Contains(0.4+3*sigma) {
			t.Errorf("at sd %v the axis is %v", sigma, p.Plot.X.Interval)
		}
	}
}
