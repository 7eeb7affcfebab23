package chart

import (
	"math"
	"slices"
	"testing"

	"bayeslab/app/plot"
)

func TestTraceKeepsEachColumnsExtremes(t *testing.T) {
	const columns, perColumn = 746, 20 // as many columns as the frame has
	draws := normalDraws(columns*perColumn, 0, 1)
	draws[0], draws[7001], draws[len(draws)-1] = 7, -9, 8
	p := draw(t, Trace{Chains: Chains([][]float64{draws})})
	for i, stroke := range p.strokes("trace series-1", columns) {
		joined := draws[max(i*perColumn-1, 0) : (i+1)*perColumn]
		const overhang = 1
		expectNear(t, "top", stroke[0].Y+overhang, p.Plot.Y.Pixel(slices.Max(joined)), 0.5)
		expectNear(t, "bottom", stroke[1].Y-overhang, p.Plot.Y.Pixel(slices.Min(joined)), 0.5)
		expectNear(t, "place", stroke[0].X, p.Plot.X.Pixel((float64(i)+0.5)*perColumn), 0.51)
	}
	if !p.Plot.Y.Contains(-9) || !p.Plot.Y.Contains(8) {
		t.Errorf("the axis is %v", p.Plot.Y.Interval)
	}
}

func TestNoDrawFallsBetweenColumns(t *testing.T) {
	for _, perColumn := range []float64{1, 2.5, 10.0 / 3, 7.01} {
		for spike := range 100 {
			draws, highest := make([]float64, 100), 0.0
			draws[spike] = 1
			for _, column := range envelope(draws, perColumn) {
				highest = math.Max(highest, column.High)
			}
			expectNear(t, "highest", highest, 1, 0)
		}
	}
}

func TestShortTraceShowsEachDrawAndItsBurnIn(t *testing.T) {
	draws := []float64{0.2, 0.9, 0.4, 0.4, 0.1}
	p := draw(t, Trace{Support: Unit, Chains: Chains([][]float64{draws}), Burnin: 2})
	line := p.strokes("line thin series-1", 1)[0]
	for i, x := range draws {
		p.expectAt("draw", line[i], float64(i+1), x)
	}
	bottomLeft, topRight := bounds(p.strokes("area burn-in", 1)[0])
	p.expectAt("start of burn-in", bottomLeft, 0, 0)
	p.expectAt("end of burn-in", topRight, 2, 1)
	expectCSV(t, p.Table, "1,0.2,burn-in\n2,0.9,burn-in\n3,0.4,kept\n4,0.4,kept\n5,0.1,kept\n")
}

func TestAxesHoldInADragAndRefitOnRelease(t *testing.T) {
	for name, chartOf := range map[string]func(size float64) Chart{
		"density": func(size float64) Chart { return Density{Curves: []Curve{normalCurve(0, size).Focused()}} },
		"trace":   func(size float64) Chart { return Trace{Chains: Chains([][]float64{{0, size}})} },
		"lines":   func(size float64) Chart { return Lines{Series: []Series{{Points: Indexed(0, []float64{0, size})}}} },
		"chances": func(size float64) Chart { return Chances{Names: []string{"A"}, Chances: []float64{size}} },
		"intervals": func(size float64) Chart {
			return Intervals{Estimates: []Estimate{{Interval: between(0, size)}}}
		},
		"repeats": func(size float64) Chart { return Repeats{Estimates: []Estimate{{Interval: between(0, size)}}} },
		"plane": func(size float64) Chart {
			axis := plot.Axis{Interval: between(0, size)}
			return Plane{X: axis, Y: axis, Contours: &Contours{LogDensity: math.Hypot}, Annotate: func(*plot.Plot) {}}
		},
	} {
		frame := newFrame()
		frame.Axes = &plot.Axes{}
		axesAt := func(size float64, isDragging bool) [2]plot.Scale {
			frame.Axes.Begin(isDragging)
			p := chartOf(size).Draw(frame).Plot
			return [2]plot.Scale{p.X, p.Y}
		}
		before, during, after := axesAt(0.1, false), axesAt(0.8, true), axesAt(0.8, false)
		fresh := draw(t, chartOf(0.8)).Plot
		if during != before || after == before || after != [2]plot.Scale{fresh.X, fresh.Y} {
			t.Errorf("%s: %v, then %v in the drag, then %v", name, before, during, after)
		}
	}
}
